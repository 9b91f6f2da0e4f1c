/* Reads the source tree. Paths are relative to its top. */
#pragma once

#include <glib.h>

/* The sorted paths of the product's files, tests left out, that match the regular expression. */
GPtrArray *tree_list (const char *pattern);

/* NULL if there is no such file. */
char *tree_read (const char *path);
