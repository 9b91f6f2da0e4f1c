/* What each sign of an import becomes: a guess, until someone chooses. */
#pragma once

#include "core/edit/lw-project.h"
#include "core/import/lw-import.h"

#define LW_IMPORT_TABLES_FILE "imports.yaml"

typedef enum
{
  LW_BECOMES_NOTHING, /* what lies under it shows, or else floor */
  LW_BECOMES_TERRAIN,
  LW_BECOMES_MONSTER,
  LW_BECOMES_ITEM,
  LW_BECOMES_PLAYER,
  LW_BECOMES_DARK,
  LW_N_BECOMES,
} LwBecomes;

/* The kind of definition that a terrain, a monster or an item is. */
extern const LwKind lw_becomes_kinds[LW_BECOMES_ITEM + 1];

typedef enum
{
  LW_FIT_GOOD,
  LW_FIT_STAND_IN,  /* the definitions have nothing of the kind */
  LW_FIT_AMBIGUOUS, /* the glyph is the token of a monster and of a terrain */
  LW_FIT_CHOSEN,
} LwFit;

typedef struct
{
  LwBecomes becomes;
  int index; /* of the terrain, monster or item */
  LwFit fit;
} LwMeaning;

typedef struct
{
  const LwImport *import;
  LwModel *definitions;
  LwMeaning *meanings; /* by sign */
  GPtrArray *notes;    /* about the rows of a saved table that could not be used */
} LwImportTable;

/* lw-import-guess.c */

/* A table of guesses. @import must outlive it. */
LwImportTable *lw_import_table_new (const LwImport *import, LwModel *definitions);
void lw_import_table_free (LwImportTable *table);

/* The definition that @meaning names, or NULL. */
const LwDefinition *lw_meaning_get_definition (const LwMeaning *meaning, const LwModel *model);

/* lw-import-table-file.c */

/* Takes the choices for the import's format from @text, which errors call @file. */
gboolean lw_import_table_read (LwImportTable *table, const char *file, GBytes *text,
                               GError **error);

/* The same from the project's file of tables, if it has one. */
gboolean lw_import_table_recall (LwImportTable *table, LwProject *project, GError **error);

/* Puts the choices in that file, as one undo step. Its other rows stay. */
gboolean lw_import_table_remember (const LwImportTable *table, LwProject *project, GError **error);

/* Every row, guessed or chosen, as such a file. */
char *lw_import_table_write (const LwImportTable *table);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwImportTable, lw_import_table_free)
