core_sources += files(
  'lw-disk.c',
  'lw-history.c',
  'lw-legend.c',
  'lw-project-levels.c',
  'lw-project-save.c',
  'lw-project.c',
  'lw-quote.c',
  'lw-splice.c',
  'lw-template.c',
)
