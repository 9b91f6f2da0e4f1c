#include "core/edit/lw-report.h"

#include "core/edit/lw-gather.h"
#include "core/edit/lw-yaml-sharing.h"
#include "core/format/lw-load.h"

static void
append_player (GString *text, GPtrArray *files, const LwPlacement *player)
{
  lw_gather_append_keys (text, files, "player", &lw_player_schema,
                         (const char *[]){ "at", "hp", "max_hp", NULL });
  if (lw_cell_is_set (player->at))
    g_string_append_printf (text, "  at: [%d, %d]\n", player->at.x, player->at.y);
  g_string_append_printf (text, "  hp: %d\n  max_hp: %d\n", player->hp, player->max_hp);
}

static void
append_own_keys (GString *text, const LwNode *root)
{
  static const char *const keys[] = { "description", "depth", "layout", "legend", "map", "dark" };
  const LwNode *actors = lw_node_get (root, "actors");

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      const LwNode *value = lw_node_get (root, keys[i]);

      if (value != NULL && value->style == LW_STYLE_LITERAL)
        lw_gather_append_block (text, keys[i], value->text);
      else if (value != NULL)
        lw_gather_append_value (text, "", keys[i], value);
    }
  for (guint i = 0; i < lw_node_count_items (actors); i++)
    {
      g_autofree char *actor = lw_sharing_copy (lw_node_item (actors, i));

      g_string_append_printf (text, "%s  - %s\n", i == 0 ? "actors:\n" : "", actor);
    }
}

static void
append_level (GString *text, const LwModel *model, guint floor, guint n_floors)
{
  const LwNode *root;
  g_autoptr (GPtrArray) files = lw_gather_parse (model, FALSE, &root);
  g_autoptr (LwModel) below = floor < n_floors && model->next_file != NULL ? lw_load_next (model)
                                                                           : NULL;

  g_string_append_printf (text, "format: %d\npreset: %s\n", LW_YAML_FORMAT, model->preset);
  append_own_keys (text, root);
  append_player (text, files, &model->level.actors.items[LW_PLAYER]);
  lw_gather_append_keys (text, files, "settings", &lw_settings_schema, (const char *[]){ NULL });
  for (LwKind kind = 0; kind < LW_N_KINDS; kind++)
    lw_gather_append_definitions (text, files, kind, TRUE);

  if (below != NULL)
    {
      g_autoptr (GString) inner = g_string_new (NULL);

      append_level (inner, below, floor + 1, n_floors);
      g_string_append_printf (text, "next: report-floor-%u\n", floor + 1);
      lw_gather_append_block (text, "next_text", inner->str);
    }
}

char *
lw_report_write (const LwModel *model, gint64 seed, LwInputs script, guint n_floors, int turn)
{
  g_autofree char *inputs = lw_inputs_to_string (script);
  GString *text = g_string_new (NULL);

  g_string_printf (text, "# A Lurkwright report. Open it, and go to turn %d.\n", turn);
  append_level (text, model, 1, n_floors);
  g_string_append_printf (text, "seed: %" G_GINT64_FORMAT "\nscript: %s\n", seed, inputs);
  return g_string_free (text, FALSE);
}
