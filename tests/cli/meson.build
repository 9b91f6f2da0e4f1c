command = static_library('command', 'command.c', '../scratch.c', dependencies: core_dep)
trace_writer = executable('trace-writer', '../../docs/trace-writer.c')

foreach name : ['commands', 'descent', 'diff', 'exchange', 'library', 'locale', 'results', 'shrink', 'sweep-command', 'trace', 'trouble', 'usage', 'why', 'wilds']
  program = executable('test-' + name, 'test-@0@.c'.format(name), link_with: command, dependencies: core_dep)
  test(name, program, depends: [cli, trace_writer], env: test_env, suite: 'cli', timeout: 120)
endforeach
