#include "core/import/lw-drawing.h"

#include "core/base/lw-text.h"

#include <glib/gi18n.h>

#define CONFLICT_MARKER "<<<<<<< "

LwLines
lw_lines_begin (const char *text, gsize size)
{
  return (LwLines){ g_str_has_prefix (text, LW_BOM) ? text + strlen (LW_BOM) : text, text + size };
}

gboolean
lw_lines_next (LwLines *lines)
{
  if (lines->next >= lines->end)
    return FALSE;

  lines->line = lines->next;
  lines->number++;
  while (lines->next < lines->end && *lines->next != '\n' && *lines->next != '\r')
    lines->next++;
  lines->length = lines->next - lines->line;
  if (lines->next < lines->end)
    lines->next += lines->next[0] == '\r' && lines->next[1] == '\n' ? 2 : 1;
  return TRUE;
}

gboolean
lw_lines_take (LwLines *lines, const char *prefix)
{
  gsize length = strlen (prefix);

  if (lines->length < length || g_ascii_strncasecmp (lines->line, prefix, length) != 0)
    return FALSE;
  lines->line += length;
  lines->length -= length;
  return TRUE;
}

static void
skip_blanks (LwLines *lines)
{
  for (; lines->length > 0 && g_ascii_isspace (*lines->line); lines->length--)
    lines->line++;
}

gboolean
lw_lines_is (const LwLines *lines, const char *word)
{
  LwLines rest = *lines;

  skip_blanks (&rest);
  if (!lw_lines_take (&rest, word))
    return FALSE;
  skip_blanks (&rest);
  return rest.length == 0;
}

char *
lw_lines_dup (const LwLines *lines, LwImport *import)
{
  g_autoptr (GString) text = g_string_sized_new (lines->length);

  for (gsize i = 0; i < lines->length; i++)
    {
      gboolean is_no_break = lines->line[i] == '\xc2' && lines->line[i + 1] == '\xa0';

      g_string_append_c (text, is_no_break || lines->line[i] == '\0' ? ' ' : lines->line[i]);
      i += is_no_break;
    }
  if (g_utf8_validate (text->str, -1, NULL))
    return g_string_free (g_steal_pointer (&text), FALSE);
  lw_import_fail (import, lines->number,
                  _ ("this is not UTF-8 text; save the file with the UTF-8 encoding"));
  return NULL;
}

gboolean
lw_lines_have (const char *text, gsize size, const char *prefix)
{
  LwLines lines = lw_lines_begin (text, size);

  while (lw_lines_next (&lines))
    if (lw_lines_take (&lines, prefix))
      return TRUE;
  return FALSE;
}

LwDrawing
lw_drawing_begin (LwImport *import, const LwGlyphs *legend)
{
  return (LwDrawing){ import, legend, g_ptr_array_new_with_free_func (g_free) };
}

void
lw_drawing_clear (LwDrawing *drawing)
{
  g_clear_pointer (&drawing->rows, g_ptr_array_unref);
}

/* Why @row cannot be a row, or NULL. */
static const char *
find_flaw (const char *row)
{
  if (g_str_has_prefix (row, CONFLICT_MARKER) && g_ascii_isalnum (row[strlen (CONFLICT_MARKER)]))
    return _ ("this is a merge conflict marker; resolve the conflict");
  for (; *row != '\0'; row++)
    if (g_ascii_iscntrl (*row))
      return *row == '\t' ? _ ("there is a tab in the map; write one character for each cell")
                          : _ ("the file holds a control character; remove it");
  return NULL;
}

gboolean
lw_drawing_add_row (LwDrawing *drawing, const LwLines *lines)
{
  char *row = lw_lines_dup (lines, drawing->import);
  gsize padded_width, width;

  if (row == NULL)
    return FALSE;
  g_ptr_array_add (drawing->rows, row);
  padded_width = lw_token_count (row);
  width = lw_token_count (g_strchomp (row));
  if (find_flaw (row) != NULL)
    return lw_import_fail (drawing->import, lines->number, "%s", find_flaw (row));

  drawing->width = MAX (drawing->width, (int) width);
  drawing->padded_width = MAX (drawing->padded_width, (int) padded_width);
  return lw_import_check_size (drawing->import, lines->number, MAX (drawing->width, 1),
                               drawing->rows->len);
}

static guint16
add_sign (const LwDrawing *drawing, const char *token, gsize length)
{
  g_autofree char *glyph = g_utf8_normalize (token, (gssize) length, G_NORMALIZE_NFC);
  LwSign sign = { glyph, NULL, glyph, .color = LW_NO_COLOR };

  if (drawing->legend == NULL)
    {
      sign.is_token = TRUE;
      sign.sense = lw_sense_of_glyph (g_utf8_get_char (glyph));
    }
  for (const LwGlyphs *row = drawing->legend; row != NULL && row->glyphs != NULL; row++)
    if (sign.label == NULL && length == 1 && strchr (row->glyphs, *token) != NULL)
      {
        sign.sense = row->sense;
        sign.label = _ (row->label);
      }
  return lw_import_add_sign (drawing->import, &sign);
}

static void
read_row (const LwDrawing *drawing, const char *row, guint16 *cells)
{
  guint16 *known = drawing->import->glyph_signs;

  for (const char *end; *row != '\0'; row = end, cells++)
    {
      end = lw_token_end (row);
      if (end > row + 1)
        *cells = add_sign (drawing, row, end - row);
      else if (*row != ' ' && known[(guchar) *row] == LW_NO_SIGN)
        *cells = known[(guchar) *row] = add_sign (drawing, row, 1);
      else
        *cells = known[(guchar) *row];
    }
}

LwImportMap *
lw_drawing_finish (LwDrawing *drawing, const char *name, int width)
{
  LwImportMap *map = NULL;

  if (drawing->width > 0)
    map = lw_import_add_map (drawing->import, name, MAX (width, drawing->width),
                             drawing->rows->len);
  if (map != NULL
      && lw_import_charge (drawing->import,
                           (gint64) LW_IMPORT_CELL_BYTES * map->width * map->height))
    {
      guint16 *layer = lw_import_add_layer (map);

      for (guint y = 0; y < drawing->rows->len; y++)
        read_row (drawing, drawing->rows->pdata[y], layer + (gsize) y * map->width);
    }
  g_ptr_array_set_size (drawing->rows, 0);
  drawing->width = drawing->padded_width = 0;
  return lw_import_has_failed (drawing->import) ? NULL : map;
}
