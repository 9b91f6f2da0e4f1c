#include "core/edit/lw-level-text.h"

#include "core/edit/lw-gather.h"
#include "core/edit/lw-legend.h"
#include "core/edit/lw-level-files.h"
#include "core/edit/lw-quote.h"
#include "core/format/lw-sources.h"

static void
append_text (GString *text, const char *before, const char *value, const char *after)
{
  g_autofree char *quoted = lw_quote (value);

  g_string_append_printf (text, "%s%s%s", before, quoted, after);
}

static void
append_cell (GString *text, const char *before, LwCell cell, const char *after)
{
  g_string_append_printf (text, "%s[%d, %d]%s", before, cell.x, cell.y, after);
}

static void
append_includes (GString *text, const LwModel *model, const LwNode *list, const char *file)
{
  for (guint i = 0; i < lw_node_count_items (list); i++)
    {
      g_autofree char *name = lw_sources_resolve (model->file, lw_node_item (list, i)->text);
      g_autofree char *path = g_path_is_absolute (name) ? g_strdup (name)
                                                        : lw_level_path_between (file, name);

      append_text (text, i == 0 ? "include:\n  - " : "  - ", path, "\n");
    }
}

static void
append_player (GString *text, const LwModel *model, GPtrArray *files)
{
  const LwPlacement *player = &model->level.actors.items[LW_PLAYER];

  lw_gather_append_keys (text, files, "player", &lw_player_schema,
                         (const char *[]){ "at", "hp", "max_hp", "mind", NULL });
  if (lw_cell_is_set (player->at))
    append_cell (text, "  at: ", player->at, "\n");
  g_string_append_printf (text, "  hp: %d\n  max_hp: %d\n", player->hp, player->max_hp);
  if (model->player.mind >= 0)
    append_text (text, "  mind: ", model->rule_sets.items[model->player.mind].def.name, "\n");
}

static void
append_lists (GString *text, const LwPlacement *actor)
{
  for (guint i = 0; i < actor->statuses.len; i++)
    {
      const LwStartStatus *start = &actor->statuses.items[i];

      g_string_append (text, i == 0 ? ", status: [" : ", ");
      if (start->turns > 0)
        g_string_append_printf (text, "{%s: %d}", lw_status_names[start->status], start->turns);
      else
        g_string_append (text, lw_status_names[start->status]);
      g_string_append (text, i + 1 == actor->statuses.len ? "]" : "");
    }
  for (guint i = 0; i < actor->rolls.len; i++)
    g_string_append_printf (text, "%s%" G_GINT64_FORMAT "%s", i == 0 ? ", rolls: [" : ", ",
                            actor->rolls.items[i], i + 1 == actor->rolls.len ? "]" : "");
  for (guint i = 0; i < actor->waypoints.len; i++)
    append_cell (text, i == 0 ? ", waypoints: [" : ", ", actor->waypoints.items[i],
                 i + 1 == actor->waypoints.len ? "]" : "");
}

/* The id is always written, since the actor's dice derive from it. */
static void
append_actor (GString *text, const LwModel *model, const LwPlacement *actor)
{
  const LwMonster *body = lw_model_body (model, actor);

  append_text (text, "  - {id: ", actor->id, "");
  append_text (text, ", monster: ", body->def.name, "");
  append_cell (text, ", at: ", actor->at, "");
  if (actor->helper)
    g_string_append (text, ", helper: true");
  if (actor->faction != (actor->helper ? LW_FACTION_ALLY : LW_FACTION_MONSTER))
    append_text (text, ", faction: ", lw_faction_names[actor->faction], "");
  if (actor->mind != (body->mind >= 0 ? body->mind : model->settings.default_mind))
    append_text (text, ", mind: ", model->rule_sets.items[actor->mind].def.name, "");
  if (actor->hp != body->hp)
    g_string_append_printf (text, ", hp: %d", actor->hp);
  if (actor->max_hp != MAX (actor->hp, body->hp))
    g_string_append_printf (text, ", max_hp: %d", actor->max_hp);
  if (actor->hand != LW_HAND_RIGHT)
    append_text (text, ", hand: ", lw_hand_names[actor->hand], "");
  if (lw_cell_is_set (actor->aggravated))
    append_cell (text, ", aggravated: ", actor->aggravated, "");
  append_lists (text, actor);
  g_string_append (text, "}\n");
}

static void
append_items (GString *text, const LwModel *model, GPtrArray *files)
{
  if (!lw_gather_append_definitions (text, files, LW_KIND_ITEM, FALSE)
      && model->level.items.len > 0)
    g_string_append (text, "items:\n");
  for (guint i = 0; i < model->level.items.len; i++)
    {
      const LwPlacedItem *placed = &model->level.items.items[i];

      append_text (text, "  - {item: ", model->items.items[placed->item].def.name, "");
      append_cell (text, ", at: ", placed->at, "}\n");
    }
}

GString *
lw_level_text_write (const LwModel *model, const char *file)
{
  const LwLevel *level = &model->level;
  const LwNode *root;
  g_autoptr (GPtrArray) files = lw_gather_parse (model, file != NULL, &root);
  g_autofree char *script = lw_inputs_to_string (level->script);
  GString *text = g_string_new (NULL);

  /* Every level of the project reads that file as it is. */
  if (file != NULL && g_strcmp0 (model->file, model->project_file) == 0)
    {
      g_ptr_array_set_size (files, 0);
      root = NULL;
    }

  if (file == NULL || lw_node_get (root, "preset") != NULL)
    append_text (text, "preset: ", model->preset, "\n");
  if (file != NULL)
    append_includes (text, model, lw_node_get (root, "include"), file);
  lw_gather_append_keys (text, files, "settings", &lw_settings_schema, (const char *[]){ NULL });
  for (LwKind kind = 0; kind < LW_N_KINDS; kind++)
    if (kind != LW_KIND_ITEM)
      lw_gather_append_definitions (text, files, kind, FALSE);

  lw_legend_append_map (text, model);
  append_player (text, model, files);
  for (guint i = LW_PLAYER + 1; i < level->actors.len; i++)
    append_actor (g_string_append (text, i == LW_PLAYER + 1 ? "actors:\n" : ""), model,
                  &level->actors.items[i]);
  append_items (text, model, files);
  if (level->depth > 0)
    g_string_append_printf (text, "depth: %d\n", level->depth);
  g_string_append_printf (text, "seed: %" G_GINT64_FORMAT "\n", level->seed);
  if (level->script.len > 0)
    g_string_append_printf (text, "script: %s\n", script);
  return text;
}
