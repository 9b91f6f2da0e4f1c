/* Fills a model's structs from YAML nodes by the schema tables. Private to core/format.
 * Every function reports what is wrong with a node, and then leaves its result alone. */
#pragma once

#include "core/format/lw-yaml.h"
#include "core/model/lw-schema.h"

#include <math.h>

typedef struct
{
  const LwModel *model; /* as far as it is built */
  LwArena *arena;
  LwDiagnostics *diagnostics;
  const char *file; /* the source being read, named by a string in the arena */
  GPtrArray *symbols;
  GArray *mentions;
  GHashTable *symbol_indexes;
  GHashTable *names[LW_N_KINDS]; /* folded name → index of the definition */
  GHashTable *actors;            /* id → LwPlacement, once they are read */
  gboolean leads_on;             /* the level's stairs lead to another, where its script goes on */
} LwReader;

/* The reader knows the names that @model already has. */
void lw_reader_init (LwReader *reader, const LwModel *model, LwArena *arena,
                     LwDiagnostics *diagnostics);
void lw_reader_clear (LwReader *reader);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LwReader, lw_reader_clear)

int lw_reader_intern (LwReader *reader, const char *text);

/* The index of the definition called @name, or -1. */
int lw_reader_lookup (const LwReader *reader, LwKind kind, const char *name);

/* The same, but it notes the mention at @span, or reports an unknown name there. */
int lw_reader_resolve (LwReader *reader, LwKind kind, const char *name, const LwSpan *span);

void lw_reader_mention (LwReader *reader, LwMention mention);

/* A guess reads every name, and past the first few errors nobody reads the guesses. */
static inline gboolean
lw_reader_may_guess (const LwReader *reader)
{
  return lw_diagnostics_get_n_errors (reader->diagnostics) < 20;
}

/* The span of @node, to keep in the model. */
LwSpan lw_reader_origin (const LwReader *reader, const LwNode *node);

/* Sets the members of @record that @node has keys for, and its origin. */
gboolean lw_read_record (LwReader *reader, const LwNode *node, const LwSchema *schema,
                         gpointer record);

/* Adds the keys of @node, other than @except, to the `own_keys` of @definition. */
void lw_note_own_keys (LwReader *reader, const char *file, const LwNode *node,
                       const LwSchema *schema, const char *except, LwDefinition *definition);

/* lw-read-scalar.c. @what is the key whose value @node is. */

gboolean lw_parse_number (const char *text, double *number);
gboolean lw_parse_boolean (const char *text, gboolean *value);

/* The text of a scalar that is not empty, or NULL. */
const char *lw_read_text (const LwNode *node, const char *what, LwDiagnostics *diagnostics);
gboolean lw_read_choice (const LwNode *node, const char *what, const char *const *choices,
                         int *choice, LwDiagnostics *diagnostics);

/* One value of any key whose type is a single scalar, or a cell. */
gboolean lw_read_scalar (LwReader *reader, const LwNode *node, const LwKey *key, gpointer value);

/* Adds @message, and @guess as what may have been meant if it is not NULL. */
void lw_report_unknown (LwDiagnostics *diagnostics, LwSeverity severity, const LwSpan *span,
                        const char *message, const char *guess);

/* lw-read-clause.c */
gboolean lw_read_clause (LwReader *reader, const LwNode *node, LwClause *clause);

/* lw-read-input.c */
gboolean lw_read_input (LwReader *reader, const LwNode *node, LwInput *input);

/* lw-read-expect.c */
gboolean lw_read_place (LwReader *reader, const LwNode *node, const LwKey *key, LwPlace *place);

/* Checks the expectations that have been read from @list, and settles their turns. */
void lw_settle_expectations (LwReader *reader, const LwNode *list, LwLevel *level);

/* lw-read-map.c: the `legend`, `map` and `dark` of @yaml. */
void lw_read_map (LwReader *reader, const LwYaml *yaml, LwLevel *level);

/* lw-read-items.c */
gboolean lw_node_places_item (const LwNode *entry);
void lw_read_placed_items (LwReader *reader, const LwNode *root, LwLevel *level);

/* lw-read-actors.c: the `actors` of @root, after @player. */
void lw_read_actors (LwReader *reader, const LwNode *root, const LwPlacement *player,
                     LwLevel *level);

/* The index of the actor whose id is @id, or LW_NOBODY. */
int lw_reader_find_actor (const LwReader *reader, const char *id);
gboolean lw_read_actor_id (LwReader *reader, const LwNode *node, const char *what, int *actor);
