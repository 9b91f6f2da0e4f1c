/* Turns texts into a model: the preset, the project file and what it includes, then one file. */
#pragma once

#include "core/model/lw-model.h"

#define LW_YAML_FORMAT 1
#define LW_PROJECT_FILE "lurkwright.yaml"

/* Gives a new reference to the text of @name, a path relative to the project's folder. */
typedef GBytes *(*LwReadFunc) (const char *name, gpointer user_data, GError **error);

/* Loads @file, which may be @project_file itself. @project_file is NULL for a file that belongs to
 * no project. Presets are built in and never asked of @read. Every problem is added to
 * @diagnostics; the result is NULL if any of them is an error. */
LwModel *lw_load (const char *project_file, const char *file, LwReadFunc read, gpointer user_data,
                  LwDiagnostics *diagnostics);

/* As lw_load(), from @texts (name → GBytes) alone. Presets among them replace the built-in ones. */
LwModel *lw_load_kept (const char *project_file, const char *file, GHashTable *texts,
                       LwDiagnostics *diagnostics);

/* The LwInputs of @text, a script for @model that problems call @name. NULL if it has errors. */
GArray *lw_load_inputs (const LwModel *model, const char *name, const char *text,
                        LwDiagnostics *diagnostics);

/* Loads @text as a lone file called @file, which can include nothing. */
LwModel *lw_load_text (const char *file, const char *text, LwDiagnostics *diagnostics);

/* The level that the `next` of @model names, from the texts that were gathered with @model. NULL if
 * it has errors. */
LwModel *lw_load_next (const LwModel *model);

/* The `format` that @text declares, if that is newer than this program reads; else 0. */
gint64 lw_load_newer_format (GBytes *text);
