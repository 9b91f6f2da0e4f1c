# Each is a name, the program that it needs, and the program that it runs with its arguments.
checks = [
  ['desktop-file', 'desktop-file-validate', 'desktop-file-validate', desktop_file],
  ['metainfo', 'appstreamcli', 'validate-metainfo', metainfo_file, meson.project_source_root() / 'docs/images'],
  ['settings-schema', 'glib-compile-schemas', 'glib-compile-schemas', '--strict', '--dry-run', meson.project_source_root() / 'data/desktop'],
  ['mime-type', 'xmllint', 'xmllint', '--noout', files('../../data/desktop' / app_id + '.mime.xml')],
  ['man-pages', 'mandoc', 'mandoc', '-Tlint', '-Wwarning', editor_manual, cli_manual],
  ['wayland', 'weston', 'dbus-run-session', files('try-wayland'), editor],
]

foreach check : checks
  if not find_program(check[1], required: false).found()
    warning('The test', check[0], 'needs', check[1])
    continue
  endif
  arguments = []
  foreach i : range(3, check.length())
    arguments += check[i]
  endforeach
  test(check[0], find_program(check[2]), args: arguments, env: test_env, suite: 'install', timeout: 120)
endforeach

test(
  'completion',
  executable('test-completion', 'test-completion.c', dependencies: gio_dep),
  depends: [cli, editor],
  env: test_env,
  suite: 'install',
)
