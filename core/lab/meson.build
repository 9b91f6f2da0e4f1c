core_sources += files(
  'lw-counter.c',
  'lw-coverage.c',
  'lw-detect.c',
  'lw-experiment-read.c',
  'lw-experiment-write.c',
  'lw-experiment.c',
  'lw-finding.c',
  'lw-sweep.c',
  'lw-totals.c',
  'lw-vary.c',
)
