/* Writes a text as a YAML scalar. */
#pragma once

#include <glib.h>

/* @text on one line, bare where every YAML reader takes it for that same text, in block or flow
 * style, as a key or a value; otherwise in double quotes. */
char *lw_quote (const char *text);

/* The text of @scalar, which one of these functions wrote. */
char *lw_unquote (const char *scalar);

/* @text on one line in double quotes. */
char *lw_quote_always (const char *text);

/* In the kind of quotes that a scalar starting with @first has, where @text allows. */
char *lw_quote_like (const char *text, char first);
