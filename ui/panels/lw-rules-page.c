#include "ui/panels/lw-rules-page.h"

#include "core/study/lw-words.h"
#include "ui/forms/lw-definitions-editor.h"
#include "ui/panels/lw-rules-sheet.h"
#include "ui/widgets/lw-labels.h"

#include <glib/gi18n.h>

struct _LwRulesPage
{
  AdwBin parent_instance;
  LwWorkspace *workspace;
  LwDefinitionsEditor *editor;
  LwRulesSheet *sheet;
  GtkLabel *caption;
};

G_DEFINE_FINAL_TYPE (LwRulesPage, lw_rules_page, ADW_TYPE_BIN)

/* Says whose verdicts the cards show, or why they show none. */
static char *
describe_watched (LwRulesPage *self)
{
  LwPlayback *playback = lw_workspace_get_playback (self->workspace);
  const LwFrame *frame = lw_playback_get_frame (playback);
  int actor = lw_selection_find_actor (lw_workspace_get_selection (self->workspace), frame);
  int record = actor != LW_NOBODY ? lw_frame_telling_record (frame, actor) : -1;
  gboolean has_decided = record >= 0
                         && frame->turn->records.items[record].kind == LW_RECORD_DECISION;
  g_autofree char *who = NULL;
  const char *mind;

  if (frame == NULL)
    return g_strdup (_ ("Open a level to watch these rules at work."));
  if (lw_playback_get_stored_title (playback) != NULL)
    return g_strdup (_ ("This is a stored run, which changes to the rules do not affect."));
  if (actor <= LW_PLAYER && !has_decided)
    return g_strdup (_ ("Click a monster to see its verdicts on the cards."));

  who = lw_words_actor (frame->header, actor);
  if (!has_decided)
    return g_strdup_printf (_ ("%s has made no decision this turn. Step on to see its verdicts."),
                            who);
  mind = frame->header->rule_sets.items[frame->turn->records.items[record].thought.rule_set].name;
  return actor == LW_PLAYER ? g_strdup_printf (_ ("The player thought with “%s” this turn."), mind)
                            : g_strdup_printf (_ ("%s thought with “%s” this turn."), who, mind);
}

static void
update_caption (LwRulesPage *self)
{
  g_autofree char *text = describe_watched (self);

  gtk_label_set_text (self->caption, text);
}

static void
on_changed (LwRulesPage *self)
{
  const LwDefinitionItem *item = lw_definitions_editor_get_selected (self->editor);

  lw_rules_sheet_show (self->sheet, item != NULL ? item->index : -1);
}

static void
show_selected_mind (LwRulesPage *self)
{
  const LwModel *model = lw_playback_get_shown_model (lw_workspace_get_playback (self->workspace));
  const char *id = lw_selection_get_actor (lw_workspace_get_selection (self->workspace));
  int actor = model != NULL && id != NULL ? lw_model_find_actor (model, id) : LW_NOBODY;
  g_autofree char *name = NULL;

  if (actor == LW_NOBODY || lw_model_mind (model, actor) < 0)
    return;
  name = g_strdup (model->rule_sets.items[lw_model_mind (model, actor)].def.name);
  lw_definitions_editor_select (self->editor, name);
}

static void
on_actor_changed (LwRulesPage *self)
{
  update_caption (self);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    show_selected_mind (self);
}

static void
on_show_definition (LwRulesPage *self, int kind, const char *name, int rule)
{
  if (kind == LW_KIND_RULE_SET && rule >= 0)
    lw_rules_sheet_focus_rule (self->sheet, rule);
}

static GtkWidget *
preview_new (LwRulesPage *self, GtkWidget *map, GtkWidget *transport)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));

  self->caption = lw_wrapping_label_new (NULL, "watch-caption");
  gtk_box_append (box, map);
  gtk_box_append (box, transport);
  gtk_box_append (box, GTK_WIDGET (self->caption));
  return GTK_WIDGET (box);
}

static void
lw_rules_page_class_init (LwRulesPageClass *klass)
{
}

static void
lw_rules_page_init (LwRulesPage *self)
{
}

GtkWidget *
lw_rules_page_new (LwWorkspace *workspace, GtkWidget *map, GtkWidget *transport)
{
  static const LwFormGroup groups[] = { { NULL, "description leashed for_player" }, { NULL } };
  LwRulesPage *self = g_object_new (LW_TYPE_RULES_PAGE, NULL);
  GtkBox *body = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 14));
  LwForm *form = lw_form_new_compact (&lw_rule_set_schema, groups);

  self->workspace = workspace;
  self->editor = lw_definitions_editor_new (workspace, LW_KIND_RULE_SET, "");
  self->sheet = lw_rules_sheet_new (workspace);
  gtk_box_append (body, GTK_WIDGET (form));
  gtk_box_append (body, GTK_WIDGET (self->sheet));
  lw_definitions_editor_set_body (self->editor, GTK_WIDGET (body));
  lw_definitions_editor_bind_form (self->editor, form);
  lw_definitions_editor_set_preview (self->editor, preview_new (self, map, transport));
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->editor));

  g_signal_connect_object (self->editor, "changed", G_CALLBACK (on_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "show-definition", G_CALLBACK (on_show_definition), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (lw_workspace_get_selection (workspace), "notify::actor",
                           G_CALLBACK (on_actor_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (lw_workspace_get_playback (workspace), "moved",
                           G_CALLBACK (update_caption), self, G_CONNECT_SWAPPED);
  update_caption (self);
  show_selected_mind (self);
  return GTK_WIDGET (self);
}
