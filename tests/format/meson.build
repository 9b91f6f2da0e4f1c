foreach name : ['docs', 'limits', 'merging', 'problems', 'spellings', 'wilds-problems']
  program = executable('test-' + name, 'test-@0@.c'.format(name), 'texts.c', dependencies: core_dep)
  test(name, program, env: test_env, suite: 'format', timeout: 240)
endforeach
