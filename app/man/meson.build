man_names = {
  'VERSION': meson.project_version(),
  'DOCDIR': get_option('prefix') / docdir,
  'PKGDATADIR': get_option('prefix') / pkgdatadir,
  'COMMANDS': '@COMMANDS@',
}

editor_manual = configure_file(
  input: 'lurkwright.1.in',
  output: '@BASENAME@',
  configuration: man_names,
  install_dir: get_option('mandir') / 'man1',
)

cli_manual = custom_target(
  input: configure_file(input: 'lurkwright-cli.1.in', output: '@PLAINNAME@', configuration: man_names),
  output: 'lurkwright-cli.1',
  command: [write_cli_manual, cli, '@INPUT@'],
  capture: true,
  install: true,
  install_dir: get_option('mandir') / 'man1',
)
