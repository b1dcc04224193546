core_tests += [
  'model/network/components',
  'model/network/network-file',
]
