#include "ui/forms/lw-form.h"

#include "ui/widgets/lw-labels.h"

#include <glib/gi18n.h>

typedef struct
{
  LwForm *form;
  const LwKey *key;
  LwControl *control;
  GtkWidget *reset;
  GtkLabel *problem;
  GtkWidget *caption;
  GtkLabel *origin; /* NULL until there is one to show */
} Row;

struct _LwForm
{
  GtkBox parent_instance;
  const LwSchema *schema;
  gboolean is_compact;
  GPtrArray *rows;
};

G_DEFINE_FINAL_TYPE (LwForm, lw_form, GTK_TYPE_BOX)

static guint edited_signal;

static void
on_edited (Row *row, const char *path, const char *value)
{
  g_autofree char *whole = g_strconcat (row->key->name, *path != '\0' ? "/" : "", path, NULL);

  g_signal_emit (row->form, edited_signal, 0, whole, value);
}

static void
on_reset (Row *row)
{
  on_edited (row, "", NULL);
}

static gboolean
on_reset_key (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  Row *row = data;

  lw_control_finish_typing (gtk_widget_get_root (widget));
  if (gtk_widget_get_sensitive (row->reset))
    on_reset (row);
  return GDK_EVENT_STOP;
}

/* Tab passes the button by, or what is typed for the next field would press it. */
static void
add_reset_key (Row *row, GtkWidget *box)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_widget_set_focusable (row->reset, FALSE);
  gtk_widget_add_css_class (row->reset, "reset");
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string ("<Alt>BackSpace"),
                        gtk_callback_action_new (on_reset_key, row, NULL)));
  gtk_widget_add_controller (box, keys);
}

static void
offer_reset (Row *row, gboolean offered)
{
  gtk_widget_set_sensitive (row->reset, offered);
  gtk_widget_set_opacity (row->reset, offered);
}

static void
set_problem (Row *row, const char *message)
{
  if (message != NULL)
    gtk_label_set_text (row->problem, message);
  gtk_widget_set_visible (GTK_WIDGET (row->problem), message != NULL);
}

/* Breaking within words would have each label measured at a letter to a line, which is slow. */
static GtkWidget *
prose_new (const char *text, const char *style)
{
  GtkLabel *label = lw_wrapping_label_new (text, style);

  gtk_label_set_wrap_mode (label, PANGO_WRAP_WORD);
  return GTK_WIDGET (label);
}

static GtkWidget *
caption_new (LwForm *self, const LwKey *key)
{
  g_autofree char *title = lw_key_title (key);
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                 GTK_ALIGN_CENTER, NULL);

  gtk_box_append (GTK_BOX (box), prose_new (title, "key-title"));
  if (self->is_compact)
    gtk_widget_set_tooltip_text (box, _ (key->help));
  else
    gtk_box_append (GTK_BOX (box), prose_new (_ (key->help), "key-help"));
  return box;
}

static void
add_row (LwForm *self, GtkBox *card, const LwKey *key)
{
  LwControl *control = lw_control_new (key);
  g_autofree char *tooltip = NULL;
  GtkBox *box, *line;
  Row *row;

  if (control == NULL)
    return;
  tooltip = g_strdup_printf (_ ("Reset “%s” (Alt+Backspace)"), key->name);
  row = g_new (Row, 1);
  *row = (Row){ self, key, control, lw_icon_button_new ("edit-undo-symbolic", tooltip),
                lw_wrapping_label_new (NULL, "error") };
  g_ptr_array_add (self->rows, row);

  box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 4));
  line = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6));
  row->caption = caption_new (self, key);
  gtk_box_append (line, row->caption);
  gtk_box_append (box, GTK_WIDGET (line));
  gtk_box_append (lw_control_is_wide (control) ? box : line, GTK_WIDGET (control));
  gtk_box_append (line, row->reset);
  gtk_box_append (box, GTK_WIDGET (row->problem));
  gtk_box_append (card, GTK_WIDGET (box));
  set_problem (row, NULL);
  add_reset_key (row, GTK_WIDGET (box));

  g_signal_connect_swapped (control, "edited", G_CALLBACK (on_edited), row);
  g_signal_connect_swapped (control, "refused", G_CALLBACK (set_problem), row);
  g_signal_connect_swapped (row->reset, "clicked", G_CALLBACK (on_reset), row);
}

static gboolean
is_named (const LwFormGroup *groups, const LwKey *key)
{
  for (; groups->keys != NULL; groups++)
    {
      g_auto (GStrv) names = g_strsplit (groups->keys, " ", -1);

      if (g_strv_contains ((const char *const *) names, key->name))
        return TRUE;
    }
  return FALSE;
}

static void
add_other_rows (LwForm *self, GtkBox *card, const LwFormGroup *groups)
{
  for (const LwSchema *schema = self->schema; schema != NULL; schema = schema->base)
    for (const LwKey *key = schema->keys; key->name != NULL; key++)
      if (!is_named (groups, key) && !g_str_equal (key->name, "name"))
        add_row (self, card, key);
}

static void
add_group (LwForm *self, const LwFormGroup *groups, const LwFormGroup *group)
{
  g_auto (GStrv) names = g_strsplit (group->keys, " ", -1);
  GtkBox *card = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));

  gtk_widget_add_css_class (GTK_WIDGET (card), "card");
  for (guint i = 0; names[i] != NULL; i++)
    if (g_str_equal (names[i], "*"))
      add_other_rows (self, card, groups);
    else
      add_row (self, card, lw_schema_find (self->schema, names[i]));

  gtk_widget_set_visible (GTK_WIDGET (card),
                          gtk_widget_get_first_child (GTK_WIDGET (card)) != NULL);
  if (group->title != NULL && gtk_widget_get_visible (GTK_WIDGET (card)))
    gtk_box_append (GTK_BOX (self), GTK_WIDGET (lw_label_new (_ (group->title), "heading")));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (card));
}

static void
lw_form_finalize (GObject *object)
{
  g_ptr_array_unref (LW_FORM (object)->rows);
  G_OBJECT_CLASS (lw_form_parent_class)->finalize (object);
}

static void
lw_form_class_init (LwFormClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lw_form_finalize;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "form");
  edited_signal = g_signal_new ("edited", LW_TYPE_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_STRING);
}

static void
lw_form_init (LwForm *self)
{
  self->rows = g_ptr_array_new_with_free_func (g_free);
}

static LwForm *
create (const LwSchema *schema, const LwFormGroup *groups, gboolean is_compact)
{
  static const LwFormGroup all[] = { { NULL, "*" }, { NULL } };
  LwForm *self = g_object_new (LW_TYPE_FORM, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6,
                               NULL);

  self->schema = schema;
  self->is_compact = is_compact;
  lw_widget_set_class (GTK_WIDGET (self), "compact", is_compact);
  groups = groups != NULL ? groups : all;
  for (const LwFormGroup *group = groups; group->keys != NULL; group++)
    add_group (self, groups, group);
  return self;
}

LwForm *
lw_form_new (const LwSchema *schema, const LwFormGroup *groups)
{
  return create (schema, groups, FALSE);
}

LwForm *
lw_form_new_compact (const LwSchema *schema, const LwFormGroup *groups)
{
  return create (schema, groups, TRUE);
}

const LwSchema *
lw_form_get_schema (LwForm *self)
{
  return self->schema;
}

static gboolean
can_reset (const LwKey *key, const LwModel *model, gconstpointer record, gconstpointer defaults)
{
  g_autofree char *value = lw_key_to_yaml (key, model, lw_key_member (key, record));
  g_autofree char *usual = defaults != NULL
                               ? lw_key_to_yaml (key, model, lw_key_member (key, defaults))
                               : NULL;

  return !key->required && g_strcmp0 (value, usual) != 0;
}

void
lw_form_show (LwForm *self, LwModel *model, gconstpointer record)
{
  for (guint i = 0; i < self->rows->len; i++)
    {
      Row *row = self->rows->pdata[i];

      lw_control_show (row->control, model, lw_key_member (row->key, record));
      offer_reset (row, can_reset (row->key, model, record, self->schema->defaults));
      set_problem (row, NULL);
    }
}

static gboolean
is_own_key (const LwDefinition *definition, const LwKey *key)
{
  for (guint i = 0; i < definition->own_keys.len; i++)
    if (g_str_equal (definition->own_keys.items[i], key->name))
      return TRUE;
  return FALSE;
}

void
lw_form_show_definition (LwForm *self, LwModel *model, const LwDefinition *definition)
{
  lw_form_show (self, model, definition);
  for (guint i = 0; i < self->rows->len; i++)
    {
      Row *row = self->rows->pdata[i];

      if (!is_own_key (definition, row->key))
        offer_reset (row, FALSE);
    }
}

void
lw_form_show_problems (LwForm *self, const LwDiagnostics *problems, const char *file,
                       const LwNode *mapping)
{
  for (guint i = 0; i < self->rows->len; i++)
    {
      Row *row = self->rows->pdata[i];
      const LwEntry *entry = lw_node_find (mapping, row->key->name);

      for (guint p = entry != NULL ? lw_diagnostics_get_length (problems) : 0; p-- > 0;)
        {
          const LwDiagnostic *problem = lw_diagnostics_get (problems, p);

          if (g_strcmp0 (problem->span.file, file) == 0
              && problem->span.start >= entry->key->span.start
              && problem->span.start <= entry->value->span.end)
            set_problem (row, problem->message);
        }
    }
}

void
lw_form_show_origin (LwForm *self, const LwKey *key, const char *note, gboolean is_own)
{
  for (guint i = 0; i < self->rows->len; i++)
    {
      Row *row = self->rows->pdata[i];

      if (row->key != key)
        continue;
      offer_reset (row, is_own);
      if (row->origin == NULL && note != NULL)
        {
          row->origin = lw_wrapping_label_new (NULL, "caption");
          gtk_box_append (GTK_BOX (row->caption), GTK_WIDGET (row->origin));
        }
      if (row->origin != NULL)
        {
          gtk_label_set_text (row->origin, note);
          lw_widget_set_class (GTK_WIDGET (row->origin), "accent", is_own);
          lw_widget_set_class (GTK_WIDGET (row->origin), "dim-label", !is_own);
        }
    }
}
