core_tests += [
  'run/scenarios/scenario-edits',
  'run/scenarios/scenario-file',
  'run/scenarios/scenario-runs',
]
