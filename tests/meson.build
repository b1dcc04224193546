test_env = environment({
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'G_DEBUG': 'fatal-warnings',
  'G_SLICE': 'always-malloc',
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': '',
})

subdir('support')

# Each folder adds the names of its tests: 'model/undo' is tests/model/test-undo.c.
core_tests = []
foreach folder : ['expr', 'model', 'results', 'sim', 'loops', 'run', 'formats', 'draw']
  subdir(folder)
endforeach
subdir('run/dominance')
subdir('run/fit')
subdir('run/plane')
subdir('run/scenarios')
subdir('run/sweep')
subdir('sim/lanes')
subdir('formats/data')

subdir('network')
subdir('model/network')
subdir('model/network/diagnosis')
subdir('model/network/quantities')
subdir('model/network/editing')
subdir('run/network')
subdir('formats/modelica')
subdir('formats/modelica/write')
subdir('draw/circuit')
subdir('draw/layout')
subdir('run/checks')
subdir('model/slides')
subdir('model/lessons')
subdir('loops/slides')
subdir('draw/handout')
subdir('draw/predictions')
subdir('examples')

# Beside those of draw, these use libraries that leak, and are checked for leaks more slowly.
system_tests = ['formats/files', 'run/checks/judging', 'run/interruptions']

foreach name : core_tests
  parts = name.split('/')
  test(parts[-1],
    executable('test-' + '-'.join(parts), fs.parent(name) / 'test-' + parts[-1] + '.c',
      dependencies: test_support),
    env: test_env, suite: name in system_tests ? [parts[0], 'system'] : parts[0],
    protocol: 'tap', timeout: 120)
endforeach

test('layers', executable('test-layers', 'test-layers.c', dependencies: core_deps),
  env: test_env, protocol: 'tap')

subdir('cli')
subdir('languages')
subdir('window')
subdir('limits')
subdir('bench')
subdir('fuzz')
