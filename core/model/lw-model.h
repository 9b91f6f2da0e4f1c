/* Everything that one level's files say, resolved. A model is immutable once loaded and counts
 * its references atomically, so a run can go on in another thread while the text is edited. */
#pragma once

#include "core/model/lw-definitions.h"
#include "core/model/lw-detectors.h"

/* Stored by number: append only. */
typedef enum
{
  LW_FACTION_MONSTER,
  LW_FACTION_ALLY,
  LW_FACTION_PLAYER,
  LW_N_FACTIONS,
} LwFaction;

extern const char *const lw_faction_names[LW_N_FACTIONS + 1];
extern const char *const lw_hand_names[];

typedef struct
{
  LwStatus status;
  int turns; /* 0 for good */
} LwStartStatus;

/* Someone who stands on the level at turn 0. */
typedef struct
{
  LwSpan origin;
  const char *id;
  int monster; /* -1 for the player */
  LwCell at;   /* unset for a player whom the level does not place */
  LwFaction faction;
  gboolean helper;
  LW_LIST (LwStartStatus) statuses;
  LwCell aggravated;
  int mind; /* after loading: its own, else its monster's, else the default */
  int hp;
  int max_hp;
  LW_LIST (gint64) rolls;
  LwHand hand;
  LwCells waypoints;
} LwPlacement;

typedef struct
{
  LwSpan origin;
  int item;
  LwCell at;
} LwPlacedItem;

typedef enum
{
  LW_INPUT_WAIT,
  LW_INPUT_THINK, /* the player's mind decides; without one, they wait */
  LW_INPUT_STEP,
  LW_INPUT_SHOOT,
  LW_INPUT_CAST,
  LW_INPUT_OPEN,
  LW_INPUT_CLOSE,
  LW_INPUT_HIDE,
  LW_INPUT_GRANT,
  LW_INPUT_REVOKE,
  LW_INPUT_MOVE,
  LW_INPUT_HP,
  LW_INPUT_ROLL,
  LW_N_INPUTS,
} LwInputType;

/* As a script spells them; a step is written as its direction. */
extern const char *const lw_input_names[LW_N_INPUTS];

/* One thing that the player is told to do. Names are interned strings, so that the inputs of a
 * playtest outlive the model that they were played on. */
typedef struct
{
  LwInputType type;
  LwDirection direction; /* step, open, close, hide; LW_N_DIRECTIONS for the first that serves */
  const char *spell;     /* cast */

  /* Shoot, cast: an actor's id, or else a cell, or else the nearest foe in sight.
   * A cheat: the id of the actor that it changes, or else the player; and where a move leads. */
  const char *target;
  gboolean has_cell;
  LwCell at;

  LwStatus status; /* grant, revoke */
  gint64 number;   /* hp, roll */
} LwInput;

/* Whether it changes an actor from outside the game, on a turn in which time stands still. */
static inline gboolean
lw_input_is_cheat (const LwInput *input)
{
  return input->type >= LW_INPUT_GRANT;
}

/* Whether a script can give it by its name and nothing more. */
static inline gboolean
lw_input_may_stand_alone (LwInputType type)
{
  return type != LW_INPUT_STEP && type != LW_INPUT_CAST && !lw_input_is_cheat (&(LwInput){ type });
}

typedef LW_LIST (LwInput) LwInputs;

/* Somewhere to be: in a rectangle, on a terrain or beside an actor. At most one is set. */
typedef struct
{
  LwCell low, high;
  int terrain;
  int actor;
} LwPlace;

#define LW_NO_PLACE                       \
  {                                       \
    { -1, -1 }, { -1, -1 }, -1, LW_NOBODY \
  }

static inline gboolean
lw_place_is_set (const LwPlace *place)
{
  return lw_cell_is_set (place->low) || place->terrain >= 0 || place->actor != LW_NOBODY;
}

/* Claims about a run, all of which must hold together. A number that is not claimed is -1. */
typedef struct
{
  LwSpan origin;
  const char *description;
  int actor; /* LW_NOBODY for any monster */
  const char *fires;
  const char *never_fires;
  LwClauses knows;
  LwPlace reaches;
  LwPlace avoids;
  int hp, hp_at_most, hp_at_least;
  int has, lacks; /* each an LwStatus */
  gboolean dies, survives;
  LwCell cell;
  int becomes;
  int never_shows; /* an LwDetectorId */
  int monster;     /* whose findings count */

  /* After loading, exactly one of `by_turn` (on some turn) and `until_turn` (on all) is set. */
  int from_turn, by_turn, until_turn, on_turn;
} LwExpectation;

static inline gboolean
lw_expectation_forbids (const LwExpectation *expectation)
{
  return expectation->never_fires != NULL || lw_place_is_set (&expectation->avoids)
         || expectation->survives || expectation->never_shows >= 0;
}

/* A character of the map that stands for a terrain on this level alone. */
typedef struct
{
  const char *token;
  int terrain;
} LwLegendEntry;

typedef enum
{
  LW_LAYOUT_ROOMS,
  LW_LAYOUT_CAVE,
  LW_N_LAYOUTS,
} LwLayout;

extern const char *const lw_layout_names[LW_N_LAYOUTS + 1];

typedef struct
{
  LwSpan origin;
  const char *description;
  int width, height; /* 0 when the file has no map */
  guint16 *cells;    /* terrain, row by row */
  guint8 *dark;      /* row by row */
  LW_LIST (LwLegendEntry) legend;
  LW_LIST (LwPlacement) actors; /* the player, then the file's `actors` in order */
  LW_LIST (LwPlacedItem) items;
  const char *next; /* as written; see the model's `next_file` */
  int depth;        /* 0 unless its stairs lead to generated levels */
  LwLayout layout;  /* of those */
  gint64 seed;
  LwInputs script;
  LW_LIST (LwExpectation) expect;
} LwLevel;

/* A file that went into a model, exactly as it was read. */
typedef struct
{
  const char *name; /* relative to the project's folder, or one of the LW_PRESET_PREFIX names */
  GBytes *text;
} LwSource;

#define LW_PRESET_PREFIX "preset:"

typedef enum
{
  LW_MENTION_DEFINES, /* the `name` of a definition, whether or not a later one replaces it */
  LW_MENTION_REFERS,
  LW_MENTION_PAINTS, /* a map that holds the terrain; the loader lists none of these */
} LwMentionRole;

/* A scalar that names a definition. */
typedef struct
{
  LwSpan span;
  LwKind kind;
  int index;
  LwMentionRole role;
  const LwClause *clause; /* if the scalar is a clause, whose operand is the name; else NULL */
} LwMention;

typedef struct _LwModel LwModel;

struct _LwModel
{
  LwArena *arena;
  LwModel *lender;            /* the model that owns what this one's arena does not, or NULL */
  LW_LIST (LwSource) sources; /* in the order read: presets first, the opened file last */
  LW_LIST (LwSource) later_sources; /* the other files of the levels that `next` leads to */
  const char *next_file;            /* the first of those levels, or NULL */
  const char *project_file;         /* NULL for a file that belongs to no project */
  const char *file;                 /* the opened file */
  const char *preset;
  LW_LIST (const char *) symbols;
  LW_LIST (LwMention) mentions;
  LwSettings settings;
  LW_LIST (LwTerrain) terrains;
  LW_LIST (LwSpell) spells;
  LW_LIST (LwRuleSet) rule_sets;
  LW_LIST (LwMonster) monsters;
  LW_LIST (LwItem) items;
  LwMonster player;
  LwLevel level;
};

/* An empty model, for the loader to fill. */
LwModel *lw_model_new (void);

/* A model that shares all with @lender. The caller may change its members, and point them into the
 * new model's arena, before anyone else sees it. */
LwModel *lw_model_new_variant (LwModel *lender);

/* A model with the settings and definitions of @lender, and an empty level for the caller to fill
 * from the new model's arena. */
LwModel *lw_model_new_borrowing (LwModel *lender);
LwModel *lw_model_ref (LwModel *model);
void lw_model_unref (LwModel *model);

static inline gboolean
lw_model_has_map (const LwModel *model)
{
  return model->level.width > 0;
}

/* All the texts that a run may need: the `sources`, then the `later_sources`. */
static inline guint
lw_model_count_sources (const LwModel *model)
{
  return model->sources.len + model->later_sources.len;
}

static inline const LwSource *
lw_model_source (const LwModel *model, guint index)
{
  return index < model->sources.len ? &model->sources.items[index]
                                    : &model->later_sources.items[index - model->sources.len];
}

/* Equal for models that were loaded from the same files, with the same texts. */
char *lw_model_digest (const LwModel *model);

guint lw_model_count (const LwModel *model, LwKind kind);
const LwDefinition *lw_model_definition (const LwModel *model, LwKind kind, int index);

/* The index of the definition called @name, in any letter case, or -1. A linear search. */
int lw_model_find (const LwModel *model, LwKind kind, const char *name);

/* The index of the actor with exactly this id, or LW_NOBODY. */
int lw_model_find_actor (const LwModel *model, const char *id);

/* What stands at @placement: its monster, or the player's own definition. */
const LwMonster *lw_model_body (const LwModel *model, const LwPlacement *placement);

/* The rule set of one of the level's actors; -1 for a player who has none. */
static inline int
lw_model_mind (const LwModel *model, int actor)
{
  return actor == LW_PLAYER ? model->player.mind : model->level.actors.items[actor].mind;
}

/* How far @body sees by its own senses, with the LW_STATUS_BIT()s of @statuses. */
static inline int
lw_model_sight (const LwModel *model, const LwMonster *body, guint statuses)
{
  if (statuses & LW_STATUS_BIT (LW_STATUS_BLIND))
    return 1;
  return body->sight > 0 ? body->sight : model->settings.sight_radius;
}

/* Whether a rule is called @name, or does it, in any letter case. */
gboolean lw_rule_answers_to (const LwRule *rule, const char *name);

/* The character that writes @terrain on this level, or NULL if it needs a legend entry first. */
const char *lw_model_token_for (const LwModel *model, int terrain);

/* @input as an entry of a level's `script`. */
char *lw_input_to_string (const LwInput *input);

/* @inputs as a whole `script`, on one line. */
char *lw_inputs_to_string (LwInputs inputs);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwModel, lw_model_unref)
