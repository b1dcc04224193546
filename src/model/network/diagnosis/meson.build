core_sources += files(
  '../default-series.c',
  'diagnosis.c',
)
