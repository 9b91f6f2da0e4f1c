core_sources += files(
  'lw-listen-deed.c',
  'lw-listen-header.c',
  'lw-listen-percept.c',
  'lw-listen-start.c',
  'lw-listen-thought.c',
  'lw-listen-turn.c',
  'lw-listener.c',
  'lw-trace-file.c',
)
