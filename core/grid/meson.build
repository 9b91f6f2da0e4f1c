core_sources += files(
  'lw-brush.c',
)
