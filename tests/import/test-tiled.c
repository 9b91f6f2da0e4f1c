/* Tiled's maps, in both of their forms. */
#include "tests/import/importing.h"
#include "tests/packing.h"

#define TILES                                                                            \
  "<tile id='0' type='StoneWall'/><tile id='1' class='floor'/><tile id='2'><properties>" \
  "<property name='terrain' value='Lava'/></properties></tile>"
#define TILESET "<tileset firstgid='1' name='set'>" TILES "</tileset>"
#define MAP(attributes, body)                                                                   \
  "<map orientation='orthogonal' width='3' height='2' tilewidth='8' tileheight='8' " attributes \
  ">" body "</map>"
#define LAYER(name, ids) "<layer name='" name "'><data encoding='csv'>" ids "</data></layer>"
#define FLOOR LAYER ("ground", "2,2,2,2,2,2")
#define JSON_MAP(members)                                                                        \
  "{'type':'map','width':3,'height':2,'tilewidth':8,'tileheight':8,'tilesets':[{'firstgid':1,"   \
  "'tiles':[{'id':0,'type':'wall'},{'id':1,'class':'floor'},{'id':2,'class':'lava'}]}]," members \
  "}"

/* The first is flipped in all four ways. */
static const guint32 ids[] = { 0xf0000001, 2, 3, 0, 2, 1 };
#define ROWS "#@^| .#|"

static void
assert_map (const char *name, const char *text, const char *rows)
{
  g_autofree char *quoted = requote (text);
  g_autoptr (LwImport) import = importing_read (name, quoted);

  importing_assert_rows (import, 0, rows);
}

static void
test_plain_encodings (void)
{
  assert_map ("a.tmx", MAP ("", TILESET LAYER ("a", "\r\n4026531841,2,3,\r\n0,2,1\r\n")), ROWS);
  assert_map (
      "a.xml",
      "\ufeff<?xml version='1.0'?><!DOCTYPE map SYSTEM 'map.dtd'>" MAP (
          "", TILESET
          "<layer><data><tile gid='1'/><tile gid='2'/><tile gid='3'/><tile/><tile gid='2'/><tile gid='1'/></data></layer>"),
      ROWS);
  assert_map ("a.json",
              "\ufeff" JSON_MAP ("'layers':[{'type':'tilelayer','data':[4026531841,2,3,0,2,1]}]"),
              ROWS);
}

static void
test_packed_encodings (void)
{
  static const char *const methods[] = { "", "zlib", "gzip", "zstd" };
  guint32 little[G_N_ELEMENTS (ids)];

  for (guint i = 0; i < G_N_ELEMENTS (ids); i++)
    little[i] = GUINT32_TO_LE (ids[i]);
  for (guint i = 0; i < G_N_ELEMENTS (methods); i++)
    {
      g_autoptr (GBytes) packed = i == 0 ? g_bytes_new (little, sizeof little)
                                         : packing_compress (methods[i], little, sizeof little);
      g_autofree char *data = g_base64_encode (g_bytes_get_data (packed, NULL),
                                               g_bytes_get_size (packed));
      g_autofree char *xml = g_strdup_printf (
          MAP ("",
               TILESET "<layer><data encoding='base64' compression='%s'>\n %s\n</data></layer>"),
          methods[i], data);
      g_autofree char *json = g_strdup_printf (
          JSON_MAP (
              "'layers':[{'type':'tilelayer','encoding':'base64','compression':'%s','data':'%s'}]"),
          methods[i], data);

      assert_map ("a.TMX", xml, ROWS);
      assert_map ("a.tmj", json, ROWS);
    }
}

static void
test_infinite (void)
{
  assert_map (
      "a.tmx",
      MAP (
          "infinite='1'", TILESET
          "<layer><data encoding='csv'><chunk x='-4' y='-2' width='4' height='2'>0,0,0,0,0,0,1,2</chunk>"
          "<chunk x='0' y='-1' width='2' height='1'>3,0</chunk><chunk x='-1' y='0' width='2' height='1'>2,1</chunk></data></layer>"
          "<objectgroup><object type='Kobold' x='-8' y='0'/></objectgroup>"),
      "#@^| k#|");
}

static void
test_external_files (void)
{
  g_autofree char *json = requote ("{'name':'j','tiles':[{'id':0,'class':'water'}]}");
  g_autoptr (LwImport) import = NULL;

  g_free (importing_write ("sets/a b.tsx", "<tileset name='x'>" TILES "</tileset>", -1));
  g_free (importing_write ("sets/j.tsj", json, -1));
  g_free (importing_write ("hound.tx",
                           "<template><object type='Hound' width='8' height='8'/></template>", -1));
  import = importing_read (
      "maps/a.tmx",
      MAP (
          "",
          "<tileset firstgid='20' source='gone.tsx'/><tileset firstgid='1' source='../sets/a b.tsx'/>"
          "<tileset firstgid='10' source='..\\sets\\j.tsj'/>" LAYER (
              "a",
              "1,2,10,21,2,2") "<objectgroup><object template='../hound.tx' x='16' y='8'/></objectgroup>"));
  importing_assert_rows (import, 0, "#@~|..d|");
  importing_assert_note (import, 0, "“gone.tsx” was left out");
  importing_assert_note (import, 0, "“gone.tsx:1” × 1 has no known meaning");
}

static void
test_layers (void)
{
  g_autoptr (LwImport) import = importing_read (
      "a.tmx",
      MAP (
          "",
          TILESET LAYER ("ground", "2,2,3,3,2,2") "<group>" LAYER (
              "flowers",
              "0,0,9,0,0,0") "</group>"
                             "<layer name='Collision' visible='0'><data encoding='csv'>0,9,0,0,0,0</data></layer>"
                             "<layer name='sketch' visible='0'><data encoding='csv'>1,1,1,1,1,1</data></layer><imagelayer name='sky'/>"));

  importing_assert_rows (import, 0, ".#^|^@.|");
  importing_assert_note (import, 0, "hidden layer “sketch”");
  importing_assert_note (import, 0, "image layer “sky”");
  assert_map ("walls.tmx", MAP ("", LAYER ("Walls", "7,0,0,0,0,7")), "#@.|..#|");
  assert_map ("bare.tmx", MAP ("", ""), "@..|...|");
}

static void
test_tile_meanings (void)
{
  assert_map (
      "a.tmx",
      MAP (
          "",
          "<tileset firstgid='1' name='s'><tile id='0'><properties><property name='Solid' value='true'/></properties></tile>"
          "<tile id='1' type='stone'><properties><property name='walkable' value='true'/></properties></tile>"
          "<tile id='2'><objectgroup><object/></objectgroup></tile><tile id='3' type='OrcArcher'/>"
          "<wangsets><wangset><wangcolor name='Grass'/><wangcolor name='Sea'/><wangtile tileid='4' wangid='0,1,0,2,0,1,0,1'/>"
          "<wangtile tileid='5' wangid='0,1,0,1,0,1,0,1'/></wangset></wangsets></tileset>" LAYER (
              "a", "1,2,3,4,5,6")),
      "#@#|o~.|");
}

static void
test_objects (void)
{
  g_autoptr (LwImport) import = importing_read (
      "a.tmx",
      MAP (
          "", TILESET FLOOR
          "<objectgroup name='things'><object name='PlayerStart' x='23.5' y='15'><point/></object>"
          "<object gid='3' x='0' y='8' width='8' height='8'/><object type='water' x='8' y='0' width='16' height='8'/>"
          "<object name='R&amp;D' type='Guard' x='0' y='8' width='8' height='8'/><object type='Guard' x='99' y='0'/>"
          "<object type='wall' x='0' y='0'><polygon points='0,0'/></object></objectgroup>"));
  g_autoptr (LwImportTable) table = importing_guess (import, "preset: wilds");
  g_autoptr (LwModel) model = importing_load (table, 0);

  importing_assert_rows (import, 0, "^~~|G.@|");
  importing_assert_note (import, 0, "“Guard” lies off the map");
  importing_assert_note (import, 0, "polygons, lines and texts of “things”");
  g_assert_cmpstr (model->level.actors.items[1].id, ==, "R&D");
  assert_map ("top.tmx",
              MAP ("", "<tileset firstgid='1' objectalignment='topleft'>" TILES "</tileset>" FLOOR
                       "<objectgroup><object gid='1' x='8' y='8'/></objectgroup>"),
              "@..|.#.|");
  assert_map (
      "iso.tmj",
      "{'orientation':'isometric','width':3,'height':1,'tilewidth':16,'tileheight':8,'layers':"
      "[{'type':'objectgroup','objects':[{'name':'player','x':17,'y':1}]}]}",
      "..@|");
}

static void
test_refusals (void)
{
  g_autofree char *secret = importing_write ("secret.txt", "wall", -1);
  g_autofree char *outside = g_strdup_printf (
      "<!DOCTYPE map [<!ENTITY e SYSTEM 'file://%s'>]>" MAP ("", "&e;"), secret);

  importing_assert_refused ("a.tmx", "<map orientation='hexagonal' width='1' height='1'/>", -1,
                            "*is hexagonal*");
  importing_assert_refused ("a.tmx", "<map orientation='staggered' width='1' height='1'/>", -1,
                            "*is staggered*");
  importing_assert_refused ("a.tsx", "<?xml version='1.0'?><tileset/>", -1, "*is a tileset*");
  importing_assert_refused ("a.json", "{\"name\": 1}", -1, "*not a Tiled map*");
  importing_assert_refused ("a.tmx", "<map>\n<layer>\n</map>", -1, "*line 3: broken XML*");
  importing_assert_refused ("a.tmj", "{\n\"a\": 1\n\"b\": 2}", -1, "*line 2: broken JSON*commas*");
  importing_assert_refused ("a.tmx", outside, -1, "*entity*");
  importing_assert_refused ("a.tmx", MAP ("", LAYER ("short", "1,2")), -1,
                            "*“short” number 2, where it needs 6");
  importing_assert_refused ("a.tmx", MAP ("", LAYER ("a", "1,x")), -1, "*no tile");
  importing_assert_refused (
      "a.tmx", MAP ("", "<layer><data encoding='base64' compression='zlib'>eJwB</data></layer>"),
      -1, "*damaged*");
  importing_assert_refused (
      "a.tmx", MAP ("", "<layer><data encoding='base64' compression='lz4'>AA==</data></layer>"), -1,
      "*“lz4”*");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tiled/plain-encodings", test_plain_encodings);
  g_test_add_func ("/tiled/packed-encodings", test_packed_encodings);
  g_test_add_func ("/tiled/infinite", test_infinite);
  g_test_add_func ("/tiled/external-files", test_external_files);
  g_test_add_func ("/tiled/layers", test_layers);
  g_test_add_func ("/tiled/tile-meanings", test_tile_meanings);
  g_test_add_func ("/tiled/objects", test_objects);
  g_test_add_func ("/tiled/refusals", test_refusals);
  return g_test_run ();
}
