/* A scratch copy of a YAML text that notes the splices made to it, and finds its way about lines.
 * Places are byte offsets. A splice leaves the places before it valid. */
#pragma once

#include "core/edit/lw-splice.h"

typedef struct
{
  GString *text;
  GArray *splices; /* LwSplice, in the order made */
} LwDraft;

/* Makes the text from @start to @end read @text, by the smallest splice. */
void lw_draft_replace (LwDraft *draft, gsize start, gsize end, const char *text);

/* Adds a line after the one that holds @place, with the same kind of line break. */
void lw_draft_add_line (LwDraft *draft, gsize place, gsize indent, const char *line);

/* Removes the lines that hold @start and @end, and those between. */
void lw_draft_remove_lines (LwDraft *draft, gsize start, gsize end);

gsize lw_draft_line_start (const LwDraft *draft, gsize place);

/* Before and after the line break; both are the text's end if there is none. */
gsize lw_draft_line_end (const LwDraft *draft, gsize place);
gsize lw_draft_next_line (const LwDraft *draft, gsize place);

/* The line break of that line, or of the one before if it has none. */
const char *lw_draft_line_break (const LwDraft *draft, gsize place);

gsize lw_draft_column (const LwDraft *draft, gsize place);

/* Whether only indentation comes before @place on its line, or only a comment after it. */
gboolean lw_draft_starts_line (const LwDraft *draft, gsize place);
gboolean lw_draft_ends_line (const LwDraft *draft, gsize place);

/* The next place that is neither white space nor comment. */
gsize lw_draft_skip_blanks (const LwDraft *draft, gsize place);

/* Where the content of the node at @place begins, after any anchor and tag. */
gsize lw_draft_skip_properties (const LwDraft *draft, gsize place);
