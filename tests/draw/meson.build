core_tests += [
  'draw/hairlines',
  'draw/phase-pictures',
  'draw/place',
  'draw/tidy',
  'draw/align',
  'draw/axis',
  'draw/chart',
  'draw/story',
  'draw/figure',
  'draw/marks',
  'draw/notation',
]
