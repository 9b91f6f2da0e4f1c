ui_sources += files(
  'lw-colors.c',
  'lw-draw.c',
  'lw-thumbnail.c',
  'lw-tile.c',
)
