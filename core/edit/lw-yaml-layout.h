/* Changes to one collection, laid out as its neighbours are. These look only at the text: what
 * aliases make of a change is for lw-yaml-edit.h. A member is an item, or a key with its value, and
 * is known by its index among those that are written. New text is YAML on one line. */
#pragma once

#include "core/edit/lw-draft.h"
#include "core/format/lw-yaml.h"

#define LW_INDENT 2

guint lw_layout_count (const LwNode *collection);

/* The item, or the value of the key. */
const LwNode *lw_layout_value (const LwNode *collection, guint member);

/* The column of the keys or dashes of a block collection. */
gsize lw_layout_indent (const LwDraft *draft, const LwNode *collection);

/* Replaces a member's value, and keeps its anchor. An empty @value leaves a bare key. */
void lw_layout_replace (LwDraft *draft, const LwNode *collection, guint member, const char *value);

/* Makes a key's value the only item of a list. A block must start on a line of its own. */
void lw_layout_wrap (LwDraft *draft, const LwNode *mapping, guint member);

/* Adds @text, an item or a `key: value`, after a member. @after is ignored if there is none. */
void lw_layout_insert (LwDraft *draft, const LwNode *collection, guint after, const char *text);

/* Adds to the end of a block list an item of several @lines, none of them indented for the list. */
void lw_layout_append_lines (LwDraft *draft, const LwNode *list, const char *const *lines);

/* Moves a member so that it has the index @to. In a block, the comments above it and on its lines
 * go with it. */
void lw_layout_move (LwDraft *draft, const LwNode *collection, guint from, guint to);

/* Removes a member with the comment on its line. The members before it can still be changed. */
void lw_layout_remove (LwDraft *draft, const LwNode *collection, guint member);

/* Makes a member's value the text of @rows: a literal block, except within braces. In a block
 * that is already there, only the rows that differ are touched. */
void lw_layout_set_rows (LwDraft *draft, const LwNode *mapping, guint member,
                         const char *const *rows);

/* Puts the first member of a block on a line of its own, where it follows a dash as in `- - a`. */
void lw_layout_unfold (LwDraft *draft, const LwNode *collection);
