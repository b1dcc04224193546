core_sources += files(
  'axes.c',
  'field.c',
  'key.c',
  'lines.c',
  'marks.c',
  'pointer.c',
  'words.c',
)
