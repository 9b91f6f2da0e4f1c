core_sources += files(
  'lw-export-json.c',
  'lw-export-text.c',
  'lw-export-tiled.c',
  'lw-tile-sheet.c',
)
