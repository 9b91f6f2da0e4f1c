core_sources += files(
  'lw-cave.c',
  'lw-generate.c',
  'lw-pools.c',
  'lw-populate.c',
  'lw-rooms.c',
)
