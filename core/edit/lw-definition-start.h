/* What a new definition starts as. */
#pragma once

#include "core/edit/lw-yaml-edit.h"

/* @starter, a mapping, on one line and in the manner of the definitions of @kind that @edit's file
 * has: with the keys that they all spell out, in their order and their quotes. The game that reads
 * the file may have no defaults. */
char *lw_definition_start (LwYamlEdit *edit, const LwModel *model, LwKind kind,
                           const LwNode *starter);
