project('oxbow', 'c',
  version: '0.1.0',
  license: 'GPL-3.0-or-later',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized'],
)

app_id = 'io.github.oxbow.Oxbow'
cc = meson.get_compiler('c')
fs = import('fs')
gnome = import('gnome')
i18n = import('i18n')

add_project_arguments(
  cc.get_supported_arguments(
    '-Wcast-align', '-Wdouble-promotion', '-Wduplicated-cond', '-Wfloat-conversion', '-Wformat=2',
    '-Wmissing-prototypes', '-Wold-style-definition', '-Wpointer-arith', '-Wshadow',
    '-Wstrict-prototypes', '-Wundef', '-Wvla', '-Wwrite-strings',
    # Callbacks take what their signal gives, and table rows leave out what they do not use.
    '-Wno-unused-parameter', '-Wno-missing-field-initializers',
    # A fused multiply-add would make results depend on the processor.
    '-ffp-contract=off',
  ),
  '-DGETTEXT_PACKAGE="oxbow"',
  '-DG_LOG_DOMAIN="Oxbow"',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  language: 'c',
)

if get_option('fuzz')
  sanitizers = '-fsanitize=address,undefined,float-cast-overflow,fuzzer-no-link'
  # For clang, every NAN is a float that is promoted.
  add_project_arguments(sanitizers, '-fno-sanitize-recover=all', '-fno-omit-frame-pointer',
    '-Wno-double-promotion', language: 'c')
  add_project_link_arguments(sanitizers, language: 'c')
endif

config = configuration_data()
config.set_quoted('OX_APP_ID', app_id)
config.set_quoted('OX_VERSION', meson.project_version())
config.set_quoted('OX_LOCALEDIR', get_option('prefix') / get_option('localedir'))
configure_file(output: 'config.h', configuration: config)

core_deps = [
  dependency('gio-2.0', version: '>= 2.74', include_type: 'system'),
  dependency('gsl', include_type: 'system'),
  dependency('json-c', version: '>= 0.16', include_type: 'system'),
  dependency('libxml-2.0', include_type: 'system'),
  dependency('pangocairo', include_type: 'system'),
  dependency('threads'),
  cc.find_library('csv', has_headers: ['csv.h']),
  cc.find_library('klu', has_headers: ['suitesparse/klu.h']),
  cc.find_library('m'),
]
app_deps = [
  dependency('md4c', include_type: 'system'),
  dependency('gtk4', version: '>= 4.8', include_type: 'system'),
  dependency('libadwaita-1', version: '>= 1.2', include_type: 'system'),
]
includes = include_directories('.', 'src')

subdir('data')
subdir('ui')
subdir('src')
subdir('po')
if get_option('tests')
  subdir('tests')
endif
