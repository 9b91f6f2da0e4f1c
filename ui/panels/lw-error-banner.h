/* Says where and why the YAML is broken. Hidden while it is not. */
#pragma once

#include "ui/state/lw-workspace.h"

#include <gtk/gtk.h>

#define LW_TYPE_ERROR_BANNER (lw_error_banner_get_type ())
G_DECLARE_FINAL_TYPE (LwErrorBanner, lw_error_banner, LW, ERROR_BANNER, GtkBox)

/* @workspace must outlive the panel. */
GtkWidget *lw_error_banner_new (LwWorkspace *workspace);
