# For `meson test --benchmark`, as docs/performance.md tells; no test depends on a time.
harness = declare_dependency(
  link_with: static_library('bench-harness', 'harness.c', dependencies: core_deps,
    c_args: '-DBESIDE_CHECKOUT="@0@"'.format(meson.project_source_root() / '..' / 'shared')),
  dependencies: core_deps,
)
bench_env = {'OXBOW_CLI': oxbow_cli.full_path(), 'GSETTINGS_SCHEMA_DIR': schema_dir}
bench_options = {
  'env': bench_env, 'depends': [oxbow_cli, compiled_schemas], 'timeout': 1800, 'verbose': true,
}
with_display = find_program('../window/with-display')

# 'runs' is bench-runs.c.
foreach name : ['runs', 'lanes', 'scale']
  benchmark(name, executable('bench-' + name, 'bench-' + name + '.c', dependencies: [harness, core]),
    kwargs: bench_options)
endforeach

benchmark('opening',
  executable('bench-opening', 'bench-opening.c', dependencies: harness,
    c_args: '-DCOUNT_LOOPS="@0@"'.format(meson.current_source_dir() / 'count-loops.py')),
  kwargs: bench_options)

benchmark('networks',
  executable('bench-networks', 'bench-networks.c', 'network-cases.c', dependencies: harness),
  kwargs: bench_options)

foreach name : ['window', 'idle']
  benchmark(name, with_display,
    args: executable('bench-' + name, 'bench-' + name + '.c', 'stopwatch.c', 'window-cases.c',
      dependencies: [harness, driver]),
    kwargs: bench_options)
endforeach

benchmark('slider-memory', with_display,
  args: [executable('bench-slider-memory', 'bench-slider-memory.c', dependencies: monkey),
         files('../../data/examples/coffee.oxbow')],
  kwargs: bench_options)
