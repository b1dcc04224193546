core_sources += files(
  'comparison.c',
  'keeping.c',
  'scenario-run.c',
  'scenario-runs.c',
)
