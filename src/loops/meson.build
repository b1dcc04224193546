core_sources += files(
  'catalogue.c',
  'count.c',
  'cycle.c',
  'filter.c',
  'graph.c',
  'labels.c',
  'leaders.c',
  'loops.c',
  'notes.c',
  'paths.c',
  'ranking.c',
  'ripple.c',
  'shortest.c',
  'starts.c',
  'table.c',
  'tree.c',
  'weighted.c',
  'words.c',
)
subdir('dominance')
foreach folder : ['slides']
  if fs.exists(folder / 'meson.build')
    subdir(folder)
  endif
endforeach
