#include "core/edit/lw-level-edit.h"

#include "core/base/lw-limits.h"
#include "core/edit/lw-map-edit.h"
#include "core/edit/lw-project-private.h"
#include "core/edit/lw-quote.h"
#include "core/edit/lw-template.h"

#include <glib/gi18n.h>

#define LONGEST_STEM 48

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

static void
remove_player (LwYamlEdit *edit)
{
  const LwNode *player = lw_yaml_edit_get (edit, "player");

  if (lw_node_find (player, "at") != NULL)
    lw_yaml_edit_remove_key (
        edit, player->entries.len == 1 && player->anchor == NULL ? "player" : "player/at");
}

gboolean
lw_level_erase (LwProject *project, const LwModel *model, const LwCell *cells, guint n_cells,
                GError **error)
{
  enum
  {
    UNTOUCHED,
    RUBBED,
    VACATED
  };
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
        remove_player (edit);
      else
        g_array_append_vals (items, &(guint){ i - 1 }, 1);
    }
  lw_yaml_edit_remove_items (edit, "actors", (const guint *) items->data, items->len);

  for (guint i = 0; i < n_cells; i++)
    if (lw_cell_within (cells[i], level->width, level->height)
        && marks[cells[i].y * level->width + cells[i].x] == RUBBED)
      g_array_append_vals (dabs, &(LwDab){ cells[i], model->settings.default_floor, FALSE }, 1);
  return lw_map_edit_paint (edit, model, (const LwDab *) dabs->data, dabs->len, error)
         && lw_yaml_edit_commit (edit, _ ("Erase"), error);
}

static gboolean
check_free (const LwModel *model, LwCell cell, GError **error)
{
  if (!lw_cell_within (cell, model->level.width, model->level.height))
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
                   _ ("The cell [%d, %d] is off the map"), cell.x, cell.y);
      return FALSE;
    }

  for (guint i = 0; i < model->level.actors.len; i++)
    {
      const LwPlacement *actor = &model->level.actors.items[i];

      if (lw_cell_equal (actor->at, cell))
        {
          g_set_error (error, G_IO_ERROR, G_IO_ERROR_EXISTS,
                       _ ("The cell [%d, %d] is taken by “%s”"), cell.x, cell.y,
                       lw_model_body (model, actor)->def.name);
          return FALSE;
        }
    }
  return TRUE;
}

/* A letter and a number, as in g1: the monster's token, or else a letter of its name. */
static char *
make_up_id (const LwModel *model, const LwMonster *monster)
{
  g_autofree char *letters = g_strconcat (monster->token != NULL ? monster->token : "",
                                          monster->def.name, "m", NULL);
  g_autoptr (GHashTable) taken = g_hash_table_new (g_str_hash, g_str_equal);
  char letter = g_ascii_tolower (*strpbrk (letters, G_CSET_a_2_z G_CSET_A_2_Z));

  for (guint i = 0; i < model->level.actors.len; i++)
    g_hash_table_add (taken, (gpointer) model->level.actors.items[i].id);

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
  g_autofree char *id = make_up_id (model, &model->monsters.items[monster]);
  g_autofree char *name = lw_quote (model->monsters.items[monster].def.name);
  g_autofree char *item = g_strdup_printf ("{id: %s, monster: %s, at: [%d, %d]}", id, name, at.x,
                                           at.y);

  if (!check_free (model, at, error))
    return NULL;
  if (model->level.actors.len >= LW_MAX_ACTORS)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_NO_SPACE,
                   _ ("The level has reached the limit of %d actors"), LW_MAX_ACTORS);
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

static void
write_down_id (LwYamlEdit *edit, const LwModel *model, int actor)
{
  g_autofree char *id = lw_quote (model->level.actors.items[actor].id);
  const LwNode *node = get_actor (edit, actor, "");

  if (node == NULL || !lw_node_is_null (lw_node_get (node, "id")))
    return;

  /* Those who merge this actor would take its id too, unless they have their own. */
  if (node->anchor != NULL)
    for (int other = (int) model->level.actors.len - 1; other > actor; other--)
      if (inherits (get_actor (edit, other, "")))
        write_down_id (edit, model, other);
  set_actor (edit, actor, "/id", id);
}

/* Sets the numbers one by one where it can, to keep the way the cell is laid out. */
static void
write_cell (LwYamlEdit *edit, int actor, LwCell from, LwCell to)
{
  const LwNode *at = get_actor (edit, actor, "/at");
  g_autofree char *x = g_strdup_printf ("%d", to.x);
  g_autofree char *y = g_strdup_printf ("%d", to.y);
  g_autofree char *both = g_strdup_printf ("[%s, %s]", x, y);

  if (at == NULL || at->kind != LW_NODE_SEQUENCE)
    {
      set_actor (edit, actor, "/at", both);
      return;
    }
  if (to.x != from.x)
    set_actor (edit, actor, "/at/0", x);
  if (to.y != from.y)
    set_actor (edit, actor, "/at/1", y);
}

gboolean
lw_level_move_actor (LwProject *project, const LwModel *model, int actor, LwCell to, GError **error)
{
  g_autoptr (LwYamlEdit) edit = lw_yaml_edit_new (project, model->file);
  LwCell from = model->level.actors.items[actor].at;

  if (lw_cell_is_set (from) && lw_cell_equal (from, to))
    return TRUE;
  if (!check_free (model, to, error))
    return FALSE;

  if (actor != LW_PLAYER)
    lw_yaml_edit_make_list (edit, "actors");
  write_cell (edit, actor, from, to);
  if (actor != LW_PLAYER)
    write_down_id (edit, model, actor);
  return lw_yaml_edit_commit (edit, lw_cell_is_set (from) ? _ ("Move Actor") : _ ("Place Player"),
                              error);
}

gboolean
lw_level_remove_actor (LwProject *project, const LwModel *model, int actor, GError **error)
{
  g_autoptr (LwYamlEdit) edit = lw_yaml_edit_new (project, model->file);

  if (actor == LW_PLAYER)
    remove_player (edit);
  else
    lw_yaml_edit_remove_items (edit, "actors", &(guint){ actor - 1 }, 1);
  return lw_yaml_edit_commit (edit, _ ("Remove Actor"), error);
}

/* Only letters, digits and hyphens, so that no title leads out of the folder. */
static char *
make_stem (const char *title)
{
  g_autofree char *lower = g_utf8_strdown (title, -1);
  GString *stem = g_string_new (NULL);
  gboolean gap = FALSE;
  int length = 0;

  for (const char *place = lower; *place != '\0' && length < LONGEST_STEM;
       place = g_utf8_next_char (place))
    {
      gunichar character = g_utf8_get_char (place);
      gboolean kept = g_unichar_isalnum (character) || g_unichar_ismark (character);

      if (kept)
        {
          g_string_append_unichar (g_string_append (stem, gap && length > 0 ? "-" : ""), character);
          length++;
        }
      gap = !kept;
    }
  return g_string_free (g_string_append (stem, length == 0 ? "level" : ""), FALSE);
}

static char *
add_level (LwProject *project, const char *title, const GString *text)
{
  g_autofree char *stem = make_stem (title);
  char *file = g_strdup_printf (LW_LEVELS_FOLDER "/%s.yaml", stem);

  lw_project_begin_step (project, _ ("New Level"));
  for (guint number = 2; !lw_project_add_file (project, file, text->str, NULL); number++)
    {
      g_free (file);
      file = g_strdup_printf (LW_LEVELS_FOLDER "/%s-%u.yaml", stem, number);
    }
  lw_project_end_step (project);
  return file;
}

char *
lw_level_create_generated (LwProject *project, const LwModel *generated, const char *title)
{
  g_autoptr (GString) text = lw_template_generated (generated, NULL);

  return add_level (project, title, text);
}

char *
lw_level_create (LwProject *project, const LwModel *model, const char *title, int width, int height,
                 GError **error)
{
  g_autoptr (GString) text = NULL;

  if (MIN (width, height) < LW_MIN_NEW_LEVEL_SIDE || MAX (width, height) > LW_MAX_MAP_SIDE)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
                   _ ("Each side of a new level must be from %d to %d cells long"),
                   LW_MIN_NEW_LEVEL_SIDE, LW_MAX_MAP_SIDE);
      return NULL;
    }

  text = lw_template_level (model, width, height);
  return add_level (project, title, text);
}
