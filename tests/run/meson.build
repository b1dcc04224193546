core_tests += [
  'run/cuts',
  'run/errand',
  'run/inside',
  'run/interruptions',
  'run/session',
  'run/table-input',
  'run/worker',
  'run/signs',
  'run/trust',
  'run/watch',
]
