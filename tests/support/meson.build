test_support = declare_dependency(
  link_with: static_library('test-support', files(
    'build.c',
    'netlist.c',
    'pictures.c',
  ), dependencies: core, include_directories: include_directories('..')),
  dependencies: core,
  include_directories: include_directories('..'),
)
