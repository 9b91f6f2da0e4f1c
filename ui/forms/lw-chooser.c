#include "ui/forms/lw-chooser.h"

#include "ui/widgets/lw-labels.h"

#include <glib/gi18n.h>

#define TALLEST_LIST 280
#define HELP_CHARS 44

/* Stands between a name and its help, in one string of the list. */
#define HELP_MARK "\x1f"

typedef struct
{
  LwOfferFunc offer;
  LwChosenFunc chosen;
  gboolean takes_any;
  gpointer owner;
  GtkMenuButton *button;
  GtkEditable *search;
  GtkStringList *found;
  GtkWidget *nothing;
} Chooser;

static char *
name_of (const char *offer)
{
  return offer != NULL ? g_strndup (offer, strcspn (offer, HELP_MARK)) : NULL;
}

static void
fill (Chooser *self)
{
  g_autoptr (GtkStringList) all = gtk_string_list_new (NULL);
  g_autoptr (GPtrArray) found = g_ptr_array_new_null_terminated (0, NULL, TRUE);
  g_autofree char *typed = g_strstrip (g_strdup (gtk_editable_get_text (self->search)));
  gboolean is_offered = FALSE;
  int n_by_name = 0;
  const char *offer;

  self->offer (self->owner, all);
  for (guint i = 0; (offer = gtk_string_list_get_string (all, i)) != NULL; i++)
    {
      g_autofree char *name = name_of (offer);
      gboolean is_typed = g_ascii_strcasecmp (name, typed) == 0;

      is_offered |= is_typed;
      if (is_typed || lw_search_matches (typed, name))
        {
          g_ptr_array_insert (found, is_typed ? 0 : n_by_name, (gpointer) offer);
          n_by_name++;
        }
      else if (lw_search_matches (typed, offer))
        {
          g_ptr_array_add (found, (gpointer) offer);
        }
    }
  if (self->takes_any && !is_offered && *typed != '\0')
    g_ptr_array_insert (found, 0, typed);

  gtk_string_list_splice (self->found, 0, g_list_model_get_n_items (G_LIST_MODEL (self->found)),
                          (const char *const *) found->pdata);
  gtk_widget_set_visible (self->nothing, found->len == 0);
}

static void
choose (Chooser *self, guint position)
{
  g_autofree char *name = name_of (gtk_string_list_get_string (self->found, position));

  if (name == NULL)
    return;
  gtk_menu_button_popdown (self->button);
  self->chosen (self->owner, name);
}

static void
choose_first (Chooser *self)
{
  choose (self, 0);
}

static void
setup_name (GtkListItemFactory *factory, GtkListItem *item)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  GtkLabel *help = lw_wrapping_label_new (NULL, "key-help");

  gtk_label_set_width_chars (help, HELP_CHARS);
  gtk_box_append (
      box, g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL));
  gtk_box_append (box, GTK_WIDGET (help));
  gtk_list_item_set_child (item, GTK_WIDGET (box));
}

static void
bind_name (GtkListItemFactory *factory, GtkListItem *item)
{
  const char *offer = gtk_string_object_get_string (gtk_list_item_get_item (item));
  g_auto (GStrv) parts = g_strsplit (offer, HELP_MARK, 2);
  GtkWidget *name = gtk_widget_get_first_child (gtk_list_item_get_child (item));
  GtkWidget *help = gtk_widget_get_next_sibling (name);
  gboolean has_help = g_strv_length (parts) > 1;

  gtk_label_set_text (GTK_LABEL (name), parts[0]);
  gtk_label_set_text (GTK_LABEL (help), has_help ? parts[1] : NULL);
  gtk_widget_set_visible (help, has_help);
}

static void
build_popover (Chooser *self)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 6));
  GtkWidget *list;

  g_signal_connect (factory, "setup", G_CALLBACK (setup_name), NULL);
  g_signal_connect (factory, "bind", G_CALLBACK (bind_name), NULL);
  self->found = gtk_string_list_new (NULL);
  list = gtk_list_view_new (GTK_SELECTION_MODEL (gtk_no_selection_new (G_LIST_MODEL (self->found))),
                            factory);
  gtk_list_view_set_single_click_activate (GTK_LIST_VIEW (list), TRUE);
  gtk_widget_add_css_class (list, "chooser-list");
  self->search = g_object_new (GTK_TYPE_SEARCH_ENTRY, "placeholder-text",
                               self->takes_any ? _ ("Search, or type a word") : _ ("Search"), NULL);
  lw_accessible_set_name (self->search, _ ("Search"));
  self->nothing = GTK_WIDGET (lw_wrapping_label_new (
      self->takes_any ? _ ("Type a new word.") : _ ("Nothing by that name is defined."),
      "dim-label"));

  gtk_box_append (box, GTK_WIDGET (self->search));
  gtk_box_append (box, self->nothing);
  gtk_box_append (box, g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", list, "hscrollbar-policy",
                                     GTK_POLICY_NEVER, "overlay-scrolling", FALSE,
                                     "propagate-natural-height", TRUE, "max-content-height",
                                     TALLEST_LIST, NULL));
  gtk_menu_button_set_popover (self->button, g_object_new (GTK_TYPE_POPOVER, "child", box, NULL));
  g_signal_connect_swapped (list, "activate", G_CALLBACK (choose), self);
  g_signal_connect_swapped (self->search, "changed", G_CALLBACK (fill), self);
  g_signal_connect_swapped (self->search, "activate", G_CALLBACK (choose_first), self);
  g_signal_connect_swapped (self->search, "stop-search", G_CALLBACK (gtk_menu_button_popdown),
                            self->button);
}

static void
on_opening (GtkMenuButton *button, gpointer user_data)
{
  Chooser *self = user_data;

  if (self->search == NULL)
    build_popover (self);
  gtk_editable_set_text (self->search, "");
  fill (self);
}

GtkWidget *
lw_chooser_new (LwOfferFunc offer, LwChosenFunc chosen, gboolean takes_any, gpointer owner)
{
  Chooser *self = g_new (Chooser, 1);

  *self = (Chooser){ offer, chosen, takes_any, owner, GTK_MENU_BUTTON (gtk_menu_button_new ()) };
  gtk_menu_button_set_create_popup_func (self->button, on_opening, self, g_free);
  return GTK_WIDGET (self->button);
}

GtkMenuButton *
lw_chooser_new_labelled (const char *label, const char *hint, LwOfferFunc offer,
                         LwChosenFunc chosen, gpointer owner)
{
  GtkWidget *button = lw_chooser_new (offer, chosen, FALSE, owner);

  if (label != NULL)
    gtk_menu_button_set_label (GTK_MENU_BUTTON (button), label);
  gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
  lw_widget_set_hint (button, hint);
  return GTK_MENU_BUTTON (button);
}

void
lw_chooser_offer (GtkStringList *names, const char *name, const char *help)
{
  gtk_string_list_take (names, g_strconcat (name, help != NULL ? HELP_MARK : NULL, help, NULL));
}
