/* The page for rule sets. */
#pragma once

#include "ui/state/lw-workspace.h"

#include <adwaita.h>

#define LW_TYPE_RULES_PAGE (lw_rules_page_get_type ())
G_DECLARE_FINAL_TYPE (LwRulesPage, lw_rules_page, LW, RULES_PAGE, AdwBin)

/* @map and @transport show the open level's run beside the rules. */
GtkWidget *lw_rules_page_new (LwWorkspace *workspace, GtkWidget *map, GtkWidget *transport);
