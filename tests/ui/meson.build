test_state = executable('test-state', 'test-state.c', 'desk.c', dependencies: ui_dep)
test('state', test_state, env: test_env, suite: 'ui')

test_file_buffer = executable('test-file-buffer', 'test-file-buffer.c', 'desk.c', dependencies: ui_dep)
test('file-buffer', test_file_buffer, env: test_env, suite: 'ui')

test_geometry = executable('test-geometry', 'test-geometry.c', dependencies: ui_dep)
test('geometry', test_geometry, env: test_env, suite: 'ui')

test_tools = executable('test-tools', 'test-tools.c', 'desk.c', dependencies: ui_dep)
test('tools', test_tools, env: test_env, suite: 'ui')
