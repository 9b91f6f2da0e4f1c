/* Changes to the rules of a rule set that the project defines. Each is one undo step. @model must
 * have been loaded from the current texts. On failure nothing changes, and the error is for people.
 *
 * The short form `- shoot` becomes a mapping only when it must hold a key, and stays one. */
#pragma once

#include "core/edit/lw-yaml-edit.h"

typedef struct
{
  LwProject *project;
  const LwModel *model;
  int rule_set;
  LwPhase phase;
  guint index;
} LwRulePlace;

/* The new rule gets the place's index, which may be one past the last. */
gboolean lw_rule_add (const LwRulePlace *place, LwPrimitive primitive, GError **error);

/* The copy follows the original. */
gboolean lw_rule_duplicate (const LwRulePlace *place, GError **error);
gboolean lw_rule_move (const LwRulePlace *place, guint to, GError **error);

/* Fails with G_IO_ERROR_BUSY, saying where, if an expectation would be left naming no rule. */
gboolean lw_rule_delete (const LwRulePlace *place, GError **error);

gboolean lw_rule_set_enabled (const LwRulePlace *place, gboolean enabled, GError **error);

/* The expectations that can mean only this rule follow. An empty @name gives the primitive's. */
gboolean lw_rule_rename (const LwRulePlace *place, const char *name, GError **error);

/* Drops the parameters that @primitive does not have. */
gboolean lw_rule_set_primitive (const LwRulePlace *place, LwPrimitive primitive, GError **error);

/* @value is YAML, or NULL for the default. */
gboolean lw_rule_set_parameter (const LwRulePlace *place, const char *key, const char *value,
                                GError **error);

/* As lw_clauses_edit(), for the rule's `when`. */
gboolean lw_rule_set_clause (const LwRulePlace *place, guint clause, const char *text,
                             GError **error);

/* Changes a clause of the list at @path. One past the last adds, and a NULL @text removes. */
void lw_clauses_edit (LwYamlEdit *edit, const char *path, guint clause, const char *text);

/* Makes @rule_set the `mind` of @monster. A stock monster is customised in the same step. */
gboolean lw_monster_set_mind (LwProject *project, const LwModel *model, int monster, int rule_set,
                              GError **error);
