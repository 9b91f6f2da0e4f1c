core_sources += files(
  'lw-brush.c',
  'lw-grid.c',
  'lw-view.c',
  'lw-walk.c',
)
