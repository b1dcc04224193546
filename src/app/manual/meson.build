app_sources += files(
  'manual.c',
)
