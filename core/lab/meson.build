core_sources += files(
  'lw-counter.c',
  'lw-detect.c',
  'lw-finding.c',
  'lw-sweep.c',
  'lw-totals.c',
  'lw-vary.c',
)
