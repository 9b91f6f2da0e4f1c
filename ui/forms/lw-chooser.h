/* A menu button that offers a searchable list of names. */
#pragma once

#include <gtk/gtk.h>

/* Adds what is on offer to @names, each time that the list opens. */
typedef void (*LwOfferFunc) (gpointer owner, GtkStringList *names);
typedef void (*LwChosenFunc) (gpointer owner, const char *name);

/* With @takes_any, a word that is typed can be chosen too. @owner must outlive the button. */
GtkWidget *lw_chooser_new (LwOfferFunc offer, LwChosenFunc chosen, gboolean takes_any,
                           gpointer owner);

/* One that reads @label, or is a bare arrow. @hint is its tooltip and accessible name. */
GtkMenuButton *lw_chooser_new_labelled (const char *label, const char *hint, LwOfferFunc offer,
                                        LwChosenFunc chosen, gpointer owner);

/* Offers @name with a line of @help under it, which is searched too. @help may be NULL. */
void lw_chooser_offer (GtkStringList *names, const char *name, const char *help);
