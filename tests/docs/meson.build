foreach name, more : {'examples': ['../format/texts.c'], 'links': [], 'reference': []}
  program = executable('test-' + name, 'test-@0@.c'.format(name), 'manual.c', more, link_with: command, dependencies: core_dep)
  test('docs-' + name, program, depends: cli, env: test_env, suite: 'docs', timeout: 120)
endforeach
