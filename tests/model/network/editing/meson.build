core_tests += ['model/network/editing/network-editing']
