foreach name : ['faults', 'header', 'keeping', 'library', 'sweeps', 'writers']
  program = executable('test-' + name, 'test-@0@.c'.format(name), 'fixture.c', dependencies: core_dep)
  test(name, program, env: test_env, suite: 'store', timeout: 120)
endforeach
