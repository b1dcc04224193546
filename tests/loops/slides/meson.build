core_tests += ['loops/slides/telling']
