app_sources += files(
  'fit-page.c',
)
