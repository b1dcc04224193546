core_sources += files(
  'circuit.c',
  'detours.c',
  'dominance.c',
  'hunt.c',
  'roster.c',
  'routes.c',
  'tally.c',
  'tracks.c',
)
