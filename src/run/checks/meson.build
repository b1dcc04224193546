core_sources += files(
  'folder.c',
  'judge.c',
  'lines.c',
  'loop-search.c',
  'marks.c',
  'shapes.c',
  'verdict.c',
  'words.c',
)
