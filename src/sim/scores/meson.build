core_sources += files(
  'lags.c',
  'limits.c',
  'nodes.c',
  'scores.c',
  'slices.c',
  'web.c',
)
