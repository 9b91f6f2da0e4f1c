/* Guesses what each sign is among a project's definitions. */
#include "core/base/lw-text.h"
#include "core/edit/lw-mentions.h"
#include "core/import/lw-import-table.h"
#include "core/model/lw-ways.h"

#define N_PLACEABLE (LW_BECOMES_ITEM + 1)

const LwKind lw_becomes_kinds[N_PLACEABLE] = {
  [LW_BECOMES_TERRAIN] = LW_KIND_TERRAIN,
  [LW_BECOMES_MONSTER] = LW_KIND_MONSTER,
  [LW_BECOMES_ITEM] = LW_KIND_ITEM,
};

/* The definitions by what may lead to them. Values are indexes plus one. */
typedef struct
{
  const LwModel *model;
  GHashTable *by_name[N_PLACEABLE];
  GHashTable *by_token[N_PLACEABLE];
  int by_sense[LW_N_SENSES];
  gboolean shows_player;
} Guesser;

const LwDefinition *
lw_meaning_get_definition (const LwMeaning *meaning, const LwModel *model)
{
  return meaning->becomes >= LW_BECOMES_TERRAIN && meaning->becomes < N_PLACEABLE
             ? lw_model_definition (model, lw_becomes_kinds[meaning->becomes], meaning->index)
             : NULL;
}

/* "OrcArcher", "orc_archer" and "Orc archer" are alike. */
static char *
squeeze (const char *name)
{
  char *folded = lw_name_fold (name);
  char *kept = folded;

  for (const char *place = folded; *place != '\0'; place++)
    if (strchr (" _-", *place) == NULL)
      *kept++ = *place;
  *kept = '\0';
  return folded;
}

static gboolean
walks_the_floor (const LwModel *model, const LwMonster *body)
{
  const LwTerrain *floor = &model->terrains.items[MAX (model->settings.default_floor, LW_VOID)];

  for (guint i = 0; i < floor->ways.len; i++)
    if (lw_way_missing_ability (&floor->ways.items[i], body) < 0)
      return TRUE;
  return FALSE;
}

/* The first wins, but a project's own beats a preset's. */
static int
prefer (const LwModel *model, LwKind kind, int held, int offered)
{
  return held == 0
                 || (lw_span_is_stock (&lw_model_definition (model, kind, held - 1)->origin)
                     && !lw_span_is_stock (&lw_model_definition (model, kind, offered)->origin))
             ? offered + 1
             : held;
}

static void
index_definition (Guesser *guesser, LwBecomes becomes, int index, const char *token, LwSense sense)
{
  const LwModel *model = guesser->model;
  LwKind kind = lw_becomes_kinds[becomes];
  int *by_sense = &guesser->by_sense[sense];

  g_hash_table_insert (guesser->by_name[becomes],
                       squeeze (lw_model_definition (model, kind, index)->name),
                       GINT_TO_POINTER (index + 1));
  if (token != NULL)
    {
      char *composed = g_utf8_normalize (token, -1, G_NORMALIZE_NFC);
      int held = GPOINTER_TO_INT (g_hash_table_lookup (guesser->by_token[becomes], composed));

      g_hash_table_insert (guesser->by_token[becomes], composed,
                           GINT_TO_POINTER (prefer (model, kind, held, index)));
    }
  if (sense != LW_SENSE_UNKNOWN)
    *by_sense = prefer (model, kind, *by_sense, index);
}

static void
index_definitions (Guesser *guesser)
{
  const LwModel *model = guesser->model;
  const int defaults[LW_N_SENSES] = {
    [LW_SENSE_VOID] = LW_VOID + 1,
    [LW_SENSE_FLOOR] = model->settings.default_floor + 1,
    [LW_SENSE_ENTRANCE] = model->settings.default_floor + 1,
    [LW_SENSE_WALL] = model->settings.default_wall + 1,
    [LW_SENSE_DOOR] = model->settings.default_door + 1,
    [LW_SENSE_STAIRS_DOWN] = model->settings.default_stairs + 1,
  };

  for (int i = LW_VOID + 1; i < (int) model->terrains.len; i++)
    {
      LwSense sense = lw_sense_of_name (model->terrains.items[i].def.name);

      index_definition (guesser, LW_BECOMES_TERRAIN, i, model->terrains.items[i].token,
                        lw_sense_is_ground (sense) ? sense : LW_SENSE_UNKNOWN);
    }
  for (int i = 0; i < (int) model->monsters.len; i++)
    {
      const LwMonster *body = &model->monsters.items[i];
      gboolean walks = walks_the_floor (model, body);

      index_definition (guesser, LW_BECOMES_MONSTER, i, walks ? body->token : NULL,
                        walks && !body->unique ? LW_SENSE_MONSTER : LW_SENSE_UNKNOWN);
    }
  for (int i = 0; i < (int) model->items.len; i++)
    index_definition (guesser, LW_BECOMES_ITEM, i, model->items.items[i].token,
                      lw_dice_spec_can_hurt (&model->items.items[i].damage) ? LW_SENSE_TRAP
                                                                            : LW_SENSE_UNKNOWN);
  for (LwSense sense = 0; sense < LW_N_SENSES; sense++)
    if (defaults[sense] > 0)
      guesser->by_sense[sense] = defaults[sense];
}

static gboolean
look_up (GHashTable *const *tables, LwBecomes becomes, const char *key, LwMeaning *meaning)
{
  int found = key != NULL ? GPOINTER_TO_INT (g_hash_table_lookup (tables[becomes], key)) : 0;

  if (found > 0)
    *meaning = (LwMeaning){ becomes, found - 1 };
  return found > 0;
}

static gboolean
guess_by_name (const Guesser *guesser, const LwSign *sign, LwMeaning *meaning)
{
  g_autofree char *name = sign->name != NULL ? squeeze (sign->name) : NULL;

  return (sign->sense == LW_SENSE_MONSTER
          && look_up (guesser->by_name, LW_BECOMES_MONSTER, name, meaning))
         || look_up (guesser->by_name, LW_BECOMES_TERRAIN, name, meaning)
         || look_up (guesser->by_name, LW_BECOMES_MONSTER, name, meaning)
         || look_up (guesser->by_name, LW_BECOMES_ITEM, name, meaning);
}

/* A drawing that shows the player shows the monsters too, so there a shared token is a monster. */
static gboolean
guess_by_token (const Guesser *guesser, const LwSign *sign, LwMeaning *meaning)
{
  LwMeaning terrain, monster;
  gboolean is_terrain = look_up (guesser->by_token, LW_BECOMES_TERRAIN, sign->glyph, &terrain);
  gboolean is_monster = look_up (guesser->by_token, LW_BECOMES_MONSTER, sign->glyph, &monster);

  if (sign->sense == LW_SENSE_PLAYER || g_strcmp0 (sign->glyph, guesser->model->player.token) == 0)
    *meaning = (LwMeaning){ LW_BECOMES_PLAYER };
  else if (is_terrain || is_monster)
    {
      *meaning = is_monster && (guesser->shows_player || !is_terrain) ? monster : terrain;
      meaning->fit = is_terrain && is_monster ? LW_FIT_AMBIGUOUS : LW_FIT_GOOD;
    }
  else
    return look_up (guesser->by_token, LW_BECOMES_ITEM, sign->glyph, meaning);
  return TRUE;
}

static LwMeaning
guess_by_sense (const Guesser *guesser, const LwSign *sign)
{
  int index = guesser->by_sense[sign->sense] - 1;
  LwSense stand_in = lw_sense_bars_the_way (sign->sense) ? LW_SENSE_WALL : LW_SENSE_FLOOR;
  LwMeaning meaning = { LW_BECOMES_NOTHING, 0, LW_FIT_STAND_IN };

  if (sign->sense == LW_SENSE_PLAYER || sign->sense == LW_SENSE_DARK)
    return (LwMeaning){ sign->sense == LW_SENSE_PLAYER ? LW_BECOMES_PLAYER : LW_BECOMES_DARK };
  if (lw_sense_is_ground (sign->sense))
    return index >= 0
               ? (LwMeaning){ LW_BECOMES_TERRAIN, index }
               : (LwMeaning){ LW_BECOMES_TERRAIN, MAX (guesser->by_sense[stand_in] - 1, LW_VOID),
                              LW_FIT_STAND_IN };
  if (sign->sense == LW_SENSE_MONSTER
      && !look_up (guesser->by_token, LW_BECOMES_MONSTER, sign->glyph, &meaning) && index >= 0)
    return (LwMeaning){ LW_BECOMES_MONSTER, index, LW_FIT_STAND_IN };
  if (sign->sense == LW_SENSE_TRAP && index >= 0)
    return (LwMeaning){ LW_BECOMES_ITEM, index };
  return meaning;
}

LwImportTable *
lw_import_table_new (const LwImport *import, LwModel *definitions)
{
  LwImportTable *table = g_new (LwImportTable, 1);
  Guesser guesser = { definitions };

  *table = (LwImportTable){ import, lw_model_ref (definitions),
                            g_new0 (LwMeaning, import->signs->len),
                            g_ptr_array_new_with_free_func (g_free) };
  for (int i = 0; i < N_PLACEABLE; i++)
    {
      guesser.by_name[i] = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
      guesser.by_token[i] = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
    }
  index_definitions (&guesser);
  for (guint i = LW_NO_SIGN + 1; i < import->signs->len; i++)
    guesser.shows_player |= lw_import_get_sign (import, i)->sense == LW_SENSE_PLAYER;

  for (guint i = LW_NO_SIGN + 1; i < import->signs->len; i++)
    {
      const LwSign *sign = lw_import_get_sign (import, i);

      if (!(sign->is_token ? guess_by_token : guess_by_name) (&guesser, sign, &table->meanings[i]))
        table->meanings[i] = guess_by_sense (&guesser, sign);
    }
  for (int i = 0; i < N_PLACEABLE; i++)
    {
      g_hash_table_unref (guesser.by_name[i]);
      g_hash_table_unref (guesser.by_token[i]);
    }
  return table;
}

void
lw_import_table_free (LwImportTable *table)
{
  lw_model_unref (table->definitions);
  g_free (table->meanings);
  g_ptr_array_unref (table->notes);
  g_free (table);
}
