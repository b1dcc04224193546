app_sources += files(
  'fit-list.c',
  'fit-page.c',
  'fit-rows.c',
  'fitter.c',
)
