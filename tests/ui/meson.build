test_state = executable('test-state', 'test-state.c', 'desk.c', dependencies: ui_dep)
test('state', test_state, env: test_env, suite: 'ui')

test_geometry = executable('test-geometry', 'test-geometry.c', dependencies: ui_dep)
test('geometry', test_geometry, env: test_env, suite: 'ui')

test_fork = executable('test-fork', 'test-fork.c', dependencies: ui_dep)
test('fork', test_fork, env: test_env, suite: 'ui')

test_tools = executable('test-tools', 'test-tools.c', 'desk.c', dependencies: ui_dep)
test('tools', test_tools, env: test_env, suite: 'ui')

window_tools = true
foreach tool : ['xvfb-run', 'dbus-run-session', 'xdotool', 'gdbus']
  window_tools = window_tools and find_program(tool, required: false).found()
endforeach
if not window_tools
  warning('The window tests need xvfb-run, dbus-run-session, xdotool and gdbus.')
  subdir_done()
endif

with_display = find_program('with-display')
driver_deps = [ui_dep, dependency('gtk4-x11')]
driver_dep = declare_dependency(
  link_with: static_library('driver', 'driver.c', 'driver-find.c', 'driver-input.c', dependencies: driver_deps),
  dependencies: driver_deps,
)

# xvfb-run picks a display number without a lock, so these run one at a time.
foreach name, more : {
  'bridge': [],
  'compare': [],
  'dungeon': [],
  'file-buffer': ['desk.c'],
  'fit': [],
  'journey': [],
  'lab': [],
  'level-tests': [],
  'monsters': [],
  'levels': [],
  'library-page': [],
  'map': [],
  'overlays': [],
  'player-mind': [],
  'playtest': [],
  'playtest-floors': [],
  'playtest-game': [],
  'program': [],
  'rules-page': [],
  'safety': [],
  'terrain-page': [],
  'tutorial': ['tutorial.c'],
  'what-if': [],
  'time': [],
  'why': [],
  'window': [],
  'yaml': [],
}
  test(
    name,
    with_display,
    args: executable('test-' + name, 'test-' + name + '.c', more, dependencies: driver_dep),
    depends: [cli, editor],
    env: test_env,
    is_parallel: false,
    suite: 'ui',
    timeout: 300,
  )
endforeach

executable('screenshots', 'screenshots.c', 'tutorial.c', dependencies: driver_dep)
