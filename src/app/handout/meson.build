app_sources += files(
  'handout.c',
  'printing.c',
)
