ui_sources += files(
  'lw-application.c',
  'lw-dialogs.c',
  'lw-forms.c',
  'lw-level-form.c',
  'lw-level-page.c',
  'lw-no-map.c',
  'lw-recent.c',
  'lw-start-page.c',
  'lw-window-actions.c',
  'lw-window-files.c',
  'lw-window-playtest.c',
  'lw-window.c',
)
