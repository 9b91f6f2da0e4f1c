core_sources += files(
  'lw-load.c',
  'lw-presets.c',
  'lw-read-actors.c',
  'lw-read-clause.c',
  'lw-read-definitions.c',
  'lw-read-input.c',
  'lw-read-map.c',
  'lw-read-scalar.c',
  'lw-reader.c',
  'lw-sources.c',
  'lw-yaml-errors.c',
  'lw-yaml.c',
)
