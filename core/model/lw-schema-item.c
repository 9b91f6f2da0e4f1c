#include "core/model/lw-schema.h"

#include <glib/gi18n.h>

#define WIDEST_AREA 63

static const char *const acts_names[] = { "once", "on_entry", "each_turn", NULL };

static const LwKey item_keys[] = {
  { LW_KEY (LwItem, token, TOKEN),
    N_ ("The character that draws it; without this key, the first of its name") },
  { LW_KEY (LwItem, color, COLOR), N_ ("The colour of its token, and of its area") },
  { LW_KEY (LwItem, acts, CHOICE),
    N_ ("Whether it is used up, acts on each step onto it, or on each turn spent on it"),
    .choices = acts_names },
  { LW_KEY (LwItem, heals, INT), N_ ("The hit points that it gives the player, up to their most"),
    .most = LW_MAX_AMOUNT },
  { LW_KEY (LwItem, damage, DICE), N_ ("What it deals the player") },
  { LW_KEY (LwItem, hidden, BOOLEAN), N_ ("Whether a playtest hides it until it is set off") },
  { LW_KEY (LwItem, warns_within, INT),
    N_ ("How near the player gets a warning, until it is set off"), .most = LW_MAX_MAP_SIDE },
  { LW_KEY (LwItem, area_width, INT),
    N_ ("The width of the area round it that it covers once it is set off"), .most = WIDEST_AREA },
  { LW_KEY (LwItem, area_height, INT), N_ ("The height of that area"), .most = WIDEST_AREA },
  { LW_KEY (LwItem, area_spread, INT),
    N_ ("How many open cells from the ring round that area it covers too"), .most = LW_MAX_AMOUNT },
  { LW_KEY (LwItem, area_damage, INT),
    N_ ("What a monster in its area loses each time that it tries to move"),
    .most = LW_MAX_AMOUNT },
  { LW_KEY (LwItem, wall_color, COLOR), N_ ("The colour that walls take once it is set off") },
  { LW_KEY (LwItem, message, TEXT), N_ ("What the player is told on setting it off") },
  { LW_KEY (LwItem, warning, TEXT), N_ ("What the player is told when near it") },
  { LW_KEY (LwItem, death_message, TEXT), N_ ("What a player whom it kills is told") },
  { LW_KEY (LwItem, spawns, INT), N_ ("How many the generator lays on any level"),
    .most = LW_MAX_PLACED_ITEMS },
  { LW_KEY (LwItem, spawns_per_depth, INT), N_ ("How many more for each depth"),
    .most = LW_MAX_PLACED_ITEMS },
  { LW_KEY (LwItem, spawns_extra, INT), N_ ("The most that chance adds to those"),
    .most = LW_MAX_PLACED_ITEMS },
  { LW_KEY (LwItem, on_request, BOOLEAN), N_ ("Whether the generator lays it only when asked to") },
  { NULL },
};

static const LwItem item_defaults = { .color = 0xdeddda, .wall_color = LW_NO_COLOR };

const LwSchema lw_item_schema = { item_keys, sizeof (LwItem), &item_defaults,
                                  &lw_definition_schema };

static const LwKey placed_item_keys[] = {
  { LW_KEY (LwPlacedItem, item, REFERENCE), N_ ("What it is"), .required = TRUE,
    .kind = LW_KIND_ITEM },
  { LW_KEY (LwPlacedItem, at, CELL), N_ ("Where it lies"), .required = TRUE },
  { NULL },
};

static const LwPlacedItem placed_item_defaults = { .item = -1, .at = { -1, -1 } };

const LwSchema lw_placed_item_schema = { placed_item_keys, sizeof (LwPlacedItem),
                                         &placed_item_defaults };
