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
foreach part : ['dominance']
  if fs.is_dir(part)
    subdir(part)
  endif
endforeach
