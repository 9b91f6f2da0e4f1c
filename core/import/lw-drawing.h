/* What the formats that draw a map in lines of text share. */
#pragma once

#include "core/import/lw-import-reader.h"

/* Goes through a text, whatever its line ends. */
typedef struct
{
  const char *next, *end;
  guint number; /* of the line in hand, from 1 */
  const char *line;
  gsize length; /* without its line end */
} LwLines;

LwLines lw_lines_begin (const char *text, gsize size);
gboolean lw_lines_next (LwLines *lines);

/* Whether the line starts with @prefix, in any letter case. If so, that is taken off it. */
gboolean lw_lines_take (LwLines *lines, const char *prefix);

/* Whether the line is @word, but for letter case and blanks round it. */
gboolean lw_lines_is (const LwLines *lines, const char *word);

/* What is left of the line, with a space for each NUL or no-break space. NULL after failing
 * @import, if that is not UTF-8. */
char *lw_lines_dup (const LwLines *lines, LwImport *import);

/* Whether any line of @text starts with @prefix. */
gboolean lw_lines_have (const char *text, gsize size, const char *prefix);

/* A row of a format's legend. NULL glyphs end it. */
typedef struct
{
  const char *glyphs; /* ASCII */
  LwSense sense;
  const char *label; /* untranslated */
} LwGlyphs;

/* Collects the rows of one map after another. Spaces and the padding of short rows are void. */
typedef struct
{
  LwImport *import;
  const LwGlyphs *legend; /* NULL takes every glyph for a token */
  GPtrArray *rows;
  int width; /* of the widest row, without its trailing spaces */
  int padded_width;
} LwDrawing;

LwDrawing lw_drawing_begin (LwImport *import, const LwGlyphs *legend);
void lw_drawing_clear (LwDrawing *drawing);

/* Adds what is left of the line. */
gboolean lw_drawing_add_row (LwDrawing *drawing, const LwLines *lines);

/* Makes a map of the rows, at least @width wide, and starts afresh. NULL if nothing is drawn. */
LwImportMap *lw_drawing_finish (LwDrawing *drawing, const char *name, int width);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LwDrawing, lw_drawing_clear)
