app_sources += files(
  'book.c',
  'index.c',
  'manual.c',
  'page.c',
  'passages.c',
  'reader.c',
  'sheet.c',
)

app_sources += custom_target('manual-resources',
  output: 'manual-resources.c',
  depfile: 'manual-resources.d',
  command: [find_program(meson.project_source_root() / 'build-aux' / 'bundle-manual'),
            meson.project_source_root() / 'docs', '@OUTPUT@', '@DEPFILE@'],
)
