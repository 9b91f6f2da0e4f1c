#include "core/edit/lw-stamp.h"

#include "core/base/lw-limits.h"
#include "core/base/lw-text.h"
#include "core/edit/lw-quote.h"
#include "core/edit/lw-yaml-edit.h"
#include "core/edit/lw-yaml-sharing.h"

static const char *const name_keys[] = {
  [LW_FIGURE_MONSTER] = "monster", [LW_FIGURE_ITEM] = "item"
};

LwStamp *
lw_stamp_new (int width, int height)
{
  LwStamp *stamp = g_new (LwStamp, 1);
  gsize n_cells = (gsize) width * height;

  *stamp = (LwStamp){ lw_arena_create (),
                      width,
                      height,
                      g_ptr_array_new (),
                      g_new0 (guint16, n_cells),
                      g_new0 (guint8, n_cells),
                      g_array_new (FALSE, FALSE, sizeof (LwFigure)) };
  g_ptr_array_add (stamp->names, NULL);
  return stamp;
}

void
lw_stamp_free (LwStamp *stamp)
{
  lw_arena_free (stamp->arena);
  g_ptr_array_unref (stamp->names);
  g_free (stamp->cells);
  g_free (stamp->dark);
  g_array_unref (stamp->figures);
  g_free (stamp);
}

guint16
lw_stamp_add_terrain (LwStamp *stamp, const char *name)
{
  for (guint i = 1; i < stamp->names->len; i++)
    if (g_str_equal (stamp->names->pdata[i], name))
      return (guint16) i;
  g_ptr_array_add (stamp->names, lw_arena_strdup (stamp->arena, name));
  return (guint16) (stamp->names->len - 1);
}

static gboolean
read_cell (const LwNode *node, LwCell origin, LwCell *cell)
{
  gint64 numbers[2];

  if (lw_node_count_items (node) != G_N_ELEMENTS (numbers))
    return FALSE;
  for (guint i = 0; i < G_N_ELEMENTS (numbers); i++)
    if (lw_node_item (node, i)->kind != LW_NODE_SCALAR
        || !g_ascii_string_to_signed (lw_node_item (node, i)->text, 10, -2L * LW_MAX_MAP_SIDE,
                                      2L * LW_MAX_MAP_SIDE, &numbers[i], NULL))
      return FALSE;
  *cell = (LwCell){ (int) numbers[0] - origin.x, (int) numbers[1] - origin.y };
  return TRUE;
}

/* From one cell, or a list of them. */
static LwCells
read_cells (LwArena *arena, const LwNode *node, LwCell origin)
{
  LwCells cells = { lw_arena_new (arena, LwCell, lw_node_count_items (node) + 1) };

  cells.len += read_cell (node, origin, cells.items);
  for (guint i = 0; i < lw_node_count_items (node); i++)
    cells.len += read_cell (lw_node_item (node, i), origin, &cells.items[cells.len]);
  return cells;
}

static const char *
read_text (LwArena *arena, const LwNode *mapping, const char *key)
{
  const LwNode *node = lw_node_get (mapping, key);

  return lw_node_is_null (node) || node->kind != LW_NODE_SCALAR
             ? NULL
             : lw_arena_strdup (arena, node->text);
}

static LwHand
read_hand (LwArena *arena, const LwNode *mapping)
{
  const char *name = read_text (arena, mapping, "hand");

  return name != NULL && lw_keyword_find (lw_hand_names, name) == LW_HAND_LEFT ? LW_HAND_LEFT
                                                                               : LW_HAND_RIGHT;
}

void
lw_stamp_add_figure (LwStamp *stamp, LwFigureKind kind, const LwNode *node, LwCell origin)
{
  static const char *const own_keys[] = { "at",         "monster",   "item", "id", "mind",
                                          "aggravated", "waypoints", "hand", NULL };
  g_autoptr (GString) others = g_string_new (NULL);
  LwFigure figure = { kind };

  if (!read_cell (lw_node_get (node, "at"), origin, &figure.at))
    return;

  /* What the player is belongs to the level; only where they stand is part of its map. */
  if (kind != LW_FIGURE_PLAYER)
    {
      for (guint i = 0; i < node->entries.len; i++)
        if (lw_keyword_find (own_keys, node->entries.items[i].key->text) < 0)
          {
            g_autofree char *key = lw_sharing_copy (node->entries.items[i].key);
            g_autofree char *value = lw_sharing_copy (node->entries.items[i].value);

            g_string_append_printf (others, ", %s: %s", key, value);
          }
      figure.name = read_text (stamp->arena, node, name_keys[kind]);
      figure.id = read_text (stamp->arena, node, "id");
      figure.mind = read_text (stamp->arena, node, "mind");
      figure.hand = read_hand (stamp->arena, node);
      figure.other_keys = lw_arena_strdup (stamp->arena, others->str);
      figure.aggravated = read_cells (stamp->arena, lw_node_get (node, "aggravated"), origin);
      figure.waypoints = read_cells (stamp->arena, lw_node_get (node, "waypoints"), origin);
    }
  if (kind == LW_FIGURE_PLAYER || figure.name != NULL)
    g_array_append_val (stamp->figures, figure);
}

static void
capture_figures (LwStamp *stamp, LwFigureKind kind, const LwNode *list, const LwArea *area)
{
  for (guint i = 0; i < lw_node_count_items (list); i++)
    {
      LwCell at;

      if (read_cell (lw_node_get (lw_node_item (list, i), "at"), (LwCell){ 0, 0 }, &at)
          && lw_area_holds (area, at))
        lw_stamp_add_figure (stamp, kind, lw_node_item (list, i), area->low);
    }
}

LwStamp *
lw_stamp_capture (LwProject *project, const LwModel *model, const LwArea *area)
{
  LwStamp *stamp = lw_stamp_new (lw_area_get_size (area).x, lw_area_get_size (area).y);
  g_autoptr (LwYamlEdit) text = lw_yaml_edit_new (project, model->file);
  g_autoptr (GArray) cells = lw_area_list (area);
  g_autofree guint16 *indexes = g_new0 (guint16, model->terrains.len);

  for (guint i = 0; i < cells->len; i++)
    {
      LwCell cell = g_array_index (cells, LwCell, i);
      int from = cell.y * model->level.width + cell.x;
      int to = (cell.y - area->low.y) * stamp->width + cell.x - area->low.x;
      int terrain = model->level.cells[from];

      if (terrain != LW_VOID && indexes[terrain] == 0)
        indexes[terrain] = lw_stamp_add_terrain (stamp, model->terrains.items[terrain].def.name);
      stamp->cells[to] = indexes[terrain];
      stamp->dark[to] = model->level.dark[from];
    }
  capture_figures (stamp, LW_FIGURE_ITEM, lw_yaml_edit_get (text, "items"), area);
  capture_figures (stamp, LW_FIGURE_PLAYER, lw_yaml_edit_get (text, "player"), area);
  capture_figures (stamp, LW_FIGURE_MONSTER, lw_yaml_edit_get (text, "actors"), area);
  return stamp;
}

static void
transform_cells (LwCells cells, LwTransform transform)
{
  for (guint i = 0; i < cells.len; i++)
    cells.items[i] = lw_transform_apply (transform, cells.items[i]);
}

void
lw_stamp_turn (LwStamp *stamp, LwTurning turning)
{
  LwCell size = { stamp->width, stamp->height };
  LwTransform transform = lw_transform_turn (turning, size);
  g_autofree guint16 *cells = g_memdup2 (stamp->cells, sizeof *cells * size.x * size.y);
  g_autofree guint8 *dark = g_memdup2 (stamp->dark, sizeof *dark * size.x * size.y);

  if (turning >= LW_ROTATE_CLOCKWISE)
    {
      stamp->width = size.y;
      stamp->height = size.x;
    }
  for (int i = 0; i < size.x * size.y; i++)
    {
      LwCell to = lw_transform_apply (transform, (LwCell){ i % size.x, i / size.x });

      stamp->cells[to.y * stamp->width + to.x] = cells[i];
      stamp->dark[to.y * stamp->width + to.x] = dark[i];
    }
  for (guint i = 0; i < stamp->figures->len; i++)
    {
      LwFigure *figure = &g_array_index (stamp->figures, LwFigure, i);

      figure->at = lw_transform_apply (transform, figure->at);
      transform_cells (figure->aggravated, transform);
      transform_cells (figure->waypoints, transform);
      if (figure->kind == LW_FIGURE_MONSTER && lw_transform_is_mirror (transform))
        figure->hand = figure->hand == LW_HAND_LEFT ? LW_HAND_RIGHT : LW_HAND_LEFT;
    }
}

int *
lw_stamp_find_terrains (const LwStamp *stamp, const LwModel *model)
{
  int *terrains = g_new (int, stamp->names->len);

  terrains[0] = -1;
  for (guint i = 1; i < stamp->names->len; i++)
    {
      int terrain = lw_model_find (model, LW_KIND_TERRAIN, stamp->names->pdata[i]);

      terrains[i] = terrain >= 0 ? terrain : model->settings.default_floor;
    }
  return terrains;
}

gboolean
lw_figure_get_look (const LwFigure *figure, const LwModel *model, const char **token,
                    LwColor *color)
{
  gboolean is_item = figure->kind == LW_FIGURE_ITEM;
  int index = figure->kind == LW_FIGURE_PLAYER
                  ? 0
                  : lw_model_find (model, is_item ? LW_KIND_ITEM : LW_KIND_MONSTER, figure->name);
  const LwMonster *body = &model->player;

  if (index < 0)
    return FALSE;
  if (figure->kind == LW_FIGURE_MONSTER)
    body = &model->monsters.items[index];
  *token = is_item ? model->items.items[index].token : body->token;
  *color = is_item ? model->items.items[index].color : body->color;
  return TRUE;
}

static void
append_text (GString *text, const char *key, const char *value)
{
  g_autofree char *quoted = value != NULL ? lw_quote (value) : NULL;

  if (quoted != NULL)
    g_string_append_printf (text, "%s: %s, ", key, quoted);
}

static void
append_cells (GString *text, const char *opening, const char *closing, LwCells cells, LwCell shift,
              const LwLevel *level)
{
  gsize length = text->len;

  for (guint i = 0; i < cells.len; i++)
    {
      LwCell cell = lw_cell_add (cells.items[i], shift);

      if (level == NULL || lw_cell_within (cell, level->width, level->height))
        g_string_append_printf (text, "%s[%d, %d]", text->len == length ? opening : ", ", cell.x,
                                cell.y);
    }
  g_string_append (text, text->len > length ? closing : "");
}

char *
lw_figure_to_yaml (const LwFigure *figure, LwCell shift, const LwLevel *level)
{
  GString *text = g_string_new ("{");

  append_text (text, "id", figure->id);
  append_text (text, name_keys[figure->kind], figure->name);
  append_text (text, "mind", figure->mind);
  g_string_append_printf (text, "at: [%d, %d]%s", figure->at.x + shift.x, figure->at.y + shift.y,
                          figure->other_keys != NULL ? figure->other_keys : "");
  if (figure->hand == LW_HAND_LEFT)
    g_string_append_printf (text, ", hand: %s", lw_hand_names[figure->hand]);
  append_cells (text, ", aggravated: ", "", figure->aggravated, shift, level);
  append_cells (text, ", waypoints: [", "]", figure->waypoints, shift, level);
  return g_string_free (g_string_append_c (text, '}'), FALSE);
}
