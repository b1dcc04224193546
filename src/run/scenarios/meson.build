core_sources += files(
  'comparison.c',
  'keeping.c',
  'scenario-runs.c',
)
