#include "core/import/lw-import-seat.h"

#include "core/model/lw-ways.h"

typedef struct
{
  const LwModel *model;
  const guint8 *taken;
  guint8 *open; /* by cell: the player can enter it, and no stretch has it yet */
  GArray *pending;
} Search;

typedef struct
{
  guint size;
  int seat; /* the index of a cell, or -1 */
} Stretch;

static gboolean
is_better_seat (const Search *search, int index, int held)
{
  const LwModel *model = search->model;
  gboolean is_floor = model->level.cells[index] == model->settings.default_floor;

  if (search->taken[index] || model->terrains.items[model->level.cells[index]].stairs)
    return FALSE;
  if (held < 0)
    return TRUE;
  return is_floor == (model->level.cells[held] == model->settings.default_floor) ? index < held
                                                                                 : is_floor;
}

static Stretch
flood (Search *search, int start)
{
  const LwLevel *level = &search->model->level;
  Stretch stretch = { 0, -1 };

  search->open[start] = FALSE;
  for (g_array_append_val (search->pending, start); search->pending->len > 0; stretch.size++)
    {
      int index = g_array_index (search->pending, int, search->pending->len - 1);
      LwCell at = { index % level->width, index / level->width };

      g_array_set_size (search->pending, search->pending->len - 1);
      if (is_better_seat (search, index, stretch.seat))
        stretch.seat = index;
      for (int d = LW_NORTH; d < LW_N_DIRECTIONS; d += 2)
        {
          LwCell cell = lw_cell_add (at, lw_direction_steps[d]);
          int next = cell.y * level->width + cell.x;

          if (lw_cell_within (cell, level->width, level->height) && search->open[next])
            {
              search->open[next] = FALSE;
              g_array_append_val (search->pending, next);
            }
        }
    }
  return stretch;
}

LwCell
lw_import_find_seat (const LwModel *model, const guint8 *taken, LwCell wish)
{
  const LwLevel *level = &model->level;
  int area = level->width * level->height;
  g_autofree guint8 *open = g_malloc0 (area);
  g_autoptr (GArray) pending = g_array_new (FALSE, FALSE, sizeof (int));
  Search search = { model, taken, open, pending };
  Stretch best = { 0, -1 };

  for (int i = 0; i < area; i++)
    open[i] = lw_way_choose (model, level->cells, &model->player,
                             (LwCell){ i % level->width, i / level->width })
              != NULL;
  if (lw_cell_is_set (wish) && open[wish.y * level->width + wish.x]
      && !taken[wish.y * level->width + wish.x])
    return wish;

  for (int i = 0; i < area; i++)
    if (open[i])
      {
        Stretch stretch = flood (&search, i);

        if (stretch.seat >= 0 && stretch.size > best.size)
          best = stretch;
      }
  return best.seat >= 0 ? (LwCell){ best.seat % level->width, best.seat / level->width }
                        : LW_NO_CELL;
}
