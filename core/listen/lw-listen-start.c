/* The `start` and `floor` records. Only the map is required. */
#include "core/base/lw-text.h"
#include "core/format/lw-color-names.h"
#include "core/import/lw-sense.h"
#include "core/listen/lw-listener.h"

#include <glib/gi18n.h>

#define BLOCKS_ALL (LW_BLOCKS_SIGHT | LW_BLOCKS_SHOTS | LW_BLOCKS_CORNERS)

/* For a token that the record does not describe. */
static const LwTerrainInfo customary[LW_N_SENSES] = {
  [LW_SENSE_FLOOR] = { "floor", NULL, NULL, 0x6c7286, 0x22252e },
  [LW_SENSE_WALL] = { "wall", NULL, NULL, 0x7b8093, 0x3d404d, BLOCKS_ALL },
  [LW_SENSE_DOOR] = { "door", NULL, NULL, 0xe8a33d, 0x4b3520, BLOCKS_ALL },
  [LW_SENSE_DEEP_WATER] = { "water", NULL, NULL, 0x62a0ea, 0x14305a },
};

static const char *
keep_member (LwListener *self, JsonNode *node, const char *key, const char *fallback)
{
  const char *text = lw_listener_keep (self, lw_json_get_text (node, key));

  return text != NULL ? text : fallback;
}

static LwColor
read_color (JsonNode *node, const char *key, LwColor fallback)
{
  LwColor color = lw_color_from_string (lw_json_get_text (node, key));

  return color != LW_NO_COLOR ? color : fallback;
}

/* @tokens leads from each token to its terrain. */
static int
add_token (LwListener *self, GHashTable *tokens, const char *token, const char *name)
{
  const LwTerrainInfo *custom = &customary[lw_sense_of_glyph (g_utf8_get_char (token))];
  gboolean is_free = custom->name != NULL
                     && lw_listener_find (self, LW_INDEX_TERRAINS, custom->name) < 0;
  int index = lw_listener_terrain (self, name != NULL ? name : is_free ? custom->name : token);
  LwTerrainInfo *terrain = &self->header->terrains.items[index];

  if (index != LW_VOID && terrain->token == NULL)
    {
      if (custom->name != NULL)
        *terrain = (LwTerrainInfo){ terrain->name,      NULL,          NULL, custom->color,
                                    custom->background, custom->blocks };
      terrain->token = terrain->glyph = lw_listener_keep (self, token);
    }
  g_hash_table_insert (tokens, g_utf8_normalize (token, -1, G_NORMALIZE_NFC),
                       GINT_TO_POINTER (index));
  return index;
}

static void
read_terrain (LwListener *self, JsonNode *node, GHashTable *tokens)
{
  const char *token = lw_json_get_text (node, "token"), *name = lw_json_get_text (node, "name");
  JsonNode *blocks = lw_json_member (node, "blocks");
  LwTerrainInfo *terrain;
  int index = LW_VOID;

  if (token != NULL && *token != '\0')
    index = add_token (self, tokens, token, name);
  else if (name != NULL)
    index = lw_listener_terrain (self, name);
  if (index == LW_VOID)
    return;

  terrain = &self->header->terrains.items[index];
  terrain->glyph = keep_member (self, node, "glyph", terrain->glyph);
  if (lw_json_member (node, "color") != NULL)
    terrain->background = LW_NO_COLOR;
  terrain->color = read_color (node, "color", terrain->color);
  terrain->background = read_color (node, "background", terrain->background);
  terrain->blocks = blocks != NULL ? 0 : terrain->blocks;
  for (guint i = 0; i < lw_json_count (blocks); i++)
    if (lw_listener_word (lw_json_item (blocks, i), lw_blocks_names) >= 0)
      terrain->blocks |= 1 << lw_listener_word (lw_json_item (blocks, i), lw_blocks_names);
}

/* A list of texts, or one text of several lines. Past the limit, it has one row too many. */
static GStrv
list_rows (JsonNode *node)
{
  g_autoptr (GStrvBuilder) rows = g_strv_builder_new ();
  g_autofree char *block = g_strdup (lw_json_as_text (node));

  if (block != NULL)
    return g_strsplit (g_strchomp (block), "\n", LW_MAX_MAP_SIDE + 1);
  for (guint i = 0; i < MIN (lw_json_count (node), LW_MAX_MAP_SIDE + 1); i++)
    if (lw_json_as_text (lw_json_item (node, i)) != NULL)
      g_strv_builder_add (rows, lw_json_as_text (lw_json_item (node, i)));
  return g_strv_builder_end (rows);
}

static gboolean
measure (LwListener *self, JsonNode *record, GStrv rows)
{
  gint64 width = 0, height = g_strv_length (rows);

  for (char **row = rows; *row != NULL; row++)
    {
      (*row)[strcspn (*row, "\r")] = '\0';
      width = MAX (width, (gint64) lw_token_count (*row));
    }
  if (width == 0)
    lw_listener_fail (
        self, _ ("“map” must be a list of rows, each a text with a character for each cell"));
  width = MAX (width, lw_json_get_int (record, "width", 0));
  height = MAX (height, lw_json_get_int (record, "height", 0));
  if (MAX (width, height) > LW_MAX_MAP_SIDE)
    lw_listener_fail (self,
                      ngettext ("a map is larger than the limit of %d cell a side",
                                "a map is larger than the limit of %d cells a side",
                                LW_MAX_MAP_SIDE),
                      LW_MAX_MAP_SIDE);
  if (self->failure != NULL || !lw_listener_charge (self, 3 * width * height))
    return FALSE;

  self->header->width = (int) width;
  self->header->height = (int) height;
  self->header->cells = lw_arena_new (self->shared->arena, guint16, width * height);
  self->header->dark = lw_arena_new (self->shared->arena, guint8, width * height);
  return TRUE;
}

static void
read_row (LwListener *self, const char *row, GHashTable *tokens, guint16 *cells)
{
  for (const char *end, *last = NULL; *row != '\0' && self->failure == NULL;
       last = row, row = end, cells++)
    {
      g_autofree char *token = NULL;
      gpointer known;

      end = lw_token_end (row);
      if (last != NULL && end - row == row - last && memcmp (last, row, end - row) == 0)
        {
          *cells = cells[-1];
          continue;
        }
      token = g_utf8_normalize (row, end - row, G_NORMALIZE_NFC);
      *cells = g_hash_table_lookup_extended (tokens, token, NULL, &known)
                   ? GPOINTER_TO_INT (known)
                   : add_token (self, tokens, token, NULL);
    }
}

static gboolean
read_map (LwListener *self, JsonNode *record)
{
  LwTraceHeader *header = self->header;
  g_auto (GStrv) rows = list_rows (lw_json_member (record, "map"));
  g_auto (GStrv) dark = list_rows (lw_json_member (record, "dark"));
  g_autoptr (GHashTable) tokens = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  JsonNode *terrains = lw_json_member (record, "terrain");

  if (!measure (self, record, rows))
    return FALSE;
  *lw_listener_grow (self, header->terrains) = (LwTerrainInfo){ "void", " ",         " ",
                                                                0,      LW_NO_COLOR, BLOCKS_ALL };
  g_hash_table_insert (tokens, g_strdup (" "), GINT_TO_POINTER (LW_VOID));
  for (guint i = 0; i < lw_json_count (terrains) && self->failure == NULL; i++)
    read_terrain (self, lw_json_item (terrains, i), tokens);

  for (int y = 0; rows[y] != NULL; y++)
    read_row (self, rows[y], tokens, header->cells + (gsize) y * header->width);
  for (int y = 0; y < header->height && dark[y] != NULL; y++)
    for (int x = 0; x < header->width && dark[y][x] != '\0'; x++)
      header->dark[y * header->width + x] = g_ascii_tolower (dark[y][x]) == 'x';
  return self->failure == NULL;
}

/* The player is the first whose faction says so, or else the one whose id does. */
static void
read_cast (LwListener *self, JsonNode *list)
{
  g_autoptr (JsonNode) usual_id = json_node_init_string (json_node_alloc (), "player");

  for (guint i = 0; i < lw_json_count (list) && self->header->cast.len == 0; i++)
    if (lw_listener_word (lw_json_member (lw_json_item (list, i), "faction"), lw_faction_names)
        == LW_FACTION_PLAYER)
      lw_listener_actor (self, lw_json_member (lw_json_item (list, i), "id"));
  if (self->header->cast.len == 0)
    lw_listener_actor (self, usual_id);

  for (guint i = 0; i < lw_json_count (list) && self->failure == NULL; i++)
    {
      JsonNode *node = lw_json_item (list, i);
      int actor = lw_listener_actor (self, lw_json_member (node, "id"));

      if (actor == LW_NOBODY)
        lw_listener_fail (self, _ ("each of “actors” needs an “id”"));
      else if (lw_json_member (node, "at") != NULL)
        lw_listen_state (self, actor, node);
      else
        lw_listener_describe_actor (self, actor, node);
    }
}

static void
read_items (LwListener *self, JsonNode *kinds, JsonNode *items)
{
  LwTraceHeader *header = self->header;
  g_autoptr (GHashTable) by_name = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < lw_json_count (kinds) && self->failure == NULL; i++)
    {
      JsonNode *node = lw_json_item (kinds, i);
      const char *name = keep_member (self, node, "name", "");

      *lw_listener_grow (self, header->item_kinds) = (LwItemKindInfo){
        name,
        keep_member (self, node, "token", lw_token_dup_first (self->shared->arena, name)),
        read_color (node, "color", header->cast.items[LW_PLAYER].color),
        lw_json_as_flag (lw_json_member (node, "hidden"), FALSE),
        lw_json_as_flag (lw_json_member (node, "used_up"), FALSE),
        read_color (node, "wall_color", LW_NO_COLOR),
        keep_member (self, node, "message", NULL),
        keep_member (self, node, "warning", NULL),
        keep_member (self, node, "death_message", NULL),
      };
      g_hash_table_insert (by_name, (gpointer) name, GUINT_TO_POINTER (i + 1));
    }

  for (guint i = 0; i < lw_json_count (items) && self->failure == NULL; i++)
    {
      JsonNode *node = lw_json_item (items, i);
      const char *name = lw_json_get_text (node, "item");
      LwItemInfo item = {
        GPOINTER_TO_INT (g_hash_table_lookup (by_name, name != NULL ? name : "")) - 1,
        lw_listener_cell (self, lw_json_member (node, "at")),
        lw_listener_cells (self, self->shared->arena, lw_json_member (node, "area"))
      };

      if (item.kind < 0 || !lw_cell_is_set (item.at))
        lw_listener_fail (
            self, _ ("each of “items” needs an “item” among “item_kinds”, and an “at” on the map"));
      else
        *lw_listener_grow (self, header->items) = item;
    }
}

/* FALSE for a clause that is not of ours. */
static gboolean
read_clause (LwListener *self, const char *text, LwClauseInfo *clause)
{
  g_auto (GStrv) words = g_strsplit (text != NULL ? text : "", " ", 3);
  guint n_words = g_strv_length (words);
  gboolean negated = n_words == 2 && g_str_equal (words[0], "not");

  *clause = (LwClauseInfo){ n_words > 0 ? lw_listener_known_field (self, words[negated]) : -1,
                            negated ? LW_TEST_NOT_SET : LW_TEST_SET, "" };
  if (clause->field < 0 || n_words < 3)
    return clause->field >= 0 && (negated || n_words == 1);

  clause->operand = lw_listener_keep (self, words[2]);
  clause->operand_is_field = !lw_field_type_is_name (lw_field_compared_type (
                                 &self->header->fields.items[clause->field]))
                             && lw_field_find (words[2]) >= 0;
  for (clause->test = LW_TEST_LESS; clause->test < LW_N_TESTS; clause->test++)
    if (g_str_equal (lw_test_signs[clause->test], words[1]))
      return TRUE;
  return FALSE;
}

static LwClauseInfos
read_clauses (LwListener *self, JsonNode *holder)
{
  JsonNode *list = lw_json_member (holder, "when");
  LwClauseInfos clauses = { 0 };
  LwClauseInfo clause;

  for (guint i = 0; i < lw_json_count (list) && self->failure == NULL; i++)
    if (read_clause (self, lw_json_as_text (lw_json_item (list, i)), &clause))
      *lw_listener_grow (self, clauses) = clause;
  return clauses;
}

/* A rule may be only its name. */
static void
read_rule_set (LwListener *self, JsonNode *node)
{
  int set = lw_listener_rule_set (self, keep_member (self, node, "name", ""));

  for (LwPhase phase = 0; phase < LW_N_PHASES; phase++)
    {
      JsonNode *rules = lw_json_member (node, lw_phase_names[phase]);

      for (guint i = 0; i < lw_json_count (rules) && self->failure == NULL; i++)
        {
          JsonNode *rule = lw_json_item (rules, i);
          const char *name = lw_json_as_text (rule) != NULL ? lw_json_as_text (rule)
                                                            : lw_json_get_text (rule, "name");
          int index = lw_listener_add_rule (self, set, phase, name != NULL ? name : "");
          LwRuleInfo *infos = self->header->rule_sets.items[set].phases[phase].items;

          if (index < 0)
            return;
          infos[index].primitive = keep_member (self, rule, "do", "");
          infos[index].when = read_clauses (self, rule);
        }
      lw_listener_fix_order (self, set, phase);
    }
}

void
lw_listen_start (LwListener *self, JsonNode *record)
{
  LwTraceHeader *header = self->header;
  int awareness = lw_listener_word (lw_json_member (record, "awareness"), lw_awareness_names);
  JsonNode *sets = lw_json_member (record, "rule_sets");
  JsonNode *overrides = lw_json_member (record, "mind_overrides");
  int format = lw_json_get_int (record, "format", LW_TRACE_FORMAT);

  if (format > LW_TRACE_FORMAT)
    lw_listener_fail (
        self,
        _ ("the file is in format %d, newer than the format %d that this Lurkwright reads; upgrade Lurkwright"),
        format, LW_TRACE_FORMAT);
  if (!read_map (self, record))
    return;

  header->hash_version = MAX (lw_json_get_int (record, "hash_version", 0), 0);
  header->seed = lw_json_read_int (&(LwJsonRecord){ 0 }, lw_json_member (record, "seed"),
                                   G_MININT64, G_MAXINT64);
  header->preset = keep_member (self, record, "preset", "");
  header->awareness = awareness >= 0 ? awareness : LW_AWARENESS_OWN_SENSES;
  header->death_message = keep_member (self, record, "death_message", NULL);
  header->depth = MAX (lw_json_get_int (record, "depth", (int) self->floors->len), 1);

  /* A reason always has a symbol, if only this one. Our own runs have every field, in order. */
  lw_listener_symbol (self, "");
  for (int i = 0; i < LW_N_FIELDS && awareness >= 0 && *header->preset != '\0'; i++)
    lw_listener_known_field (self, lw_fields[i].name);

  read_cast (self, lw_json_member (record, "actors"));
  read_items (self, lw_json_member (record, "item_kinds"), lw_json_member (record, "items"));
  for (guint i = 0; i < lw_json_count (sets) && self->failure == NULL; i++)
    read_rule_set (self, lw_json_item (sets, i));
  for (guint i = 0; i < lw_json_count (overrides) && self->failure == NULL; i++)
    {
      LwClauseInfos clauses = read_clauses (self, lw_json_item (overrides, i));

      *lw_listener_grow (self, header->overrides) = clauses;
    }
}
