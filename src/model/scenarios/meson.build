core_sources += files(
  'number-names.c',
  'scenario-numbers.c',
  'scenarios.c',
)
