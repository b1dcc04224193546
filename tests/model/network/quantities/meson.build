core_tests += ['model/network/quantities/quantity']
