core_tests += [
  'run/checks/curve-shapes',
  'run/checks/loop-search',
  'run/checks/judging',
  'run/checks/lock',
]
