/* The widget that shows and changes the value of one key. It never changes a text itself. */
#pragma once

#include "core/edit/lw-key-edit.h"

#include <gtk/gtk.h>

#define LW_TYPE_CONTROL (lw_control_get_type ())
G_DECLARE_FINAL_TYPE (LwControl, lw_control, LW, CONTROL, GtkBox)

/* Signals:
 *   "edited" (const char *path, const char *value): as lw_key_edit() takes them, but relative to
 *       the key, so that "" is the whole value. Never emitted by lw_control_show().
 *   "refused" (const char *message): what was typed is no value of this key. */

/* Copies @key. NULL for a type that has no row in the table in lw-control.c. */
LwControl *lw_control_new (const LwKey *key);

/* Keeps a reference to @model. What is being typed, and the focus, are left alone. */
void lw_control_show (LwControl *self, LwModel *model, gconstpointer member);

/* Whether it needs a line of its own. */
gboolean lw_control_is_wide (LwControl *self);

/* Takes the buttons off a number, for where there is no room. The arrow keys still step it. */
void lw_control_hide_steppers (LwControl *self);

/* If the focus is in a control, or in an entry of the style "key-value", takes what was typed there
 * as if Enter was pressed. */
void lw_control_finish_typing (GtkRoot *root);

/* Has the keys for undo and redo work on the project, which a text field in @widget would otherwise
 * keep for itself. */
void lw_control_add_history_keys (GtkWidget *widget);
