#include "core/model/lw-schema.h"

#include <glib/gi18n.h>

#define HIGHEST_SPEED 1000
#define WIDEST_BLAST 64

const char *const lw_status_names[LW_N_STATUSES + 1] = {
  "stealthy", "hidden",    "invisible", "blind",    "pinned",       "rooted",    "clamped",
  "asleep",   "petrified", "confused",  "poisoned", "invulnerable", "detecting",
};

static const char *const movement_names[] = { "any",        "straight",   "diagonal",
                                              "horizontal", "stationary", NULL };
static const char *const footprint_names[] = { "unknown", "target", "line", "blast", NULL };

static const LwKey monster_keys[] = {
  { LW_KEY (LwMonster, token, TOKEN),
    N_ ("The character that draws it; without this key, the first of its name") },
  { LW_KEY (LwMonster, color, COLOR), N_ ("The colour of its token") },
  { LW_KEY (LwMonster, hp, INT), N_ ("Its hit points"), .least = 1, .most = LW_MAX_AMOUNT },
  { LW_KEY (LwMonster, strength, INT),
    N_ ("The sides of its damage die, or its damage in flat combat"), .most = LW_MAX_AMOUNT },
  { LW_KEY (LwMonster, strength_bonus, INT), N_ ("Added to its blows in dice combat"),
    .least = -LW_MAX_AMOUNT, .most = LW_MAX_AMOUNT },
  { LW_KEY (LwMonster, armor, INT), N_ ("The sides of the die taken off blows in dice combat"),
    .most = LW_MAX_AMOUNT },
  { LW_KEY (LwMonster, armor_bonus, INT), N_ ("Taken off blows in dice combat"),
    .least = -LW_MAX_AMOUNT, .most = LW_MAX_AMOUNT },
  { LW_KEY (LwMonster, speed, REAL), N_ ("The actions that a round buys it"),
    .most = HIGHEST_SPEED },
  { LW_KEY (LwMonster, movement, CHOICE), N_ ("The directions that it can step in"),
    .choices = movement_names },
  { LW_KEY (LwMonster, attack_range, INT),
    N_ ("How far the rule attack_in_range reaches; 0 or less means 1"), .least = -LW_MAX_AMOUNT,
    .most = LW_MAX_AMOUNT },
  { LW_KEY (LwMonster, experience_value, INT), N_ ("The experience for killing it"),
    .most = LW_MAX_AMOUNT },
  { LW_KEY (LwMonster, abilities, WORD), N_ ("Words that the ways of a terrain can ask for"),
    .is_list = TRUE, .hint = LW_HINT_ABILITY },
  { LW_KEY (LwMonster, walks, BOOLEAN), N_ ("Whether it has the ability “walk”") },
  { LW_KEY (LwMonster, unique, BOOLEAN), N_ ("Whether a level should hold only one") },
  { LW_KEY (LwMonster, mind, REFERENCE),
    N_ ("Its rule set. Without one a monster has the default_mind, and the player waits"),
    .kind = LW_KIND_RULE_SET },
  { LW_KEY (LwMonster, launcher, BOOLEAN), N_ ("Whether it can shoot") },
  { LW_KEY (LwMonster, spells, REFERENCE), N_ ("The spells that it knows"), .is_list = TRUE,
    .kind = LW_KIND_SPELL },
  { LW_KEY (LwMonster, magic, INT), N_ ("What it has to pay for spells with"),
    .most = LW_MAX_AMOUNT },
  { LW_KEY (LwMonster, sight, INT), N_ ("How far it sees, if not the sight_radius"), .least = 1,
    .most = LW_MAX_MAP_SIDE },
  { LW_KEY (LwMonster, trail, WORD), N_ ("An effect that it has on each cell that it leaves"),
    .hint = LW_HINT_EFFECT },
  { LW_KEY (LwMonster, gives_way, BOOLEAN),
    N_ ("Whether it trades places with a friend who needs to get past") },
  { LW_KEY (LwMonster, inflicts, CHOICE), N_ ("A status that its blows give when they hurt"),
    .choices = lw_status_names },
  { LW_KEY (LwMonster, inflict_turns, INT), N_ ("How long that status lasts; 0 is for good"),
    .most = LW_MAX_AMOUNT },
  { LW_KEY (LwMonster, weight, INT),
    N_ ("How often the generator draws it, against the others; 0 is never"),
    .most = LW_MAX_AMOUNT },
  { LW_KEY (LwMonster, from_depth, INT), N_ ("The least depth at which the generator places it"),
    .least = 1, .most = LW_MAX_AMOUNT },
  { LW_KEY (LwMonster, death_message, TEXT), N_ ("What a player whom it kills is told") },
  { NULL },
};

static const LwMonster monster_defaults = {
  .color = 0xdeddda,
  .hp = 1,
  .strength = 1,
  .speed = 1,
  .attack_range = 1,
  .walks = TRUE,
  .mind = -1,
  .trail = -1,
  .weight = 1,
  .from_depth = 1,
  .inflicts = -1,
};

const LwSchema lw_monster_schema = { monster_keys, sizeof (LwMonster), &monster_defaults,
                                     &lw_definition_schema };

static const LwKey spell_keys[] = {
  { LW_KEY (LwSpell, cost, INT), N_ ("The magic that it takes"), .most = LW_MAX_AMOUNT },
  { LW_KEY (LwSpell, range, INT), N_ ("How far off its target may be"), .most = LW_MAX_MAP_SIDE },
  { LW_KEY (LwSpell, attack, BOOLEAN), N_ ("Whether the rule cast may aim it at a foe") },
  { LW_KEY (LwSpell, footprint, CHOICE), N_ ("The cells that it covers"),
    .choices = footprint_names },
  { LW_KEY (LwSpell, radius, INT), N_ ("The radius of a blast"), .most = WIDEST_BLAST },
  { LW_KEY (LwSpell, spread, INT), N_ ("How far from the target it may strike again"),
    .most = WIDEST_BLAST },
  { LW_KEY (LwSpell, repeat_chance, INT), N_ ("The percentage of casts that strike a second time"),
    .most = 100 },
  { LW_KEY (LwSpell, damage, DICE), N_ ("Rolled for each one that it covers") },
  { LW_KEY (LwSpell, less_armor_bonus, BOOLEAN),
    N_ ("Whether the victim’s armor_bonus is taken off") },
  { LW_KEY (LwSpell, weakens, INT), N_ ("The strength lost by one whom it hurts, down to 1"),
    .most = LW_MAX_AMOUNT },
  { LW_KEY (LwSpell, inflicts, CHOICE), N_ ("A status that it gives survivors"),
    .choices = lw_status_names },
  { LW_KEY (LwSpell, inflict_chance, INT), N_ ("The percentage of survivors who get the status"),
    .most = 100 },
  { LW_KEY (LwSpell, turns, INT), N_ ("How long the status lasts; 0 is for good"),
    .most = LW_MAX_AMOUNT },
  { LW_KEY (LwSpell, effect, WORD), N_ ("An effect that it has on the terrain that it covers"),
    .hint = LW_HINT_EFFECT },
  { NULL },
};

static const LwSpell spell_defaults = {
  .attack = TRUE, .inflicts = -1, .inflict_chance = 100, .effect = -1
};

const LwSchema lw_spell_schema = { spell_keys, sizeof (LwSpell), &spell_defaults,
                                   &lw_definition_schema };
