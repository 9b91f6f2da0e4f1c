/* The editor for an LwFileBuffer, with its own scrolling: completion, help and problems on hover,
 * and a bar to search and replace. Its actions are "search.find" and "search.replace". */
#pragma once

#include "ui/widgets/lw-file-buffer.h"

#define LW_TYPE_YAML_VIEW (lw_yaml_view_get_type ())
G_DECLARE_FINAL_TYPE (LwYamlView, lw_yaml_view, LW, YAML_VIEW, GtkBox)

GtkWidget *lw_yaml_view_new (void);

/* Keeps a reference to @buffer. Calling lw_file_buffer_update() is left to the caller. */
void lw_yaml_view_set_buffer (LwYamlView *self, LwFileBuffer *buffer);

/* For scrolling, and for making it read-only. */
GtkTextView *lw_yaml_view_get_text_view (LwYamlView *self);
