/* A menu button that offers a searchable list of names. */
#pragma once

#include <gtk/gtk.h>

/* Adds what is on offer to @names, each time that the list opens. */
typedef void (*LwOfferFunc) (gpointer owner, GtkStringList *names);
typedef void (*LwChosenFunc) (gpointer owner, const char *name);

/* With @takes_any, a word that is typed can be chosen too. @owner must outlive the button. */
GtkWidget *lw_chooser_new (LwOfferFunc offer, LwChosenFunc chosen, gboolean takes_any,
                           gpointer owner);
