core_sources += files(
  'cells.c',
  'circuit.c',
  'detours.c',
  'dominance.c',
  'hunt.c',
  'roster.c',
  'routes.c',
  'tally.c',
  'tracks.c',
)
