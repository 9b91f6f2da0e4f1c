/* A map drawn in a text file, in the tokens of terrain and monsters. */
#include "core/import/lw-drawing.h"

#include <glib/gi18n.h>

#define FENCE "```"

/* A fence may name a language. */
static gboolean
is_fence (LwLines line)
{
  if (!lw_lines_take (&line, FENCE))
    return FALSE;
  for (gsize i = 0; i < line.length; i++)
    if (!g_ascii_isalnum (line.line[i]) && line.line[i] != ' ')
      return FALSE;
  return TRUE;
}

/* Where no floor is drawn, the spaces between walls are the floor. */
static void
fill_with_floor (LwImport *import, LwImportMap *map)
{
  guint16 *cells = map->layers->pdata[0];
  guint16 floor = LW_NO_SIGN;

  for (guint i = LW_NO_SIGN + 1; i < import->signs->len; i++)
    if (lw_import_get_sign (import, i)->sense == LW_SENSE_FLOOR)
      return;

  for (int y = 0; y < map->height; y++, cells += map->width)
    {
      int first = 0, last = map->width - 1;

      while (first < last && cells[first] == LW_NO_SIGN)
        first++;
      while (last > first && cells[last] == LW_NO_SIGN)
        last--;
      for (int x = first + 1; x < last; x++)
        if (cells[x] == LW_NO_SIGN)
          {
            if (floor == LW_NO_SIGN)
              floor = lw_import_add_sign (import, &(LwSign){ " ", _ ("space between walls"),
                                                             .sense = LW_SENSE_FLOOR,
                                                             .color = LW_NO_COLOR });
            cells[x] = floor;
          }
    }
}

gboolean
lw_plain_text_read (LwImport *import, const char *text, gsize size)
{
  g_auto (LwDrawing) drawing = lw_drawing_begin (import, NULL);
  LwLines lines = lw_lines_begin (text, size);
  LwImportMap *map;
  guint n_blank = 0;

  if (memchr (text, '\0', size) != NULL)
    return lw_import_fail (import, 1,
                           _ ("this is not UTF-8 text; save the file with the UTF-8 encoding"));

  /* Blank lines count only between rows. */
  while (!lw_import_has_failed (import) && lw_lines_next (&lines))
    if (lw_lines_is (&lines, ""))
      n_blank += drawing.rows->len > 0;
    else if (!is_fence (lines))
      {
        for (; n_blank > 0 && !lw_import_has_failed (import); n_blank--)
          lw_drawing_add_row (&drawing, &(LwLines){ .number = lines.number, .line = "" });
        lw_drawing_add_row (&drawing, &lines);
      }

  map = lw_drawing_finish (&drawing, NULL, 0);
  if (map != NULL)
    fill_with_floor (import, map);
  return !lw_import_has_failed (import);
}
