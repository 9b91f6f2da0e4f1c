#include "core/edit/lw-mentions.h"

#include <glib/gi18n.h>

static void
add_model (LwCensus *census, LwProject *project, const char *file)
{
  g_autoptr (LwDiagnostics) diagnostics = lw_diagnostics_new ();
  LwModel *model = lw_project_load (project, file, diagnostics);

  if (model != NULL)
    g_ptr_array_add (census->models, model);
  else if (census->broken == NULL)
    census->broken = g_strdup (file);
}

LwCensus *
lw_census_new (LwProject *project)
{
  LwCensus *census = g_new0 (LwCensus, 1);
  g_auto (GStrv) levels = lw_project_list_levels (project);
  const char *opened = lw_project_get_opened_file (project);

  census->models = g_ptr_array_new_with_free_func ((GDestroyNotify) lw_model_unref);
  if (lw_project_get_project_file (project) != NULL)
    add_model (census, project, lw_project_get_project_file (project));
  if (opened != NULL && !g_strv_contains ((const char *const *) levels, opened))
    add_model (census, project, opened);
  for (guint i = 0; levels[i] != NULL; i++)
    add_model (census, project, levels[i]);
  return census;
}

void
lw_census_free (LwCensus *census)
{
  g_ptr_array_unref (census->models);
  g_free (census->broken);
  g_free (census);
}

gboolean
lw_census_check_whole (const LwCensus *census, GError **error)
{
  if (census->broken != NULL)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                 _ ("Mend the errors in “%s” first: it may use this name"), census->broken);
  return census->broken == NULL;
}

static gboolean
is_painted (const LwLevel *level, int terrain)
{
  for (int i = 0; i < level->width * level->height; i++)
    if (level->cells[i] == terrain)
      return TRUE;
  return FALSE;
}

static void
add_mentions (GArray *mentions, const LwModel *model, LwKind kind, const char *name)
{
  int index = lw_model_find (model, kind, name);

  for (guint i = 0; i < model->mentions.len; i++)
    if (model->mentions.items[i].kind == kind && model->mentions.items[i].index == index)
      g_array_append_val (mentions, model->mentions.items[i]);
  if (kind == LW_KIND_TERRAIN && is_painted (&model->level, index))
    g_array_append_vals (mentions,
                         &(LwMention){ model->level.origin, kind, index, LW_MENTION_PAINTS }, 1);
}

static int
compare_places (gconstpointer a, gconstpointer b)
{
  const LwMention *first = a;
  const LwMention *second = b;
  int order = strcmp (first->span.file, second->span.file);

  return order != 0
             ? order
             : (first->span.start > second->span.start) - (first->span.start < second->span.start);
}

GArray *
lw_census_find_mentions (const LwCensus *census, LwKind kind, const char *name)
{
  GArray *mentions = g_array_new (FALSE, FALSE, sizeof (LwMention));
  guint n_kept = 0;

  for (guint i = 0; i < census->models->len; i++)
    add_mentions (mentions, census->models->pdata[i], kind, name);

  g_array_sort (mentions, compare_places);
  for (guint i = 0; i < mentions->len; i++)
    if (n_kept == 0
        || compare_places (&g_array_index (mentions, LwMention, i),
                           &g_array_index (mentions, LwMention, n_kept - 1))
               != 0)
      g_array_index (mentions, LwMention, n_kept++) = g_array_index (mentions, LwMention, i);
  return g_array_set_size (mentions, n_kept);
}
