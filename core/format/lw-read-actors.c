/* Who stands on a level: their keys, their defaults, and whether they fit together. */
#include "core/base/lw-text.h"
#include "core/format/lw-reader.h"
#include "core/mind/lw-land.h"
#include "core/model/lw-ways.h"

#include <glib/gi18n.h>

typedef struct
{
  LwReader *reader;
  GHashTable *by_cell;
  LwLand *land; /* made only if someone has waypoints */
} Roll;

static const LwSpan *
key_span (const LwNode *node, const char *key, const LwPlacement *actor)
{
  const LwEntry *entry = lw_node_find (node, key);

  return entry != NULL && !entry->inherited ? &entry->value->span : &actor->origin;
}

/* From name and cell alone, so that adding or removing others changes neither it nor its dice. */
static const char *
make_id (LwReader *reader, const LwPlacement *actor)
{
  g_autofree char *name = lw_name_fold (lw_model_body (reader->model, actor)->def.name);
  g_autofree char *id = g_strdup_printf ("%s_%d_%d", g_strdelimit (name, " ", '_'), actor->at.x,
                                         actor->at.y);

  return lw_arena_strdup (reader->arena, id);
}

/* Only a warning, so that painting a wall over someone leaves the level editable. */
static void
warn_of_footing (LwReader *reader, const LwPlacement *actor, const LwTerrain *terrain,
                 const LwSpan *span)
{
  if (terrain->ways.len == 0)
    lw_diagnostics_warn (reader->diagnostics, span,
                         _ ("“%s” cannot stand on the %s at %d,%d, which admits nobody; move it"),
                         actor->id, terrain->def.name, actor->at.x, actor->at.y);
  else
    lw_diagnostics_warn (
        reader->diagnostics, span,
        _ ("“%s” cannot stand on the %s at %d,%d; move it, or give it an ability that the terrain needs"),
        actor->id, terrain->def.name, actor->at.x, actor->at.y);
}

static void
check_cell (Roll *roll, const LwPlacement *actor, const LwSpan *span)
{
  const LwModel *model = roll->reader->model;
  int index = actor->at.y * model->level.width + actor->at.x;
  const LwPlacement *other = g_hash_table_lookup (roll->by_cell, GINT_TO_POINTER (index));

  if (other != NULL)
    lw_diagnostics_error (roll->reader->diagnostics, span,
                          _ ("“%s” stands on “%s” at %d,%d; move one of the two"), actor->id,
                          other->id, actor->at.x, actor->at.y);
  g_hash_table_insert (roll->by_cell, GINT_TO_POINTER (index), (gpointer) actor);

  if (lw_way_choose (model, model->level.cells, lw_model_body (model, actor), actor->at) == NULL)
    warn_of_footing (roll->reader, actor, &model->terrains.items[model->level.cells[index]], span);
}

static void
check_id (Roll *roll, const LwPlacement *actor, const LwSpan *span)
{
  const LwPlacement *other = g_hash_table_lookup (roll->reader->actors, actor->id);

  if (other == NULL)
    g_hash_table_insert (roll->reader->actors, (gpointer) actor->id, (gpointer) actor);
  else if (other->faction == LW_FACTION_PLAYER)
    lw_diagnostics_error (roll->reader->diagnostics, span,
                          _ ("the id “%s” is reserved; choose another"), actor->id);
  else
    lw_diagnostics_error (roll->reader->diagnostics, span,
                          _ ("the id “%s” is already used on line %u; choose another"), actor->id,
                          other->origin.line);
}

/* A warning, as a door may yet open or a lake freeze. Until then the patrol passes it over. */
static void
check_waypoints (Roll *roll, const LwPlacement *actor, const LwNode *list)
{
  const LwModel *model = roll->reader->model;
  const LwMobility *mobility;
  LwField *field;

  if (actor->waypoints.len == 0 || actor->waypoints.len != lw_node_count_items (list))
    return;
  if (roll->land == NULL)
    roll->land = lw_land_new (model, model->level.cells, TRUE);

  lw_atlas_begin_turn (roll->land->atlas);
  mobility = lw_land_get_mobility (roll->land, actor);
  field = lw_atlas_field (roll->land->atlas, mobility, actor->at);
  for (guint i = 0; i < actor->waypoints.len; i++)
    {
      LwCell cell = actor->waypoints.items[i];

      if (lw_field_approach (field, cell) == LW_UNREACHED)
        lw_diagnostics_warn (
            roll->reader->diagnostics, &lw_node_item (list, i)->span,
            _ ("“%s” cannot reach its waypoint on the %s at %d,%d; move the waypoint, or open a way to it"),
            actor->id, lw_land_terrain_at (roll->land, cell)->def.name, cell.x, cell.y);
    }
}

static void
settle (Roll *roll, LwPlacement *actor, const LwNode *node)
{
  const LwModel *model = roll->reader->model;
  const LwMonster *body = lw_model_body (model, actor);

  if (actor->id == NULL)
    actor->id = make_id (roll->reader, actor);
  if (actor->mind < 0)
    actor->mind = body->mind >= 0 ? body->mind : model->settings.default_mind;
  if (actor->helper && lw_node_find (node, "faction") == NULL)
    actor->faction = LW_FACTION_ALLY;

  if (actor->hp == 0)
    actor->hp = actor->max_hp > 0 ? MIN (body->hp, actor->max_hp) : body->hp;
  if (actor->max_hp == 0)
    actor->max_hp = MAX (actor->hp, body->hp);
  if (actor->hp > actor->max_hp)
    lw_diagnostics_error (roll->reader->diagnostics, key_span (node, "max_hp", actor),
                          _ ("“max_hp” is less than “hp”, %d; raise it or leave it out"),
                          actor->hp);

  check_id (roll, actor, key_span (node, "id", actor));
  if (lw_cell_is_set (actor->at))
    check_cell (roll, actor, key_span (node, "at", actor));
  check_waypoints (roll, actor, lw_node_get (node, "waypoints"));
}

void
lw_read_actors (LwReader *reader, const LwNode *root, const LwPlacement *player, LwLevel *level)
{

  g_autoptr (GHashTable) by_cell = g_hash_table_new (NULL, NULL);
  Roll roll = { reader, by_cell };
  const LwNode *list = lw_node_get (root, "actors");
  guint count = lw_node_count_items (list);

  if (count > LW_MAX_ACTORS)
    {
      lw_diagnostics_error (reader->diagnostics, &lw_node_item (list, LW_MAX_ACTORS)->span,
                            _ ("there are more actors than the limit of %d"), LW_MAX_ACTORS);
      count = 0;
    }
  else if (count > 0 && lw_node_find (root, "map") == NULL)
    lw_diagnostics_error (reader->diagnostics, &list->span,
                          _ ("actors need a “map” to stand on, in the same file"));

  level->actors.items = lw_arena_new (reader->arena, LwPlacement, count + 1);
  level->actors.items[level->actors.len++] = *player;
  settle (&roll, &level->actors.items[LW_PLAYER], lw_node_get (root, "player"));

  for (guint i = 0; i < count; i++)
    {
      LwPlacement *actor = &level->actors.items[level->actors.len];

      *actor = *(const LwPlacement *) lw_placement_schema.defaults;
      if (lw_read_record (reader, lw_node_item (list, i), &lw_placement_schema, actor)
          && actor->monster >= 0 && lw_cell_is_set (actor->at))
        {
          settle (&roll, actor, lw_node_item (list, i));
          level->actors.len++;
        }
    }
  g_clear_pointer (&roll.land, lw_land_free);
}

int
lw_reader_find_actor (const LwReader *reader, const char *id)
{
  g_autofree char *composed = g_utf8_normalize (id, -1, G_NORMALIZE_NFC);
  const LwPlacement *actor = g_hash_table_lookup (reader->actors, composed);

  return actor != NULL ? (int) (actor - reader->model->level.actors.items) : LW_NOBODY;
}

gboolean
lw_read_actor_id (LwReader *reader, const LwNode *node, const char *what, int *actor)
{
  const LwLevel *level = &reader->model->level;
  const char *id = lw_read_text (node, what, reader->diagnostics);
  g_autofree char *message = NULL;
  LwGuess guess = { id };

  if (id == NULL)
    return FALSE;
  *actor = lw_reader_find_actor (reader, id);
  if (*actor != LW_NOBODY)
    return TRUE;

  for (guint i = 0; i < level->actors.len && lw_reader_may_guess (reader); i++)
    lw_guess_offer (&guess, level->actors.items[i].id);
  message = g_strdup_printf (_ ("no actor has the id “%s”"), id);
  lw_report_unknown (reader->diagnostics, LW_SEVERITY_ERROR, &node->span, message, guess.best);
  return FALSE;
}
