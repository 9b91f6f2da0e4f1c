/* LDtk's projects, old and new. */
#include "tests/import/importing.h"

#define DEFS(values) "'defs':{'layers':[{'uid':1,'intGridValues':[" values "]}]}"
#define NAMED DEFS ("{'value':1,'identifier':'rock'},{'value':5,'identifier':'lava'}")
#define LEVEL(name, layers) \
  "{'identifier':'" name "','pxWid':32,'pxHei':16,'layerInstances':[" layers "]}"
#define GRID(data)                                                                                    \
  "{'__type':'IntGrid','__identifier':'G','layerDefUid':1,'__gridSize':8,'__cWid':4,'__cHei':2," data \
  "}"
#define USUAL GRID ("'intGridCsv':[1,0,0,5,0,0,0,1]")

static LwImport *
read_project (const char *name, const char *text)
{
  g_autofree char *json = requote (text);

  return importing_read (name, json);
}

static void
test_worlds (void)
{
  g_autoptr (LwImport)
      import = read_project ("a.ldtk", "{" NAMED ",'levels':[],'worlds':[{'levels':[" LEVEL (
                                           "One", USUAL) "]},{'levels':[" LEVEL ("Two", "") "]}]}");

  g_assert_cmpuint (import->maps->len, ==, 2);
  g_assert_cmpstr (((LwImportMap *) import->maps->pdata[1])->name, ==, "Two");
  importing_assert_rows (import, 0, "#@.^|...#|");
  importing_assert_rows (import, 1, "@.|");
}

static void
test_old_grid (void)
{
  g_autoptr (LwImport) import = read_project (
      "a.json", "{" DEFS ("{'identifier':'walls'},{'identifier':'water'}") ",'levels':[" LEVEL (
                    "Old", GRID ("'intGrid':[{'coordId':0,'v':0},{'coordId':7,'v':1}]")) "]}");

  importing_assert_rows (import, 0, "#@..|...~|");
}

static void
test_external_levels (void)
{
  g_autofree char *level = requote (LEVEL ("Far", USUAL));
  g_autoptr (LwImport) alone = importing_read ("a/far.ldtkl", level);
  g_autoptr (LwImport) import = read_project (
      "a.ldtk",
      "{" NAMED
      ",'levels':[{'externalRelPath':'a/far.ldtkl','layerInstances':null},{'externalRelPath':'a/gone.ldtkl'}]}");

  importing_assert_rows (import, 0, "#@.^|...#|");
  importing_assert_note (import, 0, "“a/gone.ldtkl” was left out");
  importing_assert_rows (alone, 0, "#@..|...#|");
  importing_assert_refused ("b.ldtk", "{\"levels\":[{\"externalRelPath\":\"gone.ldtkl\"}]}", -1,
                            "*gone.ldtkl*");
}

/* The top layer comes first, and each has a grid of its own. */
static void
test_mixed_layers (void)
{
  g_autoptr (LwImport) import = read_project (
      "a.ldtk",
      "{" NAMED ",'levels':[" LEVEL (
          "Mixed",
          "{'__type':'Entities','__gridSize':4,'entityInstances':[{'__identifier':'Player','__grid':[3,3]},"
          "{'__identifier':'Hound','__grid':[0,2],'fieldInstances':[{}]},"
          "{'__identifier':'Door','px':[16,8],'__pivot':[0.5,1],'width':16,'height':8}]},"
          "{'__type':'AutoLayer','__identifier':'Shadows'},"
          "{'__type':'IntGrid','__identifier':'Water','__gridSize':16,'__cWid':2,'__cHei':1,'intGridCsv':[0,2]}," USUAL) "]}");

  importing_assert_rows (import, 0, "#++~|d@~~|");
  importing_assert_note (import, 0, "“Shadows” is only a picture");
  importing_assert_note (import, 0, "fields of entities");
}

static void
test_only_tiles (void)
{
  g_autoptr (LwImport) import = read_project (
      "a.ldtk",
      "{'levels':[" LEVEL (
          "Painted",
          "{'__type':'Tiles','__identifier':'Walls','__gridSize':8,'gridTiles':[{'px':[24,8],'t':9}]}") "]}");

  importing_assert_rows (import, 0, "@...|...#|");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/ldtk/worlds", test_worlds);
  g_test_add_func ("/ldtk/old-grid", test_old_grid);
  g_test_add_func ("/ldtk/external-levels", test_external_levels);
  g_test_add_func ("/ldtk/mixed-layers", test_mixed_layers);
  g_test_add_func ("/ldtk/only-tiles", test_only_tiles);
  return g_test_run ();
}
