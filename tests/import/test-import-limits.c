/* A file at each limit is read, and one just past it is refused with the limit's number. */
#include "tests/import/importing.h"
#include "tests/packing.h"

#define MIB ((gsize) 1024 * 1024)

static void
repeat (GString *text, const char *part, int count)
{
  for (int i = 0; i < count; i++)
    g_string_append (text, part);
}

static void
add_text_width (GString *text, int count)
{
  repeat (text, ".", count);
}

static void
add_text_height (GString *text, int count)
{
  repeat (text, ".\n", count);
}

static void
add_declared_grid (GString *text, int count)
{
  g_string_append_printf (text, "type octile\nheight %d\nwidth 1\nmap\n.\n", count);
}

static void
add_tiled_width (GString *text, int count)
{
  g_string_append_printf (text, "<map width='%d' height='1'/>", count);
}

static void
add_chunk_span (GString *text, int count)
{
  g_string_append_printf (
      text,
      "<map infinite='1'><layer><data encoding='csv'><chunk x='-1' y='0' width='1' height='1'>1</chunk>"
      "<chunk x='%d' y='0' width='1' height='1'>1</chunk></data></layer></map>",
      count - 2);
}

static void
add_ldtk_height (GString *text, int count)
{
  g_string_append_printf (text, "{\"pxWid\":16,\"pxHei\":%d,\"layerInstances\":[]}", count * 16);
}

static void
add_json_nesting (GString *text, int count)
{
  g_string_append (text, "{\"type\":\"map\",\"width\":1,\"height\":1,\"[[\\\"\":");
  repeat (text, "[", count - 1);
  repeat (text, "]", count - 1);
  g_string_append (text, "}");
}

static void
add_xml_nesting (GString *text, int count)
{
  g_string_append (text, "<map width='1' height='1'>");
  repeat (text, "<group>", count - 1);
  repeat (text, "</group>", count - 1);
  g_string_append (text, "</map>");
}

/* The map and its two attributes are three nodes. */
static void
add_xml_nodes (GString *text, int count)
{
  g_string_append (text, "<map width='1' height='1'>");
  repeat (text, "<data/>", (count - 3) % 5);
  repeat (text, "<data a='' b='' c='' d=''/>", (count - 3) / 5);
  g_string_append (text, "</map>");
}

static void
add_mebibytes (GString *text, int count)
{
  g_string_append (text, "name:a\nD:.\n#");
  memset (g_string_set_size (text, count * MIB)->str + strlen ("name:a\nD:.\n#"), '#',
          count * MIB - strlen ("name:a\nD:.\n#"));
}

static void
add_tiles (GString *text, int count)
{
  g_string_append (text, "<map width='256' height='256'><layer><data encoding='csv'>");

  /* The empty cell is one more. */
  for (int i = 1; i <= 256 * 256; i++)
    g_string_append_printf (text, "%d,", MIN (i, count - 1));
  g_string_append (text, "</data></layer></map>");
}

/* An image of one cell, and then zeros. */
static void
add_gzip_mebibytes (GString *text, int count)
{
  g_autofree guint8 *plain = g_malloc0 (count * MIB);
  g_autoptr (GBytes) packed = NULL;

  plain[0] = plain[4] = plain[8] = 1;
  packed = packing_compress ("gzip", plain, count * MIB);
  g_string_append_len (text, g_bytes_get_data (packed, NULL), (gssize) g_bytes_get_size (packed));
}

typedef struct
{
  const char *path;
  void (*add) (GString *text, int count);
  int limit;
} Limit;

static void
test_limit (gconstpointer data)
{
  const Limit *limit = data;
  g_autofree char *pattern = g_strdup_printf ("*limit of %d*", limit->limit);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (LwImport) import = NULL;
  g_autoptr (GError) error = NULL;

  limit->add (text, limit->limit);
  import = importing_try ("map", text->str, (gssize) text->len, &error);
  g_assert_no_error (error);
  limit->add (g_string_truncate (text, 0), limit->limit + 1);
  importing_assert_refused ("map", text->str, (gssize) text->len, pattern);
}

/* Parsing as many as the limit allows takes half a gigabyte, so only the refusal is tried. */
static void
test_json_nodes (void)
{
  g_autoptr (GString) text = g_string_new ("{\"a\":[");

  repeat (text, "0,", 5000000);
  importing_assert_refused ("a.tmj", g_string_append (text, "0]}")->str, -1,
                            "*limit of 5000000 nodes");
}

static void
test_bombs (void)
{
  g_autofree guint8 *zeros = g_malloc0 (257 * MIB);
  g_autoptr (GBytes) packed = packing_compress ("zstd", zeros, 257 * MIB);
  g_autofree char *data = g_base64_encode (g_bytes_get_data (packed, NULL),
                                           g_bytes_get_size (packed));
  g_autofree char *deep = g_strdup_printf (
      "<map width='1' height='1'><layer><data encoding='base64' compression='zstd'>%s</data></layer></map>",
      data);
  g_autoptr (GString) layers = g_string_new ("<map width='2048' height='2048'>");
  g_autoptr (GString) objects = g_string_new ("<map width='2048' height='2048'><objectgroup>");
  g_autoptr (GString) levels = g_string_new ("{\"levels\":[");
  g_autoptr (GString) vaults = g_string_new (NULL);

  repeat (layers, "<layer/>", 17);
  repeat (objects, "<object type='wall' width='2048' height='2048'/>", 65);
  repeat (levels, "{\"pxWid\":32768,\"pxHei\":32768},", 65);
  repeat (vaults, "name:a\nD:.\n", 70000);
  importing_assert_refused ("a.tmx", deep, -1, "*limit of 256 MiB*");
  importing_assert_refused ("a.tmx", g_string_append (layers, "</map>")->str, -1,
                            "*limit of 256 MiB*");
  importing_assert_refused ("a.tmx", g_string_append (objects, "</objectgroup></map>")->str, -1,
                            "*limit of 256 MiB*");
  importing_assert_refused ("a.ldtk", g_string_append (levels, "{}]}")->str, -1,
                            "*limit of 256 MiB*");
  importing_assert_refused ("a.txt", vaults->str, -1, "*limit of 256 MiB*");
  importing_assert_refused ("a.tmx", "<map width='4e9' height='4e9'/>", -1, "*limit of 2048*");
  importing_assert_refused ("a.tmx",
                            "<!DOCTYPE m [<!ENTITY a 'xx'><!ENTITY b '&a;&a;'>]><map>&b;</map>", -1,
                            "*entity*limit*");
  importing_assert_refused ("a.tmj", "{\"a\": /* \" */ [[[[", -1, "*broken JSON*");
}

static void
test_crowd (void)
{
  g_autoptr (GString) text = g_string_new ("@\n");
  g_autofree char *row = g_strnfill (256, 'k');
  g_autoptr (LwImport) import = NULL;
  g_autoptr (LwImportTable) table = NULL;
  g_autoptr (LwModel) model = NULL;

  for (int y = 0; y < 256; y++)
    g_string_append_printf (text, "%s\n", row);
  import = importing_read ("a.txt", text->str);
  table = importing_guess (import, "preset: wilds");
  model = importing_load (table, 0);
  g_assert_cmpuint (model->level.actors.len, ==, 1 + 65535);
  importing_assert_note (import, 0, "1 figure was left out");
}

int
main (int argc, char **argv)
{
  static const Limit limits[] = {
    { "/limit/text-width", add_text_width, 2048 },
    { "/limit/text-height", add_text_height, 2048 },
    { "/limit/declared-grid", add_declared_grid, 2048 },
    { "/limit/tiled-width", add_tiled_width, 2048 },
    { "/limit/chunk-span", add_chunk_span, 2048 },
    { "/limit/ldtk-height", add_ldtk_height, 2048 },
    { "/limit/json-nesting", add_json_nesting, 64 },
    { "/limit/xml-nesting", add_xml_nesting, 64 },
    { "/limit/xml-nodes", add_xml_nodes, 5000000 },
    { "/limit/size", add_mebibytes, 32 },
    { "/limit/tiles", add_tiles, 65535 },
    { "/limit/expanded", add_gzip_mebibytes, 256 },
  };

  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (limits); i++)
    g_test_add_data_func (limits[i].path, &limits[i], test_limit);
  g_test_add_func ("/limit/json-nodes", test_json_nodes);
  g_test_add_func ("/limit/bombs", test_bombs);
  g_test_add_func ("/limit/crowd", test_crowd);
  return g_test_run ();
}
