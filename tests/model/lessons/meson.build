core_tests += ['model/lessons/bathtub']
