/* The .des files of Dungeon Crawl Stone Soup. Only what is drawn is taken: Lua is never run, and
 * substitutions are not made. */
#include "core/import/lw-drawing.h"

#include <glib/gi18n.h>

#define LONGEST_KEYWORD 24

static const LwGlyphs legend[] = {
  { ".", LW_SENSE_FLOOR, N_ ("floor") },
  { "xXcvb", LW_SENSE_WALL, N_ ("wall") },
  { "mno", LW_SENSE_WINDOW, N_ ("glass") },
  { "GI", LW_SENSE_WINDOW, N_ ("statue") },
  { "t", LW_SENSE_TREE, N_ ("tree") },
  { "+=", LW_SENSE_DOOR, N_ ("door") },
  { "W", LW_SENSE_SHALLOW_WATER, N_ ("shallow water") },
  { "w", LW_SENSE_DEEP_WATER, N_ ("deep water") },
  { "l", LW_SENSE_LAVA, N_ ("lava") },
  { "@", LW_SENSE_ENTRANCE, N_ ("entrance") },
  { "{", LW_SENSE_PLAYER, N_ ("stairs that the player arrives by") },
  { "([<", LW_SENSE_STAIRS_UP, N_ ("stairs up") },
  { "})]>", LW_SENSE_STAIRS_DOWN, N_ ("stairs down") },
  { "^~", LW_SENSE_TRAP, N_ ("trap") },
  { "ABCTUVY", LW_SENSE_OBJECT, N_ ("arch, altar or fountain") },
  { "$%*|defghijk", LW_SENSE_OBJECT, N_ ("treasure") },
  { G_CSET_DIGITS, LW_SENSE_MONSTER, N_ ("any monster") },
  { NULL },
};

typedef struct
{
  LwDrawing drawing;
  char *name;
  GString *ignored; /* the keywords since the name, each after ", " */
  gboolean in_lua, in_map;
  guint map_line;
} Reader;

static void
ignore (Reader *reader, const char *keyword, gsize length)
{
  g_autofree char *item = g_strdup_printf (", %.*s,", (int) length, keyword);
  g_autofree char *list = g_strconcat (reader->ignored->str, ",", NULL);

  if (strstr (list, item) == NULL
      && reader->ignored->len < (gsize) LONGEST_KEYWORD * LONGEST_KEYWORD)
    g_string_append_len (reader->ignored, item, (gssize) strlen (item) - 1);
}

static void
finish_vault (Reader *reader)
{
  g_autofree char *name = g_steal_pointer (&reader->name);
  LwImport *import = reader->drawing.import;
  LwImportMap *map = lw_drawing_finish (&reader->drawing, name, 0);

  if (map == NULL && name != NULL)
    lw_import_note (import->notes, _ ("“%s” has no rows, and was left out."), name);
  else if (reader->ignored->len > 0)
    lw_import_note (map != NULL ? map->notes : import->notes, _ ("These were left out: %s."),
                    reader->ignored->str + strlen (", "));
  g_string_truncate (reader->ignored, 0);
}

static void
read_heading (Reader *reader, LwLines *lines)
{
  gsize length = 0;

  while (length < MIN (lines->length, LONGEST_KEYWORD)
         && (g_ascii_isalpha (lines->line[length]) || lines->line[length] == '-'))
    length++;

  if (lw_lines_is (lines, "MAP"))
    {
      reader->in_map = TRUE;
      reader->map_line = lines->number;
    }
  else if (lw_lines_take (lines, "NAME:"))
    {
      finish_vault (reader);
      reader->name = lw_lines_dup (lines, reader->drawing.import);
      if (reader->name != NULL)
        g_strstrip (reader->name);
    }
  else if (length < lines->length && lines->line[length] == ':')
    ignore (reader, length > 0 ? lines->line : "Lua", length > 0 ? length : strlen ("Lua"));
  else if (g_strstr_len (lines->line, (gssize) lines->length, "{{") != NULL)
    {
      reader->in_lua = TRUE;
      ignore (reader, "Lua", strlen ("Lua"));
    }
}

static void
read_line (Reader *reader, LwLines *lines)
{
  /* A row of spaces is a row. */
  if (lines->length == 0 || (!reader->in_lua && *lines->line == '#'))
    return;
  if (reader->in_map && lw_lines_is (lines, "ENDMAP"))
    reader->in_map = FALSE;
  else if (reader->in_map)
    lw_drawing_add_row (&reader->drawing, lines);
  else if (!reader->in_lua)
    read_heading (reader, lines);

  if (reader->in_lua && g_strstr_len (lines->line, (gssize) lines->length, "}}") != NULL)
    reader->in_lua = FALSE;
}

gboolean
lw_crawl_recognize (const char *text, gsize size)
{
  return lw_lines_have (text, size, "ENDMAP");
}

gboolean
lw_crawl_read (LwImport *import, const char *text, gsize size)
{
  g_autoptr (GString) ignored = g_string_new (NULL);
  Reader reader = { lw_drawing_begin (import, legend), NULL, ignored };
  LwLines lines = lw_lines_begin (text, size);

  while (!lw_import_has_failed (import) && lw_lines_next (&lines))
    read_line (&reader, &lines);
  if (reader.in_map)
    lw_import_fail (import, reader.map_line, _ ("this “MAP” has no “ENDMAP”"));
  finish_vault (&reader);
  lw_drawing_clear (&reader.drawing);
  return !lw_import_has_failed (import);
}
