core_tests += ['run/fit/fit-recovery', 'run/fit/fit-doubts']
