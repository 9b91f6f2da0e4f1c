/* Stored runs that lead to a comparison: those that today's files change, or all to choose from. */
#pragma once

#include "ui/state/lw-document.h"

#include <adwaita.h>

#define LW_TYPE_COMPARE_LIST (lw_compare_list_get_type ())
G_DECLARE_FINAL_TYPE (LwCompareList, lw_compare_list, LW, COMPARE_LIST, AdwBin)

GtkWidget *lw_compare_list_new_rechecking (LwDocument *document, const char *library);
GtkWidget *lw_compare_list_new_choosing (LwDocument *document, const char *library);
