core_sources += files(
  'lanes.c',
)
