app_sources += files(
  'predict-commands.c',
  'predict-menu.c',
  'predict-page.c',
  'prediction-form.c',
  'sketch-card.c',
  'sketch-input.c',
  'sketch-pad.c',
)
