core_sources += files(
  'columns.c',
  'overlay.c', 'results.c',
)
subdir('statistics')
