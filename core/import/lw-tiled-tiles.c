/* Tiled's tilesets, and what their tiles are meant to be. */
#include "core/import/lw-tiled-private.h"

#include <glib/gi18n.h>

/* A Wang id has this many edges and corners. */
#define WANG_SIDES 8

typedef struct
{
  guint32 first_id;
  JsonNode *node; /* NULL if its file cannot be read */
  GFile *file;
  char *name;
} Tileset;

struct _LwTilesets
{
  LwImport *import;
  GArray *sets;           /* by first id */
  GHashTable *tiles;      /* "TILESET ID", by the tileset's address → the tile's node */
  GHashTable *wang_names; /* the same → the name of a terrain that the tile shows */
};

const char *
lw_tiled_get_class (JsonNode *node)
{
  const char *name = lw_json_get_text (node, "class");

  if (name == NULL || *name == '\0')
    name = lw_json_get_text (node, "type");
  return name != NULL && *name != '\0' ? name : NULL;
}

JsonNode *
lw_tiled_get_property (JsonNode *node, const char *name)
{
  JsonNode *properties = lw_json_member (node, "properties");

  for (guint i = 0; i < lw_json_count (properties); i++)
    {
      const char *own = lw_json_get_text (lw_json_item (properties, i), "name");

      if (own != NULL && g_ascii_strcasecmp (own, name) == 0)
        return lw_json_member (lw_json_item (properties, i), "value");
    }
  return lw_json_member (properties, name);
}

static LwSense
sense_of_properties (JsonNode *node)
{
  static const struct
  {
    const char *name;
    gboolean bars;
  } flags[] = { { "solid", TRUE },   { "collides", TRUE }, { "collision", TRUE },
                { "blocked", TRUE }, { "wall", TRUE },     { "impassable", TRUE },
                { "walkable" },      { "passable" } };

  for (gsize i = 0; i < G_N_ELEMENTS (flags); i++)
    if (lw_tiled_get_property (node, flags[i].name) != NULL)
      return lw_json_as_flag (lw_tiled_get_property (node, flags[i].name), TRUE) == flags[i].bars
                 ? LW_SENSE_WALL
                 : LW_SENSE_FLOOR;
  return LW_SENSE_UNKNOWN;
}

LwSense
lw_tiled_sense_of_layer (JsonNode *layer)
{
  LwSense sense = sense_of_properties (layer);

  return sense != LW_SENSE_UNKNOWN ? sense : lw_sense_of_name (lw_json_get_text (layer, "name"));
}

static char *
tile_key (const Tileset *set, gint64 id)
{
  return g_strdup_printf ("%p %" G_GINT64_FORMAT, (gpointer) set->node, id);
}

/* The name of one of the @colors that a Wang tile shows. Any part of a wall makes it a wall. */
static const char *
choose_wang_name (JsonNode *wang_id, JsonNode *colors)
{
  const char *text = lw_json_as_text (wang_id);
  g_auto (GStrv) written = g_strsplit (text != NULL ? text : "", ",", WANG_SIDES);
  const char *chosen = NULL;

  for (guint i = 0; i < WANG_SIDES; i++)
    {
      gint64 color = i < g_strv_length (written) ? g_ascii_strtoll (written[i], NULL, 10)
                                                 : lw_json_as_int (lw_json_item (wang_id, i), 0);
      const char *name = color > 0 && color <= lw_json_count (colors)
                             ? lw_json_get_text (lw_json_item (colors, color - 1), "name")
                             : NULL;

      if (name != NULL && (chosen == NULL || lw_sense_bars_the_way (lw_sense_of_name (name))))
        chosen = name;
    }
  return chosen;
}

static void
index_tiles (LwTilesets *self, const Tileset *set)
{
  JsonNode *tiles = lw_json_member (set->node, "tiles");
  JsonNode *wang_sets = lw_json_member (set->node, "wangsets");

  /* Several entries may lead to one file. */
  if (!g_hash_table_insert (self->tiles, tile_key (set, G_MININT64), NULL))
    return;
  for (guint i = 0; i < lw_json_count (tiles); i++)
    g_hash_table_insert (self->tiles,
                         tile_key (set, lw_json_get_int (lw_json_item (tiles, i), "id", -1)),
                         lw_json_item (tiles, i));

  for (guint i = 0; i < lw_json_count (wang_sets); i++)
    {
      JsonNode *colors = lw_json_member (lw_json_item (wang_sets, i), "colors");

      tiles = lw_json_member (lw_json_item (wang_sets, i), "wangtiles");
      for (guint t = 0; t < lw_json_count (tiles); t++)
        {
          JsonNode *tile = lw_json_item (tiles, t);

          g_hash_table_insert (
              self->wang_names, tile_key (set, lw_json_get_int (tile, "tileid", -1)),
              (gpointer) choose_wang_name (lw_json_member (tile, "wangid"), colors));
        }
    }
}

static int
compare_first_ids (gconstpointer a, gconstpointer b)
{
  guint32 first = ((const Tileset *) a)->first_id, second = ((const Tileset *) b)->first_id;

  return (first > second) - (first < second);
}

static void
clear_tileset (gpointer data)
{
  g_object_unref (((Tileset *) data)->file);
  g_free (((Tileset *) data)->name);
}

LwTilesets *
lw_tilesets_new (LwImport *import, JsonNode *map, GHashTable *cache)
{
  LwTilesets *self = g_new (LwTilesets, 1);
  JsonNode *list = lw_json_member (map, "tilesets");

  *self = (LwTilesets){ import, g_array_new (FALSE, FALSE, sizeof (Tileset)),
                        g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
                        g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL) };
  g_array_set_clear_func (self->sets, clear_tileset);
  for (guint i = 0; i < lw_json_count (list); i++)
    {
      JsonNode *entry = lw_json_item (list, i);
      const char *source = lw_json_get_text (entry, "source");
      Tileset set = { MAX (lw_json_get_int (entry, "firstgid", 1), 1), entry };

      if (source != NULL)
        set.node = lw_import_load_tree (import, cache, import->file, source);
      set.file = source != NULL ? lw_import_resolve (import->file, source)
                                : g_object_ref (import->file);
      set.name = g_strdup (lw_json_get_text (set.node, "name"));
      if (set.name == NULL)
        set.name = g_path_get_basename (source != NULL ? source : "tiles");
      index_tiles (self, &set);
      g_array_append_val (self->sets, set);
    }
  g_array_sort (self->sets, compare_first_ids);
  return self;
}

void
lw_tilesets_free (LwTilesets *tilesets)
{
  g_array_unref (tilesets->sets);
  g_hash_table_unref (tilesets->tiles);
  g_hash_table_unref (tilesets->wang_names);
  g_free (tilesets);
}

/* The last whose first id is at most @id. */
static const Tileset *
find_tileset (const LwTilesets *self, guint32 id)
{
  static const Tileset missing = { 1, NULL, NULL, (char *) "tiles" };
  guint low = 0, high = self->sets->len;

  while (low < high)
    if (g_array_index (self->sets, Tileset, (low + high) / 2).first_id <= id)
      low = (low + high) / 2 + 1;
    else
      high = (low + high) / 2;
  return low > 0 ? &g_array_index (self->sets, Tileset, low - 1) : &missing;
}

gboolean
lw_tilesets_get_anchor (const LwTilesets *tilesets, guint32 id, double *x, double *y)
{
  const char *word = lw_json_get_text (find_tileset (tilesets, id)->node, "objectalignment");

  if (word == NULL || g_str_equal (word, "unspecified"))
    return FALSE;
  *x = (1 + g_str_has_suffix (word, "right") - g_str_has_suffix (word, "left")) / 2.0;
  *y = (1 + g_str_has_prefix (word, "bottom") - g_str_has_prefix (word, "top")) / 2.0;
  return TRUE;
}

/* XML has an element where JSON has a text. */
static char *
find_image (const Tileset *set, JsonNode *holder)
{
  JsonNode *image = lw_json_member (holder, "image");
  const char *path = lw_json_as_text (image) ? lw_json_as_text (image)
                                             : lw_json_get_text (image, "source");
  g_autoptr (GFile) file = path != NULL ? lw_import_resolve (set->file, path) : NULL;

  return file != NULL ? g_file_get_path (file) : NULL;
}

static int
get_pixels (JsonNode *node, const char *key)
{
  int pixels = lw_json_get_int (node, key, 0);

  return CLAMP (pixels, 0, G_MAXINT16);
}

static LwSignPicture
find_in_sheet (JsonNode *set, guint32 local_id)
{
  int declared = get_pixels (set, "columns"), columns = MAX (declared, 1);
  int margin = get_pixels (set, "margin"), spacing = get_pixels (set, "spacing");
  int width = get_pixels (set, "tilewidth"), height = get_pixels (set, "tileheight");
  int row = (int) MIN (local_id / columns, G_MAXINT16);

  return (LwSignPicture){ NULL, margin + (int) (local_id % columns) * (width + spacing),
                          margin + row * (height + spacing), width, height };
}

static const char *
find_name (JsonNode *tile)
{
  static const char *const keys[] = { "terrain", "monster", "item", "kind", "type", "name" };

  for (gsize i = 0; lw_tiled_get_class (tile) == NULL && i < G_N_ELEMENTS (keys); i++)
    if (lw_json_as_text (lw_tiled_get_property (tile, keys[i])) != NULL)
      return lw_json_as_text (lw_tiled_get_property (tile, keys[i]));
  return lw_tiled_get_class (tile);
}

static LwSense
sense_of_tile (JsonNode *tile, const char *name)
{
  LwSense by_name = lw_sense_of_name (name), by_flag = sense_of_properties (tile);

  /* "Stone" may be a wall or a floor, but a door is a door however solid. */
  if (by_name > LW_SENSE_WALL || (by_name != LW_SENSE_UNKNOWN && by_flag == LW_SENSE_UNKNOWN))
    return by_name;
  if (by_flag != LW_SENSE_UNKNOWN)
    return by_flag;

  /* Collision shapes. */
  return lw_json_member (tile, "objectgroup") != NULL || lw_json_member (tile, "layers") != NULL
             ? LW_SENSE_WALL
             : LW_SENSE_UNKNOWN;
}

guint16
lw_tilesets_add_sign (LwTilesets *tilesets, guint32 id, JsonNode *layer)
{
  const Tileset *set = find_tileset (tilesets, id);
  guint32 local_id = id - set->first_id;
  g_autofree char *index = tile_key (set, local_id);
  JsonNode *tile = g_hash_table_lookup (tilesets->tiles, index);
  const char *name = find_name (tile), *layer_name = lw_json_get_text (layer, "name");
  const char *label = name != NULL ? name : g_hash_table_lookup (tilesets->wang_names, index);
  LwSense by_layer = lw_tiled_sense_of_layer (layer);
  g_autofree char *image = find_image (set, tile);
  g_autofree char *key = NULL;
  LwSign sign = { NULL, label, NULL, label, sense_of_tile (tile, label), .color = LW_NO_COLOR };

  /* Any tile may be used to mark a layer of collisions, so there it is another sign. */
  if (name == NULL && layer_name != NULL && by_layer != LW_SENSE_UNKNOWN
      && by_layer != LW_SENSE_FLOOR)
    {
      key = g_strdup_printf ("%s/%s:%u", layer_name, set->name, local_id);
      sign.sense = by_layer;
      sign.name = NULL;
    }
  else
    key = name != NULL ? g_strdup (name) : g_strdup_printf ("%s:%u", set->name, local_id);
  if (sign.sense == LW_SENSE_UNKNOWN && name != NULL)
    sign.sense = by_layer;

  if (image == NULL)
    {
      image = find_image (set, set->node);
      sign.picture = find_in_sheet (set->node, local_id);
    }
  sign.key = key;
  sign.picture.path = image;
  return lw_import_add_sign (tilesets->import, &sign);
}
