app_sources += files(
  'doubt-list.c',
  'doubt-row.c',
  'many-job.c',
  'many-runs.c',
  'parts.c',
  'ranking-card.c',
  'status-card.c',
  'sweep-page.c',
)
