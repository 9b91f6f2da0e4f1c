/* The results of the `test` command, and the forms that other programs read them in. */
#pragma once

#include <glib.h>

/* One expectation, or a file that did not load. All its texts are UTF-8. */
typedef struct
{
  char *file;
  guint line;
  char *name;
  char *failure;     /* lines; NULL if it passed */
  gboolean is_error; /* it did not load */
} LwTestCase;

/* @cases is an array of those, with each file's together. */
void lw_cli_print_tap (const GArray *cases);
void lw_cli_print_junit (const GArray *cases);
