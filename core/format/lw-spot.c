#include "core/format/lw-spot.h"

#include "core/base/lw-limits.h"
#include "core/base/lw-text.h"

#include <string.h>

#define LINE_END "\r\n"

typedef struct
{
  LwSpot *spot;
  const char *text;
  const char *cursor;
  const char *line;
  const char *at;
  LwNest *top;
} Scanner;

typedef struct
{
  const char *start, *end;
  gboolean is_quoted;
  gboolean has_colon;
  gboolean has_cursor;
} Scalar;

/* The NUL at the end counts as one of any @characters. */
static gboolean
is_any (char c, const char *characters)
{
  return strchr (characters, c) != NULL;
}

static gboolean
is_gap (char c)
{
  return is_any (c, " \t" LINE_END);
}

static gboolean
at_line_end (const Scanner *scanner)
{
  return is_any (*scanner->at, "#" LINE_END);
}

static void
next_line (Scanner *scanner)
{
  scanner->at += strcspn (scanner->at, "\n");
  scanner->at += *scanner->at == '\n';
  scanner->line = scanner->at;
}

/* Stops at the cursor if a scalar is yet to be typed there. */
static void
skip_spaces (Scanner *scanner)
{
  const char *end = scanner->at + strspn (scanner->at, " \t");
  const char *cursor = scanner->cursor;

  if (cursor >= scanner->at && cursor < end && is_any (*end, "#,]}" LINE_END)
      && scanner->spot->nest == NULL)
    end = cursor;
  scanner->at = end;
}

static void
skip_anchor (Scanner *scanner)
{
  skip_spaces (scanner);
  if (*scanner->at != '&')
    return;
  scanner->at += strcspn (scanner->at, " \t,]}" LINE_END);
  skip_spaces (scanner);
}

static const char *
current_key (const Scanner *scanner)
{
  return scanner->top->entries != NULL ? scanner->top->entries->key : NULL;
}

static void
push (Scanner *scanner, gboolean is_list, gboolean is_flow, int indent)
{
  LwNest *nest = lw_arena_new (scanner->spot->arena, LwNest, 1);

  *nest = (LwNest){ scanner->top, current_key (scanner),  is_list, is_flow,
                    indent,       scanner->top->depth + 1 };
  scanner->top = nest;
}

static gboolean
at_colon (const char *at, gboolean in_flow)
{
  return *at == ':' && (is_gap (at[1]) || (in_flow && is_any (at[1], ",[]{}")));
}

static Scalar
read_scalar (Scanner *scanner)
{
  gboolean in_flow = scanner->top->is_flow;
  const char *at = scanner->at;
  Scalar scalar = { at, at, *at == '"' || *at == '\'' };

  if (scalar.is_quoted)
    {
      char quote = *at++;

      for (scalar.start = at; !is_any (*at, LINE_END); at++)
        if (quote == '"' ? *at == '\\' && !is_any (at[1], LINE_END)
                         : *at == quote && at[1] == quote)
          at++;
        else if (*at == quote)
          break;
      scalar.end = at;
      at += *at == quote;
      at += strspn (at, " ");
      scalar.has_colon = *at == ':';
    }
  else
    {
      while (!is_any (*at, in_flow ? ",[]{}" LINE_END : LINE_END) && !at_colon (at, in_flow)
             && !(*at == '#' && (at == scalar.start || is_gap (at[-1]))))
        at++;
      scalar.end = at;
      scalar.has_colon = *at == ':';
    }
  scanner->at = at + scalar.has_colon;

  /* Nothing can be typed against the colon or the dash that comes before. */
  scalar.has_cursor = scanner->spot->nest == NULL && scalar.start <= scanner->cursor
                      && scanner->cursor <= scalar.end
                      && !(scanner->cursor == scalar.start && scalar.start > scanner->text
                           && is_any (scalar.start[-1], ":-]}"));
  return scalar;
}

static const char *
keep (Scanner *scanner, const Scalar *scalar)
{
  return g_strstrip (
      lw_arena_strndup (scanner->spot->arena, scalar->start, scalar->end - scalar->start));
}

static void
note_spot (Scanner *scanner, const Scalar *scalar, gboolean is_key, gboolean may_open)
{
  if (scalar->has_cursor)
    *scanner->spot = (LwSpot){ scanner->spot->arena,
                               scanner->top,
                               is_key,
                               current_key (scanner),
                               may_open,
                               scalar->has_colon,
                               scalar->is_quoted,
                               scalar->start - scanner->text,
                               scalar->end - scanner->text };
}

static void
take_key (Scanner *scanner, const Scalar *scalar)
{
  LwNestEntry *entry = lw_arena_new (scanner->spot->arena, LwNestEntry, 1);

  note_spot (scanner, scalar, TRUE, FALSE);
  *entry = (LwNestEntry){ scalar->has_cursor ? "" : keep (scanner, scalar), NULL,
                          scanner->top->entries };
  scanner->top->entries = entry;
}

static void
take_value (Scanner *scanner, const Scalar *scalar, gboolean may_open)
{
  note_spot (scanner, scalar, FALSE, may_open);
  if (scanner->top->entries != NULL)
    scanner->top->entries->value = keep (scanner, scalar);
}

/* A bracket that is never closed lasts until the text is no longer indented within its block. */
static gboolean
continue_flow (Scanner *scanner)
{
  int indent;

  next_line (scanner);
  indent = (int) strspn (scanner->line, " ");
  return *scanner->line != '\0'
         && (indent > scanner->top->indent || is_any (scanner->line[indent], "#[]{}" LINE_END));
}

/* Reads from an opening bracket to the start of the line after its closing one. */
static void
scan_flow (Scanner *scanner)
{
  LwNest *block = scanner->top;
  gboolean after_colon = FALSE;

  do
    {
      char c = *scanner->at;
      Scalar scalar;

      if (c == '[' || c == '{')
        push (scanner, c == '[', TRUE, block->indent);
      else if (c == ']' || c == '}')
        scanner->top = scanner->top->parent;
      if (is_any (c, "#" LINE_END))
        {
          if (!continue_flow (scanner))
            {
              scanner->top = block;
              return;
            }
        }
      else if (is_any (c, "[]{},"))
        {
          after_colon = FALSE;
          scanner->at++;
        }

      skip_anchor (scanner);
      if (scanner->top == block || *scanner->at == '[' || *scanner->at == '{')
        continue;
      scalar = read_scalar (scanner);
      if (scalar.start == scalar.end && !scalar.has_cursor)
        continue;
      if (scanner->top->is_list || (after_colon && !scalar.has_colon))
        take_value (scanner, &scalar, FALSE);
      else
        take_key (scanner, &scalar);
      after_colon = scalar.has_colon;
    }
  while (scanner->top != block && scanner->top->depth <= LW_MAX_NESTING);
  scanner->top = block;
  next_line (scanner);
}

static void
skip_block_text (Scanner *scanner)
{
  int indent;

  do
    {
      next_line (scanner);
      indent = (int) strspn (scanner->line, " ");
    }
  while (*scanner->line != '\0'
         && (indent > scanner->top->indent
             || (is_any (scanner->line[indent], LINE_END)
                 && scanner->line + indent != scanner->cursor)));
}

/* Reads a value that is no plain or quoted scalar, if one starts here. */
static gboolean
scan_compound (Scanner *scanner)
{
  if (*scanner->at == '[' || *scanner->at == '{')
    scan_flow (scanner);
  else if (*scanner->at == '|' || *scanner->at == '>')
    skip_block_text (scanner);
  else
    return FALSE;
  return TRUE;
}

static int
column (const Scanner *scanner)
{
  return (int) (scanner->at - scanner->line);
}

static gboolean
at_dash (const Scanner *scanner)
{
  return *scanner->at == '-' && is_gap (scanner->at[1]);
}

static gboolean
is_top (const Scanner *scanner, gboolean is_list, int indent)
{
  return scanner->top->is_list == is_list && scanner->top->indent == indent;
}

static void
scan_line (Scanner *scanner)
{
  Scalar scalar;
  int indent;

  skip_spaces (scanner);
  if ((at_line_end (scanner) && scanner->at != scanner->cursor)
      || g_str_has_prefix (scanner->at, "---"))
    {
      next_line (scanner);
      return;
    }

  while (scanner->top->indent > column (scanner)
         || (is_top (scanner, TRUE, column (scanner)) && !at_dash (scanner)))
    scanner->top = scanner->top->parent;
  while (at_dash (scanner) && scanner->top->depth <= LW_MAX_NESTING)
    {
      if (!is_top (scanner, TRUE, column (scanner)))
        push (scanner, TRUE, FALSE, column (scanner));
      scanner->at++;
      skip_spaces (scanner);
    }

  indent = column (scanner);
  skip_anchor (scanner);
  if (scan_compound (scanner))
    return;
  scalar = read_scalar (scanner);
  if (scalar.has_colon && !is_top (scanner, FALSE, indent) && scanner->top->depth <= LW_MAX_NESTING)
    push (scanner, FALSE, FALSE, indent);
  if (is_top (scanner, FALSE, indent))
    take_key (scanner, &scalar);
  else
    take_value (scanner, &scalar, TRUE);

  if (scalar.has_colon)
    {
      skip_anchor (scanner);
      if (scan_compound (scanner))
        return;
      scalar = read_scalar (scanner);
      take_value (scanner, &scalar, FALSE);
    }
  next_line (scanner);
}

static gboolean
is_open (const Scanner *scanner, const LwNest *nest)
{
  const LwNest *open = scanner->top;

  while (open != NULL && open != nest)
    open = open->parent;
  return open != NULL;
}

void
lw_spot_find (LwSpot *spot, const char *text, gsize offset)
{
  const char *start = g_str_has_prefix (text, LW_BOM) ? text + strlen (LW_BOM) : text;
  Scanner scanner = { spot, text, text + offset, start, start };

  *spot = (LwSpot){ lw_arena_create () };
  scanner.top = lw_arena_new (spot->arena, LwNest, 1);
  /* It reads on past the spot for the other keys of its mapping. */
  while (*scanner.at != '\0' && (scanner.at <= scanner.cursor || is_open (&scanner, spot->nest)))
    scan_line (&scanner);
  if (scanner.at == scanner.cursor && (scanner.at == start || scanner.at[-1] == '\n'))
    scan_line (&scanner);
}

void
lw_spot_clear (LwSpot *spot)
{
  g_clear_pointer (&spot->arena, lw_arena_free);
}

const LwNestEntry *
lw_nest_find (const LwNest *nest, const char *key)
{
  const LwNestEntry *entry = nest != NULL ? nest->entries : NULL;

  while (entry != NULL && g_ascii_strcasecmp (entry->key, key) != 0)
    entry = entry->previous;
  return entry;
}
