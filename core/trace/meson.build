core_sources += files(
  'lw-frame.c',
  'lw-pack.c',
  'lw-record.c',
  'lw-trace.c',
  'lw-unpack.c',
)
