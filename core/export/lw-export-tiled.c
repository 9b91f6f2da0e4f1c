/* A level as a Tiled map. The class of each tile and object is the name of its definition. */
#include "core/edit/lw-disk.h"
#include "core/export/lw-export.h"
#include "core/export/lw-tile-sheet.h"
#include "core/format/lw-json.h"
#include "core/model/lw-schema.h"

#include <glib/gi18n.h>

#define SHEET_SUFFIX ".tiles.png"

/* Games read an array most easily, but a larger layer would be too many nodes to import again. */
#define MOST_ARRAY_CELLS ((gsize) 512 * 512)

typedef struct
{
  JsonBuilder *json;
  const LwModel *model;
  int n_layers, n_objects;
} Writer;

static void
begin_property (JsonBuilder *json, const char *name, const char *type)
{
  lw_json_begin_object (json, NULL);
  lw_json_text (json, "name", name);
  lw_json_text (json, "type", type);
}

/* Nothing for a NULL or empty @value. */
static void
add_text_property (JsonBuilder *json, const char *name, const char *value)
{
  if (value == NULL || *value == '\0')
    return;
  begin_property (json, name, "string");
  lw_json_text (json, "value", value);
  json_builder_end_object (json);
}

static void
add_flag_property (JsonBuilder *json, const char *name, gboolean value)
{
  begin_property (json, name, "bool");
  lw_json_boolean (json, "value", value);
  json_builder_end_object (json);
}

static void
add_tile (JsonBuilder *json, int id, const char *class, const LwTerrain *terrain)
{
  lw_json_begin_object (json, NULL);
  lw_json_int (json, "id", id - 1);
  lw_json_text (json, "type", class);
  if (terrain != NULL)
    {
      lw_json_begin_array (json, "properties");
      add_flag_property (json, "opaque", (terrain->blocks & LW_BLOCKS_SIGHT) != 0);
      add_flag_property (json, "solid", terrain->ways.len == 0);
      add_text_property (json, "token", terrain->token);
      json_builder_end_array (json);
    }
  json_builder_end_object (json);
}

static void
add_tileset (JsonBuilder *json, const LwModel *model, const char *image)
{
  lw_json_begin_object (json, NULL);
  lw_json_int (json, "firstgid", 1);
  lw_json_text (json, "name", "terrain");
  lw_json_int (json, "tilewidth", LW_TILE_SIDE);
  lw_json_int (json, "tileheight", LW_TILE_SIDE);
  lw_json_int (json, "tilecount", lw_sheet_count_tiles (model));
  lw_json_int (json, "columns", image != NULL ? LW_SHEET_COLUMNS : 0);
  lw_json_int (json, "margin", 0);
  lw_json_int (json, "spacing", 0);
  if (image != NULL)
    {
      lw_json_text (json, "image", image);
      lw_json_int (json, "imagewidth", (gint64) LW_SHEET_COLUMNS * LW_TILE_SIDE);
      lw_json_int (json, "imageheight", lw_sheet_height (model));
    }
  lw_json_begin_array (json, "tiles");
  for (int id = LW_VOID + 1; id < (int) model->terrains.len; id++)
    add_tile (json, id, model->terrains.items[id].def.name, &model->terrains.items[id]);
  add_tile (json, lw_sheet_dark_id (model), "unlit", NULL);
  json_builder_end_array (json);
  json_builder_end_object (json);
}

static void
begin_layer (Writer *writer, const char *type, const char *name)
{
  lw_json_begin_object (writer->json, NULL);
  lw_json_int (writer->json, "id", ++writer->n_layers);
  lw_json_text (writer->json, "type", type);
  lw_json_text (writer->json, "name", name);
  lw_json_int (writer->json, "x", 0);
  lw_json_int (writer->json, "y", 0);
  lw_json_int (writer->json, "opacity", 1);
  lw_json_boolean (writer->json, "visible", TRUE);
}

static void
add_packed_data (JsonBuilder *json, guint32 *ids, gsize area)
{
  g_autoptr (GZlibCompressor) zlib = g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_ZLIB, -1);
  gsize size = area * sizeof *ids, n_read, n_written = 0;
  g_autofree guint8 *packed = g_malloc (2 * size);
  g_autofree char *text = NULL;

  for (gsize i = 0; i < area; i++)
    ids[i] = GUINT32_TO_LE (ids[i]);
  g_converter_convert (G_CONVERTER (zlib), ids, size, packed, 2 * size, G_CONVERTER_INPUT_AT_END,
                       &n_read, &n_written, NULL);
  text = g_base64_encode (packed, n_written);
  lw_json_text (json, "encoding", "base64");
  lw_json_text (json, "compression", "zlib");
  lw_json_text (json, "data", text);
}

static void
add_tile_layer (Writer *writer, gboolean is_darkness)
{
  const LwLevel *level = &writer->model->level;
  gsize area = (gsize) level->width * level->height;
  g_autofree guint32 *ids = g_new (guint32, area);

  for (gsize i = 0; i < area; i++)
    ids[i] = is_darkness ? level->dark[i] * lw_sheet_dark_id (writer->model) : level->cells[i];

  begin_layer (writer, "tilelayer", is_darkness ? "dark" : "terrain");
  lw_json_int (writer->json, "width", level->width);
  lw_json_int (writer->json, "height", level->height);
  if (area > MOST_ARRAY_CELLS)
    add_packed_data (writer->json, ids, area);
  else
    {
      lw_json_begin_array (writer->json, "data");
      for (gsize i = 0; i < area; i++)
        lw_json_int (writer->json, NULL, ids[i]);
      json_builder_end_array (writer->json);
    }
  json_builder_end_object (writer->json);
}

static void
begin_object (Writer *writer, const char *name, const char *class, LwCell at)
{
  lw_json_begin_object (writer->json, NULL);
  lw_json_int (writer->json, "id", ++writer->n_objects);
  lw_json_text (writer->json, "name", name);
  lw_json_text (writer->json, "type", class);
  lw_json_int (writer->json, "x", (gint64) at.x * LW_TILE_SIDE);
  lw_json_int (writer->json, "y", (gint64) at.y * LW_TILE_SIDE);
  lw_json_int (writer->json, "width", LW_TILE_SIDE);
  lw_json_int (writer->json, "height", LW_TILE_SIDE);
  lw_json_int (writer->json, "rotation", 0);
  lw_json_boolean (writer->json, "visible", TRUE);
}

/* Those that set it apart from others of its kind. */
static void
add_actor_properties (JsonBuilder *json, const LwModel *model, const LwPlacement *actor)
{
  const LwMonster *body = lw_model_body (model, actor);
  gboolean has_own_mind = actor->mind
                          != (body->mind >= 0 ? body->mind : model->settings.default_mind);
  g_autoptr (GString) statuses = g_string_new (NULL);
  g_autoptr (GString) waypoints = g_string_new (NULL);

  for (guint i = 0; i < actor->statuses.len; i++)
    g_string_append_printf (statuses, "%s%s", i > 0 ? " " : "",
                            lw_status_names[actor->statuses.items[i].status]);
  for (guint i = 0; i < actor->waypoints.len; i++)
    g_string_append_printf (waypoints, "%s%d,%d", i > 0 ? " " : "", actor->waypoints.items[i].x,
                            actor->waypoints.items[i].y);

  lw_json_begin_array (json, "properties");
  add_text_property (json, "faction",
                     actor->faction == LW_FACTION_ALLY ? lw_faction_names[actor->faction] : NULL);
  if (actor->hp != body->hp)
    {
      begin_property (json, "hp", "int");
      lw_json_int (json, "value", actor->hp);
      json_builder_end_object (json);
    }
  add_text_property (json, "mind",
                     has_own_mind ? model->rule_sets.items[actor->mind].def.name : NULL);
  add_text_property (json, "status", statuses->str);
  add_text_property (json, "waypoints", waypoints->str);
  json_builder_end_array (json);
}

static void
add_object_layers (Writer *writer)
{
  const LwModel *model = writer->model;
  const LwLevel *level = &model->level;

  begin_layer (writer, "objectgroup", "items");
  lw_json_begin_array (writer->json, "objects");
  for (guint i = 0; i < level->items.len; i++)
    {
      begin_object (writer, "", model->items.items[level->items.items[i].item].def.name,
                    level->items.items[i].at);
      json_builder_end_object (writer->json);
    }
  json_builder_end_object (json_builder_end_array (writer->json));

  begin_layer (writer, "objectgroup", "monsters");
  lw_json_begin_array (writer->json, "objects");
  for (guint i = 0; i < level->actors.len; i++)
    {
      const LwPlacement *actor = &level->actors.items[i];

      if (!lw_cell_is_set (actor->at))
        continue;
      begin_object (writer, actor->id,
                    i == LW_PLAYER ? actor->id : lw_model_body (model, actor)->def.name, actor->at);
      add_actor_properties (writer->json, model, actor);
      json_builder_end_object (writer->json);
    }
  json_builder_end_object (json_builder_end_array (writer->json));
}

char *
lw_export_tiled (const LwModel *model, const char *image)
{
  const LwLevel *level = &model->level;
  JsonBuilder *json = lw_json_begin_record ("map");
  Writer writer = { json, model };
  g_autofree char *line = NULL;

  lw_json_text (json, "version", "1.8");
  lw_json_text (json, "orientation", "orthogonal");
  lw_json_text (json, "renderorder", "right-down");
  lw_json_boolean (json, "infinite", FALSE);
  lw_json_int (json, "width", level->width);
  lw_json_int (json, "height", level->height);
  lw_json_int (json, "tilewidth", LW_TILE_SIDE);
  lw_json_int (json, "tileheight", LW_TILE_SIDE);
  lw_json_begin_array (json, "properties");
  add_text_property (json, "preset", model->preset);
  json_builder_end_array (json);
  lw_json_begin_array (json, "tilesets");
  add_tileset (json, model, image);
  json_builder_end_array (json);

  lw_json_begin_array (json, "layers");
  add_tile_layer (&writer, FALSE);
  if (memchr (level->dark, TRUE, (gsize) level->width * level->height) != NULL)
    add_tile_layer (&writer, TRUE);
  add_object_layers (&writer);
  json_builder_end_array (json);
  lw_json_int (json, "nextlayerid", writer.n_layers + 1);
  lw_json_int (json, "nextobjectid", writer.n_objects + 1);
  line = lw_json_end_text (json);
  return g_strconcat (line, "\n", NULL);
}

GFile *
lw_export_locate_tile_sheet (GFile *file)
{
  g_autofree char *basename = g_file_get_basename (file);
  g_autofree char *stem = g_utf8_make_valid (basename, -1);
  g_autoptr (GFile) folder = g_file_get_parent (file);
  g_autofree char *name = NULL;

  if (strrchr (stem, '.') != NULL)
    *strrchr (stem, '.') = '\0';
  name = g_strconcat (stem, SHEET_SUFFIX, NULL);
  return g_file_get_child (folder != NULL ? folder : file, name);
}

gboolean
lw_export_save_tiled (const LwModel *model, GFile *file, GError **error)
{
  g_autoptr (GFile) sheet_file = lw_export_locate_tile_sheet (file);
  g_autofree char *sheet_name = g_file_get_basename (sheet_file);
  g_autofree char *text = lw_export_tiled (model, sheet_name);
  g_autoptr (GBytes) map = g_bytes_new_static (text, strlen (text));
  g_autoptr (GBytes) sheet = lw_export_tile_sheet (model);
  g_autoptr (LwDiskBatch) batch = lw_disk_batch_new ();

  /* To agree to replace a map is to agree for its own tiles, and no others. */
  if (g_file_query_exists (sheet_file, NULL) && !g_file_query_exists (file, NULL))
    return lw_disk_fail (error, G_IO_ERROR_EXISTS,
                         _ ("The tiles would replace “%s”; choose another name"), sheet_file);
  return lw_disk_batch_add (batch, file, map, NULL, error)
         && lw_disk_batch_add (batch, sheet_file, sheet, NULL, error)
         && lw_disk_batch_commit (batch, error);
}
