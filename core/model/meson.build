core_sources += files(
  'lw-decision.c',
  'lw-fields.c',
  'lw-model.c',
  'lw-reasons.c',
)
