core_sources += files(
  'columns.c',
  'overlay.c', 'results.c',
)
foreach part : ['statistics']
  if fs.is_dir(part)
    subdir(part)
  endif
endforeach
