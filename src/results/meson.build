core_sources += files(
  'block.c',
  'columns.c',
  'overlay.c',
  'results.c',
  'row-store.c',
)
subdir('statistics')
