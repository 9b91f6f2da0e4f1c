/* json-glib recurses without a bound and takes a hundred bytes for each node, so a text is held to
 * the limits before it gets there. */
#include "core/format/lw-json-read.h"

#include "core/base/lw-limits.h"
#include "core/base/lw-text.h"

#include <glib/gi18n.h>

#define UNIT_LENGTH 6
#define HIGH_SURROGATES (0xd800 >> 10)
#define LOW_SURROGATES (0xdc00 >> 10)

typedef struct
{
  const char *place, *end;
  guint line;
} Scan;

/* The UTF-16 unit that a \u escape at @place stands for, or -1. */
static int
read_unit (const Scan *scan, const char *place)
{
  int unit = 0;

  if (scan->end - place < UNIT_LENGTH || place[0] != '\\' || place[1] != 'u')
    return -1;
  for (int i = 2; i < UNIT_LENGTH && unit >= 0; i++)
    unit = g_ascii_isxdigit (place[i]) ? unit * 16 + g_ascii_xdigit_value (place[i]) : -1;
  return unit;
}

/* Leaves the scan on the escape's last byte. The parser would also take octal escapes and half a
 * surrogate pair, which make texts that are not UTF-8. */
static gboolean
skip_escape (Scan *scan)
{
  int unit = read_unit (scan, scan->place);

  if (unit < 0)
    return scan->place + 1 < scan->end && strchr ("\"\\/bfnrt", *++scan->place) != NULL;
  if (unit >> 10 == HIGH_SURROGATES && read_unit (scan, scan->place + UNIT_LENGTH) >= 0)
    {
      scan->place += UNIT_LENGTH;
      unit = read_unit (scan, scan->place) >> 10 == LOW_SURROGATES ? 0 : unit;
    }
  scan->place += UNIT_LENGTH - 1;
  return g_unichar_validate (unit);
}

/* Leaves the scan on the closing quote. */
static gboolean
skip_string (Scan *scan)
{
  while (++scan->place < scan->end && *scan->place != '"')
    if (*scan->place == '\\' && !skip_escape (scan))
      return FALSE;
  return TRUE;
}

/* Why the text cannot be parsed, or NULL. */
static char *
find_excess (Scan *scan)
{
  int depth = 0, n_nodes = 0;

  for (; scan->place < scan->end; scan->place++)
    {
      char mark = *scan->place;

      scan->line += mark == '\n';
      /* The parser would take a second value, and lose it. */
      if (depth == 0 && !g_ascii_isspace (mark) && (n_nodes > 0 || (mark != '[' && mark != '{')))
        return g_strdup (_ ("broken JSON: there is text outside its outermost brackets"));
      depth += (mark == '[' || mark == '{') - (mark == ']' || mark == '}');
      n_nodes += mark == ',' || mark == ':' || mark == '[' || mark == '{';
      if (mark == '"' && !skip_string (scan))
        return g_strdup (_ ("broken JSON: a backslash is not followed by a valid escape"));

      /* The parser takes comments and single quotes, which could hide brackets from this scan. */
      if (mark == '\'' || mark == '/' || mark == '#')
        return g_strdup_printf (_ ("broken JSON: “%c” can only stand inside double quotes"), mark);
      if (depth > LW_MAX_NESTING)
        return g_strdup_printf (_ ("the nesting is deeper than the limit of %d"), LW_MAX_NESTING);
      if (n_nodes >= LW_MAX_NODES)
        return g_strdup_printf (ngettext ("the file has more than the limit of %d node",
                                          "the file has more than the limit of %d nodes",
                                          LW_MAX_NODES),
                                LW_MAX_NODES);
      if (scan->place == scan->end)
        return g_strdup (_ ("broken JSON: it ends inside quotes"));
    }
  return depth > 0 ? g_strdup (_ ("broken JSON: it ends before its last bracket")) : NULL;
}

static char *
find_trouble (Scan *scan)
{
  const char *invalid;

  if (g_utf8_validate_len (scan->place, scan->end - scan->place, &invalid))
    return find_excess (scan);
  for (; scan->place < invalid; scan->place++)
    scan->line += *scan->place == '\n';
  return g_strdup (_ ("this is not UTF-8 text; save the file with the UTF-8 encoding"));
}

static void
on_error (JsonParser *parser, GError *error, gpointer scan)
{
  ((Scan *) scan)->line = json_parser_get_current_line (parser);
}

JsonNode *
lw_json_parse (const char *text, gsize length, guint *line, GError **error)
{
  gsize skipped = length >= strlen (LW_BOM) && memcmp (text, LW_BOM, strlen (LW_BOM)) == 0
                      ? strlen (LW_BOM)
                      : 0;
  g_autoptr (JsonParser) parser = json_parser_new ();
  Scan scan = { text + skipped, text + length, 1 };
  g_autofree char *trouble = find_trouble (&scan);
  JsonNode *root = NULL;

  g_signal_connect (parser, "error", G_CALLBACK (on_error), &scan);
  if (trouble == NULL && length > skipped
      && json_parser_load_from_data (parser, text + skipped, (gssize) (length - skipped), NULL))
    root = json_parser_steal_root (parser);
  if (root == NULL)
    g_set_error_literal (
        error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
        trouble != NULL ? trouble : _ ("broken JSON: check the commas, quotes and brackets"));
  if (root == NULL && line != NULL)
    *line = scan.line;
  return root;
}
