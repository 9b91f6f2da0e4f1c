ui_sources += files(
  'lw-document.c',
  'lw-picker.c',
  'lw-playback-playtest.c',
  'lw-playback-steps.c',
  'lw-playback.c',
  'lw-playtest.c',
  'lw-rehearsal.c',
  'lw-scenarios.c',
  'lw-selection.c',
  'lw-swatch.c',
  'lw-toolbox.c',
  'lw-workspace.c',
)
