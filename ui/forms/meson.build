ui_sources += files(
  'lw-chooser.c',
  'lw-clause-editor.c',
  'lw-control-clauses.c',
  'lw-control-lists.c',
  'lw-control-looks.c',
  'lw-control-names.c',
  'lw-control-plain.c',
  'lw-control.c',
  'lw-form.c',
)
