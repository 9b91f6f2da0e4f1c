#include "ui/panels/lw-stamp-list.h"

#include "core/edit/lw-stamp-file.h"
#include "ui/widgets/lw-labels.h"

#include <glib/gi18n.h>

#define MAX_HEIGHT 96

struct _LwStampList
{
  GtkBox parent_instance;
  LwDocument *document;
  GtkScrolledWindow *scroller;
  GBytes *text; /* that the rows were made from */
};

G_DEFINE_FINAL_TYPE (LwStampList, lw_stamp_list, GTK_TYPE_BOX)

static void
add_button (GtkWidget *row, GtkWidget *child, const char *action, const char *name,
            const char *label)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", child, "has-frame", FALSE,
                                    "focus-on-click", FALSE, "tooltip-text", label, NULL);

  lw_accessible_set_name (button, label);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", name);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  gtk_box_append (GTK_BOX (row), button);
}

static GtkWidget *
row_new (const char *name)
{
  GtkWidget *row = g_object_new (GTK_TYPE_BOX, "margin-start", 12, "margin-end", 12, NULL);
  g_autofree char *deleting = g_strdup_printf (_ ("Delete the Stamp “%s”"), name);

  add_button (row,
              g_object_new (GTK_TYPE_LABEL, "label", name, "xalign", 0.0, "hexpand", TRUE,
                            "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL),
              "win.stamp", name, name);
  add_button (
      row,
      g_object_new (GTK_TYPE_IMAGE, "icon-name", "user-trash-symbolic", "width-request", 24, NULL),
      "win.delete-stamp", name, deleting);
  return row;
}

static void
update (LwStampList *self)
{
  LwProject *project = lw_document_get_project (self->document);
  GBytes *text = lw_project_get_text (project, LW_STAMPS_FILE, NULL);
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) names = NULL;
  GtkWidget *rows;

  if (text == self->text)
    return;
  g_clear_pointer (&self->text, g_bytes_unref);
  self->text = text != NULL ? g_bytes_ref (text) : NULL;

  names = lw_stamps_list (project, &error);
  rows = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  if (names == NULL)
    gtk_box_append (GTK_BOX (rows),
                    g_object_new (GTK_TYPE_LABEL, "label", error->message, "wrap", TRUE,
                                  "max-width-chars", 1, "css-classes",
                                  (const char *[]){ "dim-label", "empty", NULL }, NULL));
  for (guint i = 0; names != NULL && names[i] != NULL; i++)
    gtk_box_append (GTK_BOX (rows), row_new (names[i]));
  gtk_scrolled_window_set_child (self->scroller, rows);
  gtk_widget_set_visible (GTK_WIDGET (self), gtk_widget_get_first_child (rows) != NULL);
}

static void
lw_stamp_list_finalize (GObject *object)
{
  g_clear_pointer (&LW_STAMP_LIST (object)->text, g_bytes_unref);
  G_OBJECT_CLASS (lw_stamp_list_parent_class)->finalize (object);
}

static void
lw_stamp_list_class_init (LwStampListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lw_stamp_list_finalize;
}

static void
lw_stamp_list_init (LwStampList *self)
{
  self->scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                                 "propagate-natural-height", TRUE, "max-content-height", MAX_HEIGHT,
                                 NULL);
  gtk_box_append (GTK_BOX (self),
                  g_object_new (GTK_TYPE_LABEL, "label", _ ("Stamps"), "xalign", 0.0, "css-classes",
                                (const char *[]){ "side-heading", NULL }, NULL));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->scroller));
}

GtkWidget *
lw_stamp_list_new (LwWorkspace *workspace)
{
  LwStampList *self = g_object_new (LW_TYPE_STAMP_LIST, "orientation", GTK_ORIENTATION_VERTICAL,
                                    "visible", FALSE, "css-classes",
                                    (const char *[]){ "palette", NULL }, NULL);

  self->document = lw_workspace_get_document (workspace);
  g_signal_connect_object (self->document, "loaded", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}
