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
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
                           _ ("The last row and the last column of a map cannot be all void"));
      return FALSE;
    }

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
