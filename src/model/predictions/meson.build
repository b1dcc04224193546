core_sources += files(
  'predictions.c',
  'sketch.c',
  'veil.c',
)
