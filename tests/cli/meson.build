command = static_library('command', 'command.c', '../scratch.c', dependencies: core_dep)

foreach name : ['commands', 'descent', 'diff', 'library', 'results', 'shrink', 'sweep-command', 'trouble', 'usage', 'why', 'wilds']
  program = executable('test-' + name, 'test-@0@.c'.format(name), link_with: command, dependencies: core_dep)
  test(name, program, depends: cli, env: test_env, suite: 'cli', timeout: 120)
endforeach
