/* The keys of the YAML format, as tables. They drive loading, checking and printing, so a new key
 * is one member of a struct and one row here. */
#pragma once

#include "core/model/lw-model.h"

/* Each names the C type that it fills. */
typedef enum
{
  LW_KEY_TEXT,      /* const char * */
  LW_KEY_TOKEN,     /* const char *, one character */
  LW_KEY_COLOR,     /* LwColor */
  LW_KEY_BOOLEAN,   /* gboolean */
  LW_KEY_INT,       /* int, from `least` to `most` */
  LW_KEY_INT64,     /* gint64, likewise */
  LW_KEY_REAL,      /* double, likewise */
  LW_KEY_CHOICE,    /* an enumeration: an index into `choices` */
  LW_KEY_BITS,      /* int: a bit for each of `choices` that is listed */
  LW_KEY_WORD,      /* int: a symbol */
  LW_KEY_REFERENCE, /* int: a definition of `kind` */
  LW_KEY_DICE,      /* LwDiceSpec */
  LW_KEY_CELL,      /* LwCell, on the map */
  LW_KEY_ACTOR,     /* int: an index into the level's actors, written as an id */
  LW_KEY_PLACE,     /* LwPlace */
  LW_KEY_REACTIONS, /* an LW_LIST of LwReaction, written as a mapping */
  LW_KEY_CLAUSE,    /* LwClause */
  LW_KEY_STATUS,    /* LwStartStatus */
  LW_KEY_INPUT,     /* LwInput */
  LW_KEY_RULE,      /* LwRule */
  LW_KEY_RECORD,    /* the struct of `schema` */
  LW_KEY_SECTION,   /* none: the loader reads it in a step of its own */
} LwKeyType;

/* What a value stands for, where its type does not say. Completion and the JSON Schema go by it. */
typedef enum
{
  LW_HINT_NONE,
  LW_HINT_ABILITY, /* this and the next three are the vocabularies of words */
  LW_HINT_TAG,
  LW_HINT_EFFECT,
  LW_HINT_REGION,
  LW_HINT_RULE,   /* the name of a rule or of a primitive */
  LW_HINT_LEVEL,  /* the path of one */
  LW_HINT_TARGET, /* an actor, for which a cell may stand */
  LW_HINT_FORMAT,
  LW_HINT_PRESET,
  LW_HINT_ITEMS,  /* definitions, mixed with entries of lw_placed_item_schema */
  LW_HINT_LEGEND, /* a mapping of tokens to terrain */
} LwHint;

typedef struct _LwSchema LwSchema;

typedef struct
{
  const char *name;
  LwKeyType type;
  guint offset;
  const char *help; /* untranslated */
  gboolean is_list; /* the member is an LW_LIST of the type */
  gboolean required;
  gint64 least, most;
  const char *const *choices;
  const LwSchema *schema;
  LwKind kind;
  LwHint hint;
} LwKey;

/* Every struct that a schema describes starts with the LwSpan of its origin. */
struct _LwSchema
{
  const LwKey *keys; /* ends with a NULL name */
  gsize size;
  gconstpointer defaults;
  const LwSchema *base; /* more keys of the same struct, or NULL */
};

/* Any LW_LIST, for code that goes by the tables. */
typedef LW_LIST (void) LwAnyList;

/* The `player` key holds both what the player is and where they stand. */
typedef struct
{
  LwMonster body;
  LwPlacement placement;
} LwPlayerKeys;

extern const LwSchema lw_file_schema; /* LwLevel */
extern const LwSchema lw_settings_schema;
extern const LwSchema lw_player_schema; /* LwPlayerKeys */
extern const LwSchema lw_placement_schema;
extern const LwSchema lw_expectation_schema;
extern const LwSchema lw_monster_schema;
extern const LwSchema lw_item_schema;
extern const LwSchema lw_placed_item_schema;
extern const LwSchema lw_terrain_schema;
extern const LwSchema lw_spell_schema;
extern const LwSchema lw_rule_set_schema;
extern const LwSchema lw_rule_schema;
extern const LwSchema lw_definition_schema;
extern const LwSchema lw_input_schema; /* fills no struct: the entries of a script that have keys */

typedef struct
{
  const char *section; /* the top-level key that lists them */
  const LwSchema *schema;
  guint limit;
} LwKindInfo;

extern const LwKindInfo lw_kinds[LW_N_KINDS];

typedef struct
{
  const LwSchema *schema; /* of a rule that does it: its parameters, then the keys of all rules */
  const char *help;       /* untranslated */
} LwPrimitiveInfo;

extern const LwPrimitiveInfo lw_primitives[LW_N_PRIMITIVES];

/* The key called @name, in any letter case, or NULL. */
const LwKey *lw_schema_find (const LwSchema *schema, const char *name);

/* The size of one value of @key: of an item, if it is a list. */
gsize lw_key_value_size (const LwKey *key);

#define LW_KEY_TITLE_CONTEXT "title of a key"

/* What a form calls @key, in the reader's language. */
char *lw_key_title (const LwKey *key);

/* The start of a row whose key has the name of its member. */
#define LW_KEY(Struct, member, type) #member, LW_KEY_##type, offsetof(Struct, member)
#define LW_KEY_AS(name, Struct, member, type) name, LW_KEY_##type, offsetof (Struct, member)
