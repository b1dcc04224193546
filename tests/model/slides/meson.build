core_tests += ['model/slides/slides']
