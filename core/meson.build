# Each folder adds its files to core_sources.
core_sources = [preset_resources]

foreach folder : [
  'base', 'grid', 'model', 'trace', 'mind', 'format', 'generate', 'sim', 'edit', 'import', 'export',
  'listen', 'store', 'study', 'lab',
]
  subdir(folder)
endforeach

core_deps = [
  gio_dep,
  json_dep,
  math_dep,
  dependency('libpng'),
  dependency('libxml-2.0'),
  dependency('libzstd'),
  dependency('sqlite3', version: '>= 3.37'),
  dependency('yaml-0.1'),
]

core_lib = static_library(
  'lurkwright-core',
  core_sources,
  include_directories: top_inc,
  dependencies: core_deps,
)

core_dep = declare_dependency(
  link_with: core_lib,
  include_directories: top_inc,
  dependencies: core_deps,
)
