core_tests += [
  'formats/modelica/diagram',
  'formats/modelica/reading',
  'formats/modelica/refusals',
  'formats/modelica/runs',
]
