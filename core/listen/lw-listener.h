/* Builds a trace from its records, one at a time. The lists of a floor's header grow as actors,
 * fields and rules are met. The first failure sticks, so a record is read through and checked once.
 */
#pragma once

#include "core/format/lw-json-read.h"
#include "core/trace/lw-trace.h"

/* Each decision is unpacked with all of its floor's fields and all of its set's rules. */
#define LW_MAX_FOREIGN_FIELDS 512
#define LW_MAX_FOREIGN_RULES 4096

/* The arena that a listener's traces point into, which they keep alive. */
typedef struct
{
  LwArena *arena;
} LwSharedArena;

typedef enum
{
  LW_INDEX_SYMBOLS,
  LW_INDEX_FIELDS,
  LW_INDEX_TERRAINS,
  LW_INDEX_SPELLS,
  LW_INDEX_RULE_SETS,
  LW_INDEX_RULES,
  LW_INDEX_ORDERS, /* for a set and phase, how many rules the `start` record put in order */
  LW_INDEX_CAST,
  LW_N_INDEXES,
} LwIndex;

typedef struct
{
  LwActorState now;
  LwActorState opening; /* when first met, for a floor whose first turn is not in the file */
  gboolean has_left;    /* it has died, or was left off a list of those present */
  int unsure_step;      /* the record of a step whose outcome was not given, or -1 */
} LwSighted;

typedef struct
{
  LwSharedArena *shared;
  const char *level;
  GPtrArray *floors; /* LwTraceHeader */
  GPtrArray *turns;  /* GBytes, up to the open one */
  LwEnding ending;
  gboolean has_ended;
  gsize size;
  GPtrArray *notes;
  char *failure;

  /* Of the floor in hand */
  LwTraceHeader *header;
  GHashTable *indexes[LW_N_INDEXES]; /* name → index + 1 */
  GArray *actors;                    /* LwSighted, for each of the cast */
  guint most_records, most_rules;

  /* The open turn. It stays open until a later one starts, as more may yet be said of it. */
  gboolean has_turn;
  gint64 written_number, shift; /* the file's number, and what is added to make it ours */
  LwTurn turn;
  GArray *records;
} LwListener;

/* lw-listener.c */

LwListener *lw_listener_new (const char *level);
void lw_listener_free (LwListener *self);

/* FALSE if the listener has failed. */
gboolean lw_listener_hear (LwListener *self, JsonNode *record);

/* NULL before the first floor. */
LwTrace *lw_listener_make_trace (LwListener *self);

/* lw-listen-header.c */

void lw_listener_fail (LwListener *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Counts @bytes towards the limit of a trace in memory. */
gboolean lw_listener_charge (LwListener *self, gsize bytes);

/* A copy that lasts as long as the traces do. NULL stays NULL. */
const char *lw_listener_keep (LwListener *self, const char *text);

/* Adds a zeroed item to a list of the header, and gives it. The list's old items stay where they
 * are too, for the traces that have them. */
#define lw_listener_grow(self, list)                                                            \
  ((list).items = lw_listener_make_room (self, (list).items, (list).len, sizeof *(list).items), \
   &(list).items[(list).len++])
gpointer lw_listener_make_room (LwListener *self, gpointer items, guint length, gsize size);

/* -1 if it is not there. */
int lw_listener_find (const LwListener *self, LwIndex index, const char *name);
void lw_listener_register (LwListener *self, LwIndex index, const char *name, guint place);

/* Each gives the index of what has this name, which is added if it is new. */
int lw_listener_symbol (LwListener *self, const char *name);
int lw_listener_spell (LwListener *self, const char *name);
int lw_listener_terrain (LwListener *self, const char *name);
int lw_listener_rule_set (LwListener *self, const char *name);

/* Always adds. -1 past the limit. */
int lw_listener_add_rule (LwListener *self, int set, LwPhase phase, const char *name);
/* The rules so far are known to be tried in this order; those met later are in none. */
void lw_listener_fix_order (LwListener *self, int set, LwPhase phase);
int lw_listener_count_ordered (const LwListener *self, int set, LwPhase phase);

int lw_listener_find_rule (const LwListener *self, int set, LwPhase phase, const char *name);

/* An id is a text or a whole number. LW_NOBODY for anything else, and past the limit. */
int lw_listener_actor (LwListener *self, JsonNode *id);

/* Takes the name, token, colour, faction and most hit points that @node gives for an actor. */
void lw_listener_describe_actor (LwListener *self, int actor, JsonNode *node);

/* LW_NO_CELL unless @node is a pair of whole numbers on the map. */
LwCell lw_listener_cell (const LwListener *self, JsonNode *node);

/* Those of a list that are such cells. */
LwCells lw_listener_cells (const LwListener *self, LwArena *arena, JsonNode *list);

/* The index of the text @node among @names, in any letter case, or -1. */
int lw_listener_word (JsonNode *node, const char *const *names);

/* lw-listen-start.c: fills the header of a new floor. */
void lw_listen_start (LwListener *self, JsonNode *record);

/* lw-listen-percept.c */

/* The field of ours called @name, which is added if it is new; -1 if there is none such. */
int lw_listener_known_field (LwListener *self, const char *name);

/* FALSE if @node is not of this type. Null is LW_ABSENT. */
gboolean lw_listener_value (LwListener *self, JsonNode *node, LwFieldType type, LwValue *value);
void lw_listen_percept (LwListener *self, JsonNode *percept, LwThought *thought);

/* lw-listen-thought.c */

/* The reason called @name, with the facts that @facts holds. */
LwReason lw_listen_reason (LwListener *self, const char *name, JsonNode *facts);
void lw_listen_thought (LwListener *self, JsonNode *node, LwRecord *record);

/* lw-listen-deed.c */

/* FALSE if the outcome is a guess that a later position may contradict. */
gboolean lw_listen_deed (LwListener *self, JsonNode *node, LwRecord *record);
void lw_listen_event (LwListener *self, JsonNode *node, const char *name, LwRecord *record);

/* lw-listen-turn.c */

/* Takes the position, hit points and statuses that @node gives for an actor who is present. */
void lw_listen_state (LwListener *self, int actor, JsonNode *node);
void lw_listen_turn (LwListener *self, JsonNode *node);

/* A `decision`, a `gate` or an `event`. */
void lw_listen_record (LwListener *self, const char *type, JsonNode *node);

static inline LwSighted *
lw_listener_sighted (const LwListener *self, int actor)
{
  return &g_array_index (self->actors, LwSighted, actor);
}

/* A whole number from 0 to LW_MAX_AMOUNT. A fraction counts as one more, so that a sliver of health
 * is not death. */
int lw_listener_amount (JsonNode *node, int fallback);
