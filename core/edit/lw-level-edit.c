#include "core/edit/lw-level-edit.h"

#include "core/base/lw-limits.h"
#include "core/edit/lw-level-private.h"
#include "core/edit/lw-map-edit.h"
#include "core/edit/lw-quote.h"
#include "core/format/lw-reader.h"

#include <glib/gi18n.h>

gboolean
lw_level_paint (LwProject *project, const LwModel *model, const LwDab *dabs, guint n_dabs,
                GError **error)
{
  g_autoptr (LwYamlEdit) edit = lw_yaml_edit_new (project, model->file);

  return lw_map_edit_paint (edit, model, dabs, n_dabs, error)
         && lw_yaml_edit_commit (edit, _ ("Paint"), error);
}

/* The path of an actor's mapping, followed by @rest. */
static char *
actor_path (int actor, const char *rest)
{
  return actor == LW_PLAYER ? g_strconcat ("player", rest, NULL)
                            : g_strdup_printf ("actors/%d%s", actor - 1, rest);
}

void
lw_level_remove_player (LwYamlEdit *edit)
{
  const LwNode *player = lw_yaml_edit_get (edit, "player");

  if (lw_node_find (player, "at") != NULL)
    lw_yaml_edit_remove_key (
        edit, player->entries.len == 1 && player->anchor == NULL ? "player" : "player/at");
}

/* Definitions share the list with the items that lie on the map. Returns the list's index of each
 * of those. */
GArray *
lw_level_list_item_entries (LwYamlEdit *edit)
{
  const LwNode *list = lw_yaml_edit_get (edit, "items");
  GArray *entries = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = 0; i < lw_node_count_items (list); i++)
    if (lw_node_places_item (lw_node_item (list, i)))
      g_array_append_val (entries, i);
  return entries;
}

/* What an eraser does to a cell. */
enum
{
  UNTOUCHED,
  RUBBED,
  VACATED,
  EMPTIED,
};

static void
erase_items (LwYamlEdit *edit, const LwLevel *level, guint8 *marks)
{
  g_autoptr (GArray) entries = lw_level_list_item_entries (edit);
  g_autoptr (GArray) doomed = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = 0; i < MIN (level->items.len, entries->len); i++)
    {
      LwCell at = level->items.items[i].at;
      guint8 *mark = &marks[at.y * level->width + at.x];

      if (*mark != RUBBED && *mark != EMPTIED)
        continue;
      *mark = EMPTIED;
      g_array_append_val (doomed, g_array_index (entries, guint, i));
    }
  lw_yaml_edit_remove_items (edit, "items", (const guint *) doomed->data, doomed->len);
}

gboolean
lw_level_erase (LwProject *project, const LwModel *model, const LwCell *cells, guint n_cells,
                GError **error)
{
  const LwLevel *level = &model->level;
  g_autoptr (LwYamlEdit) edit = lw_yaml_edit_new (project, model->file);
  g_autofree guint8 *marks = g_new0 (guint8, (gsize) level->width * level->height);
  g_autoptr (GArray) dabs = g_array_new (FALSE, FALSE, sizeof (LwDab));
  g_autoptr (GArray) items = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = 0; i < n_cells; i++)
    if (lw_cell_within (cells[i], level->width, level->height))
      marks[cells[i].y * level->width + cells[i].x] = RUBBED;

  for (guint i = 0; i < level->actors.len; i++)
    {
      LwCell at = level->actors.items[i].at;

      if (!lw_cell_within (at, level->width, level->height)
          || marks[at.y * level->width + at.x] == UNTOUCHED)
        continue;
      marks[at.y * level->width + at.x] = VACATED;
      if (i == LW_PLAYER)
        lw_level_remove_player (edit);
      else
        g_array_append_vals (items, &(guint){ i - 1 }, 1);
    }
  lw_yaml_edit_remove_items (edit, "actors", (const guint *) items->data, items->len);
  erase_items (edit, level, marks);

  for (guint i = 0; i < n_cells; i++)
    if (lw_cell_within (cells[i], level->width, level->height)
        && marks[cells[i].y * level->width + cells[i].x] == RUBBED)
      g_array_append_vals (dabs, &(LwDab){ cells[i], model->settings.default_floor, FALSE }, 1);
  return lw_map_edit_paint (edit, model, (const LwDab *) dabs->data, dabs->len, error)
         && lw_yaml_edit_commit (edit, _ ("Erase"), error);
}

static gboolean
check_on_map (const LwModel *model, LwCell cell, GError **error)
{
  if (lw_cell_within (cell, model->level.width, model->level.height))
    return TRUE;
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
               _ ("The cell [%d, %d] is off the map"), cell.x, cell.y);
  return FALSE;
}

static gboolean
refuse_taken (LwCell cell, const LwDefinition *taker, GError **error)
{
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_EXISTS, _ ("The cell [%d, %d] is taken by “%s”"),
               cell.x, cell.y, taker->name);
  return FALSE;
}

gboolean
lw_level_check_free (const LwModel *model, LwCell cell, GError **error)
{
  if (!check_on_map (model, cell, error))
    return FALSE;

  for (guint i = 0; i < model->level.actors.len; i++)
    {
      const LwPlacement *actor = &model->level.actors.items[i];

      if (lw_cell_equal (actor->at, cell))
        return refuse_taken (cell, &lw_model_body (model, actor)->def, error);
    }
  return TRUE;
}

GHashTable *
lw_level_list_ids (const LwModel *model)
{
  GHashTable *ids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < model->level.actors.len; i++)
    g_hash_table_add (ids, g_strdup (model->level.actors.items[i].id));
  return ids;
}

/* A letter and a number, as in g1: the monster's token, or else a letter of its name. */
char *
lw_level_make_up_id (GHashTable *taken, const LwMonster *monster)
{
  g_autofree char *letters = g_strconcat (monster->token != NULL ? monster->token : "",
                                          monster->def.name, "m", NULL);
  char letter = g_ascii_tolower (*strpbrk (letters, G_CSET_a_2_z G_CSET_A_2_Z));

  for (guint number = 1;; number++)
    {
      g_autofree char *id = g_strdup_printf ("%c%u", letter, number);

      if (!g_hash_table_contains (taken, id))
        return g_steal_pointer (&id);
    }
}

char *
lw_level_place_monster (LwProject *project, const LwModel *model, int monster, LwCell at,
                        GError **error)
{
  g_autoptr (LwYamlEdit) edit = lw_yaml_edit_new (project, model->file);
  g_autoptr (GHashTable) ids = lw_level_list_ids (model);
  g_autofree char *id = lw_level_make_up_id (ids, &model->monsters.items[monster]);
  g_autofree char *name = lw_quote (model->monsters.items[monster].def.name);
  g_autofree char *item = g_strdup_printf ("{id: %s, monster: %s, at: [%d, %d]}", id, name, at.x,
                                           at.y);

  if (!lw_level_check_free (model, at, error))
    return NULL;
  if (model->level.actors.len >= LW_MAX_ACTORS)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_NO_SPACE,
                   ngettext ("The level has reached the limit of %d actor",
                             "The level has reached the limit of %d actors", LW_MAX_ACTORS),
                   LW_MAX_ACTORS);
      return NULL;
    }

  lw_yaml_edit_append (edit, "actors", item);
  return lw_yaml_edit_commit (edit, _ ("Place Monster"), error) ? g_steal_pointer (&id) : NULL;
}

static const LwNode *
get_actor (LwYamlEdit *edit, int actor, const char *rest)
{
  g_autofree char *path = actor_path (actor, rest);

  return lw_yaml_edit_get (edit, path);
}

static void
set_actor (LwYamlEdit *edit, int actor, const char *rest, const char *value)
{
  g_autofree char *path = actor_path (actor, rest);

  lw_yaml_edit_set (edit, path, value);
}

static gboolean
inherits (const LwNode *mapping)
{
  return mapping != NULL && mapping->entries.len > 0
         && mapping->entries.items[mapping->entries.len - 1].inherited;
}

void
lw_level_write_down_id (LwYamlEdit *edit, const LwModel *model, int actor)
{
  g_autofree char *id = lw_quote (model->level.actors.items[actor].id);
  const LwNode *node = get_actor (edit, actor, "");

  if (node == NULL || !lw_node_is_null (lw_node_get (node, "id")))
    return;

  /* Those who merge this actor would take its id too, unless they have their own. */
  if (node->anchor != NULL)
    for (int other = (int) model->level.actors.len - 1; other > actor; other--)
      if (inherits (get_actor (edit, other, "")))
        lw_level_write_down_id (edit, model, other);
  set_actor (edit, actor, "/id", id);
}

/* Sets the numbers one by one where it can, to keep the way the cell is laid out. */
static void
write_cell (LwYamlEdit *edit, const char *path, LwCell from, LwCell to)
{
  const LwNode *at = lw_yaml_edit_get (edit, path);
  g_autofree char *x_path = g_strconcat (path, "/0", NULL);
  g_autofree char *y_path = g_strconcat (path, "/1", NULL);
  g_autofree char *x = g_strdup_printf ("%d", to.x);
  g_autofree char *y = g_strdup_printf ("%d", to.y);
  g_autofree char *both = g_strdup_printf ("[%s, %s]", x, y);

  if (at == NULL || at->kind != LW_NODE_SEQUENCE)
    {
      lw_yaml_edit_set (edit, path, both);
      return;
    }
  if (to.x != from.x)
    lw_yaml_edit_set (edit, x_path, x);
  if (to.y != from.y)
    lw_yaml_edit_set (edit, y_path, y);
}

gboolean
lw_level_move_actor (LwProject *project, const LwModel *model, int actor, LwCell to, GError **error)
{
  g_autoptr (LwYamlEdit) edit = lw_yaml_edit_new (project, model->file);
  g_autofree char *path = actor_path (actor, "/at");
  LwCell from = model->level.actors.items[actor].at;

  if (lw_cell_is_set (from) && lw_cell_equal (from, to))
    return TRUE;
  if (!lw_level_check_free (model, to, error))
    return FALSE;

  if (actor != LW_PLAYER)
    lw_yaml_edit_make_list (edit, "actors");
  write_cell (edit, path, from, to);
  if (actor != LW_PLAYER)
    lw_level_write_down_id (edit, model, actor);
  return lw_yaml_edit_commit (edit, lw_cell_is_set (from) ? _ ("Move Actor") : _ ("Place Player"),
                              error);
}

gboolean
lw_level_remove_actor (LwProject *project, const LwModel *model, int actor, GError **error)
{
  g_autoptr (LwYamlEdit) edit = lw_yaml_edit_new (project, model->file);

  if (actor == LW_PLAYER)
    lw_level_remove_player (edit);
  else
    lw_yaml_edit_remove_items (edit, "actors", &(guint){ actor - 1 }, 1);
  return lw_yaml_edit_commit (edit, _ ("Remove Actor"), error);
}

char *
lw_level_reach_actor (LwYamlEdit *edit, const LwModel *model, int actor)
{
  if (actor != LW_PLAYER)
    {
      lw_yaml_edit_make_list (edit, "actors");
      lw_level_write_down_id (edit, model, actor);
    }
  return actor_path (actor, "");
}

char *
lw_level_reach_item (LwYamlEdit *edit, int placed)
{
  g_autoptr (GArray) entries = lw_level_list_item_entries (edit);

  lw_yaml_edit_make_list (edit, "items");
  return g_strdup_printf ("items/%u", g_array_index (entries, guint, placed));
}

int
lw_level_find_item (const LwModel *model, LwCell cell)
{
  int placed = (int) model->level.items.len - 1;

  while (placed >= 0 && !lw_cell_equal (model->level.items.items[placed].at, cell))
    placed--;
  return placed;
}

static gboolean
check_bare (const LwModel *model, LwCell cell, GError **error)
{
  int placed = lw_level_find_item (model, cell);
  const LwTerrain *ground;

  if (!check_on_map (model, cell, error))
    return FALSE;
  if (placed >= 0)
    return refuse_taken (cell, &model->items.items[model->level.items.items[placed].item].def,
                         error);

  ground = &model->terrains.items[model->level.cells[cell.y * model->level.width + cell.x]];
  if (ground->ways.len == 0)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
                 _ ("Nobody could reach an item in the %s at [%d, %d]"), ground->def.name, cell.x,
                 cell.y);
  return ground->ways.len > 0;
}

gboolean
lw_level_place_item (LwProject *project, const LwModel *model, int item, LwCell at, GError **error)
{
  g_autoptr (LwYamlEdit) edit = lw_yaml_edit_new (project, model->file);
  g_autofree char *name = lw_quote (model->items.items[item].def.name);
  g_autofree char *entry = g_strdup_printf ("{item: %s, at: [%d, %d]}", name, at.x, at.y);

  if (!check_bare (model, at, error))
    return FALSE;
  if (model->level.items.len >= LW_MAX_PLACED_ITEMS)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_NO_SPACE,
                   ngettext ("The level has reached the limit of %d item",
                             "The level has reached the limit of %d items", LW_MAX_PLACED_ITEMS),
                   LW_MAX_PLACED_ITEMS);
      return FALSE;
    }

  lw_yaml_edit_append (edit, "items", entry);
  return lw_yaml_edit_commit (edit, _ ("Place Item"), error);
}

gboolean
lw_level_move_item (LwProject *project, const LwModel *model, int placed, LwCell to, GError **error)
{
  g_autoptr (LwYamlEdit) edit = lw_yaml_edit_new (project, model->file);
  g_autoptr (GArray) entries = lw_level_list_item_entries (edit);
  g_autofree char *path = g_strdup_printf ("items/%u/at", g_array_index (entries, guint, placed));
  LwCell from = model->level.items.items[placed].at;

  if (lw_cell_equal (from, to))
    return TRUE;
  if (!check_bare (model, to, error))
    return FALSE;

  lw_yaml_edit_make_list (edit, "items");
  write_cell (edit, path, from, to);
  return lw_yaml_edit_commit (edit, _ ("Move Item"), error);
}

gboolean
lw_level_remove_item (LwProject *project, const LwModel *model, int placed, GError **error)
{
  g_autoptr (LwYamlEdit) edit = lw_yaml_edit_new (project, model->file);
  g_autoptr (GArray) entries = lw_level_list_item_entries (edit);

  lw_yaml_edit_remove_items (edit, "items", &g_array_index (entries, guint, placed), 1);
  return lw_yaml_edit_commit (edit, _ ("Remove Item"), error);
}
