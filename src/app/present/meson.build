app_sources += files(
  'present.c',
  'story-page.c',
)
