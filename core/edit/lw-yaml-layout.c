#include "core/edit/lw-yaml-layout.h"

#include "core/edit/lw-quote.h"

static guint
nodes_per_member (const LwNode *collection)
{
  return collection->kind == LW_NODE_MAPPING ? 2 : 1;
}

guint
lw_layout_count (const LwNode *collection)
{
  return collection->children.len / nodes_per_member (collection);
}

const LwNode *
lw_layout_value (const LwNode *collection, guint member)
{
  return collection->children.items[(member + 1) * nodes_per_member (collection) - 1];
}

static const LwNode *
first_node (const LwNode *collection, guint member)
{
  return collection->children.items[(gsize) member * nodes_per_member (collection)];
}

static gsize
member_end (const LwNode *collection, guint member)
{
  return lw_layout_value (collection, member)->span.end;
}

/* In a block, a member starts at its dash or question mark, which belongs to no node. */
static gsize
member_start (const LwDraft *draft, const LwNode *collection, guint member)
{
  gsize node = first_node (collection, member)->span.start, mark;

  if (collection->style == LW_STYLE_FLOW)
    return node;
  mark = member == 0 ? lw_draft_skip_properties (draft, collection->span.start)
                     : lw_draft_skip_blanks (draft, member_end (collection, member - 1));
  return collection->kind == LW_NODE_SEQUENCE || (mark < node && draft->text->str[mark] == '?')
             ? mark
             : node;
}

gsize
lw_layout_indent (const LwDraft *draft, const LwNode *collection)
{
  return lw_draft_column (draft, member_start (draft, collection, 0));
}

/* The place after @mark if that is the next thing from @place on, or else @place. */
static gsize
skip_mark (const LwDraft *draft, gsize place, char mark)
{
  gsize next = lw_draft_skip_blanks (draft, place);

  return draft->text->str[next] == mark ? next + 1 : place;
}

static void
insert (LwDraft *draft, gsize place, const char *before, const char *text)
{
  g_autofree char *joined = g_strconcat (before, text, NULL);

  lw_draft_replace (draft, place, place, joined);
}

void
lw_layout_replace (LwDraft *draft, const LwNode *collection, guint member, const char *value)
{
  const LwNode *old = lw_layout_value (collection, member);
  g_autoptr (GString) text = g_string_new (NULL);
  gsize start = old->span.start, end = old->span.end;

  if (collection->kind == LW_NODE_MAPPING
      && (start == end || old->style == LW_STYLE_BLOCK || *value == '\0'))
    {
      gsize key_end = first_node (collection, member)->span.end;

      start = skip_mark (draft, key_end, ':');
      if (old->span.start == end)
        end = start;
      if (start == key_end)
        g_string_append_c (text, ':');
    }
  if (old->anchor != NULL)
    g_string_append_printf (text, "%s&%s", start != old->span.start ? " " : "", old->anchor);
  if (*value != '\0' && (old->anchor != NULL || start != old->span.start || start == end))
    g_string_append_c (text, ' ');
  lw_draft_replace (draft, start, end, g_string_append (text, value)->str);
}

void
lw_layout_wrap (LwDraft *draft, const LwNode *mapping, guint member)
{
  const LwNode *value = lw_layout_value (mapping, member);

  if (value->style == LW_STYLE_BLOCK)
    {
      gsize line = lw_draft_line_start (draft, value->span.start);
      g_autofree char *dash = g_strdup_printf ("%*s-", (int) lw_layout_indent (draft, mapping), "");

      /* On a line of its own, the dash leaves the indentation of the rest as it is. */
      insert (draft, line, dash, lw_draft_line_break (draft, line));
      return;
    }
  insert (draft, value->span.end, "", "]");
  insert (draft, value->span.start, "", "[");
}

static void
insert_in_flow (LwDraft *draft, const LwNode *collection, guint after, const char *text)
{
  gsize start = member_start (draft, collection, after), end = member_end (collection, after);
  gsize past_comma = skip_mark (draft, end, ',');

  if (end == collection->span.end)
    {
      /* The pair in [a: 1] has no braces of its own. */
      insert (draft, end, "", "}");
      insert (draft, end, ", ", text);
      insert (draft, start, "", "{");
    }
  else if (lw_draft_starts_line (draft, start) && lw_draft_ends_line (draft, past_comma))
    {
      g_autofree char *line = g_strconcat (text, past_comma > end ? "," : "", NULL);

      lw_draft_add_line (draft, past_comma, lw_draft_column (draft, start), line);
      if (past_comma == end)
        insert (draft, end, "", ",");
    }
  else
    {
      insert (draft, end, ", ", text);
    }
}

void
lw_layout_insert (LwDraft *draft, const LwNode *collection, guint after, const char *text)
{
  g_autofree char *line = g_strconcat (collection->kind == LW_NODE_SEQUENCE ? "- " : "", text,
                                       NULL);

  if (collection->children.len == 0)
    insert (draft, collection->span.end - 1, "", text);
  else if (collection->style == LW_STYLE_FLOW)
    insert_in_flow (draft, collection, after, text);
  else
    lw_draft_add_line (draft, member_end (collection, after), lw_layout_indent (draft, collection),
                       line);
}

/* Whether a blank line follows the first item. */
static gboolean
is_spaced (const LwDraft *draft, const LwNode *list)
{
  gsize next = lw_draft_next_line (draft, member_end (list, 0));

  return lw_layout_count (list) > 1 && strchr ("\r\n", draft->text->str[next]) != NULL;
}

void
lw_layout_append_lines (LwDraft *draft, const LwNode *list, const char *const *lines)
{
  gsize end = member_end (list, lw_layout_count (list) - 1);
  gsize indent = lw_layout_indent (draft, list);
  g_autofree char *first = g_strconcat ("- ", lines[0], NULL);
  gboolean spaced = is_spaced (draft, list);

  /* Each goes right after the old end, so the last goes first. */
  for (guint i = g_strv_length ((GStrv) lines) - 1; i > 0; i--)
    lw_draft_add_line (draft, end, indent + strlen ("- "), lines[i]);
  lw_draft_add_line (draft, end, indent, first);
  if (spaced)
    lw_draft_add_line (draft, end, 0, "");
}

/* Where the text that moves with a member starts. */
static gsize
chunk_start (const LwDraft *draft, const LwNode *collection, guint member)
{
  gsize start = member_start (draft, collection, member);
  gsize floor = member > 0 ? member_end (collection, member - 1) : 0;

  if (collection->style == LW_STYLE_FLOW)
    return start;

  for (start = lw_draft_line_start (draft, start); start > floor + strlen ("#\n");)
    {
      gsize above = lw_draft_line_start (draft,
                                         start - strlen (lw_draft_line_break (draft, start - 1)));

      if (above < floor
          || draft->text->str[above + strspn (draft->text->str + above, " \t")] != '#')
        break;
      start = above;
    }
  return start;
}

static gsize
chunk_end (const LwDraft *draft, const LwNode *collection, guint member)
{
  gsize end = member_end (collection, member);

  return collection->style == LW_STYLE_FLOW ? end : lw_draft_line_end (draft, end);
}

void
lw_layout_unfold (LwDraft *draft, const LwNode *collection)
{
  gsize start = member_start (draft, collection, 0), end = start;
  g_autofree char *gap = g_strdup_printf ("%s%*s", lw_draft_line_break (draft, start),
                                          (int) lw_draft_column (draft, start), "");

  if (collection->style == LW_STYLE_FLOW || lw_draft_starts_line (draft, start))
    return;
  while (draft->text->str[start - 1] == ' ')
    start--;
  lw_draft_replace (draft, start, end, gap);
}

/* The members trade places, and whatever lies between them stays where it is. */
void
lw_layout_move (LwDraft *draft, const LwNode *collection, guint from, guint to)
{
  guint first = MIN (from, to), last = MAX (from, to);
  g_autoptr (GString) text = g_string_new (NULL);
  const char *old = draft->text->str;

  for (guint slot = first; slot <= last; slot++)
    {
      guint member = slot == to ? from : (from < to ? slot + 1 : slot - 1);
      gsize start = chunk_start (draft, collection, member);
      gsize gap = chunk_end (draft, collection, slot);

      g_string_append_len (text, old + start,
                           (gssize) (chunk_end (draft, collection, member) - start));
      if (slot < last)
        g_string_append_len (text, old + gap,
                             (gssize) (chunk_start (draft, collection, slot + 1) - gap));
    }
  lw_draft_replace (draft, chunk_start (draft, collection, first),
                    chunk_end (draft, collection, last), text->str);
}

static void
remove_from_flow (LwDraft *draft, const LwNode *collection, guint member)
{
  gsize start = member_start (draft, collection, member), end = member_end (collection, member);
  gsize past_comma = skip_mark (draft, end, ',');
  gboolean takes_earlier_comma = past_comma == end && member > 0;
  gsize earlier = takes_earlier_comma ? skip_mark (draft, member_end (collection, member - 1), ',')
                                      : 0;

  if (lw_draft_starts_line (draft, start) && lw_draft_ends_line (draft, past_comma))
    lw_draft_remove_lines (draft, start, past_comma);
  else if (!takes_earlier_comma)
    lw_draft_replace (draft, start, past_comma + strspn (draft->text->str + past_comma, " "), "");
  else
    lw_draft_replace (draft, earlier > lw_draft_line_start (draft, start) ? earlier : start, end,
                      "");

  if (takes_earlier_comma)
    lw_draft_replace (draft, earlier - 1, earlier, "");
}

void
lw_layout_remove (LwDraft *draft, const LwNode *collection, guint member)
{
  gsize start = member_start (draft, collection, member), end = member_end (collection, member);

  if (collection->style == LW_STYLE_FLOW)
    remove_from_flow (draft, collection, member);
  else if (lw_draft_starts_line (draft, start))
    lw_draft_remove_lines (draft, start, end);
  else
    lw_draft_replace (draft, start, lw_draft_line_end (draft, end), "");
}

/* Blocks of rows */

static gboolean
is_block_scalar (const LwNode *node)
{
  return node->kind == LW_NODE_SCALAR
         && (node->style == LW_STYLE_LITERAL || node->style == LW_STYLE_FOLDED);
}

/* YAML takes the indentation from the first row, unless a digit in the header gives it. */
static gboolean
needs_digit (const char *const *rows)
{
  while (*rows != NULL && **rows == '\0')
    rows++;
  return *rows != NULL && g_ascii_isspace (**rows);
}

/* How much longer the lines of a literal block are than its rows; 0 if it has no row. */
static gsize
block_indent (const LwDraft *draft, const LwNode *block, gsize header)
{
  gsize n_empty = strspn (block->text, "\n");
  gsize length = strcspn (block->text + n_empty, "\n");
  gsize line = header;

  for (gsize i = 0; i <= n_empty; i++)
    line = lw_draft_next_line (draft, line);
  return length > 0 && line < block->span.end ? lw_draft_line_end (draft, line) - line - length : 0;
}

/* Deep enough that a comment after @end does not become a row. */
static gsize
new_block_indent (const LwDraft *draft, gsize end, gsize key_indent)
{
  gsize next = end + strspn (draft->text->str + end, " \r\n");

  return MAX (key_indent + LW_INDENT,
              draft->text->str[next] == '#' ? lw_draft_column (draft, next) + 1 : 0);
}

/* Writes @rows over the lines from the line break at @place to @end, each keeping its own break. */
static void
write_rows (LwDraft *draft, gsize place, gsize end, gsize indent, const char *const *rows)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *margin = g_strnfill (indent, ' ');
  gsize start = place;

  for (; *rows != NULL; rows++)
    {
      gsize line = place < end ? lw_draft_next_line (draft, place) : end;

      g_string_append (text, lw_draft_line_break (draft, place));
      place = lw_draft_line_end (draft, line);
      if (**rows != '\0')
        g_string_append_printf (text, "%s%s", margin, *rows);
      else
        g_string_append_len (text, margin, (gssize) MIN (indent, place - line));
    }
  lw_draft_replace (draft, start, end, text->str);
}

static void
quote_rows (LwDraft *draft, const LwNode *mapping, guint member, const char *const *rows)
{
  g_autofree char *joined = g_strjoinv ("\n", (GStrv) rows);
  g_autofree char *lines = g_strconcat (joined, "\n", NULL);
  g_autofree char *quoted = lw_quote_always (lines);

  lw_layout_replace (draft, mapping, member, quoted);
}

void
lw_layout_set_rows (LwDraft *draft, const LwNode *mapping, guint member, const char *const *rows)
{
  const LwNode *old = lw_layout_value (mapping, member);
  gsize end = lw_draft_line_end (draft, old->span.end);
  gsize header = is_block_scalar (old) ? lw_draft_skip_properties (draft, old->span.start) : end;
  gsize header_size = strcspn (draft->text->str + header, " \t\r\n");
  gsize indent = old->style == LW_STYLE_LITERAL ? block_indent (draft, old, header) : 0;
  gboolean keeps_header = indent > 0
                          && (!needs_digit (rows)
                              || strcspn (draft->text->str + header, G_CSET_DIGITS) < header_size);
  gsize n_replaced = indent > 0 ? strlen ("|") : header_size;
  gsize key_indent = lw_layout_indent (draft, mapping);
  g_autofree char *new_header = NULL;

  if (mapping->style == LW_STYLE_FLOW)
    {
      quote_rows (draft, mapping, member, rows);
      return;
    }

  if (indent == 0)
    indent = new_block_indent (draft, end, key_indent);
  write_rows (draft, lw_draft_line_end (draft, header), end, indent, rows);
  if (keeps_header)
    return;

  new_header = needs_digit (rows) ? g_strdup_printf ("|%zu", indent - key_indent) : g_strdup ("|");
  if (is_block_scalar (old))
    lw_draft_replace (draft, header, header + n_replaced, new_header);
  else
    lw_layout_replace (draft, mapping, member, new_header);
}
