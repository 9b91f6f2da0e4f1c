core_sources += files(
  'lw-area.c',
  'lw-brush.c',
  'lw-escape.c',
  'lw-field.c',
  'lw-grid.c',
  'lw-loops.c',
  'lw-rays.c',
  'lw-rounds.c',
  'lw-seek.c',
  'lw-sight.c',
  'lw-view.c',
  'lw-walk.c',
)
