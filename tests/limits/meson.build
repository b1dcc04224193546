limits = declare_dependency(
  link_with: static_library('test-limits', files('capped.c', 'cases.c', 'patterns.c'),
    dependencies: test_support),
  dependencies: test_support,
)

foreach name : ['format-1', 'full-disk', 'refusals']
  test('limits-' + name,
    executable('test-limits-' + name, 'test-' + name + '.c', dependencies: limits),
    depends: oxbow_cli, env: test_env, suite: 'cli', protocol: 'tap', timeout: 600)
endforeach

with_display = find_program('../window/with-display')

test('limits-window', with_display,
  args: executable('test-limits-window', 'test-window.c', dependencies: [limits, driver]),
  depends: compiled_schemas, env: {'GSETTINGS_SCHEMA_DIR': schema_dir},
  suite: 'window', protocol: 'tap', timeout: 600)

test('limits-kills', with_display,
  args: [executable('test-limits-kills', 'test-kills.c', dependencies: test_support), oxbow],
  depends: compiled_schemas, env: {'GSETTINGS_SCHEMA_DIR': schema_dir},
  suite: 'window', protocol: 'tap', timeout: 600)
