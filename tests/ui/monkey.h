/* Random clicks, drags, keys and actions, which stay inside the open project. */
#pragma once

#include "tests/ui/driver.h"

/* Takes away what leaves the project or the window, and all that opens a file chooser. */
void monkey_cage (Driver *driver);

/* Does one thing, and logs it as a test message. */
void monkey_move (Driver *driver, GRand *dice);
