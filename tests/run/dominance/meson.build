core_tests += [
  'run/dominance/shares',
  'run/dominance/shares-arrays',
  'run/dominance/shares-lags',
  'run/dominance/shares-runs',
  'run/dominance/shares-search',
]
