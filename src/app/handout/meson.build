app_sources += files(
  'handout.c',
)
