core_tests += [
  'model/network/diagnosis/diagnosis',
  'model/network/diagnosis/part-cells',
]
