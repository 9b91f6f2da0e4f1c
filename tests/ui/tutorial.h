/* The steps of docs/tutorial.md, which are both tested and photographed. */
#pragma once

#include "tests/ui/driver.h"

#define TUTORIAL_LEVEL "levels/long-way-round.yaml"

/* Called where the page has a picture, with that picture's file name. */
typedef void (*TutorialCamera) (Driver *driver, const char *name, gconstpointer data);

/* Goes from the start page to the kept test, and leaves the project unsaved. @camera may be NULL.
 */
void tutorial_follow (Driver *driver, TutorialCamera camera, gconstpointer data);
