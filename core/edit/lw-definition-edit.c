#include "core/edit/lw-definition-edit.h"

#include "core/base/lw-text.h"
#include "core/edit/lw-definition-start.h"
#include "core/edit/lw-mentions.h"
#include "core/edit/lw-quote.h"
#include "core/model/lw-schema.h"

#include <glib/gi18n.h>

#define MOST_PLACES_NAMED 3

static int
find_item (const LwNode *list, const char *name)
{
  g_autofree char *wanted = lw_name_fold (name);

  for (int i = (int) lw_node_count_items (list) - 1; i >= 0; i--)
    {
      const LwNode *own = lw_node_get (lw_node_item (list, i), "name");
      g_autofree char *folded = own != NULL && own->kind == LW_NODE_SCALAR
                                    ? lw_name_fold (own->text)
                                    : NULL;

      if (g_strcmp0 (folded, wanted) == 0)
        return i;
    }
  return -1;
}

char *
lw_definition_find_path (LwYamlEdit *edit, LwKind kind, const char *name)
{
  const LwNode *list = lw_yaml_edit_get (edit, lw_kinds[kind].section);
  int item = find_item (list, name);

  if (item < 0)
    return NULL;
  return list->kind == LW_NODE_SEQUENCE ? g_strdup_printf ("%s/%d", lw_kinds[kind].section, item)
                                        : g_strdup (lw_kinds[kind].section);
}

const char *
lw_definition_home (const LwModel *model, LwKind kind)
{
  const char *level = lw_model_has_map (model) ? model->file : NULL;

  for (guint i = model->mentions.len; i-- > 0;)
    {
      const LwMention *mention = &model->mentions.items[i];

      if (mention->kind == kind && mention->role == LW_MENTION_DEFINES
          && !lw_span_is_stock (&mention->span) && g_strcmp0 (mention->span.file, level) != 0)
        return mention->span.file;
    }

  /* An included file may be a game's own, which wants none of our sections. */
  return model->project_file != NULL ? model->project_file : model->file;
}

char *
lw_definition_free_name (const LwModel *model, LwKind kind, const char *wish)
{
  char *name = g_strdup (wish);

  for (int number = 2; lw_model_find (model, kind, name) >= 0; number++)
    {
      g_free (name);
      name = g_strdup_printf ("%s %d", wish, number);
    }
  return name;
}

static LwYaml *
parse (GBytes *text)
{
  g_autoptr (LwDiagnostics) ignored = lw_diagnostics_new ();

  return lw_yaml_parse ("", text, ignored);
}

gboolean
lw_definition_add (LwProject *project, const LwModel *model, LwKind kind, const char *yaml,
                   GError **error)
{
  g_autoptr (LwYamlEdit) edit = lw_yaml_edit_new (project, lw_definition_home (model, kind));
  g_autoptr (GBytes) text = lw_text_take (g_string_new (yaml));
  g_autoptr (LwYaml) starter = parse (text);
  g_autofree char *line = NULL;
  g_autoptr (GBytes) fitted = NULL;
  g_autoptr (LwYaml) definition = NULL;

  g_return_val_if_fail (starter != NULL && lw_node_find (starter->root, "name") != NULL, FALSE);

  line = lw_definition_start (edit, model, kind, starter->root);
  fitted = lw_text_take (g_string_new (line));
  definition = parse (fitted);
  lw_yaml_edit_append_copy (edit, lw_kinds[kind].section, definition->root);
  return lw_yaml_edit_commit (edit, _ ("Add Definition"), error);
}

static void
set_key (LwYamlEdit *edit, const char *path, const char *key, const char *text)
{
  g_autofree char *key_path = g_strconcat (path, "/", key, NULL);
  g_autofree char *quoted = text != NULL ? lw_quote (text) : NULL;

  if (quoted != NULL)
    lw_yaml_edit_set (edit, key_path, quoted);
  else
    lw_yaml_edit_remove_key (edit, key_path);
}

static LwYaml *
parse_source (const LwModel *model, const char *file)
{
  const LwSource *source = model->sources.items;

  while (!g_str_equal (source->name, file))
    source++;
  return parse (source->text);
}

/* @own is the index of the definition that may have the name already, or -1. */
static gboolean
check_name (const LwModel *model, LwKind kind, int own, const char *name, GError **error)
{
  int holder = lw_model_find (model, kind, name);

  if (*name == '\0')
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
                         _ ("A name cannot be empty"));
  else if (holder >= 0 && holder != own)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_EXISTS, _ ("The name “%s” is taken"), name);
  else
    return TRUE;
  return FALSE;
}

gboolean
lw_definition_copy (LwProject *project, const LwModel *model, LwKind kind, int index,
                    const char *name, GError **error)
{
  const LwDefinition *original = lw_model_definition (model, kind, index);
  const char *section = lw_kinds[kind].section;
  gboolean replaces = lw_span_is_stock (&original->origin) && g_str_equal (name, original->name);
  g_autoptr (LwYaml) source = parse_source (model, original->origin.file);
  g_autoptr (LwYamlEdit) edit = lw_yaml_edit_new (project, lw_span_is_stock (&original->origin)
                                                               ? lw_definition_home (model, kind)
                                                               : original->origin.file);
  const LwNode *list = lw_node_get (source->root, section);
  g_autofree char *path = NULL;

  if (!check_name (model, kind, replaces ? index : -1, name, error))
    return FALSE;
  lw_yaml_edit_append_copy (edit, section, lw_node_item (list, find_item (list, original->name)));
  path = lw_definition_find_path (edit, kind, original->name);
  if (path != NULL && !replaces)
    set_key (edit, path, "name", name);
  if (path != NULL && !replaces && kind == LW_KIND_TERRAIN)
    {
      const LwTerrain *terrain = &model->terrains.items[index];

      set_key (edit, path, "glyph", terrain->glyph != NULL ? terrain->glyph : terrain->token);
      set_key (edit, path, "token", NULL);
    }
  return lw_yaml_edit_commit (edit, replaces ? _ ("Customise") : _ ("Duplicate"), error);
}

static gboolean
check_new_name (const LwCensus *census, LwKind kind, const char *old_name, const char *name,
                GError **error)
{
  for (guint i = 0; i < census->models->len; i++)
    {
      const LwModel *model = census->models->pdata[i];

      if (!check_name (model, kind, lw_model_find (model, kind, old_name), name, error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
check_not_used_by_stock (const GArray *mentions, const char *name, GError **error)
{
  for (guint i = 0; i < mentions->len; i++)
    if (lw_span_is_stock (&g_array_index (mentions, LwMention, i).span)
        && g_array_index (mentions, LwMention, i).role == LW_MENTION_REFERS)
      {
        g_set_error (
            error, G_IO_ERROR, G_IO_ERROR_BUSY,
            _ ("The preset refers to “%s”, so it must keep that name; duplicate it instead"), name);
        return FALSE;
      }
  return TRUE;
}

static gboolean
is_named_by_id (const LwLevel *level, int actor)
{
  for (guint i = 0; i < level->expect.len; i++)
    if (level->expect.items[i].actor == actor || level->expect.items[i].reaches.actor == actor
        || level->expect.items[i].avoids.actor == actor)
      return TRUE;
  for (guint i = 0; i < level->script.len; i++)
    if (g_strcmp0 (level->script.items[i].target, level->actors.items[actor].id) == 0)
      return TRUE;
  return FALSE;
}

/* An id that is made from the monster's name must be written down, if anything goes by it. */
static void
pin_ids (LwYamlEdit *edit, const LwModel *model, const char *monster)
{
  int index = lw_model_find (model, LW_KIND_MONSTER, monster);

  for (int actor = LW_PLAYER + 1; actor < (int) model->level.actors.len; actor++)
    if (model->level.actors.items[actor].monster == index && is_named_by_id (&model->level, actor))
      {
        g_autofree char *path = g_strdup_printf ("actors/%d", actor - 1);

        lw_yaml_edit_make_list (edit, "actors");
        if (lw_node_is_null (lw_node_get (lw_yaml_edit_get (edit, path), "id")))
          set_key (edit, path, "id", model->level.actors.items[actor].id);
      }
}

gboolean
lw_definition_rename (LwProject *project, const LwModel *model, LwKind kind, int index,
                      const char *name, GError **error)
{
  const char *old_name = lw_model_definition (model, kind, index)->name;
  g_autofree char *new_name = g_strstrip (g_strdup (name));
  g_autoptr (LwCensus) census = lw_census_new (project);
  g_autoptr (GArray) mentions = lw_census_find_mentions (census, kind, old_name);
  g_autoptr (LwYamlEdits) edits = lw_yaml_edits_new ();

  if (!lw_census_check_whole (census, error)
      || !check_new_name (census, kind, old_name, new_name, error)
      || !check_not_used_by_stock (mentions, old_name, error))
    return FALSE;

  for (guint i = mentions->len; i-- > 0;)
    {
      const LwMention *mention = &g_array_index (mentions, LwMention, i);
      const LwClause *clause = mention->clause;
      g_autofree char *text = clause != NULL ? lw_clause_format (lw_fields[clause->field].name,
                                                                 clause->test, new_name)
                                             : g_strdup (new_name);

      if (mention->role != LW_MENTION_PAINTS && !lw_span_is_stock (&mention->span))
        lw_yaml_edit_rewrite (lw_yaml_edits_get (edits, project, mention->span.file),
                              &mention->span, text);
    }
  for (guint i = 0; i < census->models->len && kind == LW_KIND_MONSTER; i++)
    {
      const LwModel *level = census->models->pdata[i];

      if (g_hash_table_contains (edits, level->file))
        pin_ids (lw_yaml_edits_get (edits, project, level->file), level, old_name);
    }
  return lw_yaml_edits_commit (edits, project, _ ("Rename"), error);
}

static gboolean
span_holds (const LwSpan *outer, const LwSpan *inner)
{
  return g_str_equal (outer->file, inner->file) && inner->start >= outer->start
         && inner->end <= outer->end;
}

/* Adds to @places the uses in @model that only @doomed defines. */
static void
list_orphans (GPtrArray *places, LwModel *model, LwKind kind, const LwDefinition *doomed)
{
  g_autoptr (GPtrArray) one = g_ptr_array_new ();
  g_autoptr (GArray) mentions = NULL;

  g_ptr_array_add (one, model);
  mentions = lw_census_find_mentions (&(LwCensus){ one }, kind, doomed->name);
  for (guint i = 0; i < mentions->len; i++)
    if (g_array_index (mentions, LwMention, i).role == LW_MENTION_DEFINES
        && !span_holds (&doomed->origin, &g_array_index (mentions, LwMention, i).span))
      return;

  for (guint i = 0; i < mentions->len; i++)
    {
      const LwMention *mention = &g_array_index (mentions, LwMention, i);
      g_autofree char *place = mention->role == LW_MENTION_PAINTS
                                   ? g_strdup (mention->span.file)
                                   : g_strdup_printf ("%s:%u", mention->span.file,
                                                      mention->span.line);

      if (!span_holds (&doomed->origin, &mention->span)
          && !g_ptr_array_find_with_equal_func (places, place, g_str_equal, NULL))
        g_ptr_array_add (places, g_steal_pointer (&place));
      if (places->len > MOST_PLACES_NAMED)
        return;
    }
}

static gboolean
check_unused (const LwCensus *census, LwKind kind, const LwDefinition *doomed, GError **error)
{
  g_autoptr (GPtrArray) places = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  g_autofree char *joined = NULL;
  gboolean has_more;

  for (guint i = 0; i < census->models->len && places->len <= MOST_PLACES_NAMED; i++)
    list_orphans (places, census->models->pdata[i], kind, doomed);
  if (places->len == 0)
    return TRUE;

  has_more = places->len > MOST_PLACES_NAMED;
  if (has_more)
    g_ptr_array_set_size (places, MOST_PLACES_NAMED);
  joined = g_strjoinv (", ", (GStrv) places->pdata);
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_BUSY,
               has_more ? _ ("“%s” is in use, in %s and elsewhere") : _ ("“%s” is in use, in %s"),
               doomed->name, joined);
  return FALSE;
}

gboolean
lw_definition_delete (LwProject *project, const LwModel *model, LwKind kind, int index,
                      GError **error)
{
  const LwDefinition *doomed = lw_model_definition (model, kind, index);
  g_autoptr (LwCensus) census = lw_census_new (project);
  g_autoptr (LwYamlEdit) edit = NULL;
  int item;

  g_return_val_if_fail (!lw_span_is_stock (&doomed->origin), FALSE);

  if (!lw_census_check_whole (census, error) || !check_unused (census, kind, doomed, error))
    return FALSE;

  edit = lw_yaml_edit_new (project, doomed->origin.file);
  item = find_item (lw_yaml_edit_get (edit, lw_kinds[kind].section), doomed->name);
  lw_yaml_edit_remove_items (edit, lw_kinds[kind].section, &(guint){ item }, item >= 0);
  return lw_yaml_edit_commit (edit, _ ("Delete"), error);
}
