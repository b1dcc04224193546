core_sources += files(
  'picks.c',
  'slides.c',
)
