core_tests += ['draw/layout/circuit-layout', 'draw/layout/circuit-properties']
