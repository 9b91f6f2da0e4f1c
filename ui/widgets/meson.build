ui_sources += files(
  'lw-colors.c',
  'lw-draw.c',
  'lw-file-buffer.c',
  'lw-labels.c',
  'lw-problem-row.c',
  'lw-ring.c',
  'lw-search-bar.c',
  'lw-thumbnail.c',
  'lw-tile.c',
  'lw-yaml-completion.c',
  'lw-yaml-view.c',
  'lw-verdicts.c',
)
