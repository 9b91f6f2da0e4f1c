ui_resources = gnome.compile_resources('lw-ui-resources', 'ui.gresource.xml', c_name: 'lw_ui')

# Each folder adds its files to ui_sources.
ui_sources = []

foreach folder : ['state', 'widgets', 'forms', 'canvas', 'panels', 'shell']
  subdir(folder)
endforeach

ui_deps = [
  core_dep,
  dependency('gtk4', version: '>= 4.8'),
  dependency('gtksourceview-5'),
  dependency('libadwaita-1', version: '>= 1.2'),
]

ui_lib = static_library('lurkwright-ui', ui_sources, dependencies: ui_deps)

# Resources register themselves, so nothing refers to them and they must be linked whole.
ui_resources_lib = static_library(
  'lurkwright-ui-resources',
  example_resources,
  ui_resources,
  dependencies: gio_dep,
)

ui_dep = declare_dependency(link_with: ui_lib, link_whole: ui_resources_lib, dependencies: ui_deps)
