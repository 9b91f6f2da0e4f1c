core_sources += files(
  'lw-act.c',
  'lw-clock.c',
  'lw-combat.c',
  'lw-health.c',
  'lw-perceive.c',
  'lw-player.c',
  'lw-recorder.c',
  'lw-run.c',
  'lw-world.c',
)
