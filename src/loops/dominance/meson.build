core_sources += files(
  'dominance.c',
)
