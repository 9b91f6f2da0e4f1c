/* Controls with a line for each item. A line is named by its step in the path, and holds an editor
 * and then a button that removes it. */
#include "ui/forms/lw-control-private.h"

#include "ui/forms/lw-chooser.h"
#include "ui/forms/lw-form.h"
#include "ui/widgets/lw-labels.h"

#include <glib/gi18n.h>

static void
on_item_edited (GtkWidget *editor, const char *path, const char *value, LwControl *self)
{
  g_autofree char *whole = g_strconcat (gtk_widget_get_name (gtk_widget_get_parent (editor)),
                                        *path != '\0' ? "/" : "", path, NULL);

  lw_control_emit (self, whole, value);
}

static void
on_item_removed (GtkWidget *button, LwControl *self)
{
  gtk_widget_grab_focus (self->second);
  on_item_edited (button, "", NULL, self);
}

static GtkWidget *
line_new (LwControl *self, const LwKey *item)
{
  g_autofree char *tooltip = g_strdup_printf (_ ("Remove from “%s”"), self->key.name);
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *button = lw_icon_button_new ("user-trash-symbolic", tooltip);
  GtkWidget *editor = item->type == LW_KEY_RECORD
                          ? GTK_WIDGET (lw_form_new_compact (item->schema, NULL))
                          : GTK_WIDGET (lw_control_new (item));

  gtk_widget_set_hexpand (editor, TRUE);
  gtk_box_append (GTK_BOX (line), editor);
  gtk_box_append (GTK_BOX (line), button);
  g_signal_connect (editor, "edited", G_CALLBACK (on_item_edited), self);
  g_signal_connect (button, "clicked", G_CALLBACK (on_item_removed), self);
  if (self->key.type == LW_KEY_REACTIONS)
    gtk_box_prepend (GTK_BOX (line), gtk_label_new (NULL));
  return line;
}

/* Lines are kept where they can be, and so is the focus. Returns the first. */
static GtkWidget *
keep_lines (LwControl *self, const LwKey *item, guint n_wanted)
{
  guint n_lines = 0;

  for (GtkWidget *line = gtk_widget_get_first_child (self->first); line != NULL;
       line = gtk_widget_get_next_sibling (line))
    n_lines++;
  for (; n_lines > n_wanted; n_lines--)
    gtk_box_remove (GTK_BOX (self->first), gtk_widget_get_last_child (self->first));
  for (; n_lines < n_wanted; n_lines++)
    gtk_box_append (GTK_BOX (self->first), line_new (self, item));
  gtk_widget_set_visible (self->first, n_wanted > 0);
  return gtk_widget_get_first_child (self->first);
}

static void
build_lines (LwControl *self, GtkWidget *adder)
{
  g_autofree char *tooltip = g_strdup_printf (_ ("Add to “%s”"), self->key.name);

  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  self->first = lw_control_add (self, gtk_box_new (GTK_ORIENTATION_VERTICAL, 6));
  self->second = lw_control_add (self, adder);
  g_object_set (adder, "icon-name", "list-add-symbolic", "halign", GTK_ALIGN_START, NULL);
  lw_widget_set_hint (adder, tooltip);
}

/* A new item repeats the last. A first one has its defaults, and the first of what it requires. */
static void
on_add (LwControl *self)
{
  const LwAnyList *list = self->member;
  LwKey item = lw_key_of_item (&self->key);
  g_autofree guint8 *blank = g_malloc0 (lw_key_value_size (&item));
  g_autofree char *value = NULL;

  if (item.type == LW_KEY_RECORD)
    {
      memcpy (blank, item.schema->defaults, item.schema->size);
      for (const LwKey *key = item.schema->keys; key->name != NULL; key++)
        if (key->required && key->type == LW_KEY_REFERENCE)
          memcpy (blank + key->offset, &(int){ key->kind == LW_KIND_TERRAIN }, sizeof (int));
    }
  value = lw_key_to_yaml (&item, self->model,
                          list->len > 0 && item.type != LW_KEY_RECORD
                              ? lw_key_list_item (&item, list, list->len - 1)
                              : blank);
  lw_control_emit (self, LW_PATH_APPEND, value);
}

static void
build_list (LwControl *self)
{
  build_lines (self, gtk_button_new ());
  g_signal_connect_swapped (self->second, "clicked", G_CALLBACK (on_add), self);
}

static void
show_list (LwControl *self, gconstpointer member)
{
  LwKey item = lw_key_of_item (&self->key);
  GtkWidget *line = keep_lines (self, &item, ((const LwAnyList *) member)->len);

  for (guint i = 0; line != NULL; i++, line = gtk_widget_get_next_sibling (line))
    {
      g_autofree char *step = g_strdup_printf ("%u", i);
      GtkWidget *editor = gtk_widget_get_first_child (line);

      gtk_widget_set_name (line, step);
      if (item.type == LW_KEY_RECORD)
        lw_form_show (LW_FORM (editor), self->model, lw_key_list_item (&item, member, i));
      else
        lw_control_show (LW_CONTROL (editor), self->model, lw_key_list_item (&item, member, i));
    }
}

static void
on_effect_chosen (gpointer control, const char *effect)
{
  LwControl *self = control;
  const LwAnyList *list = self->member;
  const LwModel *model = self->model;

  for (guint i = 0; i < list->len; i++)
    if (g_str_equal (model->symbols.items[((const LwReaction *) list->items)[i].effect], effect))
      return;
  lw_control_emit_text (self, effect,
                        model->terrains.items[MAX (model->settings.default_floor, 1)].def.name);
}

static void
build_reactions (LwControl *self)
{
  build_lines (self, lw_chooser_new ((LwOfferFunc) lw_control_offer, on_effect_chosen, TRUE, self));
}

static void
show_reactions (LwControl *self, gconstpointer member)
{
  static const LwKey becomes = { "becomes", LW_KEY_REFERENCE, .kind = LW_KIND_TERRAIN };
  const LwAnyList *list = member;
  const LwReaction *reaction = list->items;

  for (GtkWidget *line = keep_lines (self, &becomes, list->len); line != NULL;
       line = gtk_widget_get_next_sibling (line), reaction++)
    {
      const char *effect = self->model->symbols.items[reaction->effect];
      g_autofree char *text = g_strdup_printf (_ ("%s turns it into"), effect);
      GtkWidget *label = gtk_widget_get_first_child (line);

      gtk_widget_set_name (line, effect);
      gtk_label_set_text (GTK_LABEL (label), text);
      lw_control_show (LW_CONTROL (gtk_widget_get_next_sibling (label)), self->model,
                       &reaction->becomes);
    }
}

const LwControlKind lw_list_control = { build_list, show_list, TRUE };
const LwControlKind lw_reactions_control = { build_reactions, show_reactions, TRUE };
