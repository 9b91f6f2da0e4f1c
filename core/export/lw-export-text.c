#include "core/edit/lw-legend.h"
#include "core/export/lw-export.h"

static void
draw (const LwLevel *level, const char **tokens, LwCell at, const char *token)
{
  if (lw_cell_is_set (at))
    tokens[at.y * level->width + at.x] = token;
}

char *
lw_export_text (const LwModel *model, gboolean shows_cast)
{
  const LwLevel *level = &model->level;
  g_autoptr (LwLegend) legend = lw_legend_new (model, FALSE);
  g_autofree const char **tokens = g_new0 (const char *, (gsize) level->width * level->height);
  GString *text = g_string_new (NULL);

  for (guint i = 0; shows_cast && i < level->items.len; i++)
    draw (level, tokens, level->items.items[i].at,
          model->items.items[level->items.items[i].item].token);
  for (guint i = 0; shows_cast && i < level->actors.len; i++)
    draw (level, tokens, level->actors.items[i].at,
          lw_model_body (model, &level->actors.items[i])->token);

  for (int i = 0; i < level->width * level->height; i++)
    {
      g_string_append (text, tokens[i] != NULL ? tokens[i]
                                               : lw_legend_get_token (legend, level->cells[i]));
      if ((i + 1) % level->width == 0)
        g_string_append_c (text, '\n');
    }
  return g_string_free (text, FALSE);
}
