# 'files' is tests/window/test-files.c.
window_tests = [
  'export',
  'results',
  'trust',
  'canvas',
  'cells',
  'chance',
  'menus',
  'notation',
  'tables',
  'tidy',
  'units',
  'vensim',
  'access',
  'shortcuts',
  'files',
  'import',
  'keyboard',
  'safety',
  'rules',
  'run-settings',
  'sidebar',
  'formula',
  'merging',
  'machines',
  'modules',
  'map-to-model',
  'reading',
  'predator-prey',
  'workshop',
  'scenarios',
  'plane',
  'sweep',
  'data',
  'fit',
  'dominance',
  'lecture',
  'circuit',
  'network-panels',
  'rectifier',
  'network-problems',
  'gallery',
  'guide',
  'manual',
  'present',
  'predict',
  'handout',
  'homework',
  'interruptions',
  'lit-drags',
]

# These open GTK's file chooser or share the clipboard with another process, and are checked for
# leaks with chooser-leaks.supp.
chooser_tests = [
  'handout',
  'homework',
  'network-panels',
  'data',
  'lecture',
  'scenarios',
  'cells',
  'keyboard',
  'export',
  'merging',
  'predator-prey',
  'workshop',
  'safety',
  'results',
  'files',
]

driver = declare_dependency(
  link_with: static_library('test-driver', files(
    'driver-find.c',
    'driver.c',
    'gestures-circuit.c',
    'gestures.c',
  ), dependencies: [test_support, app_deps]),
  dependencies: [test_support, app],
)

foreach name : window_tests
  test('window-' + name, find_program('with-display'),
    args: executable('test-window-' + name, 'test-' + name + '.c', dependencies: driver),
    depends: compiled_schemas,
    env: {'G_TEST_SRCDIR': meson.current_source_dir() / '..', 'GSETTINGS_SCHEMA_DIR': schema_dir},
    suite: name in chooser_tests ? ['window', 'chooser'] : 'window',
    protocol: 'tap', timeout: 600)
endforeach

test_languages = executable('test-window-languages', 'test-languages.c', dependencies: driver)
foreach language : fs.read('../../po/LINGUAS').split() + 'rtl'
  test('window-languages-' + language, find_program('with-display'),
    args: [test_languages, language],
    depends: [compiled_schemas, language_files],
    env: language_env + {'GSETTINGS_SCHEMA_DIR': schema_dir},
    suite: 'window', protocol: 'tap', timeout: 600)
endforeach

test('window-screen-reader', find_program('with-display'),
  args: [files('with-buses', 'test-screen-reader.py'), oxbow],
  depends: compiled_schemas,
  env: {'GSETTINGS_SCHEMA_DIR': schema_dir},
  suite: 'window', timeout: 600)

subdir('monkey')
