app_sources = files(
  'application.c',
  'direction.c',
  'document-file.c',
  'document-overlays.c',
  'document-story.c',
  'document.c',
  'draft.c',
  'examples.c',
  'naming.c',
  'painted.c',
  'recent.c',
  'report.c',
  'start-page.c',
  'style.c',
  'window-commands.c',
  'window-content.c',
  'window-merge.c',
  'window-open-link.c',
  'window-open.c',
  'window-recover.c',
  'window-report.c',
  'window-save.c',
  'window.c',
)
subdir('canvas')
subdir('charts')
subdir('export')
subdir('panels')
subdir('tables')
subdir('canvas/circuit')
subdir('panels/network')
subdir('data')
subdir('fit')
subdir('plane')
subdir('scenarios')
subdir('sweep')
subdir('homework')
subdir('handout')
subdir('predict')
subdir('present')
subdir('manual')
subdir('guide')
subdir('gallery')

# Linked whole, as nothing refers to the resources' constructors.
app = declare_dependency(
  link_whole: static_library('oxbow-app', app_sources, ui_resources, data_resources,
    dependencies: [core, app_deps]),
  dependencies: [core, app_deps],
)

# Beside the program, so that it runs before it is installed.
compiled_schemas = custom_target('compiled-schemas',
  input: settings_schema,
  output: 'gschemas.compiled',
  command: [find_program('glib-compile-schemas'), '--strict', '--targetdir=@OUTDIR@',
            meson.project_source_root() / 'data'],
  build_by_default: true,
)
schema_dir = meson.current_build_dir()

oxbow = executable('oxbow', 'main.c', compiled_schemas, dependencies: app, install: true)
