core_sources += files(
  'lw-arena.c',
  'lw-cell.c',
  'lw-diagnostics.c',
  'lw-dice.c',
  'lw-text.c',
)
