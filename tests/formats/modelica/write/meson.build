core_tests += ['formats/modelica/write/modelica-write']
