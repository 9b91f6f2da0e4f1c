foreach name : ['layers', 'potfiles']
  program = executable('test-' + name, 'test-@0@.c'.format(name), 'tree.c', include_directories: top_inc, dependencies: gio_dep)
  test(name, program, env: test_env, suite: 'tree')
endforeach
