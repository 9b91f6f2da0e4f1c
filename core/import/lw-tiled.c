/* Tiled's maps, in XML or JSON: their layers and objects. */
#include "core/base/lw-text.h"
#include "core/import/lw-tiled-private.h"

#include <glib/gi18n.h>

/* How far into a file its root is looked for. */
#define HEAD_BYTES 1024

typedef struct
{
  JsonNode *node;
  double offset_x, offset_y; /* in pixels, with those of its groups */
} Layer;

/* A rectangle of tiles: a chunk, or a whole layer. */
typedef struct
{
  JsonNode *layer, *holder;
  int x, y, width, height;
} Patch;

typedef struct
{
  LwImport *import;
  JsonNode *root;
  GHashTable *cache;
  LwTilesets *tilesets;
  GArray *patches;       /* the lowest layer's first */
  GArray *object_layers; /* Layer */
  guint n_tile_layers, first_object_sign;
  gint64 left, top, right, bottom; /* of the map, in tiles; the last two lie just outside it */
  LwImportMap *map;
} Reader;

static const char *
name_of (JsonNode *node)
{
  return lw_json_get_text (node, "name") != NULL ? lw_json_get_text (node, "name") : "";
}

static void
add_patch (Reader *reader, JsonNode *layer, JsonNode *holder)
{
  Patch patch = { layer,
                  holder,
                  lw_json_get_int (holder, "x", 0),
                  lw_json_get_int (holder, "y", 0),
                  lw_json_get_int (holder, "width", lw_json_get_int (reader->root, "width", 0)),
                  lw_json_get_int (holder, "height", lw_json_get_int (reader->root, "height", 0)) };

  if (lw_import_check_size (reader->import, 0, patch.width, patch.height)
      && lw_import_charge (reader->import,
                           (gint64) LW_IMPORT_CELL_BYTES * patch.width * patch.height))
    g_array_append_val (reader->patches, patch);
}

static void
add_tile_layer (Reader *reader, Layer layer)
{
  JsonNode *chunks = lw_json_member (layer.node, "chunks");

  reader->n_tile_layers++;
  for (guint i = 0; i < lw_json_count (chunks); i++)
    add_patch (reader, layer.node, lw_json_item (chunks, i));
  if (chunks == NULL && !lw_json_as_flag (lw_json_member (reader->root, "infinite"), FALSE))
    add_patch (reader, layer.node, layer.node);
  if (layer.offset_x != 0 || layer.offset_y != 0)
    lw_import_note (reader->import->notes, _ ("The offset of the layer “%s” was left out."),
                    name_of (layer.node));
}

/* A layer of collisions is often hidden, so a hidden one counts if it says what it is. */
static void
collect_layers (Reader *reader, Layer parent, gboolean is_shown)
{
  JsonNode *list = lw_json_member (parent.node, "layers");

  for (guint i = 0; i < lw_json_count (list); i++)
    {
      JsonNode *node = lw_json_item (list, i);
      Layer layer = { node, parent.offset_x + lw_json_get_real (node, "offsetx", 0),
                      parent.offset_y + lw_json_get_real (node, "offsety", 0) };
      gboolean shows = is_shown && lw_json_as_flag (lw_json_member (node, "visible"), TRUE);
      const char *type = lw_json_get_text (node, "type");

      if (g_strcmp0 (type, "group") == 0)
        collect_layers (reader, layer, shows);
      else if (g_strcmp0 (type, "objectgroup") == 0)
        g_array_append_val (reader->object_layers, layer);
      else if (g_strcmp0 (type, "tilelayer") != 0)
        lw_import_note (reader->import->notes, _ ("The image layer “%s” was left out."),
                        name_of (node));
      else if (shows || lw_tiled_sense_of_layer (node) != LW_SENSE_UNKNOWN)
        add_tile_layer (reader, layer);
      else
        lw_import_note (reader->import->notes, _ ("The hidden layer “%s” was left out."),
                        name_of (node));
    }
}

static guint32 *
decode (Reader *reader, const Patch *patch)
{
  return lw_tiled_decode (reader->import, patch->layer, patch->holder,
                          (gsize) patch->width * patch->height);
}

/* An infinite map is as large as what is painted on it, whatever the size of its chunks. */
static void
measure_infinite (Reader *reader)
{
  gint64 left = G_MAXINT64, top = G_MAXINT64, right = G_MININT64, bottom = G_MININT64;

  for (guint p = 0; p < reader->patches->len && !lw_import_has_failed (reader->import); p++)
    {
      const Patch *patch = &g_array_index (reader->patches, Patch, p);
      g_autofree guint32 *ids = decode (reader, patch);

      for (gint64 i = 0; ids != NULL && i < (gint64) patch->width * patch->height; i++)
        if ((ids[i] & LW_TILED_ID_MASK) != 0)
          {
            gint64 x = patch->x + i % patch->width, y = patch->y + i / patch->width;

            left = MIN (left, x);
            top = MIN (top, y);
            right = MAX (right, x + 1);
            bottom = MAX (bottom, y + 1);
          }
      if (left < right)
        lw_import_check_size (reader->import, 0, right - left, bottom - top);
    }
  if (left >= right)
    return;

  reader->left = left;
  reader->top = top;
  reader->right = right;
  reader->bottom = bottom;

  /* Each layer will now take the whole of that room. */
  lw_import_charge (reader->import, (gint64) sizeof (guint16) * reader->n_tile_layers
                                        * (right - left) * (bottom - top));
}

static void
paint_patch (Reader *reader, const Patch *patch, GHashTable *signs, guint16 *cells)
{
  g_autofree guint32 *ids = decode (reader, patch);
  const guint32 *next = ids;
  guint32 last_id = 0;
  guint16 sign = LW_NO_SIGN;

  for (gint64 y = patch->y; ids != NULL && y < (gint64) patch->y + patch->height; y++)
    for (gint64 x = patch->x; x < (gint64) patch->x + patch->width; x++)
      {
        guint32 id = *next++ & LW_TILED_ID_MASK;

        if (id == 0 || x < reader->left || y < reader->top || x >= reader->right
            || y >= reader->bottom)
          continue;
        if (id != last_id)
          sign = GPOINTER_TO_UINT (g_hash_table_lookup (signs, GUINT_TO_POINTER (id)));
        if (sign == LW_NO_SIGN)
          {
            sign = lw_tilesets_add_sign (reader->tilesets, id, patch->layer);
            if (sign == LW_NO_SIGN)
              return;
            g_hash_table_insert (signs, GUINT_TO_POINTER (id), GUINT_TO_POINTER (sign));
          }
        last_id = id;
        cells[(y - reader->top) * reader->map->width + x - reader->left] = sign;
      }
}

static void
paint_layers (Reader *reader)
{
  g_autoptr (GHashTable) signs = g_hash_table_new (NULL, NULL);
  guint16 *cells = NULL;

  for (guint p = 0; p < reader->patches->len && !lw_import_has_failed (reader->import); p++)
    {
      const Patch *patch = &g_array_index (reader->patches, Patch, p);

      if (p == 0 || patch[-1].layer != patch->layer)
        {
          cells = lw_import_add_layer (reader->map);
          g_hash_table_remove_all (signs);
        }
      paint_patch (reader, patch, signs, cells);
    }
}

/* Where floor is painted, what is empty is outside. Where only walls are, it is the floor. */
static void
add_blank (Reader *reader)
{
  LwSign blank = { "empty", _ ("no tile"), .sense = LW_SENSE_FLOOR, .color = LW_NO_COLOR };

  for (guint i = LW_NO_SIGN + 1; i < reader->import->signs->len; i++)
    if (lw_import_get_sign (reader->import, i)->sense == LW_SENSE_FLOOR
        || lw_import_get_sign (reader->import, i)->sense == LW_SENSE_UNKNOWN)
      blank.sense = LW_SENSE_VOID;
  reader->map->blank = lw_import_add_sign (reader->import, &blank);
}

/* Objects */

/* An object, over the template that it may have. */
typedef struct
{
  JsonNode *own, *template;
} Object;

static JsonNode *
object_member (Object object, const char *key)
{
  JsonNode *member = lw_json_member (object.own, key);

  return member != NULL ? member : lw_json_member (object.template, key);
}

static Object
resolve_object (Reader *reader, JsonNode *node)
{
  const char *path = lw_json_get_text (node, "template");
  JsonNode *file = path != NULL ? lw_import_load_tree (reader->import, reader->cache,
                                                       reader->import->file, path)
                                : NULL;
  JsonNode *template = lw_json_member (file, "object");

  return (Object){ node, template != NULL ? template
                                          : lw_json_item (lw_json_member (file, "objects"), 0) };
}

/* A template's tile is one of its own tileset, which is not read. */
static guint32
get_tile (JsonNode *object)
{
  double id = lw_json_get_real (object, "gid", 0);

  return id > 0 && id <= G_MAXUINT32 ? (guint32) id & LW_TILED_ID_MASK : 0;
}

/* On an isometric map, both axes are in units of the tile's height. */
static LwImportBox
place_object (Reader *reader, const Layer *layer, Object object)
{
  gboolean is_slanted = g_strcmp0 (lw_json_get_text (reader->root, "orientation"), "isometric")
                        == 0;
  double unit_x = MAX (lw_json_get_real (reader->root, is_slanted ? "tileheight" : "tilewidth", 1),
                       1);
  double unit_y = MAX (lw_json_get_real (reader->root, "tileheight", 1), 1);
  gboolean is_tile = object_member (object, "gid") != NULL;
  double width = MAX (lw_json_as_real (object_member (object, "width"), is_tile ? unit_x : 0), 0);
  double height = MAX (lw_json_as_real (object_member (object, "height"), is_tile ? unit_y : 0), 0);
  double anchor_x = is_tile && is_slanted, anchor_y = is_tile;

  if (is_tile && is_slanted)
    width = height = unit_y;
  else if (is_tile)
    lw_tilesets_get_anchor (reader->tilesets, get_tile (object.own), &anchor_x, &anchor_y);
  return (LwImportBox){
    (lw_json_get_real (object.own, "x", 0) + layer->offset_x - anchor_x * width) / unit_x
        - (double) reader->left,
    (lw_json_get_real (object.own, "y", 0) + layer->offset_y - anchor_y * height) / unit_y
        - (double) reader->top,
    width / unit_x, height / unit_y
  };
}

static guint16
add_named_sign (Reader *reader, const char *name, LwSense by_layer)
{
  guint16 namesake = lw_import_find_sign (reader->import, name);
  gboolean names_a_tile = namesake != LW_NO_SIGN && namesake < reader->first_object_sign;
  g_autofree char *key = g_strconcat (names_a_tile ? "object:" : "", name, NULL);
  guint16 known = lw_import_find_sign (reader->import, key);
  LwSense sense;

  if (known != LW_NO_SIGN)
    return known;
  sense = lw_sense_of_name (name);
  return lw_import_add_sign (reader->import,
                             &(LwSign){ key, _ ("object"), NULL, name,
                                        sense != LW_SENSE_UNKNOWN ? sense : by_layer,
                                        .color = LW_NO_COLOR });
}

static void
add_object (Reader *reader, const Layer *layer, LwSense by_layer, Object object)
{
  const char *class = lw_tiled_get_class (object.own) ? lw_tiled_get_class (object.own)
                                                      : lw_tiled_get_class (object.template);
  const char *name = lw_json_as_text (object_member (object, "name"));
  guint16 sign = LW_NO_SIGN;

  name = name != NULL && *name != '\0' ? name : NULL;
  if (object_member (object, "polygon") || object_member (object, "polyline")
      || object_member (object, "text"))
    lw_import_note (reader->map->notes, _ ("The polygons, lines and texts of “%s” were left out."),
                    name_of (layer->node));
  else if (class == NULL && get_tile (object.own) != 0)
    sign = lw_tilesets_add_sign (reader->tilesets, get_tile (object.own), layer->node);
  else if (class != NULL || name != NULL)
    sign = add_named_sign (reader, class != NULL ? class : name, by_layer);
  else
    sign = add_named_sign (reader, name_of (layer->node), by_layer);

  if (lw_json_count (lw_json_member (object.own, "properties")) > 0)
    lw_import_note (reader->map->notes, _ ("The properties of objects were left out."));
  if (lw_json_as_real (object_member (object, "rotation"), 0) != 0
      || lw_json_as_flag (object_member (object, "ellipse"),
                          object_member (object, "ellipse") != NULL))
    lw_import_note (reader->map->notes,
                    _ ("Ellipses and turned objects were taken for upright rectangles."));
  lw_import_add_mark (reader->import, reader->map, sign, place_object (reader, layer, object),
                      class != NULL ? name : NULL);
}

static void
add_objects (Reader *reader)
{
  reader->first_object_sign = reader->import->signs->len;
  for (guint l = 0; l < reader->object_layers->len; l++)
    {
      const Layer *layer = &g_array_index (reader->object_layers, Layer, l);
      JsonNode *objects = lw_json_member (layer->node, "objects");
      LwSense by_layer = lw_tiled_sense_of_layer (layer->node);

      for (guint i = 0; i < lw_json_count (objects) && !lw_import_has_failed (reader->import); i++)
        add_object (reader, layer, by_layer, resolve_object (reader, lw_json_item (objects, i)));
    }
}

static gboolean
check_kind (LwImport *import, JsonNode *root)
{
  const char *type = lw_json_get_text (root, "type");
  const char *orientation = lw_json_get_text (root, "orientation");

  if (g_strcmp0 (type, "tileset") == 0)
    return lw_import_fail (import, 0, _ ("this is a tileset; open a map that uses it"));
  if (type != NULL ? !g_str_equal (type, "map") : lw_json_member (root, "layers") == NULL)
    return lw_import_fail (import, 0, _ ("this is not a Tiled map"));
  if (g_strcmp0 (orientation, "hexagonal") == 0 || g_strcmp0 (orientation, "staggered") == 0)
    return lw_import_fail (import, 0, _ ("the map is %s, and only square grids can be imported"),
                           orientation);
  return TRUE;
}

gboolean
lw_tiled_recognize (const char *text, gsize size)
{
  const char *start = lw_text_skip_blanks (text);

  if (*start == '{')
    return strstr (start, "\"tilewidth\"") != NULL
           || start[1 + strspn (start + 1, " \t\r\n")] == '"';
  return *start == '<'
         && (g_str_has_prefix (start, "<?xml")
             || g_strstr_len (start, HEAD_BYTES, "<map ") != NULL);
}

gboolean
lw_tiled_read (LwImport *import, const char *text, gsize size)
{
  g_autoptr (JsonNode) root = lw_import_parse_tree (import, text, size);
  g_autoptr (GHashTable) cache = lw_import_cache_new ();
  g_autoptr (GArray) patches = g_array_new (FALSE, FALSE, sizeof (Patch));
  g_autoptr (GArray) object_layers = g_array_new (FALSE, FALSE, sizeof (Layer));
  g_autoptr (LwTilesets) tilesets = lw_tilesets_new (import, root, cache);
  const char *preset = lw_json_as_text (lw_tiled_get_property (root, "preset"));
  Reader reader = { import,
                    root,
                    cache,
                    tilesets,
                    patches,
                    object_layers,
                    .right = lw_json_get_int (root, "width", 0),
                    .bottom = lw_json_get_int (root, "height", 0) };

  if (root == NULL || !check_kind (import, root))
    return FALSE;
  import->preset = preset != NULL ? lw_arena_strdup (import->arena, preset) : NULL;
  collect_layers (&reader, (Layer){ root }, TRUE);
  if (lw_json_as_flag (lw_json_member (root, "infinite"), FALSE))
    measure_infinite (&reader);

  reader.map = lw_import_add_map (import, NULL, reader.right - reader.left,
                                  reader.bottom - reader.top);
  if (reader.map == NULL)
    return FALSE;
  paint_layers (&reader);
  add_blank (&reader);
  add_objects (&reader);
  return !lw_import_has_failed (import);
}
