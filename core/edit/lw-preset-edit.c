#include "core/edit/lw-preset-edit.h"

#include "core/edit/lw-level-edit.h"
#include "core/edit/lw-mentions.h"
#include "core/edit/lw-quote.h"
#include "core/edit/lw-trial.h"

#include <glib/gi18n.h>

typedef struct
{
  LwProject *project;
  const char *preset;
  LwYamlEdits *edits;
  GPtrArray *swaps;
  gboolean for_project;
} Move;

static LwYamlEdit *
edit_for (Move *move, const char *file)
{
  return lw_yaml_edits_get (move->edits, move->project, file);
}

static gboolean
check_loads (Move *move, const char *file, GError **error)
{
  g_autoptr (GError) problem = NULL;

  if (!lw_trial_check (move->edits, move->project, file, &problem))
    g_set_error (
        error, G_IO_ERROR, G_IO_ERROR_BUSY,
        _ ("The preset is unchanged, because “%s” lacks something that is in use (%s). Customise that definition first, to take it along."),
        move->preset, problem->message);
  return problem == NULL;
}

static void
carry_terrain (Move *move, const LwModel *old, const LwModel *new, const LwTerrain *terrain)
{
  int same = lw_model_find (new, LW_KIND_TERRAIN, terrain->def.name);

  for (guint i = 0; i < old->level.legend.len; i++)
    if (g_str_equal (old->level.legend.items[i].token, terrain->token))
      return;

  if (same >= 0 && g_strcmp0 (new->terrains.items[same].token, terrain->token) != 0)
    {
      g_autofree char *name = lw_quote (terrain->def.name);

      lw_yaml_edit_add_key (edit_for (move, old->file), "legend", terrain->token, name);
    }
  for (guint i = 0; same < 0 && i < new->terrains.len; i++)
    if (g_strcmp0 (new->terrains.items[i].token, terrain->token) == 0)
      {
        g_autofree char *swap = g_strdup_printf ("%s → %s", terrain->def.name,
                                                 new->terrains.items[i].def.name);

        if (!g_ptr_array_find_with_equal_func (move->swaps, swap, g_str_equal, NULL))
          g_ptr_array_add (move->swaps, g_steal_pointer (&swap));
      }
}

static void
carry_map (Move *move, const LwModel *old)
{
  g_autoptr (LwModel) new = lw_level_load_definitions (move->project, old, move->preset, NULL);
  g_autofree gboolean *painted = g_new0 (gboolean, old->terrains.len);

  for (int i = 0; i < old->level.width * old->level.height; i++)
    painted[old->level.cells[i]] = TRUE;
  for (guint i = LW_VOID + 1; new != NULL &&i < old->terrains.len; i++)
    if (painted[i] && old->terrains.items[i].token != NULL
        && lw_span_is_stock (&old->terrains.items[i].def.origin))
      carry_terrain (move, old, new, &old->terrains.items[i]);
}

/* Whether @model would follow the preset of @file. */
static gboolean
follows (Move *move, const LwModel *model, const char *file)
{
  return g_str_equal (model->file, file)
         || (move->for_project
             && lw_node_is_null (lw_yaml_edit_get (edit_for (move, model->file), "preset")));
}

GStrv
lw_preset_change (LwProject *project, const char *file, const char *preset, GError **error)
{
  g_autoptr (LwCensus) census = lw_census_new (project);
  g_autoptr (LwYamlEdits) edits = lw_yaml_edits_new ();
  g_autoptr (GPtrArray) swaps = g_ptr_array_new_with_free_func (g_free);
  g_auto (GStrv) levels = lw_project_list_levels (project);
  Move move = { project, preset, edits, swaps,
                !g_strv_contains ((const char *const *) levels, file) };

  if (census->broken != NULL && (g_str_equal (file, census->broken) || move.for_project))
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                   _ ("Mend the errors in “%s” first: it may need this preset"), census->broken);
      return NULL;
    }

  lw_yaml_edit_set (edit_for (&move, file), "preset", preset);
  for (guint i = 0; i < census->models->len; i++)
    {
      const LwModel *model = census->models->pdata[i];

      if (!follows (&move, model, file))
        continue;
      carry_map (&move, model);
      if (!check_loads (&move, model->file, error))
        return NULL;
    }
  if (!lw_yaml_edits_commit (edits, project, _ ("Change Preset"), error))
    return NULL;
  g_ptr_array_add (swaps, NULL);
  return (GStrv) g_ptr_array_free (g_steal_pointer (&swaps), FALSE);
}
