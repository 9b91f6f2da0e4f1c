#include "core/lab/lw-shrink-cuts.h"

#include "core/model/lw-ways.h"

#define own_list(list, arena) \
  ((list).items = lw_arena_copy (arena, (list).items, (list).len, sizeof *(list).items))

#define remove_range(list, first, end)                    \
  (memmove ((list).items + (first), (list).items + (end), \
            ((list).len - (end)) * sizeof *(list).items), \
   (list).len -= (end) - (first))

typedef enum
{
  TRAIT_WAYPOINTS,
  TRAIT_ROLLS,
  TRAIT_STATUSES,
  TRAIT_AGGRAVATION,
  TRAIT_HAND,
  TRAIT_HEALTH,
  N_TRAITS,
} Trait;

static guint
count_cells (const LwModel *model)
{
  return model->level.width * model->level.height;
}

LwModel *
lw_shrink_draft_new (LwModel *lender, const LwModel *from)
{
  LwModel *draft = lw_model_new_borrowing (lender);
  LwLevel *level = &draft->level;

  draft->player.mind = from->player.mind;
  *level = from->level;
  level->next = NULL;
  level->expect.len = 0;
  level->cells = lw_arena_copy (draft->arena, level->cells, count_cells (from), sizeof (guint16));
  level->dark = lw_arena_copy (draft->arena, level->dark, count_cells (from), sizeof (guint8));
  own_list (level->actors, draft->arena);
  own_list (level->items, draft->arena);
  own_list (level->script, draft->arena);
  for (guint i = 0; i < level->actors.len; i++)
    {
      own_list (level->actors.items[i].statuses, draft->arena);
      own_list (level->actors.items[i].waypoints, draft->arena);
    }
  return draft;
}

/* The cast */

static guint
count_monsters (const LwModel *model)
{
  return model->level.actors.len - 1;
}

static gboolean
remove_monsters (LwModel *draft, guint first, guint end)
{
  remove_range (draft->level.actors, first + 1, end + 1);
  return TRUE;
}

static guint
count_items (const LwModel *model)
{
  return model->level.items.len;
}

static gboolean
remove_items (LwModel *draft, guint first, guint end)
{
  remove_range (draft->level.items, first, end);
  return TRUE;
}

/* Returns whether @actor had it. */
static gboolean
drop_trait (const LwModel *model, LwPlacement *actor, Trait trait)
{
  const LwPlacement old = *actor;

  switch (trait)
    {
    case TRAIT_WAYPOINTS:
      actor->waypoints.len = 0;
      return old.waypoints.len > 0;
    case TRAIT_ROLLS:
      actor->rolls.len = 0;
      return old.rolls.len > 0;
    case TRAIT_STATUSES:
      actor->statuses.len = 0;
      return old.statuses.len > 0;
    case TRAIT_AGGRAVATION:
      actor->aggravated = LW_NO_CELL;
      return lw_cell_is_set (old.aggravated);
    case TRAIT_HAND:
      actor->hand = LW_HAND_RIGHT;
      return old.hand != actor->hand;
    default:
      actor->hp = actor->max_hp = lw_model_body (model, actor)->hp;
      return old.hp != actor->hp || old.max_hp != actor->max_hp;
    }
}

static guint
count_possible_traits (const LwModel *model)
{
  return count_monsters (model) * N_TRAITS;
}

static gboolean
drop_traits (LwModel *draft, guint first, guint end)
{
  gboolean changed = FALSE;

  for (guint i = first; i < end; i++)
    changed |= drop_trait (draft, &draft->level.actors.items[1 + i / N_TRAITS], i % N_TRAITS);
  return changed;
}

guint
lw_shrink_count_traits (const LwModel *model)
{
  guint count = model->level.depth > 0;

  for (guint i = 0; i < count_possible_traits (model); i++)
    {
      LwPlacement copy = model->level.actors.items[1 + i / N_TRAITS];

      count += drop_trait (model, &copy, i % N_TRAITS);
    }
  return count;
}

static guint
count_depths (const LwModel *model)
{
  return model->level.depth > 0;
}

static gboolean
drop_depth (LwModel *draft, guint first, guint end)
{
  draft->level.depth = 0;
  return TRUE;
}

/* The script */

static guint
count_inputs (const LwModel *model)
{
  return model->level.script.len;
}

static gboolean
remove_inputs (LwModel *draft, guint first, guint end)
{
  remove_range (draft->level.script, first, end);
  return TRUE;
}

static gboolean
wait_instead (LwModel *draft, guint first, guint end)
{
  gboolean changed = FALSE;

  for (guint i = first; i < end; i++)
    {
      changed |= draft->level.script.items[i].type != LW_INPUT_WAIT;
      draft->level.script.items[i] = (LwInput){ LW_INPUT_WAIT };
    }
  return changed;
}

/* The size of the map */

/* The cells from @low up to @high go, on each axis; those after them close the gap. A negative
 * gap at 0 makes room. */
typedef struct
{
  LwCell low, high;
  LwCell size; /* afterwards */
} Gap;

static int
close_gap (int place, int low, int high, int size)
{
  int moved = place >= high ? place - (high - low) : MIN (place, low);

  return MIN (moved, size - 1);
}

/* A cell in the gap goes to the one after it, and the result is FALSE. */
static gboolean
follow (const Gap *gap, LwCell *cell)
{
  LwCell old = *cell;

  if (!lw_cell_is_set (old))
    return TRUE;
  *cell = (LwCell){ close_gap (old.x, gap->low.x, gap->high.x, gap->size.x),
                    close_gap (old.y, gap->low.y, gap->high.y, gap->size.y) };
  return (old.x < gap->low.x || old.x >= gap->high.x)
         && (old.y < gap->low.y || old.y >= gap->high.y);
}

/* FALSE if an actor or an item was in the gap. */
static gboolean
resize (LwModel *draft, const Gap *gap)
{
  LwLevel *level = &draft->level;
  const LwLevel old = *level;
  gboolean all_kept = TRUE;

  level->width = gap->size.x;
  level->height = gap->size.y;
  level->cells = lw_arena_new (draft->arena, guint16, count_cells (draft));
  level->dark = lw_arena_new (draft->arena, guint8, count_cells (draft));
  for (int i = 0; i < old.width * old.height; i++)
    {
      LwCell cell = { i % old.width, i / old.width };

      if (!follow (gap, &cell))
        continue;
      level->cells[cell.y * level->width + cell.x] = old.cells[i];
      level->dark[cell.y * level->width + cell.x] = old.dark[i];
    }

  for (guint i = 0; i < level->actors.len; i++)
    {
      LwPlacement *actor = &level->actors.items[i];

      all_kept &= follow (gap, &actor->at);
      follow (gap, &actor->aggravated);
      for (guint w = 0; w < actor->waypoints.len; w++)
        follow (gap, &actor->waypoints.items[w]);
    }
  for (guint i = 0; i < level->items.len; i++)
    all_kept &= follow (gap, &level->items.items[i].at);
  for (guint i = 0; i < level->script.len; i++)
    follow (gap, &level->script.items[i].at);
  return all_kept;
}

static guint
count_columns (const LwModel *model)
{
  return model->level.width;
}

static guint
count_rows (const LwModel *model)
{
  return model->level.height;
}

static gboolean
remove_cells (LwModel *draft, LwCell low, LwCell high)
{
  Gap gap = { low, high,
              lw_cell_subtract ((LwCell){ draft->level.width, draft->level.height },
                                lw_cell_subtract (high, low)) };

  return gap.size.x > 0 && gap.size.y > 0 && resize (draft, &gap);
}

static gboolean
remove_columns (LwModel *draft, guint first, guint end)
{
  return remove_cells (draft, (LwCell){ (int) first, 0 }, (LwCell){ (int) end, 0 });
}

static gboolean
remove_rows (LwModel *draft, guint first, guint end)
{
  return remove_cells (draft, (LwCell){ 0, (int) first }, (LwCell){ 0, (int) end });
}

static int
lacks_wall (const LwModel *model, int first, int step, int length)
{
  for (int i = 0; i < length; i++)
    if (model->level.cells[first + i * step] != model->settings.default_wall)
      return 1;
  return 0;
}

void
lw_shrink_frame (LwModel *draft)
{
  LwLevel *level = &draft->level;
  LwCell size = { level->width, level->height };
  LwCell before = { lacks_wall (draft, 0, size.x, size.y), lacks_wall (draft, 0, 1, size.x) };
  LwCell after = { lacks_wall (draft, size.x - 1, size.x, size.y),
                   lacks_wall (draft, (size.y - 1) * size.x, 1, size.x) };

  if (draft->settings.default_wall < 0)
    return;
  resize (draft, &(Gap){ before, { 0, 0 }, lw_cell_add (size, lw_cell_add (before, after)) });
  for (guint i = 0; i < count_cells (draft); i++)
    if (level->cells[i] == LW_VOID)
      level->cells[i] = draft->settings.default_wall;
}

/* The terrain */

static guint
oddness (const LwModel *model, int terrain)
{
  return terrain == model->settings.default_floor  ? 0
         : terrain == model->settings.default_wall ? 1
                                                   : 2;
}

guint
lw_shrink_count_scenery (const LwModel *model)
{
  guint count = 0;

  for (guint i = 0; i < count_cells (model); i++)
    count += oddness (model, model->level.cells[i]) + (model->level.dark[i] != 0);
  return count;
}

/* It leaves alone what is plainer already, and what an actor or an item needs to be on. */
static gboolean
paint (LwModel *draft, guint first, guint end, int terrain)
{
  LwLevel *level = &draft->level;
  g_autofree guint16 *old = g_memdup2 (level->cells, count_cells (draft) * sizeof *old);

  for (guint i = first; i < end && terrain >= 0; i++)
    if (oddness (draft, old[i]) > oddness (draft, terrain))
      level->cells[i] = terrain;

  for (guint i = 0; i < level->actors.len + level->items.len; i++)
    {
      gboolean is_actor = i < level->actors.len;
      const LwPlacement *user = &level->actors.items[is_actor ? i : LW_PLAYER];
      LwCell at = is_actor ? user->at : level->items.items[i - level->actors.len].at;

      if (lw_cell_is_set (at)
          && lw_way_choose (draft, level->cells, lw_model_body (draft, user), at) == NULL)
        level->cells[at.y * level->width + at.x] = old[at.y * level->width + at.x];
    }
  return memcmp (old, level->cells, count_cells (draft) * sizeof *old) != 0;
}

static gboolean
paint_floor (LwModel *draft, guint first, guint end)
{
  return paint (draft, first, end, draft->settings.default_floor);
}

static gboolean
paint_wall (LwModel *draft, guint first, guint end)
{
  return paint (draft, first, end, draft->settings.default_wall);
}

static gboolean
light (LwModel *draft, guint first, guint end)
{
  gboolean changed = FALSE;

  for (guint i = first; i < end; i++)
    {
      changed |= draft->level.dark[i] != 0;
      draft->level.dark[i] = FALSE;
    }
  return changed;
}

const LwCut lw_shrink_cuts[] = {
  { count_monsters, remove_monsters },
  { count_items, remove_items },
  { count_inputs, wait_instead },
  { count_inputs, remove_inputs },
  { count_possible_traits, drop_traits },
  { count_depths, drop_depth },
  { count_columns, remove_columns },
  { count_rows, remove_rows },
  { count_cells, light },
  { count_cells, paint_floor },
  { count_cells, paint_wall },
  { NULL },
};
