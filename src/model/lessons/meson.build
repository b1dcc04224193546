core_sources += files(
  'bathtub-cues.c',
  'bathtub.c',
  'terms.c',
)
