/* Controls for choices, words and references. */
#include "ui/forms/lw-control-private.h"

#include "core/base/lw-text.h"
#include "ui/forms/lw-chooser.h"
#include "ui/widgets/lw-labels.h"
#include "ui/widgets/lw-wrap-box.h"

#include <glib/gi18n.h>

#define WIDEST_NAME 18

/* Keys whose words mean something to one another. */
static const char *const vocabularies[][5] = {
  { "abilities", "needs", "spares", "conceals" },
  { "trail", "effect", "emits", "reacts" },
  { "tags", "beside" },
};

static gboolean
share_words (const LwKey *a, const LwKey *b)
{
  for (guint i = 0; i < G_N_ELEMENTS (vocabularies); i++)
    if (g_strv_contains (vocabularies[i], a->name))
      return g_strv_contains (vocabularies[i], b->name);
  return g_str_equal (a->name, b->name);
}

/* Marks in @used, by symbol, the words of @record that suit @wanted. */
static void
mark_words (guint8 *used, const LwKey *wanted, const LwSchema *schema, gconstpointer record)
{
  for (const LwKey *key = schema->keys; key->name != NULL; key++)
    {
      const LwAnyList *list = lw_key_member (key, record);

      if (key->type == LW_KEY_RECORD)
        for (guint i = 0; i < list->len; i++)
          mark_words (used, wanted, key->schema, lw_key_list_item (key, list, i));
      else if (key->type == LW_KEY_REACTIONS && share_words (wanted, key))
        for (guint i = 0; i < list->len; i++)
          used[((const LwReaction *) list->items)[i].effect] = TRUE;
      else if (key->type == LW_KEY_WORD && share_words (wanted, key))
        for (guint i = 0; i < (key->is_list ? list->len : 1); i++)
          {
            const int *word = key->is_list ? lw_key_list_item (key, list, i)
                                           : lw_key_member (key, record);

            if (*word >= 0)
              used[*word] = TRUE;
          }
    }
}

static void
offer_words (LwControl *self, GtkStringList *names)
{
  const LwModel *model = self->model;
  g_autofree guint8 *used = g_malloc0 (model->symbols.len);

  for (LwKind kind = 0; kind < LW_N_KINDS; kind++)
    for (int i = kind == LW_KIND_TERRAIN; i < (int) lw_model_count (model, kind); i++)
      mark_words (used, &self->key, lw_kinds[kind].schema, lw_model_definition (model, kind, i));
  for (guint i = 0; i < model->symbols.len; i++)
    if (used[i])
      gtk_string_list_append (names, model->symbols.items[i]);
}

void
lw_control_offer (LwControl *self, GtkStringList *names)
{
  LwKind kind = self->key.kind;

  if (self->key.type == LW_KEY_CHOICE)
    gtk_string_list_splice (names, 0, 0, self->key.choices);
  else if (self->key.type == LW_KEY_REFERENCE)
    for (int i = kind == LW_KIND_TERRAIN; i < (int) lw_model_count (self->model, kind); i++)
      lw_chooser_offer (names, lw_model_definition (self->model, kind, i)->name,
                        lw_prose (lw_model_definition (self->model, kind, i)->description));
  else
    offer_words (self, names);
}

static void
on_chosen (gpointer control, const char *name)
{
  LwControl *self = control;
  LwKey item = lw_key_of_item (&self->key);

  for (guint i = 0; self->key.is_list && i < ((const LwAnyList *) self->member)->len; i++)
    {
      g_autofree char *present = lw_key_to_text (&item, self->model,
                                                 lw_key_list_item (&item, self->member, i));

      if (g_str_equal (present, name))
        return;
    }
  lw_control_emit_text (self, self->key.is_list ? LW_PATH_APPEND : "", name);
}

static GtkWidget *
chooser_new (LwControl *self)
{
  return lw_chooser_new ((LwOfferFunc) lw_control_offer, on_chosen, self->key.type == LW_KEY_WORD,
                         self);
}

static GtkWidget *
name_label_new (const char *name)
{
  return g_object_new (GTK_TYPE_LABEL, "label", name, "ellipsize", PANGO_ELLIPSIZE_END,
                       "max-width-chars", WIDEST_NAME, "xalign", 0.0, NULL);
}

static void
build_name (LwControl *self)
{
  self->second = name_label_new (NULL);
  self->first = lw_control_add (self, chooser_new (self));
  g_object_set (self->first, "child", self->second, "always-show-arrow", TRUE, NULL);
}

static void
show_name (LwControl *self, gconstpointer member)
{
  g_autofree char *name = lw_key_to_text (&self->key, self->model, member);

  gtk_label_set_text (GTK_LABEL (self->second), name != NULL ? name : _ ("Not set"));
  lw_widget_set_class (self->second, "dim-label", name == NULL);
}

static void
on_chip_removed (GtkWidget *button, LwControl *self)
{
  g_autofree char *path = NULL;
  int index = 0;

  for (GtkWidget *chip = gtk_widget_get_parent (button);
       (chip = gtk_widget_get_prev_sibling (chip)) != NULL;)
    index++;
  path = g_strdup_printf ("%d", index);
  gtk_widget_grab_focus (self->second);
  lw_control_emit (self, path, NULL);
}

static GtkWidget *
chip_new (LwControl *self, const char *name)
{
  g_autofree char *tooltip = g_strdup_printf (_ ("Remove “%s”"), name);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 2);
  GtkWidget *button = lw_icon_button_new ("window-close-symbolic", tooltip);

  gtk_widget_add_css_class (box, "name-chip");
  gtk_box_append (GTK_BOX (box), name_label_new (name));
  gtk_box_append (GTK_BOX (box), button);
  g_signal_connect (button, "clicked", G_CALLBACK (on_chip_removed), self);
  gtk_widget_set_name (box, name);
  return box;
}

static void
build_names (LwControl *self)
{
  g_autofree char *tooltip = g_strdup_printf (_ ("Add to “%s”"), self->key.name);

  self->second = lw_control_add (self, chooser_new (self));
  g_object_set (self->second, "icon-name", "list-add-symbolic", "tooltip-text", tooltip, "valign",
                GTK_ALIGN_START, NULL);
  self->first = lw_control_add (
      self, g_object_new (LW_TYPE_WRAP_BOX, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL));
}

static void
show_names (LwControl *self, gconstpointer member)
{
  LwKey item = lw_key_of_item (&self->key);
  int length = (int) ((const LwAnyList *) member)->len;
  GtkWidget *chip = gtk_widget_get_first_child (self->first);

  for (int i = 0; i < length; i++)
    {
      g_autofree char *name = lw_key_to_text (&item, self->model,
                                              lw_key_list_item (&item, member, i));

      if (chip != NULL && g_str_equal (gtk_widget_get_name (chip), name))
        chip = gtk_widget_get_next_sibling (chip);
      else
        gtk_widget_insert_before (chip_new (self, name), self->first, chip);
    }
  for (GtkWidget *next; chip != NULL; chip = next)
    {
      next = gtk_widget_get_next_sibling (chip);
      gtk_widget_unparent (chip);
    }
}

const LwControlKind lw_name_control = { build_name, show_name };
const LwControlKind lw_names_control = { build_names, show_names, TRUE };
