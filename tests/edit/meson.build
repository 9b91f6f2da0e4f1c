sandbox = ['sandbox.c', '../scratch.c', gnome.compile_resources('example-resources', 'example.gresource.xml')]

foreach name : ['areas', 'brush', 'definition-start', 'definitions', 'items', 'level-edit', 'level-files', 'level-setup', 'new-level', 'project', 'random-definitions', 'random-edits', 'random-yaml', 'rescue', 'restore', 'rules', 'save', 'vary-edit']
  program = executable('test-' + name, 'test-@0@.c'.format(name), sandbox, dependencies: core_dep)
  test(name, program, env: test_env, suite: 'edit')
endforeach
