core_sources += files(
  'lw-decision.c',
  'lw-fields.c',
  'lw-model.c',
  'lw-reasons.c',
  'lw-schema-item.c',
  'lw-schema-level.c',
  'lw-schema-monster.c',
  'lw-schema-rules.c',
  'lw-schema-settings.c',
  'lw-schema-terrain.c',
  'lw-schema.c',
  'lw-ways.c',
)
