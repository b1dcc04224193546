core_sources += files(
  'bundle.c',
  'engines.c',
  'lanes.c',
  'tailor.c',
  'traffic.c',
)

# The loops over lanes are compiled once for each instruction set, and engines.c picks at run time.
instruction_sets = {'plain': []}
if host_machine.cpu_family() == 'x86_64'
  instruction_sets += {
    'avx2': ['-mavx2'],
    'avx512': ['-mavx512f', '-mavx512dq', '-mavx512vl', '-mprefer-vector-width=512'],
  }
endif

# None of these changes a result. Nothing reads errno or the floating-point flags, and keeping them
# would forbid computing both sides of a choice.
vector_args = cc.get_supported_arguments('-fopenmp-simd', '-fno-trapping-math', '-fno-math-errno',
  '-funroll-loops', '-Wno-pass-failed')

foreach name, args : instruction_sets
  core_objects += static_library('oxbow-wide-' + name,
    'wide-step.c', 'wide-tables.c', 'wide-tape.c',
    c_args: vector_args + args + ['-DINSTRUCTION_SET=' + name],
    dependencies: core_deps, include_directories: includes, build_by_default: false,
    # In every kind of build, so that tests meet vector code. At 3, GCC mixes slots in a vector.
    override_options: ['optimization=2'],
  ).extract_all_objects(recursive: false)
endforeach
