/* The formats that draw a map in lines of text. */
#include "tests/import/importing.h"

typedef struct
{
  const char *name, *file, *format, *text;
  const char *rows; /* of the last map */
  const char *note; /* or NULL for none at all */
} Drawing;

static const Drawing drawings[] = {
  { "plain", "a.txt", "text", "#####\n#@.k#\n  #>+\n", "#####|#@.k#|  #>+|" },
  { "plain-ragged", "a", "text", "###\n#@\n\n###\n", "###|#@ |   |###|" },
  { "plain-no-floor", "a.map", "text", "┌───┐\n│@  │\n└───┘\n", "#####|#@..#|#####|" },
  { "plain-unknown", "a.txt", "text", "@.§\n", "@..|", "“§” × 1 has no known meaning" },
  { "plain-two-players", "a.txt", "text", "@.@\n", "@..|", "1 figure was left out" },
  { "plain-shared-token", "a.txt", "text", "@.o\n", "@.o|",
    "monster and of a terrain, and became Orc" },
  { "plain-oil", "a.txt", "text", "..o\n", "@.o|", "monster and of a terrain, and became oil" },
  { "plain-all-wall", "a.txt", "text", "##\n", "##|", "no free cell" },
  { "plain-largest-room", "a.txt", "text", ".#..\n", ".#@.|" },
  { "vault", "vault.txt", "angband",
    "# D:no row\nname:One\nD:.\n\nname:Two: the sequel\nrows:2\ncolumns:7\nD: %@*:`/\nD:.+^>k8$\n",
    " ###%^-|@+.>ko.|", "“^” (trap) × 1 was left out" },
  { "vault-wrong-size", "v.txt", "angband", "name:a\nrows:9\ncolumns:2\nD:..\n", "@.|",
    "says that it is 2 × 9" },
  { "vault-void-edge", "v.txt", "angband", "name:a\ncolumns:3\nD:.. \nD:   \n", "@. |  #|" },
  { "vault-full", "v.txt", "angband", "name:a\nD:#88\n", "#@o|",
    "took the place of the monster at 1,0" },
  { "template", "r.txt", "angband-rooms", "name:a\ndoors:2\nD:.1x2#9\n", "@+.+#o|",
    "flags were left out" },
  { "unangband", "v.txt", "unangband", "V:1\nN:7:a:b\nX:9:5:1:6:0:60\nD:X@x;&.\n", "#^-#@.|",
    "(tree) × 1 became wall" },
  { "crawl", "a.des", "crawl",
    "{{\nMAP\n}}\nNAME: a\nSUBST: q = .\n: lua()\nMAP\n# a comment\n xmt=\n.Wwl1@\nENDMAP\n",
    " #'#+ |.-~^o@|", "These were left out: SUBST, Lua." },
  { "crawl-arrival", "a.txt", "crawl", "NAME: a\nMAP\n@.{}\nENDMAP\n", "..@>|" },
  { "movingai", "a.map", "movingai", "type octile\nheight 2\nwidth 4\nmap\n.G@O\nTSW.\n",
    "@.##|#-~.|", "tree" },
};

/* Ways of saving a file that must not change what it means. */
static const struct
{
  const char *before, *line_end;
  gboolean ends_last_line;
} savings[] = {
  { "", "\n", TRUE },       { "", "\n", FALSE },    { "", "\r\n", TRUE },        { "", "\r", TRUE },
  { "\ufeff", "\n", TRUE }, { "\n\n", "\n", TRUE }, { "```text\n", "\n", TRUE },
};

static void
test_drawing (gconstpointer data)
{
  const Drawing *drawing = data;

  for (guint i = 0; i < G_N_ELEMENTS (savings); i++)
    {
      g_autoptr (GString) text = g_string_new (drawing->text);
      g_autoptr (LwImport) import = NULL;
      g_autofree char *notes = NULL;

      g_string_truncate (text, text->len - !savings[i].ends_last_line);
      g_string_replace (g_string_prepend (text, savings[i].before), "\n", savings[i].line_end, 0);
      import = importing_read (drawing->file, text->str);
      g_assert_cmpstr (import->format->name, ==, drawing->format);
      importing_assert_rows (import, import->maps->len - 1, drawing->rows);
      notes = importing_list_notes (import, import->maps->len - 1);
      if (drawing->note != NULL)
        importing_assert_note (import, import->maps->len - 1, drawing->note);
      else
        g_assert_cmpstr (notes, ==, "");
    }
}

static void
test_names (void)
{
  g_autoptr (LwImport)
      vaults = importing_read ("v.txt", "name: Twin \nD:.\nname:Twin\nD:.\nname:Bare\n");
  g_autoptr (LwImport) variant = importing_read ("u.txt", "N:7:a:b\nD:.\n");
  g_autoptr (LwImport) plain = importing_read ("deep cave.v2.txt", ".\n");

  g_assert_cmpuint (vaults->maps->len, ==, 2);
  g_assert_cmpstr (((LwImportMap *) vaults->maps->pdata[0])->name, ==, "Twin");
  importing_assert_note (vaults, 0, "“Bare” has no rows");
  g_assert_cmpstr (((LwImportMap *) variant->maps->pdata[0])->name, ==, "a:b");
  g_assert_cmpstr (((LwImportMap *) plain->maps->pdata[0])->name, ==, "deep cave.v2");
}

static void
test_blanks (void)
{
  static const char with_nul[] = "N:1:a\r\nD:\0.#\r\n";
  g_autoptr (LwImport) variant = importing_try ("u.txt", with_nul, sizeof with_nul - 1, NULL);
  g_autoptr (LwImport) padded = importing_read ("a.txt", "\u00a0.#   \n...\t\n");
  g_autoptr (LwImport) vault = importing_read ("v.txt", "name:a\ncolumns:2\nD:.#    \n");
  g_autoptr (LwImport) accents = importing_read ("b.txt", "é.e\u0301\n");

  importing_assert_rows (variant, 0, " @#|");
  importing_assert_rows (padded, 0, " @#|...|");
  importing_assert_rows (vault, 0, "@#|");
  importing_assert_note (accents, 0, "“é” × 2");
}

static void
test_refusals (void)
{
  importing_assert_refused ("a.txt", "", 0, "*is empty");
  importing_assert_refused ("a.txt", " \n\n", -1, "*has no map");
  importing_assert_refused ("a.txt", "..\n.\t.\n", -1, "*line 2*tab*");
  importing_assert_refused ("a.txt", "..\n.\xe9\n", -1, "*line 2*UTF-8*");
  importing_assert_refused ("a.txt", "\xff\xfe.\0.\0", 6, "*UTF-8*");
  importing_assert_refused ("a.txt", "..\n<<<<<<< HEAD\n", -1, "*line 2*merge conflict*");
  importing_assert_refused ("v.txt", "name:a\n<<<<<<< HEAD\nD:.\n", -1, "*line 2*merge conflict*");
  importing_assert_refused ("a.des", "NAME: a\nMAP\n...\n", -1, "*line 2*ENDMAP*");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (drawings); i++)
    {
      g_autofree char *path = g_strconcat ("/drawing/", drawings[i].name, NULL);

      g_test_add_data_func (path, &drawings[i], test_drawing);
    }
  g_test_add_func ("/drawings/names", test_names);
  g_test_add_func ("/drawings/blanks", test_blanks);
  g_test_add_func ("/drawings/refusals", test_refusals);
  return g_test_run ();
}
