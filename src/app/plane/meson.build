app_sources += files(
  'enlarged.c',
  'keeper.c',
  'plane-input.c',
)
