#include "core/edit/lw-legend.h"

#include "core/edit/lw-gather.h"
#include "core/edit/lw-quote.h"

/* Thousands of characters in a row, each a token by itself: more than there can be terrains. */
#define FIRST_IDEOGRAPH 0x4e00

LwLegend *
lw_legend_new (const LwModel *model, gboolean for_new_level)
{
  LwLegend *legend = g_new (LwLegend, 1);

  *legend = (LwLegend){ model, for_new_level, g_new0 (char *, model->terrains.len),
                        g_array_new (FALSE, FALSE, sizeof (LwLegendEntry)) };
  return legend;
}

void
lw_legend_free (LwLegend *legend)
{
  for (guint i = 0; i < legend->model->terrains.len; i++)
    g_free (legend->tokens[i]);
  g_free (legend->tokens);
  g_array_unref (legend->added);
  g_free (legend);
}

static gboolean
is_taken (const LwLegend *legend, const char *token)
{
  const LwModel *model = legend->model;

  for (guint i = 0; i < model->terrains.len; i++)
    if (g_strcmp0 (model->terrains.items[i].token, token) == 0
        || g_strcmp0 (legend->tokens[i], token) == 0)
      return TRUE;
  for (guint i = 0; i < model->level.legend.len; i++)
    if (g_str_equal (model->level.legend.items[i].token, token))
      return TRUE;
  return FALSE;
}

/* A letter of the terrain's name is the easiest to remember. */
static char *
make_up_token (const LwLegend *legend, const char *name)
{
  g_autofree char *wishes = g_strconcat (name, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS, NULL);

  for (const char *wish = wishes; *wish != '\0'; wish++)
    if (g_ascii_isalnum (*wish) && !is_taken (legend, (char[]){ *wish, '\0' }))
      return g_strndup (wish, 1);

  for (gunichar character = FIRST_IDEOGRAPH;; character++)
    {
      g_autofree char *token = g_ucs4_to_utf8 (&character, 1, NULL, NULL, NULL);

      if (!is_taken (legend, token))
        return g_steal_pointer (&token);
    }
}

const char *
lw_legend_get_token (LwLegend *legend, int terrain)
{
  const LwTerrain *definition = &legend->model->terrains.items[terrain];

  if (terrain == LW_VOID)
    return LW_VOID_TOKEN;

  if (legend->tokens[terrain] == NULL)
    legend->tokens[terrain] = g_strdup (
        legend->for_new_level ? definition->token : lw_model_token_for (legend->model, terrain));

  if (legend->tokens[terrain] == NULL)
    {
      LwLegendEntry entry;

      legend->tokens[terrain] = make_up_token (legend, definition->def.name);
      entry = (LwLegendEntry){ legend->tokens[terrain], terrain };
      g_array_append_val (legend->added, entry);
    }
  return legend->tokens[terrain];
}

void
lw_legend_append_added (const LwLegend *legend, GString *text)
{
  if (legend->added->len > 0)
    g_string_append (text, "legend:\n");

  for (guint i = 0; i < legend->added->len; i++)
    {
      const LwLegendEntry *entry = &g_array_index (legend->added, LwLegendEntry, i);
      g_autofree char *token = lw_quote (entry->token);
      g_autofree char *name = lw_quote (legend->model->terrains.items[entry->terrain].def.name);

      g_string_append_printf (text, "  %s: %s\n", token, name);
    }
}

void
lw_legend_append_map (GString *text, const LwModel *model)
{
  const LwLevel *level = &model->level;
  g_autoptr (LwLegend) legend = lw_legend_new (model, TRUE);
  g_autoptr (GString) map = g_string_new (NULL);
  g_autoptr (GString) dark = g_string_new (NULL);

  for (int y = 0, i = 0; y < level->height; y++)
    {
      gsize kept = map->len;

      for (int x = 0; x < level->width; x++, i++)
        {
          g_string_append (map, lw_legend_get_token (legend, level->cells[i]));
          g_string_append_c (dark, level->dark[i] ? 'x' : '.');
          kept = level->cells[i] != LW_VOID ? map->len : kept;
        }
      g_string_append_c (g_string_truncate (map, kept), '\n');
      g_string_append_c (dark, '\n');
    }
  lw_gather_append_block (text, "map", map->str);
  if (strchr (dark->str, 'x') != NULL)
    lw_gather_append_block (text, "dark", dark->str);
  lw_legend_append_added (legend, text);
}
