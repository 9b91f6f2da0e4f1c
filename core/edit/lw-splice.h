/* The one kind of change that every edit comes down to. */
#pragma once

#include <glib.h>

/* Replaces @n_removed bytes at @offset of a text with @inserted. */
typedef struct
{
  gsize offset;
  gsize n_removed;
  char *inserted;
} LwSplice;

/* The smallest splice that turns @before into @after without cutting a character or a CRLF in
 * two. The caller frees its `inserted`. */
LwSplice lw_splice_between (const char *before, gsize before_size, const char *after,
                            gsize after_size);

/* An empty array of LwSplice, which frees what they insert. */
GArray *lw_splice_array_new (void);

/* The bytes of @text, which is consumed. A NUL follows them, even when there are none. */
GBytes *lw_text_take (GString *text);

/* Either may be NULL, for a file that does not exist. */
gboolean lw_text_equal (GBytes *a, GBytes *b);
