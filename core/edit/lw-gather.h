/* Writes what several files define as the text of one. */
#pragma once

#include "core/format/lw-yaml.h"
#include "core/model/lw-schema.h"

/* The LwYaml of each of @model's files but the presets, or of the opened one alone. @root gets
 * that one's. */
GPtrArray *lw_gather_parse (const LwModel *model, gboolean only_opened, const LwNode **root);

void lw_gather_append_value (GString *text, const char *indent, const char *key,
                             const LwNode *value);
void lw_gather_append_block (GString *text, const char *key, const char *block);

/* The mapping @section as @files merge it. Keys that @schema does not know mean nothing to a run
 * and may be private, so they go, as do those in @left_out. If that has any, the section's own line
 * is always written, for the caller to go on from. */
void lw_gather_append_keys (GString *text, GPtrArray *files, const char *section,
                            const LwSchema *schema, const char *const *left_out);

/* @with_placed keeps the items that lie on the map. FALSE if it wrote nothing. */
gboolean lw_gather_append_definitions (GString *text, GPtrArray *files, LwKind kind,
                                       gboolean with_placed);
