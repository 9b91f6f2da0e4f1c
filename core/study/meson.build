core_sources += files(
  'lw-expect.c',
  'lw-explain.c',
  'lw-firings.c',
  'lw-fog.c',
  'lw-journal.c',
  'lw-overlay.c',
  'lw-reach.c',
  'lw-route.c',
  'lw-sentences.c',
  'lw-survey-words.c',
  'lw-survey.c',
  'lw-words.c',
)
