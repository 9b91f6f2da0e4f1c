#include "tests/engine/wilderness.h"

#define PICK(rand, items) (items)[g_rand_int_range (rand, 0, G_N_ELEMENTS (items))]
#define N_IN_UPROAR 12

/* Gives `same_region` something to refuse. */
#define LEDGE "terrain: [{name: ledge, token: l, region: ledge}]\n"

static const char *const diagonals[] = { "free", "same_region", "no_corners", "none" };
static const char *const abilities[] = { "", "swim", "fly", "climb, walk_webs",
                                         "swim, resist_acid, resist_fire" };

/* Actors stand on floor, evenly spread, with a different one first for each seed. */
static LwCell
place_of (int actor, int n_actors, int seed)
{
  return wild_cell ((actor + seed) % n_actors * (WILD_CELLS / n_actors));
}

static char *
draw_map (GRand *rand, const char *tokens, int n_actors)
{
  GString *map = g_string_new (NULL);

  for (int i = 0; i < WILD_CELLS; i++)
    {
      g_string_append (map, i > 0 && i % WILD_WIDTH == 0 ? "/" : "");
      g_string_append_c (map, i % (WILD_CELLS / n_actors) == 0
                                  ? '.'
                                  : tokens[g_rand_int_range (rand, 0, (int) strlen (tokens))]);
    }
  return g_string_free (map, FALSE);
}

static GString *
begin_cast (int n_actors, int seed)
{
  GString *cast = g_string_new (NULL);
  LwCell at = place_of (LW_PLAYER, n_actors, seed);

  g_string_printf (cast, "player %d,%d hp: 5000", at.x, at.y);
  return cast;
}

static void
add_monster (GString *cast, GRand *rand, int index, LwCell at, const char *more_abilities)
{
  g_string_append_printf (cast, " / m%d %d,%d abilities: [%s%s]", index, at.x, at.y, more_abilities,
                          PICK (rand, abilities));
  g_string_append_printf (cast, "; hand: %s", g_rand_boolean (rand) ? "left" : "right");
}

static void
add_input (GString *script, GRand *rand)
{
  static const char *const deeds[] = { "open", "close", "hide", "shoot", "{cast: invisibility}" };
  int kind = g_rand_int_range (rand, 0, 4);
  LwCell aim = wild_cell (g_rand_int_range (rand, 0, WILD_CELLS));

  if (kind == 0)
    g_string_append_printf (script, "- %s\n", PICK (rand, deeds));
  else if (kind == 1)
    g_string_append_printf (script, "- {cast: %s, at: [%d, %d]}\n",
                            g_rand_boolean (rand) ? "fire" : "cold", aim.x, aim.y);
  else
    g_string_append_printf (script, "- %s\n",
                            lw_direction_names[g_rand_int_range (rand, 0, LW_N_DIRECTIONS)]);
}

LwModel *
wilderness_in_uproar (int seed)
{
  static const char *const minds[] = {
    "hunter", "pack_hunter", "archer; launcher: true", "diver; spells: [fire, cold]; magic: 2",
    "lurker", "patroller",   "coward; max_hp: 90",     "hunter; helper: true"
  };
  static const char *const traits[] = { "trail: web", "gives_way: true", "speed: 1.5", "sight: 4",
                                        "movement: straight" };
  static const char *const awareness[] = { "own_senses", "always", "player_view" };
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_autofree char *map = draw_map (rand, "....................ll###'++%--~~^aooo::xxw&&",
                                   N_IN_UPROAR);
  g_autoptr (GString) cast = begin_cast (N_IN_UPROAR, seed);
  g_autoptr (GString) yaml = g_string_new (WILDS LEDGE);

  for (int i = LW_PLAYER + 1; i < N_IN_UPROAR; i++)
    {
      add_monster (cast, rand, i, place_of (i, N_IN_UPROAR, seed),
                   g_rand_boolean (rand) ? "open_doors, dig, " : "");
      g_string_append_printf (cast, "; hp: 30; mind: %s", PICK (rand, minds));
      g_string_append_printf (cast, "; %s", PICK (rand, traits));
    }
  g_string_append_printf (yaml,
                          "settings: {diagonals: %s, awareness: %s, safe_distance: %d}\nscript:\n",
                          diagonals[seed % 4], awareness[seed % 3], 2 + seed % 7);
  for (int i = 0; i < 2 * WILD_TURNS; i++)
    add_input (yaml, rand);
  return sketch_level (map, cast->str, yaml->str);
}

LwModel *
wilderness_with_rule (int seed, int n_monsters, const char *rule)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_autofree char *map = draw_map (rand, "..............ll##'%--~a:", n_monsters + 1);
  g_autoptr (GString) cast = begin_cast (n_monsters + 1, seed);
  g_autofree char *yaml = g_strdup_printf (
      WILDS_WITH ("awareness: always, diagonals: %s", "%s") LEDGE, diagonals[seed % 4], rule);

  for (int i = LW_PLAYER + 1; i <= n_monsters; i++)
    add_monster (cast, rand, i, place_of (i, n_monsters + 1, seed), "");
  return sketch_level (map, cast->str, yaml);
}
