core_tests += ['draw/handout/handouts']
