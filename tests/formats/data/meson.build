core_tests += [
  'formats/data/data-dialects',
  'formats/data/data-read',
  'formats/data/data-times',
  'formats/data/observations',
]
