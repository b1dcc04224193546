core_sources += files(
  'drive.c',
  'headings.c',
  'observations.c',
)
