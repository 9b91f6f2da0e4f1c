/* Where the selected definition is used, as a list that leads to each place. */
#include "ui/forms/lw-definitions-private.h"

#include "core/edit/lw-mentions.h"
#include "ui/widgets/lw-labels.h"

#include <glib/gi18n.h>

#define MOST_USES_LISTED 200

typedef struct
{
  LwDefinitionsEditor *editor;
  char *file;
  LwSpan span;
  LwKind kind; /* of the definition that holds it */
  char *name;  /* of that, or NULL */
} Use;

static void
free_use (gpointer data, GClosure *closure)
{
  Use *use = data;

  g_free (use->file);
  g_free (use->name);
  g_free (use);
}

static void
find_holder (Use *use, const LwModel *model)
{
  for (LwKind kind = 0; kind < LW_N_KINDS; kind++)
    for (int i = 0; i < (int) lw_model_count (model, kind); i++)
      {
        const LwDefinition *holder = lw_model_definition (model, kind, i);

        if (holder->origin.start <= use->span.start && use->span.end <= holder->origin.end
            && g_str_equal (holder->origin.file, use->file))
          {
            use->kind = kind;
            use->name = g_strdup (holder->name);
            return;
          }
      }
}

static void
go_to (Use *use)
{
  LwDefinitionsEditor *self = use->editor;

  gtk_menu_button_popdown (self->uses_button);
  if (use->name != NULL)
    lw_workspace_show_definition (self->workspace, use->kind, use->name, -1);
  else if (g_strv_contains (lw_document_get_levels (self->document), use->file))
    {
      gtk_widget_activate_action (GTK_WIDGET (self), "win.open-level", "s", use->file);
      lw_workspace_reveal (self->workspace, &use->span);
    }
  else
    {
      gtk_toggle_button_set_active (self->yaml_button, TRUE);
      lw_definitions_editor_show_span (self, &use->span);
    }
}

static GtkWidget *
use_button_new (LwDefinitionsEditor *self, const LwMention *mention)
{
  g_autofree char *place = g_strdup_printf (_ ("%s, line %u"), mention->span.file,
                                            mention->span.line);
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", box, "has-frame", FALSE, NULL);
  Use *use = g_new (Use, 1);

  *use = (Use){ self, g_strdup (mention->span.file), mention->span };
  use->span.file = use->file;
  if (mention->role != LW_MENTION_PAINTS)
    find_holder (use, self->selected->model);
  if (use->name != NULL)
    gtk_box_append (box, GTK_WIDGET (lw_label_new (use->name, "heading")));
  gtk_box_append (box, GTK_WIDGET (lw_label_new (place, "body")));
  lw_accessible_set_name (button, place);
  g_signal_connect_data (button, "clicked", G_CALLBACK (go_to), use, free_use, G_CONNECT_SWAPPED);
  return button;
}

static void
add_note (GtkBox *box, const char *text)
{
  GtkLabel *label = lw_label_new (text, "uses-note");

  gtk_box_append (box, GTK_WIDGET (label));
}

void
lw_definitions_editor_list_uses (GtkMenuButton *button, gpointer editor)
{
  LwDefinitionsEditor *self = editor;
  g_autoptr (LwCensus) census = lw_census_new (lw_document_get_project (self->document));
  g_autoptr (GArray) mentions = lw_census_find_mentions (census, self->kind, self->selected->name);
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  g_autofree char *count = NULL;
  g_autofree char *gap = NULL;
  guint n_uses = 0;

  for (guint i = 0; i < mentions->len; i++)
    if (g_array_index (mentions, LwMention, i).role != LW_MENTION_DEFINES
        && n_uses++ < MOST_USES_LISTED)
      gtk_box_append (box, use_button_new (self, &g_array_index (mentions, LwMention, i)));

  count = g_strdup_printf (ngettext ("Used in %u place", "Used in %u places", n_uses), n_uses);
  add_note (box, n_uses > 0 ? count : _ ("Nothing uses it yet."));
  if (census->broken != NULL)
    {
      gap = g_strdup_printf (_ ("“%s” has errors, and was not searched."), census->broken);
      add_note (box, gap);
    }
  gtk_popover_set_child (gtk_menu_button_get_popover (button),
                         g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", box, "hscrollbar-policy",
                                       GTK_POLICY_NEVER, "propagate-natural-height", TRUE,
                                       "max-content-height", 400, NULL));
}
