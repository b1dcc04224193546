app_sources += files(
  'guide.c',
)
