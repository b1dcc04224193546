core_sources += files(
  'scenario-numbers.c',
  'scenarios.c',
)
