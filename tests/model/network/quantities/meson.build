core_tests += ['model/network/quantities/part-numbers', 'model/network/quantities/quantity']
