#include "core/model/lw-schema.h"

#include <glib/gi18n.h>

const char *const lw_primitive_names[LW_N_PRIMITIVES + 1] = {
#define X(id, name, schema, help) #name,
  LW_PRIMITIVES (X)
#undef X
};

static const LwKey rule_keys[] = {
  { LW_KEY (LwRule, name, TEXT),
    N_ ("What the overlays and the trace call it, if not what it does") },
  { LW_KEY (LwRule, when, CLAUSE), N_ ("Clauses, all of which must hold"), .is_list = TRUE },
  { LW_KEY_AS ("do", LwRule, primitive, CHOICE), N_ ("The primitive to try"), .required = TRUE,
    .choices = lw_primitive_names },
  { LW_KEY (LwRule, enabled, BOOLEAN),
    N_ ("Whether it is tried; one that is off always declines") },
  { NULL },
};

static const LwRule rule_defaults = { .enabled = TRUE };

const LwSchema lw_rule_schema = { rule_keys, sizeof (LwRule), &rule_defaults };

static const LwKey no_keys[] = { { NULL } };
static const LwSchema plain_schema = { no_keys, sizeof (LwRule), &rule_defaults, &lw_rule_schema };

static const char *const goal_names[] = { "foe", "last_seen", "home", "stairs", "healing", NULL };

static const LwKey approach_keys[] = {
  { LW_KEY (LwRule, to, CHOICE), N_ ("What to approach"), .choices = goal_names },
  { NULL },
};

static const LwKey take_aim_keys[] = {
  { LW_KEY (LwRule, nearest, INT), N_ ("The least distance to shoot from"), .least = 1,
    .most = LW_MAX_MAP_SIDE },
  { LW_KEY (LwRule, farthest, INT), N_ ("The greatest, if not the range of its launcher or spells"),
    .least = 1, .most = LW_MAX_MAP_SIDE },
  { NULL },
};

static const LwKey keep_distance_keys[] = {
  { LW_KEY (LwRule, nearest, INT), N_ ("The least distance that it puts up with"), .least = 1,
    .most = LW_MAX_MAP_SIDE },
  { NULL },
};

static const LwKey search_keys[] = {
  { LW_KEY (LwRule, farthest, INT),
    N_ ("How far it walks from the last sighting to open something"), .least = 1,
    .most = LW_MAX_MAP_SIDE },
  { NULL },
};

static const LwRule take_aim_defaults = { .enabled = TRUE, .nearest = 2 };
static const LwRule keep_distance_defaults = { .enabled = TRUE, .nearest = 4 };
static const LwRule search_defaults = { .enabled = TRUE, .farthest = 10 };

static const LwSchema approach_schema = { approach_keys, sizeof (LwRule), &rule_defaults,
                                          &lw_rule_schema };
static const LwSchema take_aim_schema = { take_aim_keys, sizeof (LwRule), &take_aim_defaults,
                                          &lw_rule_schema };
static const LwSchema keep_distance_schema = { keep_distance_keys, sizeof (LwRule),
                                               &keep_distance_defaults, &lw_rule_schema };
static const LwSchema search_schema = { search_keys, sizeof (LwRule), &search_defaults,
                                        &lw_rule_schema };

const LwPrimitiveInfo lw_primitives[LW_N_PRIMITIVES] = {
#define X(id, name, schema, help) { &schema##_schema, help },
  LW_PRIMITIVES (X)
#undef X
};

static const LwKey rule_set_keys[] = {
  { LW_KEY (LwRuleSet, leashed, BOOLEAN),
    N_ ("Whether it keeps a monster from stepping out of its room") },
  { LW_KEY (LwRuleSet, for_player, BOOLEAN),
    N_ ("Whether the Lab offers it as a mind for the player") },
  { LW_KEY_AS ("rules", LwRuleSet, phases[LW_PHASE_RULES], RULE),
    N_ ("Tried in order, until one fires"), .is_list = TRUE },
  { LW_KEY_AS ("after_moves", LwRuleSet, phases[LW_PHASE_AFTER_MOVES], RULE),
    N_ ("Tried once a turn, after all have moved, whatever the clock says"), .is_list = TRUE },
  { NULL },
};

static const LwRuleSet rule_set_defaults = { 0 };

const LwSchema lw_rule_set_schema = { rule_set_keys, sizeof (LwRuleSet), &rule_set_defaults,
                                      &lw_definition_schema };
