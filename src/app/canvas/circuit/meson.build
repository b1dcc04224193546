app_sources += files(
  'catalogue.c',
  'commands-circuit.c',
  'fitting.c',
  'palette.c',
  'part-button.c',
  'probe-card.c',
  'prompts.c',
  'steps.c',
  'tool-part.c',
  'tool-wire.c',
  'words.c',
)
