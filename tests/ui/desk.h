/* A workspace on a project in the test's own folder, for tests of the editor's state. */
#pragma once

#include "ui/state/lw-workspace.h"

#define DESK_LEVEL "levels/a.yaml"
#define DESK_OTHER_LEVEL "levels/b.yaml"
#define DESK_MONSTERS "monsters.yaml"

typedef struct
{
  char *folder;
  LwWorkspace *workspace;
  LwDocument *document;
  LwPlayback *playback;
  LwProject *project;
} Desk;

/* @monsters is the text of DESK_MONSTERS, which must define a Rat to load; NULL gives a plain one.
 */
void desk_set_up (Desk *desk, gconstpointer monsters);
void desk_tear_down (Desk *desk, gconstpointer monsters);

const char *desk_text (Desk *desk, const char *file);

/* Replaces the first @old in @file, as one undo step, and loads the result. */
void desk_replace (Desk *desk, const char *file, const char *old, const char *new);
