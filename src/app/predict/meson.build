app_sources += files(
  'predict-page.c',
)
