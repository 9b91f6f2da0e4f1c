fuzz_lib = static_library('fuzz', 'fuzz.c', '../packing.c', dependencies: core_dep)

# Each has a folder under inputs/, and a source.
foreach name, source : {
  'clauses': 'clauses',
  'import': 'import',
  'loader': 'loader',
  'packed': 'packed',
  'rexpaint': 'import',
  'splices': 'splices',
  'trace': 'trace',
}
  program = executable(
    'fuzz-' + name,
    'fuzz-@0@.c'.format(source),
    get_option('fuzzers') ? [] : 'replay.c',
    c_args: '-DFUZZ_GZIPPED=@0@'.format((name == 'rexpaint').to_int()),
    link_args: get_option('fuzzers') ? '-fsanitize=fuzzer' : [],
    link_with: fuzz_lib,
    dependencies: core_dep,
  )
  if not get_option('fuzzers')
    test(name, program, args: meson.current_source_dir() / 'inputs' / name, env: test_env, suite: 'fuzz')
  endif
endforeach
