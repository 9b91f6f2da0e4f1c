bench_xvfb = find_program('xvfb-run', required: false, disabler: true)
bench_screen = ['--auto-servernum', '--server-args=-screen 0 1920x1080x24', 'dbus-run-session']
bench_home = meson.current_build_dir() / 'home'
bench_env = environment(uninstalled + {
  'GDK_BACKEND': 'x11',
  'GDK_DEBUG': 'gl-disable',
  'GIO_USE_VFS': 'local',
  'GSETTINGS_BACKEND': 'memory',
  'GSK_RENDERER': 'cairo',
  'GTK_A11Y': 'none',
  'LC_ALL': 'C.UTF-8',
  # Meson sets this for tests, and it makes every allocation slower.
  'MALLOC_PERTURB_': '0',
  'XDG_CONFIG_HOME': bench_home,
  'XDG_DATA_HOME': bench_home,
  'XDG_STATE_HOME': bench_home,
})

figures_dep = declare_dependency(
  sources: files('figures.c'),
  include_directories: top_inc,
  dependencies: gio_dep,
)

benchmark(
  'start',
  bench_xvfb,
  args: [
    bench_screen,
    executable('bench-start', 'bench-start.c', dependencies: figures_dep),
    shared_module('first-frame-probe', 'first-frame-probe.c', dependencies: [figures_dep, dependency('gtk4')]),
    executable('empty-window', 'empty-window.c', dependencies: dependency('gtk4')),
    editor,
    meson.project_source_root() / 'data' / 'examples' / 'reflex',
  ],
  env: bench_env,
  timeout: 120,
)

benchmark(
  'open',
  bench_xvfb,
  args: [
    bench_screen,
    executable('bench-open', 'bench-open.c', dependencies: [figures_dep, dependency('x11', required: false, disabler: true)]),
    editor,
    cli,
  ],
  env: bench_env,
  timeout: 300,
)

foreach name, more : {
  'key': ['stalls.c'],
  'lab': ['stalls.c'],
  'pan': [],
  'seek': ['worlds.c'],
  'timeline': ['worlds.c'],
  'typing': ['stalls.c'],
}
  benchmark(
    name,
    bench_xvfb,
    args: [bench_screen, executable('bench-' + name, 'bench-' + name + '.c', more, dependencies: [figures_dep, ui_dep])],
    env: bench_env,
    timeout: 300,
  )
endforeach

benchmark(
  'library',
  executable('bench-library', 'bench-library.c', 'worlds.c', dependencies: [core_dep, figures_dep]),
  env: bench_env,
  timeout: 300,
)

benchmark(
  'sweep',
  executable('bench-sweep', 'bench-sweep.c', dependencies: [core_dep, figures_dep]),
  args: meson.project_source_root() / 'data' / 'examples' / 'wilds' / 'levels' / 'bridge.yaml',
  env: bench_env,
  timeout: 300,
)

benchmark(
  'input',
  executable('bench-input', 'bench-input.c', 'inputs.c', '../packing.c', dependencies: [core_dep, figures_dep]),
  args: cli,
  env: bench_env,
  timeout: 600,
)

tcod_dep = dependency('libtcod', required: false, disabler: true)

foreach name : ['field', 'generate', 'turn']
  benchmark(
    name,
    executable(
      'bench-' + name,
      ['bench-' + name + '.c', 'peer.c', 'worlds.c'],
      dependencies: [core_dep, figures_dep, tcod_dep],
    ),
    env: bench_env,
    timeout: 300,
  )
endforeach
