core_sources += files(
  'lw-yaml-errors.c',
  'lw-yaml.c',
)
