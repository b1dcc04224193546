core_sources += files(
  'equilibria.c',
  'nullclines.c',
  'paths.c',
  'plane.c',
  'segments.c',
  'stability.c',
  'survey.c',
)
