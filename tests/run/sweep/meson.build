core_tests += [
  'run/sweep/doubts',
  'run/sweep/influence',
  'run/sweep/percentiles',
  'run/sweep/sampling',
  'run/sweep/sweep',
]
