core_tests += [
  'sim/lanes/lane-features',
  'sim/lanes/lane-functions',
  'sim/lanes/lane-random-models',
]
