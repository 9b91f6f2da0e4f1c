/* Imports files that a test writes in its own folder, with the guesses of a preset. */
#pragma once

#include "core/import/lw-import-level.h"

/* The path of the file. A @size of -1 stands for the length of the text. */
char *importing_write (const char *name, const char *contents, gssize size);

LwImport *importing_try (const char *name, const char *contents, gssize size, GError **error);
LwImport *importing_read (const char *name, const char *contents);

/* The file must be refused, with a message that matches @pattern. */
void importing_assert_refused (const char *name, const char *contents, gssize size,
                               const char *pattern);

LwImportTable *importing_guess (const LwImport *import, const char *definitions);

/* The level of one map, written and loaded again. */
LwModel *importing_load (const LwImportTable *table, guint map);

/* Its text export under wilds, with "|" after each row, must be @rows. */
void importing_assert_rows (const LwImport *import, guint map, const char *rows);

/* The notes of the file and of one map under wilds, a line each. */
char *importing_list_notes (const LwImport *import, guint map);
void importing_assert_note (const LwImport *import, guint map, const char *words);

/* A copy of @text with " for each '. */
char *requote (const char *text);
