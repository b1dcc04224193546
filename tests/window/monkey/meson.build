monkey = declare_dependency(
  link_with: static_library('test-monkey',
    'diary.c', 'dice.c', 'eyes.c', 'guards.c', 'hands.c', 'moves.c', 'words.c',
    dependencies: [test_support, app_deps]),
  dependencies: [driver, dependency('x11'), dependency('xtst')],
)

test('window-monkey', find_program('../with-display'),
  args: executable('test-window-monkey', 'test-monkey.c', dependencies: monkey),
  depends: compiled_schemas,
  env: {
    'G_TEST_SRCDIR': meson.project_source_root() / 'tests',
    'GSETTINGS_SCHEMA_DIR': schema_dir,
    # Telling Oxbow's leaks from GTK's takes the slow unwinder, and the other tests do that.
    'ASAN_OPTIONS': 'detect_leaks=0',
  },
  suite: 'window', protocol: 'tap', timeout: 600)
