test_env = environment(uninstalled + {
  'G_DEBUG': 'gc-friendly,fatal-warnings',
  'G_SLICE': 'always-malloc',
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'GIO_USE_VFS': 'local',
  'LC_ALL': 'C.UTF-8',
  'LOCPATH': meson.current_build_dir(),
})

# A locale with a translation and a decimal comma, which the system need not have.
custom_target(
  output: 'es_ES.UTF-8',
  command: [find_program('localedef', required: false, disabler: true), '-i', 'es_ES', '-f', 'UTF-8', '@OUTPUT@'],
  build_by_default: true,
)

# Each folder is a suite, and lists its own programs.
foreach suite : ['engine', 'format', 'edit', 'store', 'import', 'fuzz', 'cli', 'tree', 'docs', 'install', 'ui', 'bench']
  subdir(suite)
endforeach
