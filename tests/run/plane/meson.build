core_tests += [
  'run/plane/held-state',
  'run/plane/phase-pictures',
  'run/plane/portraits',
]
