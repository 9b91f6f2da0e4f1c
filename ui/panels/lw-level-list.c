#include "config.h"

#include "ui/panels/lw-level-list.h"

#include "ui/panels/lw-level-list-mark.h"

struct _LwLevelList
{
  GtkBox parent_instance;
  LwWorkspace *workspace;
  LwDocument *document;
  LwLevelTests *tests;
  GStrv levels; /* one for each row */
  GtkListBox *list;
  GMenuModel *menu;
  GtkWidget *popover; /* the same menu, at the pointer */
  guint scroll_source;
};

G_DEFINE_FINAL_TYPE (LwLevelList, lw_level_list, GTK_TYPE_BOX)

static GtkWidget *
row_new (LwLevelList *self, const char *level)
{
  g_autofree char *title = lw_project_level_title (level);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0, "ellipsize",
                                   PANGO_ELLIPSIZE_END, "max-width-chars", 1, "hexpand", TRUE,
                                   NULL);
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "spacing", 4, "hexpand", FALSE, NULL);

  gtk_box_append (GTK_BOX (box), label);
  gtk_box_append (GTK_BOX (box), lw_level_list_mark_new (self->workspace));
  return g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, "action-target",
                       g_variant_new_string (level), "action-name", "win.open-level", NULL);
}

static void
on_outcome (gpointer owner, const char *level, const LwLevelOutcome *outcome)
{
  LwLevelList *self = owner;

  for (int i = 0; self->levels[i] != NULL; i++)
    if (g_str_equal (self->levels[i], level))
      {
        GtkWidget *box = gtk_list_box_row_get_child (gtk_list_box_get_row_at_index (self->list, i));

        lw_level_list_mark_show (LW_LEVEL_LIST_MARK (gtk_widget_get_last_child (box)), outcome);
      }
}

static void
scroll_to_selected (gpointer data)
{
  LwLevelList *self = data;
  GtkWidget *row = GTK_WIDGET (gtk_list_box_get_selected_row (self->list));
  graphene_rect_t box;

  self->scroll_source = 0;
  if (row != NULL && gtk_widget_compute_bounds (row, GTK_WIDGET (self->list), &box))
    gtk_adjustment_clamp_page (gtk_list_box_get_adjustment (self->list), box.origin.y,
                               box.origin.y + box.size.height);
}

/* The list's range changes in the middle of a layout, before its rows have their places. */
static void
queue_scroll (LwLevelList *self)
{
  if (self->scroll_source == 0 && gtk_widget_get_mapped (GTK_WIDGET (self)))
    self->scroll_source = g_idle_add_once (scroll_to_selected, self);
}

static void
update (LwLevelList *self)
{
  const char *const *levels = lw_document_get_levels (self->document);
  GtkListBoxRow *row;

  if (self->levels == NULL || !g_strv_equal (levels, (const char *const *) self->levels))
    {
      g_strfreev (self->levels);
      self->levels = g_strdupv ((GStrv) levels);
      while ((row = gtk_list_box_get_row_at_index (self->list, 0)) != NULL)
        gtk_list_box_remove (self->list, GTK_WIDGET (row));
      for (int i = 0; levels[i] != NULL; i++)
        gtk_list_box_append (self->list, row_new (self, levels[i]));
    }
  for (int i = 0; levels[i] != NULL; i++)
    if (g_str_equal (levels[i], lw_document_get_level (self->document)))
      gtk_list_box_select_row (self->list, gtk_list_box_get_row_at_index (self->list, i));
}

/* The commands are about the level in view, so the row's level is opened first. */
static void
pop_up_at (LwLevelList *self, GtkListBoxRow *row, double x)
{
  graphene_rect_t box;

  if (row == NULL || !gtk_widget_compute_bounds (GTK_WIDGET (row), GTK_WIDGET (self), &box))
    return;
  gtk_widget_activate (GTK_WIDGET (row));
  gtk_popover_set_pointing_to (
      GTK_POPOVER (self->popover),
      &(GdkRectangle){ (int) x,
                       CLAMP ((int) box.origin.y, 0, gtk_widget_get_height (GTK_WIDGET (self))), 1,
                       (int) box.size.height });
  gtk_popover_popup (GTK_POPOVER (self->popover));
}

static void
on_secondary_click (LwLevelList *self, int n_presses, double x, double y)
{
  pop_up_at (self, gtk_list_box_get_row_at_y (self->list, (int) y), x);
}

static GtkListBoxRow *
get_focused_row (LwLevelList *self)
{
  return GTK_LIST_BOX_ROW (gtk_widget_get_focus_child (GTK_WIDGET (self->list)));
}

static gboolean
on_menu_key (GtkWidget *widget, GVariant *unused, gpointer user_data)
{
  pop_up_at (LW_LEVEL_LIST (widget), get_focused_row (LW_LEVEL_LIST (widget)),
             gtk_widget_get_width (widget) / 2.0);
  return GDK_EVENT_STOP;
}

static gboolean
on_command_key (GtkWidget *widget, GVariant *action, gpointer user_data)
{
  GtkListBoxRow *row = get_focused_row (LW_LEVEL_LIST (widget));

  if (row == NULL)
    return GDK_EVENT_PROPAGATE;
  gtk_widget_activate (GTK_WIDGET (row));
  return gtk_widget_activate_action (widget, g_variant_get_string (action, NULL), NULL);
}

static void
lw_level_list_unrealize (GtkWidget *widget)
{
  g_clear_handle_id (&LW_LEVEL_LIST (widget)->scroll_source, g_source_remove);
  GTK_WIDGET_CLASS (lw_level_list_parent_class)->unrealize (widget);
}

static void
lw_level_list_dispose (GObject *object)
{
  g_clear_pointer (&LW_LEVEL_LIST (object)->tests, lw_level_tests_free);
  g_clear_object (&LW_LEVEL_LIST (object)->workspace);
  G_OBJECT_CLASS (lw_level_list_parent_class)->dispose (object);
}

static void
lw_level_list_finalize (GObject *object)
{
  g_strfreev (LW_LEVEL_LIST (object)->levels);
  G_OBJECT_CLASS (lw_level_list_parent_class)->finalize (object);
}

static void
lw_level_list_class_init (LwLevelListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lw_level_list_dispose;
  G_OBJECT_CLASS (klass)->finalize = lw_level_list_finalize;
  widget_class->unrealize = lw_level_list_unrealize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/panels/lw-level-list.ui");
  gtk_widget_class_bind_template_child (widget_class, LwLevelList, list);
  gtk_widget_class_bind_template_child (widget_class, LwLevelList, menu);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Menu, 0, on_menu_key, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_F10, GDK_SHIFT_MASK, on_menu_key, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_F2, 0, on_command_key, "s",
                                "win.rename-level");
  gtk_widget_class_add_binding (widget_class, GDK_KEY_d, GDK_CONTROL_MASK, on_command_key, "s",
                                "win.duplicate-level");
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Delete, 0, on_command_key, "s",
                                "win.delete-level");
}

static void
lw_level_list_init (LwLevelList *self)
{
  GtkGesture *click = gtk_gesture_click_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  self->popover = gtk_popover_menu_new_from_model (self->menu);
  gtk_widget_set_parent (self->popover, GTK_WIDGET (self));
  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (click), GDK_BUTTON_SECONDARY);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_secondary_click), self);
  gtk_widget_add_controller (GTK_WIDGET (self->list), GTK_EVENT_CONTROLLER (click));
  g_signal_connect_object (self->list, "row-selected", G_CALLBACK (queue_scroll), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_list_box_get_adjustment (self->list), "changed",
                           G_CALLBACK (queue_scroll), self, G_CONNECT_SWAPPED);
}

GtkWidget *
lw_level_list_new (LwWorkspace *workspace)
{
  LwLevelList *self = g_object_new (LW_TYPE_LEVEL_LIST, NULL);

  self->workspace = g_object_ref (workspace);
  self->document = lw_workspace_get_document (workspace);
  self->tests = lw_level_tests_new (self->document, on_outcome, self);
  g_signal_connect_object (self->document, "loaded", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}
