core_sources += files(
  'lw-overlay.c',
  'lw-sentences.c',
  'lw-words.c',
)
