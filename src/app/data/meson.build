app_sources += files(
  'data-page.c',
)
