preset_resources = gnome.compile_resources(
  'lw-preset-resources',
  'presets.gresource.xml',
  c_name: 'lw_preset',
)
