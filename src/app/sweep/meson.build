app_sources += files(
  'sweep-page.c',
)
