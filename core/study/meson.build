core_sources += files(
  'lw-expect.c',
  'lw-explain.c',
  'lw-overlay.c',
  'lw-sentences.c',
  'lw-survey-words.c',
  'lw-survey.c',
  'lw-words.c',
)
