/* The README and the pages of docs, taken apart. Pages are named from the top of the tree. */
#pragma once

#include <glib.h>

GStrv manual_list_pages (void);
char *manual_locate (const char *path);
char *manual_read (const char *page);

/* What the first group of @pattern captures, at each place in @text. ^ matches at every line. */
GStrv manual_match_all (const char *pattern, const char *text);

/* The fenced blocks of @language. */
GStrv manual_list_blocks (const char *page, const char *language);

/* The rows of the first table under @heading, each a GStrv of its cells. There must be some. */
GPtrArray *manual_first_table (const char *page, const char *heading);
