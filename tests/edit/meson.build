foreach name : ['brush', 'level-edit', 'project', 'random-edits', 'save']
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', 'sandbox.c', dependencies: core_dep),
    env: test_env,
    suite: 'edit',
  )
endforeach
