importing = static_library('importing', 'importing.c', '../packing.c', '../scratch.c', dependencies: core_dep)

foreach name : ['drawings', 'export', 'import-limits', 'ldtk', 'listen', 'rexpaint', 'table', 'tiled']
  program = executable('test-' + name, 'test-@0@.c'.format(name), link_with: importing, dependencies: core_dep)
  test(name, program, env: test_env, suite: 'import', timeout: 240)
endforeach
