core_tests += [
  'run/sweep/influence',
  'run/sweep/percentiles',
  'run/sweep/sampling',
  'run/sweep/sweep',
]
