core_sources = []
core_objects = []
subdir('expr')
subdir('model')
subdir('results')
subdir('network')
subdir('sim')
subdir('loops')
subdir('run')
subdir('formats')
subdir('draw')

core = declare_dependency(
  link_with: static_library('oxbow-core', core_sources, objects: core_objects,
    dependencies: core_deps, include_directories: includes),
  dependencies: core_deps,
  include_directories: includes,
)

subdir('cli')
subdir('app')
