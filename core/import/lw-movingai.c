/* The grids of the Moving AI pathfinding benchmarks. */
#include "core/import/lw-drawing.h"

#include <glib/gi18n.h>

static const LwGlyphs legend[] = {
  { ".G", LW_SENSE_FLOOR, N_ ("open ground") }, { "@O", LW_SENSE_WALL, N_ ("blocked") },
  { "T", LW_SENSE_TREE, N_ ("tree") },          { "S", LW_SENSE_SHALLOW_WATER, N_ ("swamp") },
  { "W", LW_SENSE_DEEP_WATER, N_ ("water") },   { NULL },
};

gboolean
lw_movingai_recognize (const char *text, gsize size)
{
  return lw_lines_have (text, size, "type ") && lw_lines_have (text, size, "height ");
}

gboolean
lw_movingai_read (LwImport *import, const char *text, gsize size)
{
  g_auto (LwDrawing) drawing = lw_drawing_begin (import, legend);
  LwLines lines = lw_lines_begin (text, size);
  gint64 width = 0, height = 0;
  LwImportMap *map;

  while (lw_lines_next (&lines) && !lw_lines_is (&lines, "map"))
    if (lw_lines_take (&lines, "width "))
      width = g_ascii_strtoll (lines.line, NULL, 10);
    else if (lw_lines_take (&lines, "height "))
      height = g_ascii_strtoll (lines.line, NULL, 10);
  if (!lw_import_check_size (import, 0, width, height))
    return FALSE;

  while (!lw_import_has_failed (import) && lw_lines_next (&lines))
    if (!lw_lines_is (&lines, ""))
      lw_drawing_add_row (&drawing, &lines);
  map = lw_drawing_finish (&drawing, NULL, 0);
  if (map != NULL && (map->width != width || map->height != height))
    lw_import_note (map->notes, _ ("It says that it is %d × %d, but %d × %d are drawn and kept."),
                    (int) width, (int) height, map->width, map->height);
  return !lw_import_has_failed (import);
}
