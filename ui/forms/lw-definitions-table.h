/* What a definitions editor lists, as a table that sorts by any column and is edited in place. */
#pragma once

#include "ui/forms/lw-definitions-editor.h"

/* @keys are scalars of @schema, with spaces between. The result is for @editor's overview. */
GtkWidget *lw_definitions_table_new (LwDefinitionsEditor *editor, const LwSchema *schema,
                                     const char *keys);
