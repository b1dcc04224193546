core_tests += [
  'draw/predictions/secrecy',
  'draw/predictions/verdicts',
]
