#include "core/edit/lw-draft.h"

#include "core/base/lw-text.h"

void
lw_draft_replace (LwDraft *draft, gsize start, gsize end, const char *text)
{
  LwSplice splice = lw_splice_between (draft->text->str + start, end - start, text, strlen (text));

  splice.offset += start;
  g_string_erase (draft->text, (gssize) splice.offset, (gssize) splice.n_removed);
  g_string_insert (draft->text, (gssize) splice.offset, splice.inserted);
  g_array_append_val (draft->splices, splice);
}

void
lw_draft_add_line (LwDraft *draft, gsize place, gsize indent, const char *line)
{
  gsize end = lw_draft_line_end (draft, place);
  g_autofree char *text = g_strdup_printf ("%s%*s%s", lw_draft_line_break (draft, place),
                                           (int) indent, "", line);

  lw_draft_replace (draft, end, end, text);
}

void
lw_draft_remove_lines (LwDraft *draft, gsize start, gsize end)
{
  start = lw_draft_line_start (draft, start);

  /* A text that ends without a line break still does. */
  if (lw_draft_line_end (draft, end) == draft->text->len && start > strlen (LW_BOM))
    start -= strlen (lw_draft_line_break (draft, start - 1));
  lw_draft_replace (draft, start, lw_draft_next_line (draft, end), "");
}

gsize
lw_draft_line_start (const LwDraft *draft, gsize place)
{
  const char *text = draft->text->str;

  while (place > 0 && text[place - 1] != '\n' && text[place - 1] != '\r')
    place--;
  return place == 0 && strncmp (text, LW_BOM, strlen (LW_BOM)) == 0 ? strlen (LW_BOM) : place;
}

gsize
lw_draft_line_end (const LwDraft *draft, gsize place)
{
  return place + strcspn (draft->text->str + place, "\r\n");
}

gsize
lw_draft_next_line (const LwDraft *draft, gsize place)
{
  gsize end = lw_draft_line_end (draft, place);

  return end == draft->text->len ? end : end + strlen (lw_draft_line_break (draft, end));
}

const char *
lw_draft_line_break (const LwDraft *draft, gsize place)
{
  const char *text = draft->text->str;
  gsize end = lw_draft_line_end (draft, place);

  if (end == draft->text->len)
    end = MAX (lw_draft_line_start (draft, place), 1) - 1;
  if (text[end] == '\r')
    return text[end + 1] == '\n' ? "\r\n" : "\r";
  return text[end] == '\n' && end > 0 && text[end - 1] == '\r' ? "\r\n" : "\n";
}

gsize
lw_draft_column (const LwDraft *draft, gsize place)
{
  gsize start = lw_draft_line_start (draft, place);

  /* libyaml skips a byte order mark at the start of a later line, but counts it as a column. */
  if (place > start && strncmp (draft->text->str + start, LW_BOM, strlen (LW_BOM)) == 0)
    start += strlen (LW_BOM) - 1;
  return place - start;
}

gboolean
lw_draft_starts_line (const LwDraft *draft, gsize place)
{
  gsize start = lw_draft_line_start (draft, place);

  return start + strspn (draft->text->str + start, " \t") >= place;
}

gboolean
lw_draft_ends_line (const LwDraft *draft, gsize place)
{
  return lw_draft_skip_blanks (draft, place) >= lw_draft_line_end (draft, place);
}

gsize
lw_draft_skip_blanks (const LwDraft *draft, gsize place)
{
  const char *text = draft->text->str;

  while (g_ascii_isspace (text[place]) || text[place] == '#')
    place = text[place] == '#' ? lw_draft_line_end (draft, place) : place + 1;
  return place;
}

gsize
lw_draft_skip_properties (const LwDraft *draft, gsize place)
{
  const char *text = draft->text->str;

  while (text[place] == '&' || text[place] == '!')
    place = lw_draft_skip_blanks (draft, place + strcspn (text + place, " \t\r\n"));
  return place;
}
