core_tests += [
  'expr/nodes',
  'expr/spelling',
  'expr/syntax',
  'expr/unit',
]
