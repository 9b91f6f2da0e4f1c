test_env = environment({
  'G_DEBUG': 'gc-friendly,fatal-warnings',
  'G_SLICE': 'always-malloc',
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'GIO_USE_VFS': 'local',
  'LC_ALL': 'C.UTF-8',
})

# Each folder is a suite, and lists its own programs.
foreach suite : ['engine', 'format', 'edit', 'store', 'cli', 'tree', 'ui', 'bench']
  subdir(suite)
endforeach
