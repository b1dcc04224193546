core_sources += files(
  'bands.c',
  'batch.c',
  'crew.c',
  'doubts.c',
  'hypercube.c',
  'spread.c',
  'survey.c',
  'sweep.c',
)
