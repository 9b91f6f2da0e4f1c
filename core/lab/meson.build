core_sources += files(
  'lw-counter.c',
  'lw-detect.c',
  'lw-sweep.c',
  'lw-totals.c',
  'lw-vary.c',
)
