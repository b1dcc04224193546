core_sources += files(
  'lags.c',
  'limits.c',
  'nodes.c',
  'regroup.c',
  'scores.c',
  'slices.c',
  'web.c',
)
