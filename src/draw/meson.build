core_sources += files(
  'figure.c',
  'glyph.c',
  'lettering.c',
  'number-titles.c',
  'picture.c',
  'polyline.c',
  'ribbon.c',
  'story.c',
  'theme.c',
)

subdir('chart')
subdir('diagram')
subdir('layout')
subdir('circuit')
subdir('layout/circuit')
subdir('handout')
subdir('predictions')
