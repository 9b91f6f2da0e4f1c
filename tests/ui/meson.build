test_state = executable('test-state', 'test-state.c', 'desk.c', dependencies: ui_dep)
test('state', test_state, env: test_env, suite: 'ui')

test_geometry = executable('test-geometry', 'test-geometry.c', dependencies: ui_dep)
test('geometry', test_geometry, env: test_env, suite: 'ui')

test_fork = executable('test-fork', 'test-fork.c', dependencies: ui_dep)
test('fork', test_fork, env: test_env, suite: 'ui')

test_tools = executable('test-tools', 'test-tools.c', 'desk.c', dependencies: ui_dep)
test('tools', test_tools, env: test_env, suite: 'ui')

atspi_dep = dependency('atspi-2', required: false, include_type: 'system')
window_tools = atspi_dep.found()
foreach tool : ['xvfb-run', 'dbus-run-session', 'xdotool', 'gdbus']
  window_tools = window_tools and find_program(tool, required: false).found()
endforeach
if not window_tools
  warning('The window tests need xvfb-run, dbus-run-session, xdotool, gdbus and libatspi.')
  subdir_done()
endif

with_display = find_program('with-display')
driver_deps = [ui_dep, dependency('gtk4-x11'), dependency('x11')]
driver_dep = declare_dependency(
  link_with: static_library('driver', 'driver.c', 'driver-find.c', 'driver-input.c', common_sources, dependencies: driver_deps),
  dependencies: driver_deps,
)

list_accessibles = executable('list-accessibles', 'list-accessibles.c', dependencies: [gio_dep, atspi_dep])

# xvfb-run picks a display number without a lock, so these run one at a time.
foreach name, more : {
  'accessible': ['tour.c'],
  'actions': ['../docs/manual.c'],
  'bridge': [],
  'compare': [],
  'dungeon': [],
  'file-buffer': ['desk.c'],
  'exchange': [],
  'fit': ['tour.c'],
  'foreign-trace': [],
  'journey': [],
  'keyboard': ['tour.c'],
  'lab': [],
  'lab-editing': [],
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
  'soak': ['monkey.c'],
  'settings': [],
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
    depends: [cli, compiled_schemas, editor, list_accessibles, trace_writer],
    env: test_env,
    is_parallel: false,
    suite: 'ui',
    timeout: 300,
  )
endforeach

executable('screenshots', 'screenshots.c', 'tutorial.c', dependencies: driver_dep)
executable('tour-pictures', 'tour-pictures.c', 'tour.c', dependencies: driver_dep)
