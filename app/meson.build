common_sources = files('common/lw-language.c')

editor = executable('lurkwright', 'main.c', common_sources, dependencies: ui_dep, install: true)

cli = executable(
  'lurkwright-cli',
  files(
    'cli/lw-cli-check.c',
    'cli/lw-cli-definitions.c',
    'cli/lw-cli-diff.c',
    'cli/lw-cli-explain.c',
    'cli/lw-cli-export.c',
    'cli/lw-cli-field.c',
    'cli/lw-cli-files.c',
    'cli/lw-cli-generate.c',
    'cli/lw-cli-import.c',
    'cli/lw-cli-library-edit.c',
    'cli/lw-cli-library-query.c',
    'cli/lw-cli-library-run.c',
    'cli/lw-cli-library-sweeps.c',
    'cli/lw-cli-library.c',
    'cli/lw-cli-options.c',
    'cli/lw-cli-print.c',
    'cli/lw-cli-run.c',
    'cli/lw-cli-schema.c',
    'cli/lw-cli-sweep-report.c',
    'cli/lw-cli-sweep.c',
    'cli/lw-cli-shrink.c',
    'cli/lw-cli-test-formats.c',
    'cli/lw-cli-test.c',
    'cli/lw-cli-trace.c',
    'cli/main.c',
  ),
  common_sources,
  dependencies: core_dep,
  install: true,
)

json_schema = custom_target(
  output: 'lurkwright.schema.json',
  command: [cli, 'schema'],
  env: {'LC_ALL': 'C'},
  capture: true,
  install: true,
  install_dir: pkgdatadir,
)

foreach program : ['lurkwright', 'lurkwright-cli']
  install_data(
    'completion.bash',
    rename: program,
    install_dir: get_option('datadir') / 'bash-completion/completions',
  )
endforeach

subdir('man')
