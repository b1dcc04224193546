core_sources += files(
  'figure.c',
  'glyph.c',
  'lettering.c',
  'picture.c',
  'story.c',
  'theme.c',
)

subdir('chart')
subdir('diagram')
subdir('layout')
foreach part : ['circuit', 'layout/circuit']
  if fs.exists(part / 'meson.build')
    subdir(part)
  endif
endforeach
