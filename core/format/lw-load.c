#include "core/format/lw-load.h"

#include "core/format/lw-read-definitions.h"
#include "core/format/lw-sources.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

static void
merge_section (LwReader *reader, const LwParsedSource *source, const char *key,
               const LwSchema *schema, gpointer record)
{
  const LwNode *node = lw_node_get (source->yaml->root, key);

  reader->file = source->name;
  if (!lw_node_is_null (node))
    lw_read_record (reader, node, schema, record);
}

/* Of the keys that describe a level, other files lend it only a seed. */
static void
read_top_level (LwReader *reader, const LwParsedSource *source, gboolean opened, LwLevel *level)
{
  const LwNode *root = source->yaml->root;
  const LwEntry *map = lw_node_find (root, "map");

  reader->file = source->name;
  if (root == NULL)
    {
      if (opened && g_strcmp0 (source->name, reader->model->project_file) != 0)
        lw_diagnostics_warn (reader->diagnostics, &(LwSpan){ source->name, 0, 0, 1, 1 },
                             _ ("the file is empty; give it a “map” or “monsters”"));
      return;
    }

  if (opened)
    {
      lw_read_record (reader, root, &lw_file_schema, level);
      lw_settle_expectations (reader, lw_node_get (root, "expect"), level);
    }
  else if (map == NULL)
    {
      LwLevel unused = *level;

      lw_read_record (reader, root, &lw_file_schema, &unused);
      level->seed = unused.seed;
    }
  else
    lw_diagnostics_warn (reader->diagnostics, &map->key->span,
                         _ ("only the definitions of this file are used here, not its map"));
}

/* Other files say what the player is. The level says where they are, and how hurt. */
static LwPlacement
read_player (LwReader *reader, GArray *sources, const LwParsedSource *opened, LwModel *model)
{
  LwPlayerKeys keys = { *(const LwMonster *) lw_monster_schema.defaults,
                        *(const LwPlacement *) lw_placement_schema.defaults };
  const LwEntry *map = lw_node_find (opened->yaml->root, "map");
  const LwNode *own = lw_node_get (opened->yaml->root, "player");
  int defined_hp;

  for (guint i = 0; i < sources->len; i++)
    if (&g_array_index (sources, LwParsedSource, i) != opened)
      merge_section (reader, &g_array_index (sources, LwParsedSource, i), "player",
                     &lw_player_schema, &keys);

  defined_hp = keys.body.hp;
  keys.placement.at = LW_NO_CELL;
  merge_section (reader, opened, "player", &lw_player_schema, &keys);
  if (map != NULL && lw_node_get (own, "hp") != NULL)
    {
      keys.placement.hp = keys.body.hp;
      keys.body.hp = defined_hp;
    }
  if (map != NULL && lw_node_is_null (lw_node_get (own, "at")))
    lw_diagnostics_warn (
        reader->diagnostics, &map->key->span,
        _ ("the level has no player for its monsters to notice; add “player: {at: [x, y]}”"));

  if (keys.body.speed < LW_SLOWEST_PLAYER)
    lw_diagnostics_error (
        reader->diagnostics, &keys.body.def.origin,
        _ ("the player’s “speed” must be at least 0.01, or a turn would never end"));

  for (guint i = 0; i < sources->len; i++)
    {
      const LwParsedSource *source = &g_array_index (sources, LwParsedSource, i);

      lw_note_own_keys (reader, source->name, lw_node_get (source->yaml->root, "player"),
                        &lw_player_schema, source == opened && map != NULL ? "hp" : NULL,
                        &keys.body.def);
    }
  model->player = keys.body;
  keys.placement.origin = keys.body.def.origin;
  keys.placement.id = "player";
  keys.placement.faction = LW_FACTION_PLAYER;
  return keys.placement;
}

/* Returns the root of the opened file. */
static const LwNode *
read_model (LwModel *model, GArray *sources, LwDiagnostics *diagnostics)
{
  g_auto (LwReader) reader = { 0 };
  const LwParsedSource *opened = &g_array_index (sources, LwParsedSource, sources->len - 1);
  LwPlacement player;

  /* A file that the project includes is read at its place in the list, which need not be last. */
  while (!g_str_equal (opened->name, model->file))
    opened--;

  lw_reader_init (&reader, model, model->arena, diagnostics);
  lw_read_definitions (&reader, sources, model);

  model->level = *(const LwLevel *) lw_file_schema.defaults;
  reader.file = opened->name;
  lw_read_map (&reader, opened->yaml, &model->level);

  model->settings = *(const LwSettings *) lw_settings_schema.defaults;
  for (guint i = 0; i < sources->len; i++)
    merge_section (&reader, &g_array_index (sources, LwParsedSource, i), "settings",
                   &lw_settings_schema, &model->settings);

  player = read_player (&reader, sources, opened, model);
  lw_read_actors (&reader, opened->yaml->root, &player, &model->level);
  lw_read_placed_items (&reader, opened->yaml->root, &model->level);

  reader.leads_on = lw_node_get (opened->yaml->root, "next") != NULL
                    || lw_node_get (opened->yaml->root, "depth") != NULL
                    || model->settings.stairs_lead_to == LW_STAIRS_TO_NEXT_DEPTH;

  /* Last, since a script and expectations refer to actors. */
  for (const LwParsedSource *source = &g_array_index (sources, LwParsedSource, 0);
       source < &g_array_index (sources, LwParsedSource, sources->len); source++)
    read_top_level (&reader, source, source == opened, &model->level);

  model->mentions.len = reader.mentions->len;
  model->mentions.items = lw_arena_copy (model->arena, reader.mentions->data, reader.mentions->len,
                                         sizeof (LwMention));
  model->symbols.len = reader.symbols->len;
  model->symbols.items = lw_arena_copy (model->arena, reader.symbols->pdata, reader.symbols->len,
                                        sizeof (char *));
  return opened->yaml->root;
}

static LwModel *
load (const char *project_file, const char *file, LwReadFunc read, gpointer user_data,
      gboolean reads_presets, LwDiagnostics *diagnostics)
{
  guint errors_before = lw_diagnostics_get_n_errors (diagnostics);
  g_autoptr (LwModel) model = lw_model_new ();
  g_autoptr (GArray) sources = lw_sources_collect (model, project_file, file, read, user_data,
                                                   reads_presets, diagnostics);

  const LwNode *root = sources != NULL ? read_model (model, sources, diagnostics) : NULL;

  if (model->level.next != NULL && lw_model_has_map (model))
    lw_sources_collect_later (model, root, read, user_data, reads_presets, diagnostics);
  lw_diagnostics_sort (diagnostics);
  return lw_diagnostics_get_n_errors (diagnostics) == errors_before ? g_steal_pointer (&model)
                                                                    : NULL;
}

LwModel *
lw_load (const char *project_file, const char *file, LwReadFunc read, gpointer user_data,
         LwDiagnostics *diagnostics)
{
  return load (project_file, file, read, user_data, FALSE, diagnostics);
}

static GBytes *
read_from_table (const char *name, gpointer texts, GError **error)
{
  GBytes *text = g_hash_table_lookup (texts, name);

  if (text == NULL)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, _ ("there is no file “%s”"), name);
  return text != NULL ? g_bytes_ref (text) : NULL;
}

LwModel *
lw_load_kept (const char *project_file, const char *file, GHashTable *texts,
              LwDiagnostics *diagnostics)
{
  return load (project_file, file, read_from_table, texts, TRUE, diagnostics);
}

static GBytes *
text_to_bytes (const char *text)
{
  return g_bytes_new_take (g_strdup (text), strlen (text));
}

static GBytes *
read_kept_text (const char *name, gpointer user_data, GError **error)
{
  const LwModel *keeper = user_data;

  for (guint i = 0; i < lw_model_count_sources (keeper); i++)
    if (g_str_equal (name, lw_model_source (keeper, i)->name))
      return g_bytes_ref (lw_model_source (keeper, i)->text);

  g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, _ ("there is no file “%s”"), name);
  return NULL;
}

LwModel *
lw_load_text (const char *file, const char *text, LwDiagnostics *diagnostics)
{
  g_autoptr (GBytes) bytes = text_to_bytes (text);

  return lw_load (NULL, file, read_kept_text,
                  &(LwModel){ .sources = { &(LwSource){ file, bytes }, 1 } }, diagnostics);
}

LwModel *
lw_load_next (const LwModel *model)
{
  g_autoptr (LwDiagnostics) ignored = lw_diagnostics_new ();

  return load (model->project_file, model->next_file, read_kept_text, (gpointer) model, TRUE,
               ignored);
}
