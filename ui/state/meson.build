ui_sources += files(
  'lw-document.c',
  'lw-playback.c',
  'lw-rehearsal.c',
  'lw-selection.c',
  'lw-toolbox.c',
  'lw-workspace.c',
)
