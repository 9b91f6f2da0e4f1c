/* The editor: its command line, its windows, and the actions that are not any one window's. */
#pragma once

#include <adwaita.h>

#define LW_TYPE_APPLICATION (lw_application_get_type ())
G_DECLARE_FINAL_TYPE (LwApplication, lw_application, LW, APPLICATION, AdwApplication)

LwApplication *lw_application_new (void);
