/* LDtk's projects and level files. A level takes the finest grid of the layers that hold its
 * terrain: the integer grids or, if it has none, the layers of tiles. */
#include "core/base/lw-text.h"
#include "core/format/lw-color-names.h"
#include "core/import/lw-import-reader.h"

#include <glib/gi18n.h>
#include <math.h>

#define DEFAULT_GRID 16

typedef struct
{
  LwImport *import;
  GHashTable *cache;
  GHashTable *values; /* "LAYER-UID VALUE" → its definition */
  int default_grid;

  /* Of the level in hand */
  LwImportMap *map;
  int grid; /* the pixels of a cell */
} Reader;

/* A layer's own cells, before they are laid on the level's grid. */
typedef struct
{
  JsonNode *node;
  const char *name;
  int grid, width, height;
  guint16 *cells;
  GHashTable *signs; /* by value or tile */
} Layer;

static gboolean
is_of_type (JsonNode *layer, const char *type)
{
  return g_strcmp0 (lw_json_get_text (layer, "__type"), type) == 0;
}

static const char *
name_of (JsonNode *node)
{
  const char *name = lw_json_get_text (node, "__identifier");

  return name != NULL ? name : "";
}

static int
grid_of (const Reader *reader, JsonNode *layer)
{
  return MAX (lw_json_get_int (layer, "__gridSize", reader->default_grid), 1);
}

/* Before 0.8 a value had no number but its place. */
static void
index_values (Reader *reader, JsonNode *layers)
{
  for (guint l = 0; l < lw_json_count (layers); l++)
    {
      JsonNode *values = lw_json_member (lw_json_item (layers, l), "intGridValues");

      for (guint i = 0; i < lw_json_count (values); i++)
        g_hash_table_insert (
            reader->values,
            g_strdup_printf ("%d %d", lw_json_get_int (lw_json_item (layers, l), "uid", 0),
                             lw_json_get_int (lw_json_item (values, i), "value", (int) i + 1)),
            lw_json_item (values, i));
    }
}

static guint16
add_value_sign (Reader *reader, const Layer *layer, int value)
{
  g_autofree char *index = g_strdup_printf ("%d %d",
                                            lw_json_get_int (layer->node, "layerDefUid", 0), value);
  JsonNode *definition = g_hash_table_lookup (reader->values, index);
  const char *name = lw_json_get_text (definition, "identifier");
  g_autofree char *key = name != NULL ? g_strdup_printf ("%s:%s", layer->name, name)
                                      : g_strdup_printf ("%s:%d", layer->name, value);
  LwSign sign = { key,
                  NULL,
                  NULL,
                  name,
                  lw_sense_of_name (name),
                  .color = lw_color_from_string (lw_json_get_text (definition, "color")) };

  if (sign.sense == LW_SENSE_UNKNOWN)
    sign.sense = lw_sense_of_name (layer->name);

  /* A grid with one nameless value nearly always marks what is solid. */
  if (sign.sense == LW_SENSE_UNKNOWN && name == NULL && value == 1
      && is_of_type (layer->node, "IntGrid"))
    sign.sense = LW_SENSE_WALL;
  return lw_import_add_sign (reader->import, &sign);
}

static void
set_cell (Reader *reader, Layer *layer, gint64 index, int value)
{
  gpointer sign = g_hash_table_lookup (layer->signs, GINT_TO_POINTER (value));

  if (index < 0 || index >= (gint64) layer->width * layer->height
      || lw_import_has_failed (reader->import))
    return;
  if (sign == NULL)
    {
      sign = GUINT_TO_POINTER (add_value_sign (reader, layer, value));
      g_hash_table_insert (layer->signs, GINT_TO_POINTER (value), sign);
    }
  layer->cells[index] = GPOINTER_TO_UINT (sign);
}

static void
read_cells (Reader *reader, Layer *layer)
{
  JsonNode *values = lw_json_member (layer->node, "intGridCsv");
  JsonNode *pairs = values == NULL ? lw_json_member (layer->node, "intGrid") : NULL;
  JsonNode *tiles = lw_json_member (layer->node, "gridTiles");

  if (lw_json_count (values) > 0 && lw_json_count (values) != (guint) layer->width * layer->height)
    lw_import_fail (reader->import, 0,
                    _ ("the tiles of the layer “%s” number %lu, where it needs %lu"), layer->name,
                    (gulong) lw_json_count (values), (gulong) layer->width * layer->height);
  for (guint i = 0; i < lw_json_count (values); i++)
    if (lw_json_as_int (lw_json_item (values, i), 0) > 0)
      set_cell (reader, layer, i, lw_json_as_int (lw_json_item (values, i), 0));
  for (guint i = 0; i < lw_json_count (pairs); i++)
    set_cell (reader, layer, lw_json_get_int (lw_json_item (pairs, i), "coordId", -1),
              MIN (lw_json_get_int (lw_json_item (pairs, i), "v", 0), G_MAXINT - 1) + 1);

  for (guint i = 0; i < lw_json_count (tiles); i++)
    {
      JsonNode *at = lw_json_member (lw_json_item (tiles, i), "px");
      LwCell cell = { lw_json_as_int (lw_json_item (at, 0), -1) / layer->grid,
                      lw_json_as_int (lw_json_item (at, 1), -1) / layer->grid };

      if (lw_cell_within (cell, layer->width, layer->height))
        set_cell (reader, layer, cell.y * layer->width + cell.x,
                  lw_json_get_int (lw_json_item (tiles, i), "t", 0));
    }
}

/* Which of a layer's @size rows or columns holds the centre of the level's @cell, or -1. */
static int
sample (const Reader *reader, const Layer *layer, int cell, double offset, int size)
{
  double own = floor (((cell + 0.5) * reader->grid - offset) / layer->grid);

  return own >= 0 && own < size ? (int) own : -1;
}

static void
add_layer (Reader *reader, JsonNode *node)
{
  LwImportMap *map = reader->map;
  Layer layer = { node, name_of (node), grid_of (reader, node),
                  lw_json_get_int (node, "__cWid", map->width),
                  lw_json_get_int (node, "__cHei", map->height) };
  double offset_x = lw_json_get_real (node, "__pxTotalOffsetX", 0);
  double offset_y = lw_json_get_real (node, "__pxTotalOffsetY", 0);
  g_autoptr (GHashTable) signs = g_hash_table_new (NULL, NULL);
  g_autofree guint16 *own = NULL;
  guint16 *cells;

  if (!lw_import_check_size (reader->import, 0, layer.width, layer.height))
    return;
  layer.cells = own = g_new0 (guint16, (gsize) layer.width * layer.height);
  layer.signs = signs;
  read_cells (reader, &layer);
  if (g_hash_table_size (signs) == 0
      || !lw_import_charge (reader->import,
                            (gint64) LW_IMPORT_CELL_BYTES * map->width * map->height))
    return;

  cells = lw_import_add_layer (map);
  for (int y = 0; y < map->height; y++)
    for (int x = 0, row = sample (reader, &layer, y, offset_y, layer.height);
         row >= 0 && x < map->width; x++)
      {
        int column = sample (reader, &layer, x, offset_x, layer.width);

        if (column >= 0 && own[row * layer.width + column] != LW_NO_SIGN)
          cells[y * map->width + x] = own[row * layer.width + column];
      }
}

static double
get_pair (JsonNode *node, const char *key, guint axis)
{
  return lw_json_as_real (lw_json_item (lw_json_member (node, key), axis), 0);
}

/* One that is no larger than a cell goes by the cell that LDtk gives it. */
static LwImportBox
place_entity (const Reader *reader, JsonNode *layer, JsonNode *entity)
{
  double grid = grid_of (reader, layer);
  double width = lw_json_get_real (entity, "width", 0),
         height = lw_json_get_real (entity, "height", 0);
  LwImportBox box = { (get_pair (entity, "__grid", 0) + 0.5) * grid,
                      (get_pair (entity, "__grid", 1) + 0.5) * grid };

  if (MAX (width, height) >= 2.0 * reader->grid)
    box = (LwImportBox){ get_pair (entity, "px", 0) - get_pair (entity, "__pivot", 0) * width,
                         get_pair (entity, "px", 1) - get_pair (entity, "__pivot", 1) * height,
                         width, height };
  return (LwImportBox){ (box.x + lw_json_get_real (layer, "__pxTotalOffsetX", 0)) / reader->grid,
                        (box.y + lw_json_get_real (layer, "__pxTotalOffsetY", 0)) / reader->grid,
                        box.width / reader->grid, box.height / reader->grid };
}

static void
add_entities (Reader *reader, JsonNode *layer)
{
  JsonNode *entities = lw_json_member (layer, "entityInstances");

  for (guint i = 0; i < lw_json_count (entities); i++)
    {
      JsonNode *entity = lw_json_item (entities, i);
      const char *name = name_of (entity);
      guint16 sign = lw_import_find_sign (reader->import, name);

      if (sign == LW_NO_SIGN)
        sign = lw_import_add_sign (
            reader->import,
            &(LwSign){ name, _ ("entity"), NULL, name, lw_sense_of_name (name),
                       .color = lw_color_from_string (lw_json_get_text (entity, "__smartColor")) });
      lw_import_add_mark (reader->import, reader->map, sign, place_entity (reader, layer, entity),
                          NULL);
      if (lw_json_count (lw_json_member (entity, "fieldInstances")) > 0)
        lw_import_note (reader->map->notes, _ ("The fields of entities were left out."));
    }
}

/* The finest grid among the layers of @type, or 0 if there is none. */
static int
find_finest_grid (const Reader *reader, JsonNode *layers, const char *type)
{
  int finest = 0;

  for (guint i = 0; i < lw_json_count (layers); i++)
    if (is_of_type (lw_json_item (layers, i), type)
        && (finest == 0 || grid_of (reader, lw_json_item (layers, i)) < finest))
      finest = grid_of (reader, lw_json_item (layers, i));
  return finest;
}

static gint64
count_cells (const Reader *reader, JsonNode *level, const char *key)
{
  return ((gint64) lw_json_get_int (level, key, 0) + reader->grid - 1) / reader->grid;
}

static void
read_level (Reader *reader, JsonNode *level)
{
  JsonNode *layers = lw_json_member (level, "layerInstances");
  const char *ground = find_finest_grid (reader, layers, "IntGrid") > 0 ? "IntGrid" : "Tiles";

  reader->grid = find_finest_grid (reader, layers, ground);
  if (reader->grid == 0)
    reader->grid = grid_of (reader, lw_json_item (layers, 0));
  reader->map = lw_import_add_map (reader->import, lw_json_get_text (level, "identifier"),
                                   count_cells (reader, level, "pxWid"),
                                   count_cells (reader, level, "pxHei"));
  if (reader->map == NULL
      || !lw_import_charge (reader->import, (gint64) reader->map->width * reader->map->height))
    return;
  reader->map->blank = lw_import_add_sign (
      reader->import,
      &(LwSign){ "empty", _ ("no tile"), .sense = LW_SENSE_FLOOR, .color = LW_NO_COLOR });

  /* The file lists the top layer first. */
  for (guint i = lw_json_count (layers); i-- > 0 && !lw_import_has_failed (reader->import);)
    {
      JsonNode *layer = lw_json_item (layers, i);

      if (is_of_type (layer, ground))
        add_layer (reader, layer);
      else if (is_of_type (layer, "Entities"))
        add_entities (reader, layer);
      else
        lw_import_note (reader->map->notes,
                        _ ("The layer “%s” is only a picture, and was left out."), name_of (layer));
    }
}

static void
read_levels (Reader *reader, JsonNode *world)
{
  JsonNode *levels = lw_json_member (world, "levels");

  for (guint i = 0; i < lw_json_count (levels) && !lw_import_has_failed (reader->import); i++)
    {
      JsonNode *level = lw_json_item (levels, i);
      const char *path = lw_json_get_text (level, "externalRelPath");

      if (path != NULL && lw_json_member (level, "layerInstances") == NULL)
        level = lw_import_load_tree (reader->import, reader->cache, reader->import->file, path);
      if (level != NULL)
        read_level (reader, level);

      /* So that a project of many files never has them all in memory. */
      g_hash_table_remove_all (reader->cache);
    }
}

gboolean
lw_ldtk_recognize (const char *text, gsize size)
{
  return *lw_text_skip_blanks (text) == '{' && strstr (text, "\"layerInstances\"") != NULL;
}

gboolean
lw_ldtk_read (LwImport *import, const char *text, gsize size)
{
  g_autoptr (JsonNode) root = lw_import_parse_tree (import, text, size);
  g_autoptr (GHashTable) cache = lw_import_cache_new ();
  g_autoptr (GHashTable) values = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Reader reader = { import, cache, values,
                    lw_json_get_int (root, "defaultGridSize", DEFAULT_GRID) };
  JsonNode *worlds = lw_json_member (root, "worlds");

  index_values (&reader, lw_json_member (lw_json_member (root, "defs"), "layers"));
  if (lw_json_member (root, "layerInstances") != NULL)
    read_level (&reader, root);
  read_levels (&reader, root);
  for (guint i = 0; i < lw_json_count (worlds); i++)
    read_levels (&reader, lw_json_item (worlds, i));

  if (import->maps->len == 0 && import->notes->len > 0)
    lw_import_fail (import, 0, "%s", (const char *) import->notes->pdata[0]);
  return !lw_import_has_failed (import);
}
