app_sources += files(
  'commands.c',
  'curve-keys.c',
  'curve.c',
  'editor.c',
  'grid.c',
  'reading.c',
  'sections.c',
  'sharing.c',
  'side-window.c',
  'window.c',
)
