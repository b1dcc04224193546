core_sources += files(
  'number-names.c',
  'picking.c',
  'scenario-numbers.c',
  'scenarios.c',
)
