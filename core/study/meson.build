core_sources += files(
  'lw-explain.c',
  'lw-overlay.c',
  'lw-sentences.c',
  'lw-survey.c',
  'lw-words.c',
)
