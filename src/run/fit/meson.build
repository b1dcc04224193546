core_sources += files(
  'descent.c',
  'doubt.c',
  'fit.c',
  'remarks.c',
  'runner.c',
  'search.c',
  'slopes.c',
)
