core_sources += files(
  'sketch-chart.c',
  'sketch-scene.c',
  'verdict-words.c',
  'verdict.c',
)
