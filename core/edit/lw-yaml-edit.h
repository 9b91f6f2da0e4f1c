/* Structural changes to one YAML file of a project, made all together or not at all.
 *
 * A path is keywords and list indexes between slashes, as in "actors/2/at"; "" is the top. Mappings
 * that are missing on the way are added. New values are YAML on one line: see lw-quote.h.
 *
 * A change alters the value at its path and no other. What is inherited or reached by an alias is
 * overridden, and those who shared a changed value get a copy of the old one. After a change that
 * is refused the rest do nothing, and lw_yaml_edit_commit() says why. */
#pragma once

#include "core/edit/lw-project.h"
#include "core/format/lw-yaml.h"

typedef struct _LwYamlEdit LwYamlEdit;

LwYamlEdit *lw_yaml_edit_new (LwProject *project, const char *file);
void lw_yaml_edit_free (LwYamlEdit *edit);

/* The resolved node at @path, or NULL. It lasts until the next change. */
const LwNode *lw_yaml_edit_get (LwYamlEdit *edit, const char *path);

/* The quotation mark that the scalar at @path is written in, or NUL. */
char lw_yaml_edit_get_quote (LwYamlEdit *edit, const char *path);

/* Gives up, because the way the file is written does not allow the change. */
void lw_yaml_edit_refuse (LwYamlEdit *edit);

/* A text that replaces a text keeps its kind of quotes, or its lack of them, where it can. */
void lw_yaml_edit_set (LwYamlEdit *edit, const char *path, const char *value);

/* Sets a key to lines of text. If the key is new, it goes after its sibling @after. */
void lw_yaml_edit_set_rows (LwYamlEdit *edit, const char *path, const char *const *rows,
                            const char *after);

/* Adds to the end of a mapping a key that it lacks, which may be any text. */
void lw_yaml_edit_add_key (LwYamlEdit *edit, const char *path, const char *key, const char *value);
void lw_yaml_edit_append (LwYamlEdit *edit, const char *path, const char *item);
void lw_yaml_edit_append_all (LwYamlEdit *edit, const char *path, const char *const *items,
                              guint n_items);

/* Appends a copy of @mapping, which may belong to any file: a line for each key, unless the list is
 * in brackets. Anchors and comments are not copied. */
void lw_yaml_edit_append_copy (LwYamlEdit *edit, const char *path, const LwNode *mapping);

/* Gives an item the index @to. In a block list, its comments go with it. */
void lw_yaml_edit_move_item (LwYamlEdit *edit, const char *path, guint from, guint to);

/* Rewrites the scalar at @span, in the same kind of quotes, for all who share it. Spans are those
 * of the text that the edit began with, so go from the last to the first. */
void lw_yaml_edit_rewrite (LwYamlEdit *edit, const LwSpan *span, const char *text);

/* The same with a @value that is YAML already, such as a number. */
void lw_yaml_edit_rewrite_as (LwYamlEdit *edit, const LwSpan *span, const char *value);

/* Where one item stands in for a list, writes the list around it, so that paths can index it. */
void lw_yaml_edit_make_list (LwYamlEdit *edit, const char *path);

/* Removing is refused while something else uses an anchor inside. An inherited key is set to null.
 * @indexes ascend. */
void lw_yaml_edit_remove_key (LwYamlEdit *edit, const char *path);
void lw_yaml_edit_remove_items (LwYamlEdit *edit, const char *path, const guint *indexes,
                                guint n_indexes);

/* The file as it would be, until the next change. */
const char *lw_yaml_edit_get_text (LwYamlEdit *edit);

/* Whether lw_yaml_edit_commit() would succeed. */
gboolean lw_yaml_edit_check (LwYamlEdit *edit, GError **error);

/* Makes the changes one undo step, if none was refused and the result is still YAML. */
gboolean lw_yaml_edit_commit (LwYamlEdit *edit, const char *label, GError **error);

/* The edits of several files, by their borrowed names, to be committed all or none. */
typedef GHashTable LwYamlEdits;

LwYamlEdits *lw_yaml_edits_new (void);
LwYamlEdit *lw_yaml_edits_get (LwYamlEdits *edits, LwProject *project, const char *file);
gboolean lw_yaml_edits_commit (LwYamlEdits *edits, LwProject *project, const char *label,
                               GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwYamlEdit, lw_yaml_edit_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwYamlEdits, g_hash_table_unref)
