core_sources += files(
  'copies.c',
  'dropping.c',
  'joining.c',
  'paths.c',
  'probes.c',
  'pruning.c',
  'searching.c',
  'turning.c',
)
