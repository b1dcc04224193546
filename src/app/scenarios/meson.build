app_sources += files(
  'comparison-export.c',
  'comparison-table.c',
  'comparison-window.c',
  'comparison-words.c',
  'page-turner.c',
  'scenario-card.c',
  'scenario-desk.c',
  'scenario-page.c',
)
