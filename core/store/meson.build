core_sources += files(
  'lw-blob.c',
  'lw-decision-rows.c',
  'lw-header-pack.c',
  'lw-library-edit.c',
  'lw-library-find.c',
  'lw-library-read.c',
  'lw-library-save.c',
  'lw-library-schema.c',
  'lw-library-sources.c',
  'lw-library-sweeps.c',
  'lw-library.c',
  'lw-sql.c',
)
