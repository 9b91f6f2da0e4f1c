#include "core/edit/lw-template.h"

#include "core/edit/lw-legend.h"
#include "core/edit/lw-quote.h"
#include "core/format/lw-load.h"

/* Comments are not translated, so that a file is the same whoever made it. */
static GString *
start_with_comment (const char *comment)
{
  GString *text = g_string_new (comment);

  g_string_replace (text, "\n", "\n# ", 0);
  return g_string_append_c (g_string_prepend (text, "# "), '\n');
}

GString *
lw_template_project (const char *preset)
{
  GString *text = start_with_comment (
      "What every level of this project shares. The preset brings terrain, minds and\n"
      "monsters; the included files add yours.");
  g_autofree char *name = lw_quote (preset);

  g_string_append_printf (text, "format: %d\npreset: %s\ninclude:\n  - %s\n", LW_YAML_FORMAT, name,
                          LW_TEMPLATE_MONSTERS_FILE);
  return text;
}

GString *
lw_template_monsters (void)
{
  GString *text = start_with_comment (
      "Your monsters. Copy an entry to make another, and give it a “mind” to change\n"
      "how it behaves.");

  return g_string_append (text, "monsters:\n"
                                "  - name: Gremlin\n"
                                "    token: g\n"
                                "    color: green\n"
                                "    hp: 6\n"
                                "    strength: 2\n");
}

static void
append_include (GString *text, const char *name, gboolean is_first)
{
  g_autofree char *path = g_path_is_absolute (name) ? g_strdup (name)
                                                    : g_strconcat ("../", name, NULL);
  g_autofree char *quoted = lw_quote (path);

  g_string_append_printf (text, "%s  - %s\n", is_first ? "include:\n" : "", quoted);
}

GString *
lw_template_opening (const char *preset, const char *included)
{
  GString *text = g_string_new (NULL);

  if (preset != NULL)
    g_string_append_printf (text, "preset: %s\n", preset);
  if (included != NULL)
    append_include (text, included, TRUE);
  return text;
}

GString *
lw_template_lone_opening (const LwModel *model, const char *preset)
{
  GString *text = lw_template_opening (preset, NULL);
  gsize bare_length = text->len;

  for (guint i = 0; i < model->sources.len; i++)
    {
      const char *name = model->sources.items[i].name;

      if (!g_str_has_prefix (name, LW_PRESET_PREFIX)
          && !(lw_model_has_map (model) && g_str_equal (name, model->file)))
        append_include (text, name, text->len == bare_length);
    }
  return text;
}

/* The keys that give a level in levels/ the definitions of @model. */
static void
append_sources (GString *text, const LwModel *model)
{
  g_autoptr (GString) opening = NULL;

  for (guint i = 0; i < model->sources.len; i++)
    if (g_str_equal (model->sources.items[i].name, LW_TEMPLATE_UNNAMED_LEVEL))
      {
        g_string_append (text, g_bytes_get_data (model->sources.items[i].text, NULL));
        return;
      }
  if (model->project_file != NULL)
    return;
  opening = lw_template_lone_opening (model, model->preset);
  g_string_append (text, opening->str);
}

int
lw_template_blank_terrain (const LwModel *model, int width, int height, LwCell cell)
{
  return cell.x == 0 || cell.y == 0 || cell.x == width - 1 || cell.y == height - 1
             ? model->settings.default_wall
             : model->settings.default_floor;
}

GString *
lw_template_level (const LwModel *model, int width, int height)
{
  GString *text = start_with_comment (
      "Paint the map or type it here. A cell is [x, y], from [0, 0] at the top left.");
  g_autoptr (LwLegend) legend = lw_legend_new (model, TRUE);

  append_sources (text, model);
  g_string_append (text, "map: |\n");
  for (int y = 0; y < height; y++)
    {
      g_string_append (text, "  ");
      for (int x = 0; x < width; x++)
        g_string_append (
            text, lw_legend_get_token (
                      legend, lw_template_blank_terrain (model, width, height, (LwCell){ x, y })));
      g_string_append_c (text, '\n');
    }
  lw_legend_append_added (legend, text);
  g_string_append_printf (text, "player: {at: [%d, %d]}\n", width / 2, height / 2);
  return text;
}

static void
append_cast (GString *text, const LwModel *model)
{
  const LwLevel *level = &model->level;

  if (lw_cell_is_set (level->actors.items->at))
    g_string_append_printf (text, "player: {at: [%d, %d]}\n", level->actors.items->at.x,
                            level->actors.items->at.y);
  for (guint i = LW_PLAYER + 1; i < level->actors.len; i++)
    {
      const LwPlacement *actor = &level->actors.items[i];
      g_autofree char *id = lw_quote (actor->id);
      g_autofree char *name = lw_quote (model->monsters.items[actor->monster].def.name);

      g_string_append_printf (text, "%s  - {id: %s, monster: %s, at: [%d, %d]}\n",
                              i == LW_PLAYER + 1 ? "actors:\n" : "", id, name, actor->at.x,
                              actor->at.y);
    }
  for (guint i = 0; i < level->items.len; i++)
    {
      const LwPlacedItem *item = &level->items.items[i];
      g_autofree char *name = lw_quote (model->items.items[item->item].def.name);

      g_string_append_printf (text, "%s  - {item: %s, at: [%d, %d]}\n", i == 0 ? "items:\n" : "",
                              name, item->at.x, item->at.y);
    }
}

void
lw_template_append_level (GString *text, const LwModel *made)
{
  lw_legend_append_map (text, made);
  append_cast (text, made);
}

GString *
lw_template_sources (const LwModel *made, const char *sources)
{
  GString *text = g_string_new (sources);

  if (sources == NULL)
    append_sources (text, made->lender);
  return text;
}

GString *
lw_template_generated (const LwModel *generated, const char *sources)
{
  const LwLevel *level = &generated->level;
  g_autoptr (GString) opening = lw_template_sources (generated, sources);
  GString *text = start_with_comment (
      "A generated level, yours to change. Its stairs lead to the next depth of the same seed.");

  g_string_append_printf (text, "%sseed: %" G_GINT64_FORMAT "\ndepth: %d\nlayout: %s\n",
                          opening->str, level->seed, level->depth, lw_layout_names[level->layout]);
  lw_template_append_level (text, generated);
  return text;
}
