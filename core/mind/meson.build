core_sources += files(
  'lw-attacks.c',
  'lw-footprint.c',
  'lw-land.c',
  'lw-steps.c',
  'lw-think.c',
)
