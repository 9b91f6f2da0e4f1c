/* Projects to test on. Paths are relative to a folder that each test has to itself. */
#pragma once

#include "core/edit/lw-level-edit.h"

#define LEVEL "levels/a.yaml"

char *sandbox_path (const char *name);
GFile *sandbox_file (const char *name);
void sandbox_write (const char *name, const char *text);
void sandbox_assert_holds (const char *name, const char *text);
LwProject *sandbox_open (const char *name);

/* A project with a few monsters and terrains, whose LEVEL reads @text. */
LwProject *sandbox_level (const char *text);

const char *text_of (LwProject *project, const char *file);

/* Fails the test if @file has an error. */
LwModel *model_of (LwProject *project, const char *file);

/* One undo step that types at @offset of LEVEL. */
void type_at (LwProject *project, gsize offset, gsize n_removed, const char *text);

/* Checks that @error has this code and mentions @words, and clears it. */
void assert_refused (GError **error, GIOErrorEnum code, const char *words);

/* @text as it might have been saved. The low bits of @seed drop the last line break, and choose
 * CRLF and a byte order mark. */
char *vary_encoding (const char *text, guint seed);

/* Checks that @file still has each line of @original that holds "keep", and its kind of line break;
 * and that undoing and redoing everything give back every byte. */
void assert_kept_and_undone (LwProject *project, const char *file, const char *original);
