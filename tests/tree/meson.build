foreach name : ['layers', 'potfiles']
  program = executable('test-' + name, 'test-@0@.c'.format(name), 'tree.c', '../docs/manual.c', include_directories: top_inc, dependencies: gio_dep)
  test(name, program, env: test_env, suite: 'tree')
endforeach

test('translations', find_program('check-translations'), args: list_stock_texts, env: test_env, suite: 'tree')
