# A locale with a decimal comma, made in the build folder so that the tests need none installed.
comma_locale = custom_target('comma-locale',
  output: 'de_DE.UTF-8',
  command: [find_program('localedef'), '--inputfile=de_DE', '--charmap=UTF-8', '@OUTPUT@'],
)
language_env = {
  'G_TEST_SRCDIR': meson.project_source_root() / 'tests',
  'LOCPATH': meson.current_build_dir(),
  'OXBOW_LOCALEDIR': meson.project_build_root() / 'po',
}
language_files = [comma_locale, catalogues]

test('locale', executable('test-locale', 'test-locale.c', dependencies: test_support),
  depends: language_files, env: language_env, suite: 'languages', protocol: 'tap', timeout: 120)
test('same-output', find_program('test-same-output'), args: oxbow_cli,
  depends: language_files, env: language_env, suite: 'languages', timeout: 120)
