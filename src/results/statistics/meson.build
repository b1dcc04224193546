core_sources += files(
  'influence.c',
  'percentiles.c',
)
