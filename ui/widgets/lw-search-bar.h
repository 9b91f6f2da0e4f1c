/* Searches and replaces in a text view that shows an LwFileBuffer. */
#pragma once

#include <gtk/gtk.h>

#define LW_TYPE_SEARCH_BAR (lw_search_bar_get_type ())
G_DECLARE_FINAL_TYPE (LwSearchBar, lw_search_bar, LW, SEARCH_BAR, GtkBox)

/* @view must outlive the bar. */
void lw_search_bar_set_view (LwSearchBar *self, GtkTextView *view);

/* To be called when the view has another buffer. */
void lw_search_bar_follow_buffer (LwSearchBar *self);

void lw_search_bar_open (LwSearchBar *self, gboolean to_replace);

/* FALSE if it was not open. */
gboolean lw_search_bar_close (LwSearchBar *self);

/* Selects the next match or the previous, going round at the ends. */
void lw_search_bar_step (LwSearchBar *self, gboolean forward);
