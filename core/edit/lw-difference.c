#include "core/edit/lw-difference.h"

/* A hash of the text at @span; 0 for what is built in. */
static guint
hash_text (const LwModel *model, const LwSpan *span)
{
  for (guint i = 0; i < model->sources.len; i++)
    if (g_strcmp0 (model->sources.items[i].name, span->file) == 0)
      {
        g_autoptr (GBytes) text = g_bytes_new_from_bytes (model->sources.items[i].text, span->start,
                                                          span->end - span->start);

        return g_bytes_hash (text);
      }
  return 0;
}

static guint
hash_definition (const LwModel *model, LwKind kind, int index)
{
  return hash_text (model, &lw_model_definition (model, kind, index)->origin);
}

static gboolean
find_of_kind (const LwModel *before, const LwModel *after, LwKind kind, int *index)
{
  int n_before = (int) lw_model_count (before, kind), n_after = (int) lw_model_count (after, kind);
  int first = 0;

  while (first < MIN (n_before, n_after)
         && hash_definition (before, kind, first) == hash_definition (after, kind, first))
    first++;
  *index = MIN (first, n_after - 1);
  return first < MAX (n_before, n_after);
}

static gboolean
is_renamed (const LwModel *before, const LwModel *after, LwKind kind)
{
  for (guint i = 0; i < MIN (lw_model_count (before, kind), lw_model_count (after, kind)); i++)
    if (!g_str_equal (lw_model_definition (before, kind, (int) i)->name,
                      lw_model_definition (after, kind, (int) i)->name))
      return TRUE;
  return FALSE;
}

gboolean
lw_difference_find_definition (const LwModel *before, const LwModel *after, LwKind *kind,
                               int *index)
{
  /* A new name also changes those who refer to it, which matter less. */
  for (*kind = 0; *kind < LW_N_KINDS; (*kind)++)
    if (is_renamed (before, after, *kind))
      return find_of_kind (before, after, *kind, index);
  for (*kind = 0; *kind < LW_N_KINDS; (*kind)++)
    if (find_of_kind (before, after, *kind, index))
      return TRUE;
  return FALSE;
}

/* For each cell, a hash of who and what is placed there. */
static guint *
hash_occupants (const LwModel *model)
{
  const LwLevel *level = &model->level;
  guint *hashes = g_new0 (guint, (gsize) level->width * level->height);

  for (guint i = 0; i < level->actors.len; i++)
    if (lw_cell_is_set (level->actors.items[i].at))
      hashes[level->actors.items[i].at.y * level->width + level->actors.items[i].at.x] +=
          hash_text (model, &level->actors.items[i].origin) + 1;
  for (guint i = 0; i < level->items.len; i++)
    hashes[level->items.items[i].at.y * level->width + level->items.items[i].at.x] +=
        level->items.items[i].item + 1;
  return hashes;
}

GArray *
lw_difference_list_cells (const LwModel *before, const LwModel *after)
{
  const LwLevel *old = &before->level, *now = &after->level;
  GArray *cells = g_array_new (FALSE, FALSE, sizeof (LwCell));
  g_autofree guint *old_occupants = NULL;
  g_autofree guint *new_occupants = NULL;

  if (!lw_model_has_map (after) || !g_str_equal (before->file, after->file)
      || old->width != now->width || old->height != now->height)
    return cells;

  old_occupants = hash_occupants (before);
  new_occupants = hash_occupants (after);
  for (int i = 0; i < now->width * now->height; i++)
    if (old->cells[i] != now->cells[i] || old->dark[i] != now->dark[i]
        || old_occupants[i] != new_occupants[i])
      g_array_append_vals (cells, &(LwCell){ i % now->width, i / now->width }, 1);
  return cells;
}
