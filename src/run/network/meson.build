core_sources += files(
  'accuracy.c',
  'drift.c',
  'steady.c',
)
