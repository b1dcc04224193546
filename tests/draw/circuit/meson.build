core_tests += [
  'draw/circuit/paint-network',
  'draw/circuit/wires',
]
