app_sources += files(
  'marking.c',
  'check-page.c',
)
