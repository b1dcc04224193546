core_sources += files(
  'calm.c',
  'slice.c',
  'slopes.c',
)
