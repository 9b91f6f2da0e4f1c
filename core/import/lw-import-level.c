#include "core/import/lw-import-level.h"

#include "core/edit/lw-level-edit.h"
#include "core/edit/lw-quote.h"
#include "core/edit/lw-template.h"
#include "core/import/lw-import-reader.h"
#include "core/import/lw-import-seat.h"
#include "core/model/lw-schema.h"

#include <glib/gi18n.h>

/* A cell on which no sign has been seen yet. */
#define UNSET G_MAXUINT16

typedef struct
{
  const LwImportTable *table;
  const LwImportMap *map;
  LwImportedLevel *result;
  LwLevel *level;
  guint16 floor;
  GArray *actors; /* LwPlacement, the player first */
  GArray *items;
  guint8 *has_actor; /* by cell, as is the next */
  guint8 *has_item;
  GHashTable *ids;
  LwCell entrance;
  guint n_crowded;
} Builder;

static const char *
choose_id (Builder *builder, const char *wish, const LwPlacement *actor)
{
  const LwModel *model = builder->result->model;
  g_autofree char *id = wish != NULL ? g_utf8_normalize (wish, -1, G_NORMALIZE_NFC) : NULL;
  const char *token = model->monsters.items[actor->monster].token;
  char *kept;

  for (guint number = builder->actors->len; id == NULL || g_hash_table_contains (builder->ids, id);
       number += LW_MAX_ACTORS)
    {
      g_free (id);
      id = g_strdup_printf ("%s%u", g_ascii_isalpha (*token) ? token : "m", number);
    }
  kept = lw_arena_strdup (model->arena, id);
  g_hash_table_add (builder->ids, kept);
  return kept;
}

static void
place_figure (Builder *builder, const LwMeaning *meaning, LwCell at, const char *id)
{
  gsize index = (gsize) at.y * builder->map->width + at.x;
  LwPlacement *player = &g_array_index (builder->actors, LwPlacement, LW_PLAYER);
  LwPlacement actor = *(const LwPlacement *) lw_placement_schema.defaults;

  if (meaning->becomes == LW_BECOMES_ITEM && !builder->has_item[index]
      && builder->items->len < LW_MAX_PLACED_ITEMS)
    {
      g_array_append_vals (builder->items, &(LwPlacedItem){ .item = meaning->index, .at = at }, 1);
      builder->has_item[index] = TRUE;
    }
  else if (meaning->becomes == LW_BECOMES_PLAYER && !builder->has_actor[index]
           && !lw_cell_is_set (player->at))
    {
      player->at = at;
      builder->has_actor[index] = TRUE;
    }
  else if (meaning->becomes == LW_BECOMES_MONSTER && !builder->has_actor[index]
           && builder->actors->len <= LW_MAX_ACTORS)
    {
      actor.monster = meaning->index;
      actor.at = at;
      actor.id = choose_id (builder, id, &actor);
      g_array_append_val (builder->actors, actor);
      builder->has_actor[index] = TRUE;
    }
  else
    builder->n_crowded++;
}

static gboolean
is_figure (const LwMeaning *meaning)
{
  return meaning->becomes >= LW_BECOMES_MONSTER && meaning->becomes <= LW_BECOMES_PLAYER;
}

static void
lay_sign (Builder *builder, guint16 sign, LwCell at, const char *id)
{
  const LwMeaning *meaning = &builder->table->meanings[sign];
  gsize index = (gsize) at.y * builder->map->width + at.x;
  guint16 *cell = &builder->level->cells[index];

  if (meaning->becomes == LW_BECOMES_TERRAIN)
    *cell = meaning->index;
  else if (meaning->becomes == LW_BECOMES_DARK)
    builder->level->dark[index] = TRUE;
  else if (*cell == UNSET || (*cell == LW_VOID && is_figure (meaning)))
    *cell = builder->floor;

  if (is_figure (meaning))
    place_figure (builder, meaning, at, id);
  if (!lw_cell_is_set (builder->entrance)
      && lw_import_get_sign (builder->table->import, sign)->sense == LW_SENSE_ENTRANCE)
    builder->entrance = at;
}

static void
lay_layers (Builder *builder)
{
  const LwImportMap *map = builder->map;
  gsize index = 0;

  for (LwCell at = { 0, 0 }; at.y < map->height; at.y++)
    for (at.x = 0; at.x < map->width; at.x++, index++)
      {
        builder->level->cells[index] = UNSET;
        for (guint l = 0; l <= map->layers->len; l++)
          {
            guint16 sign = l < map->layers->len ? ((const guint16 *) map->layers->pdata[l])[index]
                                                : map->blank;

            if (sign == LW_NO_SIGN
                || (l == map->layers->len && builder->level->cells[index] != UNSET))
              continue;
            lay_sign (builder, sign, at, NULL);
            builder->result->counts[sign]++;
          }
        if (builder->level->cells[index] == UNSET)
          builder->level->cells[index] = LW_VOID;
      }
}

static void
lay_marks (Builder *builder)
{
  for (guint i = 0; i < builder->map->marks->len; i++)
    {
      const LwImportMark *mark = &g_array_index (builder->map->marks, LwImportMark, i);
      gboolean is_point = is_figure (&builder->table->meanings[mark->sign]);
      LwCell low = is_point ? mark->anchor : mark->low, high = is_point ? mark->anchor : mark->high;

      builder->result->counts[mark->sign]++;
      for (LwCell at = low; at.y <= high.y; at.y++)
        for (at.x = low.x; at.x <= high.x; at.x++)
          lay_sign (builder, mark->sign, at, mark->id);
    }
}

/* Void at the far edges does not count towards a map's size, so a wall holds the corner. */
static void
keep_size (LwModel *model)
{
  LwLevel *level = &model->level;
  gboolean has_row = FALSE, has_column = FALSE;

  for (int x = 0; x < level->width; x++)
    has_row |= level->cells[(level->height - 1) * level->width + x] != LW_VOID;
  for (int y = 0; y < level->height; y++)
    has_column |= level->cells[(y + 1) * level->width - 1] != LW_VOID;
  if (!has_row || !has_column)
    level->cells[level->width * level->height - 1] = MAX (model->settings.default_wall,
                                                          LW_VOID + 1);
}

static void
seat_player (Builder *builder)
{
  const LwModel *model = builder->result->model;
  LwCell *at = &g_array_index (builder->actors, LwPlacement, LW_PLAYER).at;

  if (!lw_cell_is_set (*at))
    *at = lw_import_find_seat (model, builder->has_actor, builder->entrance);
  if (lw_cell_is_set (*at))
    return;

  if (builder->actors->len == LW_PLAYER + 1)
    {
      lw_import_note (builder->result->notes, _ ("There is no free cell for the player."));
      return;
    }
  *at = g_array_index (builder->actors, LwPlacement, LW_PLAYER + 1).at;
  lw_import_note (builder->result->notes,
                  _ ("No cell was free, so the player took the place of the monster at %d,%d."),
                  at->x, at->y);
  g_array_remove_index (builder->actors, LW_PLAYER + 1);
}

static void
note_sign (Builder *builder, guint index)
{
  const LwSign *sign = lw_import_get_sign (builder->table->import, index);
  const LwMeaning *meaning = &builder->table->meanings[index];
  const LwDefinition *definition = lw_meaning_get_definition (meaning, builder->table->definitions);
  guint count = builder->result->counts[index];

  /* Translators: a glyph or a tile, what it stands for, and how often a map has it. */
  g_autofree char *subject = sign->label != NULL && !g_str_equal (sign->label, sign->key)
                                 ? g_strdup_printf (_ ("“%s” (%s) × %u"), sign->key, sign->label,
                                                    count)
                                 : g_strdup_printf (_ ("“%s” × %u"), sign->key, count);

  if (meaning->becomes == LW_BECOMES_NOTHING)
    lw_import_note (builder->result->notes,
                    sign->sense == LW_SENSE_UNKNOWN && meaning->fit != LW_FIT_CHOSEN
                        ? _ ("%s has no known meaning, and was taken for floor or decoration.")
                        : _ ("%s was left out."),
                    subject);
  else if (definition != NULL && meaning->fit == LW_FIT_STAND_IN)
    lw_import_note (builder->result->notes, _ ("%s became %s, as a stand-in."), subject,
                    definition->name);
  else if (definition != NULL && meaning->fit == LW_FIT_AMBIGUOUS)
    lw_import_note (builder->result->notes,
                    _ ("%s is the token of a monster and of a terrain, and became %s."), subject,
                    definition->name);
}

static void
write_notes (Builder *builder)
{
  GPtrArray *notes = builder->result->notes;

  g_ptr_array_extend (notes, builder->map->notes, (GCopyFunc) (GCallback) g_strdup, NULL);
  if (builder->n_crowded > 0)
    lw_import_note (notes,
                    ngettext ("%u figure was left out: a second player, on a taken cell, or past "
                              "the limit of %d.",
                              "%u figures were left out: second players, on taken cells, or past "
                              "the limit of %d.",
                              builder->n_crowded),
                    builder->n_crowded, LW_MAX_ACTORS);
  for (guint sign = LW_NO_SIGN + 1; sign < builder->table->import->signs->len; sign++)
    if (builder->result->counts[sign] > 0)
      note_sign (builder, sign);
}

LwImportedLevel *
lw_import_level (const LwImportTable *table, const LwImportMap *map)
{
  gsize area = (gsize) map->width * map->height;
  LwImportedLevel *result = g_new (LwImportedLevel, 1);
  LwModel *model = lw_model_new_borrowing (table->definitions);
  LwLevel *level = &model->level;
  g_autoptr (GArray) actors = g_array_new (FALSE, FALSE, sizeof (LwPlacement));
  g_autoptr (GArray) items = g_array_new (FALSE, FALSE, sizeof (LwPlacedItem));
  g_autofree guint8 *has_actor = g_malloc0 (area);
  g_autofree guint8 *has_item = g_malloc0 (area);
  g_autoptr (GHashTable) ids = g_hash_table_new (g_str_hash, g_str_equal);
  Builder builder = {
    table,     map,   result,    level,    MAX (model->settings.default_floor, LW_VOID),
    actors,    items, has_actor, has_item, ids,
    LW_NO_CELL
  };

  *result = (LwImportedLevel){ model, g_new0 (guint, table->import->signs->len),
                               g_ptr_array_new_with_free_func (g_free) };
  level->width = map->width;
  level->height = map->height;
  level->cells = lw_arena_new (model->arena, guint16, area);
  level->dark = lw_arena_new (model->arena, guint8, area);
  g_array_append_vals (actors, lw_placement_schema.defaults, 1);
  g_hash_table_add (ids, "player");

  lay_layers (&builder);
  lay_marks (&builder);
  keep_size (model);
  write_notes (&builder);
  seat_player (&builder);

  level->actors.items = lw_arena_copy (model->arena, actors->data, actors->len,
                                       sizeof (LwPlacement));
  level->actors.len = actors->len;
  level->items.items = lw_arena_copy (model->arena, items->data, items->len, sizeof (LwPlacedItem));
  level->items.len = items->len;
  return result;
}

void
lw_imported_level_free (LwImportedLevel *level)
{
  lw_model_unref (level->model);
  g_free (level->counts);
  g_ptr_array_unref (level->notes);
  g_free (level);
}

char *
lw_imported_level_write (const LwImportedLevel *level, const char *name, const char *sources)
{
  g_autofree char *description = lw_quote (name);
  GString *text = lw_template_sources (level->model, sources);

  g_string_append_printf (text, "description: %s\n", description);
  lw_template_append_level (text, level->model);
  return g_string_free (text, FALSE);
}

char *
lw_import_into_project (LwProject *project, const LwImportTable *table, const GPtrArray *maps,
                        GError **error)
{
  char *first = NULL;

  lw_project_begin_step (project, _ ("Import"));
  for (guint i = 0; i < maps->len && (i > 0 || lw_import_table_remember (table, project, error));
       i++)
    {
      const LwImportMap *map = maps->pdata[i];
      g_autoptr (LwImportedLevel) level = lw_import_level (table, map);
      g_autofree char *text = lw_imported_level_write (level, map->name, NULL);
      g_autofree char *file = lw_level_create_from_text (project, map->name, text);

      if (first == NULL)
        first = g_steal_pointer (&file);
    }
  lw_project_end_step (project);
  return first;
}
