core_sources += files(
  'accuracy.c',
  'steady.c',
)
