/* The lists of a floor's header, which grow as names are met. */
#include "core/base/lw-text.h"
#include "core/format/lw-color-names.h"
#include "core/listen/lw-listener.h"

#include <glib/gi18n.h>
#include <math.h>

#define DEFAULT_COLOR 0xc0bfbc
#define PLAYER_COLOR 0xffffff

void
lw_listener_fail (LwListener *self, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  if (self->failure == NULL)
    self->failure = g_strdup_vprintf (format, arguments);
  va_end (arguments);
}

gboolean
lw_listener_charge (LwListener *self, gsize bytes)
{
  self->size += bytes;
  if (self->size > (gsize) LW_MAX_TRACE_MIB << 20)
    lw_listener_fail (self, _ ("the trace is larger than the limit of %d MiB in memory"),
                      LW_MAX_TRACE_MIB);
  return self->failure == NULL;
}

const char *
lw_listener_keep (LwListener *self, const char *text)
{
  if (text == NULL)
    return NULL;
  lw_listener_charge (self, strlen (text));
  return lw_arena_strdup (self->shared->arena, text);
}

/* A list has room up to the next power of two. */
gpointer
lw_listener_make_room (LwListener *self, gpointer items, guint length, gsize size)
{
  gpointer larger;

  if ((length & (length - 1)) != 0)
    return items;
  lw_listener_charge (self, MAX (2 * length, 1) * size);
  larger = lw_arena_alloc (self->shared->arena, MAX (2 * length, 1), size);
  return length > 0 ? memcpy (larger, items, length * size) : larger;
}

int
lw_listener_find (const LwListener *self, LwIndex index, const char *name)
{
  return GPOINTER_TO_INT (g_hash_table_lookup (self->indexes[index], name)) - 1;
}

void
lw_listener_register (LwListener *self, LwIndex index, const char *name, guint place)
{
  /* About what an entry of the table takes. */
  lw_listener_charge (self, strlen (name) + 8 * sizeof (gpointer));
  g_hash_table_insert (self->indexes[index], g_strdup (name), GUINT_TO_POINTER (place + 1));
}

/* Whether @name is new, and so has been given the index @length. */
static gboolean
claim (LwListener *self, LwIndex index, const char *name, guint length)
{
  if (lw_listener_find (self, index, name) >= 0)
    return FALSE;
  lw_listener_register (self, index, name, length);
  return TRUE;
}

int
lw_listener_symbol (LwListener *self, const char *name)
{
  if (claim (self, LW_INDEX_SYMBOLS, name, self->header->symbols.len))
    *lw_listener_grow (self, self->header->symbols) = lw_listener_keep (self, name);
  return lw_listener_find (self, LW_INDEX_SYMBOLS, name);
}

int
lw_listener_spell (LwListener *self, const char *name)
{
  if (claim (self, LW_INDEX_SPELLS, name, self->header->spells.len))
    *lw_listener_grow (self, self->header->spells) = lw_listener_keep (self, name);
  return lw_listener_find (self, LW_INDEX_SPELLS, name);
}

int
lw_listener_terrain (LwListener *self, const char *name)
{
  if (lw_listener_find (self, LW_INDEX_TERRAINS, name) < 0
      && self->header->terrains.len > 2 * LW_MAX_TERRAINS)
    lw_listener_fail (self, _ ("there are more terrains than the limit of %d"),
                      2 * LW_MAX_TERRAINS);
  else if (claim (self, LW_INDEX_TERRAINS, name, self->header->terrains.len))
    *lw_listener_grow (self, self->header->terrains) = (LwTerrainInfo){
      lw_listener_keep (self, name), NULL, lw_token_dup_first (self->shared->arena, name),
      DEFAULT_COLOR, LW_NO_COLOR
    };
  return MAX (lw_listener_find (self, LW_INDEX_TERRAINS, name), LW_VOID);
}

int
lw_listener_rule_set (LwListener *self, const char *name)
{
  if (claim (self, LW_INDEX_RULE_SETS, name, self->header->rule_sets.len))
    lw_listener_grow (self, self->header->rule_sets)->name = lw_listener_keep (self, name);
  return lw_listener_find (self, LW_INDEX_RULE_SETS, name);
}

static char *
rule_key (int set, LwPhase phase, const char *name)
{
  return g_strdup_printf ("%d %d %s", set, phase, name);
}

void
lw_listener_fix_order (LwListener *self, int set, LwPhase phase)
{
  g_autofree char *key = rule_key (set, phase, "");

  lw_listener_register (self, LW_INDEX_ORDERS, key,
                        self->header->rule_sets.items[set].phases[phase].len);
}

int
lw_listener_count_ordered (const LwListener *self, int set, LwPhase phase)
{
  g_autofree char *key = rule_key (set, phase, "");

  return MAX (lw_listener_find (self, LW_INDEX_ORDERS, key), 0);
}

int
lw_listener_find_rule (const LwListener *self, int set, LwPhase phase, const char *name)
{
  g_autofree char *key = rule_key (set, phase, name);

  return lw_listener_find (self, LW_INDEX_RULES, key);
}

int
lw_listener_add_rule (LwListener *self, int set, LwPhase phase, const char *name)
{
  LwRuleSetInfo *info = &self->header->rule_sets.items[set];
  g_autofree char *key = rule_key (set, phase, name);

  if (info->phases[phase].len == LW_MAX_FOREIGN_RULES)
    {
      lw_listener_fail (self, _ ("“%s” has more rules than the limit of %d"), info->name,
                        LW_MAX_FOREIGN_RULES);
      return -1;
    }
  claim (self, LW_INDEX_RULES, key, info->phases[phase].len);
  *lw_listener_grow (self, info->phases[phase]) = (LwRuleInfo){ lw_listener_keep (self, name), "" };
  self->most_rules = MAX (self->most_rules, info->phases[phase].len);
  return (int) info->phases[phase].len - 1;
}

int
lw_listener_actor (LwListener *self, JsonNode *id)
{
  LwJsonRecord as_number = { 0 };
  gint64 number = lw_json_read_int (&as_number, id, G_MININT64, G_MAXINT64);
  g_autofree char *written = !as_number.is_unfit ? g_strdup_printf ("%" G_GINT64_FORMAT, number)
                                                 : NULL;
  const char *name = written != NULL ? written : lw_json_as_text (id);
  gboolean is_player = self->header->cast.len == LW_PLAYER;
  LwSighted unseen = { { is_player ? LW_NO_CELL : (LwCell){ 0, 0 } }, .unsure_step = -1 };

  if (name == NULL || *name == '\0')
    return LW_NOBODY;
  if (lw_listener_find (self, LW_INDEX_CAST, name) < 0 && self->header->cast.len > LW_MAX_ACTORS)
    lw_listener_fail (self, _ ("there are more actors than the limit of %d"), LW_MAX_ACTORS);
  else if (claim (self, LW_INDEX_CAST, name, self->header->cast.len))
    {
      name = lw_listener_keep (self, name);
      *lw_listener_grow (self, self->header->cast) =
          (LwActorInfo){ name,
                         name,
                         is_player ? "@" : lw_token_dup_first (self->shared->arena, name),
                         is_player ? PLAYER_COLOR : DEFAULT_COLOR,
                         is_player ? LW_FACTION_PLAYER : LW_FACTION_MONSTER,
                         1 };
      unseen.opening = unseen.now;
      g_array_append_val (self->actors, unseen);
    }
  return lw_listener_find (self, LW_INDEX_CAST, name);
}

static void
replace_text (LwListener *self, const char **member, const char *text)
{
  if (text != NULL && g_strcmp0 (*member, text) != 0)
    *member = lw_listener_keep (self, text);
}

void
lw_listener_describe_actor (LwListener *self, int actor, JsonNode *node)
{
  LwActorInfo *info = &self->header->cast.items[actor];
  const char *name = lw_json_get_text (node, "name"), *token = lw_json_get_text (node, "token");
  LwColor color = lw_color_from_string (lw_json_get_text (node, "color"));
  int faction = lw_listener_word (lw_json_member (node, "faction"), lw_faction_names);
  int most = MAX (lw_listener_amount (lw_json_member (node, "max_hp"), 0),
                  lw_listener_amount (lw_json_member (node, "hp"), 0));

  if (token == NULL && info->name == info->id && actor != LW_PLAYER)
    token = name;
  if (token != NULL && *token != '\0')
    {
      g_autofree char *first = g_strndup (token, lw_token_end (token) - token);

      replace_text (self, &info->token, first);
    }
  replace_text (self, &info->name, name);
  replace_text (self, &info->death_message, lw_json_get_text (node, "death_message"));
  info->color = color != LW_NO_COLOR ? color : info->color;
  if (faction >= 0 && actor != LW_PLAYER)
    info->faction = MIN (faction, LW_FACTION_ALLY);
  info->max_hp = MAX (info->max_hp, most);
}

LwCell
lw_listener_cell (const LwListener *self, JsonNode *node)
{
  double x = lw_json_as_real (lw_json_item (node, 0), -1);
  double y = lw_json_as_real (lw_json_item (node, 1), -1);

  return lw_json_count (node) == 2 && x == floor (x) && y == floor (y) && x >= 0 && y >= 0
                 && x < self->header->width && y < self->header->height
             ? (LwCell){ (int) x, (int) y }
             : LW_NO_CELL;
}

LwCells
lw_listener_cells (const LwListener *self, LwArena *arena, JsonNode *list)
{
  LwCells cells = { lw_arena_new (arena, LwCell, lw_json_count (list)) };

  for (guint i = 0; i < lw_json_count (list); i++)
    {
      cells.items[cells.len] = lw_listener_cell (self, lw_json_item (list, i));
      cells.len += lw_cell_is_set (cells.items[cells.len]);
    }
  return cells;
}

int
lw_listener_word (JsonNode *node, const char *const *names)
{
  return lw_json_as_text (node) != NULL ? lw_keyword_find (names, lw_json_as_text (node)) : -1;
}

int
lw_listener_amount (JsonNode *node, int fallback)
{
  double amount = ceil (lw_json_as_real (node, fallback));

  return (int) CLAMP (amount, 0, LW_MAX_AMOUNT);
}
