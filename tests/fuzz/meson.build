# The library is in every build's compile commands, for clang-tidy. Only clang can link the fuzzer.
fuzz_targets = static_library('fuzz-targets', 'main.c', 'model.c', 'mutate.c', 'targets.c',
  dependencies: core, include_directories: include_directories('..'), build_by_default: false)

if get_option('fuzz')
  executable('fuzz-parsers', link_whole: fuzz_targets, dependencies: core,
    link_args: '-fsanitize=fuzzer')
endif
