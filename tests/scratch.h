/* A folder that each test has to itself, and that is removed when the test ends. */
#pragma once

#include <glib.h>

const char *scratch_folder (void);
