#include "core/model/lw-schema.h"

#include <glib/gi18n.h>

#define MOST_PASSES 16
#define MOST_SPLITS 24
#define WIDEST_CIRCLE 64

const char *const lw_awareness_names[LW_N_AWARENESSES + 1] = { "player_view", "own_senses",
                                                               "always", "line_of_sight" };

static const char *const sight_names[] = { "rooms", "shadowcast", "rays", NULL };
static const char *const diagonals_names[] = { "free", "same_region", "no_corners", "none", NULL };
static const char *const clock_names[] = { "energy", "fraction", NULL };
static const char *const combat_names[] = { "dice", "flat", NULL };
static const char *const blows_names[] = { "queued", "immediate", NULL };
static const char *const stairs_names[] = { "nowhere", "victory", "next_depth", NULL };

static const LwKey override_keys[] = {
  { LW_KEY (LwOverride, when, CLAUSE), N_ ("Clauses, all of which must hold"), .is_list = TRUE },
  { LW_KEY (LwOverride, use, REFERENCE), N_ ("The rule set to think with"), .required = TRUE,
    .kind = LW_KIND_RULE_SET },
  { NULL },
};

static const LwOverride override_defaults = { .use = -1 };
static const LwSchema override_schema = { override_keys, sizeof (LwOverride), &override_defaults };

static const LwKey settings_keys[] = {
  { LW_KEY (LwSettings, sight, CHOICE), N_ ("How the player’s view is found"),
    .choices = sight_names },
  { LW_KEY (LwSettings, awareness, CHOICE), N_ ("Which cells a monster perceives"),
    .choices = lw_awareness_names },
  { LW_KEY (LwSettings, diagonals, CHOICE), N_ ("Which diagonal steps are legal"),
    .choices = diagonals_names },
  { LW_KEY (LwSettings, clock, CHOICE), N_ ("How speed turns into actions"),
    .choices = clock_names },
  { LW_KEY (LwSettings, combat, CHOICE), N_ ("How the damage of a blow is found"),
    .choices = combat_names },
  { LW_KEY (LwSettings, blows, CHOICE), N_ ("When a monster’s blow lands"),
    .choices = blows_names },
  { LW_KEY (LwSettings, default_mind, REFERENCE), N_ ("The rule set of a monster that names none"),
    .kind = LW_KIND_RULE_SET },
  { LW_KEY (LwSettings, mind_overrides, RECORD),
    N_ ("The first that holds names the rule set, in place of the monster’s mind"), .is_list = TRUE,
    .schema = &override_schema },
  { LW_KEY (LwSettings, default_floor, REFERENCE),
    N_ ("The ground of new levels and rooms, and what the eraser leaves"),
    .kind = LW_KIND_TERRAIN },
  { LW_KEY (LwSettings, default_wall, REFERENCE), N_ ("The border of new levels and rooms"),
    .kind = LW_KIND_TERRAIN },
  { LW_KEY (LwSettings, stealth_range, INT),
    N_ ("How near a stealthy player must be to be noticed"), .most = LW_MAX_MAP_SIDE },
  { LW_KEY (LwSettings, friends_range, INT), N_ ("How far friends_near looks"),
    .most = WIDEST_CIRCLE },
  { LW_KEY (LwSettings, shot_range, INT), N_ ("How far a launcher reaches"),
    .most = LW_MAX_MAP_SIDE },
  { LW_KEY (LwSettings, shot_damage, DICE), N_ ("The damage of a shot, whatever the armour") },
  { LW_KEY (LwSettings, casting_is_free, BOOLEAN),
    N_ ("Whether casting leaves the caster’s magic as it is") },
  { LW_KEY (LwSettings, energy_cap, REAL),
    N_ ("The most energy that a monster can hold, in actions"), .least = 1, .most = MOST_PASSES },
  { LW_KEY (LwSettings, passes, INT), N_ ("The most passes over the monsters in a round"),
    .least = 1, .most = MOST_PASSES },
  { LW_KEY (LwSettings, critical_chance, INT),
    N_ ("The percentage of the player’s blows that are critical"), .most = 100 },
  { LW_KEY (LwSettings, critical_dice, INT), N_ ("How many strength dice a critical blow adds up"),
    .most = LW_MAX_DICE },
  { LW_KEY (LwSettings, glancing_damage, INT), N_ ("The least that the player’s blow deals"),
    .most = LW_MAX_AMOUNT },
  { LW_KEY (LwSettings, poison_damage, INT), N_ ("The hit points that poison takes each turn"),
    .most = LW_MAX_AMOUNT },
  { LW_KEY (LwSettings, sight_radius, INT), N_ ("How far those see who have no sight of their own"),
    .least = 1, .most = LW_MAX_MAP_SIDE },
  { LW_KEY (LwSettings, safe_distance, INT), N_ ("The threat at which a cell is safe to flee to"),
    .most = LW_MAX_MAP_SIDE },
  { LW_KEY (LwSettings, seek_range, INT),
    N_ ("The most that a monster pays to get to a clear shot, to cover or away"), .least = 1,
    .most = LW_MAX_AMOUNT },
  { LW_KEY (LwSettings, shout_range, INT), N_ ("How far a shout carries, walls or no walls"),
    .most = LW_MAX_MAP_SIDE },
  { LW_KEY (LwSettings, strikes_need_footing, BOOLEAN),
    N_ ("Whether a blow can only be struck at a cell that the striker could stand on") },
  { LW_KEY (LwSettings, attacks_reveal, BOOLEAN),
    N_ ("Whether one who attacks stops being hidden") },
  { LW_KEY (LwSettings, auto_attack, BOOLEAN),
    N_ ("Whether the player hits every monster alongside after a move or a wait") },
  { LW_KEY (LwSettings, death_message, TEXT),
    N_ ("What the player is told when the killer has no message of its own") },
  { LW_KEY (LwSettings, stairs_lead_to, CHOICE),
    N_ ("Where stairs lead on a level that has neither “next” nor “depth”"),
    .choices = stairs_names },
  { LW_KEY (LwSettings, last_depth, INT), N_ ("The generated depth whose stairs win the game"),
    .least = 1, .most = LW_MAX_DEPTH },
  { LW_KEY (LwSettings, default_passage, REFERENCE),
    N_ ("What joins generated rooms, if not the default_floor"), .kind = LW_KIND_TERRAIN },
  { LW_KEY (LwSettings, default_door, REFERENCE),
    N_ ("What stands where a passage meets a room, if anything"), .kind = LW_KIND_TERRAIN },
  { LW_KEY (LwSettings, default_stairs, REFERENCE), N_ ("The stairs of a generated level"),
    .kind = LW_KIND_TERRAIN },
  { LW_KEY (LwSettings, splits, INT),
    N_ ("How many times over the generator halves a map into plots, each with a room"),
    .most = MOST_SPLITS },
  { LW_KEY (LwSettings, split_aspect, REAL),
    N_ ("The ratio of a plot’s sides from which it is the long one that is cut"), .least = 1,
    .most = LW_MAX_MAP_SIDE },
  { LW_KEY (LwSettings, smallest_room, INT), N_ ("The shortest side of a generated room"),
    .least = 2, .most = WIDEST_CIRCLE },
  { LW_KEY (LwSettings, largest_room, INT), N_ ("The longest side of a generated room"), .least = 2,
    .most = LW_MAX_MAP_SIDE },
  { LW_KEY (LwSettings, cave_walls, INT),
    N_ ("The percentage of a cave that is rock before it is smoothed"), .most = 100 },
  { LW_KEY (LwSettings, pools, REFERENCE), N_ ("Terrain that the generator lays in patches"),
    .is_list = TRUE, .kind = LW_KIND_TERRAIN },
  { LW_KEY (LwSettings, pool_share, INT), N_ ("About what percentage of the floor those cover"),
    .most = 100 },
  { LW_KEY (LwSettings, spawns, INT), N_ ("How many monsters the generator draws for any level"),
    .most = LW_MAX_ACTORS },
  { LW_KEY (LwSettings, spawns_per_depth, INT), N_ ("How many more for each depth"),
    .most = LW_MAX_ACTORS },
  { LW_KEY (LwSettings, cells_per_spawn, INT),
    N_ ("It draws one more for this many open cells; 0 is none"), .most = LW_MAX_AMOUNT },
  { NULL },
};

/* Every other value comes from a preset. */
static const LwSettings settings_defaults = { .default_passage = -1,
                                              .default_door = -1,
                                              .default_stairs = -1 };

const LwSchema lw_settings_schema = { settings_keys, sizeof (LwSettings), &settings_defaults };
