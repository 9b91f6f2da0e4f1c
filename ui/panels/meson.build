ui_sources += files(
  'lw-error-banner.c',
  'lw-level-list.c',
  'lw-library-page.c',
  'lw-palette.c',
  'lw-playtest-bar.c',
  'lw-status-line.c',
  'lw-timeline-blocks.c',
  'lw-timeline-chart.c',
  'lw-timeline.c',
  'lw-trace-bar.c',
  'lw-transport.c',
  'lw-yaml-pane.c',
)
