#include "tests/bench/worlds.h"

#include "core/format/lw-load.h"
#include "core/grid/lw-brush.h"

#define WALL 0
#define FLOOR 1
#define N_ABILITIES 6
#define FIRST_TOKEN 0x4e00

/* No monster starts nearer than this, or the player could never move. */
#define HEAD_START 16

typedef struct
{
  int width, height;
  guint16 *cells;
  GRand *dice;
} Sketch;

static void
fill (Sketch *map, LwCell a, LwCell b, int terrain)
{
  for (int y = MAX (MIN (a.y, b.y), 1); y <= MIN (MAX (a.y, b.y), map->height - 2); y++)
    for (int x = MAX (MIN (a.x, b.x), 1); x <= MIN (MAX (a.x, b.x), map->width - 2); x++)
      if (terrain == FLOOR || map->cells[y * map->width + x] != WALL)
        map->cells[y * map->width + x] = terrain;
}

static void
dig_dungeon (Sketch *map)
{
  const LwCell plot = { 16, 8 };

  for (LwCell corner = { 0, 0 }; corner.y + plot.y <= map->height; corner.y += plot.y)
    for (corner.x = 0; corner.x + plot.x <= map->width; corner.x += plot.x)
      {
        LwCell center = { corner.x + plot.x / 2, corner.y + plot.y / 2 };
        LwCell half = { g_rand_int_range (map->dice, 2, 7), g_rand_int_range (map->dice, 1, 4) };

        fill (map, lw_cell_subtract (center, half), lw_cell_add (center, half), FLOOR);
        fill (map, center, (LwCell){ center.x - plot.x, center.y }, FLOOR);
        if (corner.x == 0 || g_rand_boolean (map->dice))
          fill (map, center, (LwCell){ center.x, center.y - plot.y }, FLOOR);
      }
}

static void
dig_cave (Sketch *map)
{
  for (LwCell cell = { 1, 1 }; cell.y < map->height - 1; cell.y++)
    for (cell.x = 1; cell.x < map->width - 1; cell.x++)
      map->cells[cell.y * map->width + cell.x] = g_rand_int_range (map->dice, 0, 100) >= 42;

  for (int pass = 0; pass < 4; pass++)
    {
      g_autofree guint16 *before = g_memdup2 (map->cells,
                                              sizeof (guint16) * map->width * map->height);

      for (int y = 1; y < map->height - 1; y++)
        for (int x = 1; x < map->width - 1; x++)
          {
            int open = before[y * map->width + x];

            for (int d = 0; d < LW_N_DIRECTIONS; d++)
              open +=
                  before[(y + lw_direction_steps[d].y) * map->width + x + lw_direction_steps[d].x];
            map->cells[y * map->width + x] = open >= 5;
          }
    }
  fill (map, (LwCell){ map->width / 2 - 8, map->height / 2 - 3 },
        (LwCell){ map->width / 2 + 8, map->height / 2 + 3 }, FLOOR);
}

static void
scatter_patches (Sketch *map, int n_terrains)
{
  for (int i = 0; n_terrains > 0 && i < map->width * map->height / 24; i++)
    {
      LwCell at = { g_rand_int_range (map->dice, 0, map->width),
                    g_rand_int_range (map->dice, 0, map->height) };

      fill (map, at, (LwCell){ at.x + 2, at.y + 2 }, FLOOR + 1 + i % n_terrains);
    }
}

/* Each terrain favours one ability. Every other one also lets anyone in, slowly. */
static void
write_definitions (GString *text, const WorldPlan *plan)
{
  g_string_append (text, "preset: wilds\nsettings: {awareness: always}\nterrain:\n");
  for (int i = 0; i < plan->n_terrains; i++)
    {
      g_string_append_printf (text, "  - {name: t%d, token: ", i);
      g_string_append_unichar (text, FIRST_TOKEN + i);
      g_string_append_printf (text, ", ways: [{needs: [a%d], cost: %d}%s]}\n", i % N_ABILITIES,
                              1 + i % 2, i % 2 == 1 ? ", {needs: [walk], cost: 4}" : "");
    }

  g_string_append (text, "monsters:\n");
  for (int set = 0; set < plan->n_ability_sets; set++)
    {
      g_string_append_printf (text, "  - {name: m%d, abilities: [", set);
      for (int ability = 0; ability < N_ABILITIES; ability++)
        if (set & 1 << ability)
          g_string_append_printf (text, "a%d, ", ability);
      g_string_append (text, "]}\n");
    }
}

static void
write_map (GString *text, const Sketch *map)
{
  g_string_append (text, "map: |");
  for (int i = 0; i < map->width * map->height; i++)
    {
      if (i % map->width == 0)
        g_string_append (text, "\n  ");
      g_string_append_unichar (text, map->cells[i] > FLOOR ? FIRST_TOKEN + map->cells[i] - FLOOR - 1
                                                           : "#."[map->cells[i]]);
    }
}

/* The ground that is joined to the open cell nearest the middle, which comes first. */
static GArray *
list_ground (const Sketch *map)
{
  GArray *ground = lw_cell_array_new ();
  LwCell start = { map->width / 2, map->height / 2 };

  while (map->cells[start.y * map->width + start.x] == WALL)
    start = start.x > 0 ? (LwCell){ start.x - 1, start.y }
                        : (LwCell){ map->width / 2, start.y - 1 };
  g_array_append_val (ground, start);
  lw_brush_fill (map->cells, map->width, map->height, start, ground);
  return ground;
}

static void
write_actors (GString *text, Sketch *map, GArray *ground, const WorldPlan *plan)
{
  LwCell player = g_array_index (ground, LwCell, 0);

  g_string_append_printf (text, "\nplayer: {at: [%d, %d], status: [invulnerable]}\nactors:\n",
                          player.x, player.y);
  for (int i = 0; i < plan->n_monsters;)
    {
      guint index = g_rand_int_range (map->dice, 1, (int) ground->len);
      LwCell at = g_array_index (ground, LwCell, index);

      g_array_remove_index_fast (ground, index);
      if (map->cells[at.y * map->width + at.x] == FLOOR
          && lw_cell_distance (at, player) > HEAD_START)
        g_string_append_printf (text, "  - {monster: m%d, at: [%d, %d], status: [invulnerable]}\n",
                                i++ % plan->n_ability_sets, at.x, at.y);
    }
}

LwModel *
world_build (WorldPlan plan)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (7);
  g_autofree guint16 *cells = g_new0 (guint16, (gsize) plan.width * plan.height);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (LwDiagnostics) diagnostics = lw_diagnostics_new ();
  g_autoptr (GArray) ground = NULL;
  Sketch map = { plan.width, plan.height, cells, dice };
  LwModel *model;

  (plan.style == WORLD_CAVE ? dig_cave : dig_dungeon) (&map);
  ground = list_ground (&map);
  scatter_patches (&map, plan.n_terrains);
  fill (&map, g_array_index (ground, LwCell, 0), g_array_index (ground, LwCell, 0), FLOOR);

  write_definitions (text, &plan);
  write_map (text, &map);
  write_actors (text, &map, ground, &plan);
  model = lw_load_text ("bench.yaml", text->str, diagnostics);
  if (lw_diagnostics_get_length (diagnostics) > 0)
    g_error ("%s", lw_diagnostics_get (diagnostics, 0)->message);
  return model;
}
