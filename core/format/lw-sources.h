/* Finds and parses the files that make up a model, in the order that they take effect. */
#pragma once

#include "core/format/lw-load.h"
#include "core/format/lw-yaml.h"

typedef struct
{
  const char *name; /* belongs to the model */
  LwYaml *yaml;
} LwParsedSource;

/* Returns an array of LwParsedSource that frees them, each of whose roots is a mapping or NULL,
 * and fills the `sources`, `preset` and file names of @model. NULL if a file cannot be used. */
GArray *lw_sources_collect (LwModel *model, const char *project_file, const char *file,
                            LwReadFunc read, gpointer user_data, gboolean reads_presets,
                            LwDiagnostics *diagnostics);

/* The preset that @read has, if it is not NULL and has one; else the built-in one, or NULL. */
GBytes *lw_sources_read_preset (const char *name, LwReadFunc read, gpointer user_data);

/* The name of the file at @path, as the file called @from writes it. */
char *lw_sources_resolve (const char *from, const char *path);

/* The same for a `next`, which may leave its extension off. */
char *lw_sources_resolve_next (const char *level, const char *next);

/* Fills the `next_file` and `later_sources` of @model, whose level has a `next` under @root. */
void lw_sources_collect_later (LwModel *model, const LwNode *root, LwReadFunc read,
                               gpointer user_data, gboolean reads_presets,
                               LwDiagnostics *diagnostics);
