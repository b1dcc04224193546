core_tests += [
  'run/network/network-runs',
  'run/network/network-session',
]
