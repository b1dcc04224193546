core_tests += [
  'run/plane/held-state',
  'run/plane/portraits',
]
