/* Loads files that exist only as text. One string holds them all: a line "== NAME" starts each, and
 * text before the first is level.yaml. That is the file opened, in lurkwright.yaml's project if
 * there is one. */
#pragma once

#include "core/format/lw-load.h"

LwModel *texts_load (const char *texts, LwDiagnostics *problems);

/* The same for files that must have no error. */
LwModel *texts_load_well (const char *texts);

/* What `check --json` would print. */
char *model_to_json (const LwModel *model);

/* The first problem must start with @place, "FILE:LINE:COLUMN: SEVERITY" less any "level.yaml:",
 * and hold @words. Only an error may keep the files from loading. */
void assert_problem (const char *texts, const char *place, const char *words);
