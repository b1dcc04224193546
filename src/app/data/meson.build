app_sources += files(
  'choices.c',
  'columns.c',
  'data-page.c',
  'drive-dialog.c',
  'marks.c',
  'preview-dialog.c',
  'remarks.c',
  'sample.c',
  'series-button.c',
  'series-card.c',
)
