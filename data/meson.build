preset_resources = gnome.compile_resources(
  'lw-preset-resources',
  'presets.gresource.xml',
  c_name: 'lw_preset',
)

# The editor has the examples built in. The installed copies are for the command line.
example_resources = gnome.compile_resources(
  'lw-example-resources',
  'examples.gresource.xml',
  c_name: 'lw_example',
)

install_subdir('examples', install_dir: pkgdatadir)

subdir('desktop')
