#include "core/edit/lw-map-edit.h"

#include "core/base/lw-text.h"
#include "core/edit/lw-legend.h"
#include "core/edit/lw-quote.h"

#include <glib/gi18n.h>

#define DARK_TOKEN "x"
#define LIT_TOKEN "."

/* The map or the mask, and what is to be written over it. */
typedef struct
{
  const char *key;
  const char *padding;  /* what the cells past a row's end are */
  const char **changes; /* a token or NULL for each cell; NULL while there are none */
  int last_row;         /* that has a change */
} Layer;

static gsize
count_cells (const LwLevel *level)
{
  return (gsize) level->width * level->height;
}

static void
change_cell (Layer *layer, const LwLevel *level, gsize index, const char *token)
{
  if (layer->changes == NULL)
    layer->changes = g_new0 (const char *, count_cells (level));
  layer->changes[index] = token;
  layer->last_row = (int) (index / level->width);
}

/* Cells that do not change keep their token, even where a terrain has several. */
static char *
paint_row (const char *old, const char *const *changes, int width, const char *padding)
{
  GString *row = g_string_sized_new (width);

  while (width > 0 && changes[width - 1] == NULL)
    width--;

  for (int x = 0; x < width; x++)
    {
      const char *end = *old != '\0' ? lw_token_end (old) : old;

      if (changes[x] != NULL)
        g_string_append (row, changes[x]);
      else if (end == old)
        g_string_append (row, padding);
      else
        g_string_append_len (row, old, end - old);
      old = end;
    }
  return g_string_free (g_string_append (row, old), FALSE);
}

/* The rows as written, without blank ones at the end. */
static GPtrArray *
read_rows (const LwNode *node)
{
  GPtrArray *rows = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  g_autofree char **lines = g_strsplit (
      lw_node_is_null (node) || node->text == NULL ? "" : node->text, "\n", -1);
  guint n_kept = 0;

  for (guint y = 0; lines[y] != NULL; y++)
    {
      g_ptr_array_add (rows, lines[y]);
      if (lines[y][strspn (lines[y], " \t\r")] != '\0')
        n_kept = y + 1;
    }
  g_ptr_array_set_size (rows, (int) n_kept);
  return rows;
}

static void
write_layer (LwYamlEdit *edit, const LwLevel *level, const Layer *layer)
{
  g_autoptr (GPtrArray) rows = NULL;
  int height;

  if (layer->changes == NULL)
    return;

  rows = read_rows (lw_yaml_edit_get (edit, layer->key));
  /* A new mask shows the whole map; a short one grows only as far as it must. */
  height = rows->len == 0 ? level->height
                          : MAX (MIN ((int) rows->len, level->height), layer->last_row + 1);
  while (rows->len < (guint) height)
    g_ptr_array_add (rows, g_strnfill (level->width, *layer->padding));

  for (int y = 0; y < height; y++)
    {
      g_autofree char *old = rows->pdata[y];

      rows->pdata[y] = paint_row (old, layer->changes + (gsize) y * level->width, level->width,
                                  layer->padding);
    }
  lw_yaml_edit_set_rows (edit, layer->key, (const char *const *) rows->pdata, "map");
}

static void
write_legend (LwYamlEdit *edit, const LwLegend *legend)
{
  for (guint i = 0; i < legend->added->len; i++)
    {
      const LwLegendEntry *entry = &g_array_index (legend->added, LwLegendEntry, i);
      g_autofree char *name = lw_quote (legend->model->terrains.items[entry->terrain].def.name);

      lw_yaml_edit_add_key (edit, "legend", entry->token, name);
    }
}

/* Whether a run of cells had something on it, and would be all void. */
static gboolean
empties (const guint16 *before, const guint16 *after, gsize first, gsize stride, gsize end)
{
  gboolean changed = FALSE;

  for (gsize i = first; i < end; i += stride)
    {
      if (after[i] != LW_VOID)
        return FALSE;
      changed |= before[i] != LW_VOID;
    }
  return changed;
}

/* Void is written as spaces, and those at the far edges do not count towards a map's size. */
static gboolean
would_shrink (const LwLevel *level, const guint16 *cells)
{
  gsize n_cells = count_cells (level);

  return empties (level->cells, cells, n_cells - level->width, 1, n_cells)
         || empties (level->cells, cells, level->width - 1, level->width, n_cells);
}

static gboolean
refuse_void_edge (GError **error)
{
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
                       _ ("The last row and the last column of a map cannot be all void"));
  return FALSE;
}

gboolean
lw_map_edit_paint (LwYamlEdit *edit, const LwModel *model, const LwDab *dabs, guint n_dabs,
                   GError **error)
{
  const LwLevel *level = &model->level;
  g_autofree guint16 *cells = g_memdup2 (level->cells, count_cells (level) * sizeof *cells);
  g_autofree guint8 *dark = g_memdup2 (level->dark, count_cells (level));
  g_autoptr (LwLegend) legend = lw_legend_new (model, FALSE);
  Layer map = { "map", LW_VOID_TOKEN }, mask = { "dark", LIT_TOKEN };

  if (!lw_model_has_map (model))
    return TRUE;

  for (const LwDab *dab = dabs; dab != dabs + n_dabs; dab++)
    {
      if (!lw_cell_within (dab->at, level->width, level->height))
        continue;
      if (dab->terrain >= 0)
        cells[dab->at.y * level->width + dab->at.x] = (guint16) dab->terrain;
      if (dab->dark >= 0)
        dark[dab->at.y * level->width + dab->at.x] = (guint8) dab->dark;
    }
  if (would_shrink (level, cells))
    return refuse_void_edge (error);

  for (gsize i = 0; i < count_cells (level); i++)
    {
      if (cells[i] != level->cells[i])
        change_cell (&map, level, i, lw_legend_get_token (legend, cells[i]));
      if (dark[i] != level->dark[i])
        change_cell (&mask, level, i, dark[i] ? DARK_TOKEN : LIT_TOKEN);
    }
  write_layer (edit, level, &map);
  write_layer (edit, level, &mask);
  write_legend (edit, legend);
  g_free (map.changes);
  g_free (mask.changes);
  return TRUE;
}

/* @old has @old_width cells, of which those past its end are @padding. */
static char *
shift_row (const char *old, int old_width, int width, int shift, const char *padding,
           const char *fresh)
{
  GString *row = g_string_sized_new (width);

  for (int x = MIN (shift, 0); x < width; x++)
    {
      gboolean is_old = x >= shift && x < shift + old_width;
      const char *end = is_old && *old != '\0' ? lw_token_end (old) : old;

      if (x >= 0 && end != old)
        g_string_append_len (row, old, end - old);
      else if (x >= 0)
        g_string_append (row, is_old ? padding : fresh);
      old = end;
    }
  return g_strchomp (g_string_free (row, FALSE));
}

static void
resize_layer (LwYamlEdit *edit, const LwLevel *level, Layer layer, LwCell size, LwCell shift,
              const char *fresh)
{
  g_autoptr (GPtrArray) old = read_rows (lw_yaml_edit_get (edit, layer.key));
  g_autoptr (GPtrArray) rows = g_ptr_array_new_null_terminated (size.y, g_free, TRUE);

  if (old->len == 0)
    return;
  for (int y = -shift.y; y < size.y - shift.y; y++)
    g_ptr_array_add (rows, shift_row (y >= 0 && y < (int) old->len ? old->pdata[y] : "",
                                      y >= 0 && y < level->height ? level->width : 0, size.x,
                                      shift.x, layer.padding, fresh));
  lw_yaml_edit_set_rows (edit, layer.key, (const char *const *) rows->pdata, NULL);
}

/* Whether @count cells from @first, which may lie off the map, are all the map's own void. */
static gboolean
is_void_run (const LwLevel *level, LwCell first, LwCell step, int count)
{
  for (LwCell cell = first; count-- > 0; cell = lw_cell_add (cell, step))
    if (!lw_cell_within (cell, level->width, level->height)
        || level->cells[cell.y * level->width + cell.x] != LW_VOID)
      return FALSE;
  return TRUE;
}

gboolean
lw_map_edit_resize (LwYamlEdit *edit, const LwModel *model, LwCell size, LwCell shift,
                    GError **error)
{
  const LwLevel *level = &model->level;
  g_autoptr (LwLegend) legend = lw_legend_new (model, FALSE);
  LwCell last = { size.x - 1 - shift.x, size.y - 1 - shift.y };
  gboolean grows = shift.x > 0 || shift.y > 0 || last.x >= level->width || last.y >= level->height;

  if (is_void_run (level, last, lw_direction_steps[LW_WEST], size.x)
      || is_void_run (level, last, lw_direction_steps[LW_NORTH], size.y))
    return refuse_void_edge (error);
  resize_layer (
      edit, level, (Layer){ "map", LW_VOID_TOKEN }, size, shift,
      lw_legend_get_token (legend, grows ? MAX (model->settings.default_floor, LW_VOID) : LW_VOID));
  resize_layer (edit, level, (Layer){ "dark", LIT_TOKEN }, size, shift, LIT_TOKEN);
  write_legend (edit, legend);
  return TRUE;
}
