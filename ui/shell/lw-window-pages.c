/* The pages of an open project. All but the level's are built when first shown. */
#include "ui/shell/lw-window-private.h"

#include "core/model/lw-schema.h"
#include "ui/canvas/lw-canvas.h"
#include "ui/panels/lw-lab-page.h"
#include "ui/panels/lw-library-page.h"
#include "ui/panels/lw-monsters-page.h"
#include "ui/panels/lw-rules-page.h"
#include "ui/panels/lw-terrain-page.h"
#include "ui/panels/lw-transport.h"
#include "ui/shell/lw-dialogs.h"

#include <glib/gi18n.h>

#define KIND(name) (1U << LW_KIND_##name)

static GtkWidget *
build_rules_page (LwWorkspace *workspace)
{
  return lw_rules_page_new (workspace, lw_canvas_new_for_watching (workspace),
                            lw_transport_new_compact (workspace));
}

static const struct
{
  const char *name;
  const char *title;
  GtkWidget *(*build) (LwWorkspace *workspace);
  guint kinds; /* of the definitions that it edits */
} pages[] = {
  { "level", N_ ("Level") },

  { "monsters", N_ ("Monsters"), lw_monsters_page_new, KIND (MONSTER) },
  { "rules", N_ ("Rules"), build_rules_page, KIND (RULE_SET) },

  { "terrain", N_ ("Terrain"), lw_terrain_page_new, KIND (TERRAIN) | KIND (SPELL) | KIND (ITEM) },
  { "library", N_ ("Library"), lw_library_page_new },
  { "lab", N_ ("Lab"), lw_lab_page_new },
};

static AdwBin *
find_bin (LwWindow *self, const char *name)
{
  return ADW_BIN (gtk_stack_get_child_by_name (self->pages, name));
}

static void
on_library_failed (LwShelf *shelf, const char *heading, const GError *error, GtkWindow *window)
{
  lw_dialogs_show_error (window, heading, error);
}

static void
on_library_deleted (LwShelf *shelf, const char *text, LwWindow *self)
{
  lw_window_tell (self, text);
  adw_toast_set_button_label (self->toast, _ ("_Undo"));
  g_signal_connect_object (self->toast, "button-clicked", G_CALLBACK (lw_shelf_undelete), shelf,
                           G_CONNECT_SWAPPED);
}

static void
attend_library (LwWindow *self, LwLibraryPage *page)
{
  LwShelf *shelf = lw_library_page_get_shelf (page);

  g_signal_connect_object (page, "opened", G_CALLBACK (lw_window_show_level_page), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (shelf, "failed", G_CALLBACK (on_library_failed), self, 0);
  g_signal_connect_object (shelf, "deleted", G_CALLBACK (on_library_deleted), self, 0);
}

/* The focus follows, or it could land on a toast and keep that open. */
static void
on_page_changed (LwWindow *self)
{
  AdwBin *bin = ADW_BIN (gtk_stack_get_visible_child (self->pages));
  GtkWidget *focus;

  if (self->workspace == NULL)
    return;
  if (bin == self->level_bin)
    {
      lw_window_show_level_page (self);
      return;
    }
  for (guint i = 0; i < G_N_ELEMENTS (pages); i++)
    if (bin == find_bin (self, pages[i].name) && adw_bin_get_child (bin) == NULL)
      {
        adw_bin_set_child (bin, pages[i].build (self->workspace));
        if (bin == self->library_bin)
          attend_library (self, LW_LIBRARY_PAGE (adw_bin_get_child (bin)));
      }
  /* The stack gives the focus back to a page that has had it. */
  focus = gtk_window_get_focus (GTK_WINDOW (self));
  if (focus != NULL && gtk_widget_is_ancestor (focus, GTK_WIDGET (bin)))
    return;
  if (!gtk_widget_grab_focus (adw_bin_get_child (bin)))
    gtk_widget_child_focus (GTK_WIDGET (bin), GTK_DIR_TAB_FORWARD);
}

void
lw_window_show_kind (LwWindow *self, LwKind kind)
{
  for (guint i = 0; i < G_N_ELEMENTS (pages); i++)
    if (pages[i].kinds & (1U << kind))
      gtk_stack_set_visible_child_name (self->pages, pages[i].name);
}

static void
on_show_definition (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  LwWindow *self = user_data;
  const char *section, *name;
  int rule;

  g_variant_get (parameter, "(&s&si)", &section, &name, &rule);
  for (LwKind kind = 0; kind < LW_N_KINDS && self->workspace != NULL; kind++)
    if (g_str_equal (section, lw_kinds[kind].section))
      lw_workspace_show_definition (self->workspace, kind, name, rule);
}

void
lw_window_add_pages (LwWindow *self)
{
  static const GActionEntry entries[] = { { "show-definition", on_show_definition, "(ssi)" } };

  for (guint i = 0; i < G_N_ELEMENTS (pages); i++)
    gtk_stack_add_titled (self->pages, adw_bin_new (), pages[i].name, _ (pages[i].title));
  self->level_bin = find_bin (self, "level");
  self->library_bin = find_bin (self, "library");
  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  g_signal_connect_object (self->pages, "notify::visible-child", G_CALLBACK (on_page_changed), self,
                           G_CONNECT_SWAPPED);
}

void
lw_window_clear_pages (LwWindow *self)
{
  for (guint i = 0; i < G_N_ELEMENTS (pages); i++)
    if (pages[i].build != NULL)
      adw_bin_set_child (find_bin (self, pages[i].name), NULL);
}
