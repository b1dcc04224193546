core_sources += files(
  'scoring.c',
)
