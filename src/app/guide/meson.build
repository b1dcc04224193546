app_sources += files(
  'card.c',
  'guide.c',
  'spot.c',
  'term-button.c',
)
