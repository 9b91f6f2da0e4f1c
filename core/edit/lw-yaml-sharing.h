/* Who else sees a node through aliases and << merges, and how to give them their own copy. */
#pragma once

#include "core/edit/lw-draft.h"
#include "core/format/lw-yaml.h"

/* @node in flow style on one line, with every alias and merge spelled out. */
char *lw_sharing_copy (const LwNode *node);

/* The same as the lines of a block: one for each key, and for each item of a list of mappings. */
GStrv lw_sharing_copy_lines (const LwNode *mapping);

/* Adds to @mapping a copy of the @entry that it inherits. */
void lw_sharing_override (LwDraft *draft, const LwNode *mapping, const LwEntry *entry);

/* Gives a copy to one user under @root whom a change to @node would reach; FALSE if there is none.
 * Users of the parts of @node count only if @with_parts is set. */
gboolean lw_sharing_detach_one (LwDraft *draft, const LwNode *root, const LwNode *node,
                                gboolean with_parts);

/* An alias under @root that would lose its anchor if all the LwNode of @doomed went, or NULL. */
const LwNode *lw_sharing_find_orphan (const LwNode *root, const GPtrArray *doomed);

/* Before @mapping gains @key: writes down what one of those who merge it has for that key now, if
 * only null. FALSE if none under @root is left to do that for. */
gboolean lw_sharing_shield_one (LwDraft *draft, const LwNode *root, const LwNode *mapping,
                                const char *key);
