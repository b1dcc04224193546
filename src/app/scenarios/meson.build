app_sources += files(
  'scenario-page.c',
)
