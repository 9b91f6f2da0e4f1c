/* The vaults and room templates of Angband, and the vaults of Unangband. They share a layout, and
 * each has a legend of its own. */
#include "core/import/lw-drawing.h"

#include <glib/gi18n.h>

/* Of an "X:" line: type, rating, rows, columns. */
#define ROWS_FIELD 2

static const LwGlyphs vault_legend[] = {
  { ".", LW_SENSE_FLOOR, N_ ("floor") },
  { "#", LW_SENSE_WALL, N_ ("granite") },
  { "%", LW_SENSE_WALL, N_ ("outer wall") },
  { "@", LW_SENSE_WALL, N_ ("permanent rock") },
  { "*", LW_SENSE_WALL, N_ ("mineral vein") },
  { ":", LW_SENSE_RUBBLE, N_ ("rubble") },
  { "`", LW_SENSE_LAVA, N_ ("lava") },
  { "/", LW_SENSE_SHALLOW_WATER, N_ ("water") },
  { ";", LW_SENSE_FLOOR, N_ ("tree, which Angband takes for floor") },
  { "+", LW_SENSE_DOOR, N_ ("door") },
  { "^", LW_SENSE_TRAP, N_ ("trap") },
  { "<", LW_SENSE_STAIRS_UP, N_ ("stairs up") },
  { ">", LW_SENSE_STAIRS_DOWN, N_ ("stairs down") },
  { "1246890", LW_SENSE_MONSTER, N_ ("any monster") },
  { "357&~$]|=\"!?_-,", LW_SENSE_OBJECT, N_ ("treasure") },
  { G_CSET_a_2_z G_CSET_A_2_Z, LW_SENSE_MONSTER, N_ ("monster’s letter") },
  { NULL },
};

/* Angband rolls for the optional parts. With every door and no optional wall, all can be reached.
 */
static const LwGlyphs room_legend[] = {
  { ".", LW_SENSE_FLOOR, N_ ("floor") },
  { "#", LW_SENSE_WALL, N_ ("granite") },
  { "%", LW_SENSE_WALL, N_ ("outer wall") },
  { "+", LW_SENSE_DOOR, N_ ("door") },
  { "^", LW_SENSE_TRAP, N_ ("trap") },
  { "123456", LW_SENSE_DOOR, N_ ("possible door") },
  { "x", LW_SENSE_FLOOR, N_ ("optional wall") },
  { "(", LW_SENSE_FLOOR, N_ ("door in the optional walls") },
  { ")", LW_SENSE_DOOR, N_ ("door without the optional walls") },
  { "89", LW_SENSE_MONSTER, N_ ("guarded treasure") },
  { "[", LW_SENSE_OBJECT, N_ ("treasure") },
  { NULL },
};

static const LwGlyphs unangband_legend[] = {
  { ".", LW_SENSE_FLOOR, N_ ("floor") },
  { "#", LW_SENSE_WALL, N_ ("granite") },
  { "%", LW_SENSE_WALL, N_ ("outer wall") },
  { "X", LW_SENSE_WALL, N_ ("permanent rock") },
  { "*", LW_SENSE_WALL, N_ ("mineral vein") },
  { ":", LW_SENSE_RUBBLE, N_ ("rubble") },
  { "@", LW_SENSE_LAVA, N_ ("lava") },
  { "x", LW_SENSE_SHALLOW_WATER, N_ ("water") },
  { ";", LW_SENSE_TREE, N_ ("tree") },
  { "+", LW_SENSE_DOOR, N_ ("door") },
  { "^", LW_SENSE_TRAP, N_ ("trap") },
  { "<", LW_SENSE_STAIRS_UP, N_ ("stairs up") },
  { ">", LW_SENSE_STAIRS_DOWN, N_ ("stairs down") },
  { "&", LW_SENSE_OBJECT, N_ ("chest") },
  { "1246890", LW_SENSE_MONSTER, N_ ("any monster") },
  { "357/~$]|=\"!?_-,'", LW_SENSE_OBJECT, N_ ("treasure") },
  { G_CSET_a_2_z G_CSET_A_2_Z, LW_SENSE_MONSTER, N_ ("monster’s letter") },
  { NULL },
};

/* The map being read. A size that is not declared is 0. */
typedef struct
{
  LwDrawing drawing;
  char *name;
  gint64 n_rows, n_columns;
} Entry;

/* Trailing spaces count, but an editor may have added or removed some. */
static int
choose_width (const Entry *entry)
{
  if (entry->n_columns >= entry->drawing.width && entry->n_columns <= entry->drawing.padded_width)
    return (int) entry->n_columns;
  return entry->drawing.padded_width;
}

static void
finish_entry (Entry *entry)
{
  LwImport *import = entry->drawing.import;
  g_autofree char *name = g_steal_pointer (&entry->name);
  LwImportMap *map = lw_drawing_finish (&entry->drawing, name, choose_width (entry));

  if (map == NULL && name != NULL)
    lw_import_note (import->notes, _ ("“%s” has no rows, and was left out."), name);
  if (map != NULL
      && ((entry->n_rows > 0 && entry->n_rows != map->height)
          || (entry->n_columns > 0 && entry->n_columns != map->width)))
    lw_import_note (map->notes, _ ("It says that it is %d × %d, but %d × %d are drawn and kept."),
                    entry->n_columns > 0 ? (int) entry->n_columns : map->width,
                    entry->n_rows > 0 ? (int) entry->n_rows : map->height, map->width, map->height);
  entry->n_rows = entry->n_columns = 0;
}

static void
skip_field (LwLines *lines)
{
  const char *colon = memchr (lines->line, ':', lines->length);
  gsize length = colon != NULL ? (gsize) (colon + 1 - lines->line) : lines->length;

  lines->line += length;
  lines->length -= length;
}

static gint64
read_size (const LwLines *lines)
{
  gint64 size = lines->length > 0 ? g_ascii_strtoll (lines->line, NULL, 10) : 0;

  return CLAMP (size, 0, G_MAXINT);
}

static void
begin_entry (Entry *entry, const LwLines *lines)
{
  finish_entry (entry);
  entry->name = lw_lines_dup (lines, entry->drawing.import);
  if (entry->name != NULL)
    g_strstrip (entry->name);
}

static void
read_line (Entry *entry, LwLines *lines)
{
  if (lw_lines_take (lines, "D:"))
    lw_drawing_add_row (&entry->drawing, lines);
  else if (lw_lines_take (lines, "name:"))
    begin_entry (entry, lines);
  else if (lw_lines_take (lines, "rows:"))
    entry->n_rows = read_size (lines);
  else if (lw_lines_take (lines, "columns:"))
    entry->n_columns = read_size (lines);
  else if (lw_lines_take (lines, "N:"))
    {
      skip_field (lines);
      begin_entry (entry, lines);
    }
  else if (lw_lines_take (lines, "X:"))
    {
      for (int i = 0; i < ROWS_FIELD; i++)
        skip_field (lines);
      entry->n_rows = read_size (lines);
      skip_field (lines);
      entry->n_columns = read_size (lines);
    }
  else if (lw_lines_take (lines, "<<<<<<< "))
    lw_import_fail (entry->drawing.import, lines->number,
                    _ ("this is a merge conflict marker; resolve the conflict"));
  else if (!lw_lines_take (lines, "#") && memchr (lines->line, ':', lines->length) != NULL)
    lw_import_note (entry->drawing.import->notes,
                    _ ("Types, ratings, depths and flags were left out."));
}

static gboolean
read_entries (LwImport *import, const char *text, gsize size, const LwGlyphs *legend)
{
  Entry entry = { lw_drawing_begin (import, legend) };
  LwLines lines = lw_lines_begin (text, size);

  while (!lw_import_has_failed (import) && lw_lines_next (&lines))
    read_line (&entry, &lines);
  finish_entry (&entry);
  lw_drawing_clear (&entry.drawing);
  return !lw_import_has_failed (import);
}

gboolean
lw_angband_recognize (const char *text, gsize size)
{
  return lw_lines_have (text, size, "name:") && lw_lines_have (text, size, "D:");
}

gboolean
lw_angband_read (LwImport *import, const char *text, gsize size)
{
  return read_entries (import, text, size, vault_legend);
}

gboolean
lw_angband_rooms_recognize (const char *text, gsize size)
{
  return lw_angband_recognize (text, size)
         && (lw_lines_have (text, size, "doors:") || lw_lines_have (text, size, "tval:"));
}

gboolean
lw_angband_rooms_read (LwImport *import, const char *text, gsize size)
{
  return read_entries (import, text, size, room_legend);
}

gboolean
lw_unangband_recognize (const char *text, gsize size)
{
  return lw_lines_have (text, size, "N:") && lw_lines_have (text, size, "D:");
}

gboolean
lw_unangband_read (LwImport *import, const char *text, gsize size)
{
  return read_entries (import, text, size, unangband_legend);
}
