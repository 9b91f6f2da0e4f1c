ui_sources += files(
  'lw-colors.c',
  'lw-draw.c',
  'lw-file-buffer.c',
  'lw-labels.c',
  'lw-thumbnail.c',
  'lw-tile.c',
)
