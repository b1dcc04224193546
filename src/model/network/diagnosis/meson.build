core_sources += files(
  'culprits.c',
  'diagnosis.c',
  'forest.c',
  'loops.c',
  'numbers.c',
  'ports.c',
  'reach.c',
  'starts.c',
  'survey.c',
)
