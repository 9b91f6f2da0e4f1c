/* The commands that fork the run, and the short forms that they ask with. */
#include "ui/shell/lw-window-private.h"

#include "core/base/lw-text.h"
#include "core/study/lw-words.h"
#include "ui/shell/lw-dialogs.h"

#include <glib/gi18n.h>

static LwPlayback *
playback_of (LwWindow *self)
{
  return lw_workspace_get_playback (self->workspace);
}

/* The selected actor, or else the player. */
static int
find_subject (LwWindow *self)
{
  int actor = lw_selection_find_actor (lw_workspace_get_selection (self->workspace),
                                       lw_playback_get_frame (playback_of (self)));

  return actor != LW_NOBODY ? actor : LW_PLAYER;
}

static void
fork_run (LwWindow *self, LwInput cheat)
{
  const LwFrame *frame = lw_playback_get_frame (playback_of (self));
  g_autoptr (GError) error = NULL;

  if (frame == NULL)
    return;
  cheat.target = g_intern_string (frame->header->cast.items[find_subject (self)].id);
  if (!lw_playback_fork (playback_of (self), &cheat, &error))
    lw_window_tell (self, error->message);
}

static void
add_field (GtkGrid *form, int row, const char *label, double value, double least, double most)
{
  GtkWidget *field = gtk_spin_button_new_with_range (least, most, 1);

  gtk_spin_button_set_value (GTK_SPIN_BUTTON (field), value);
  gtk_text_set_activates_default (GTK_TEXT (gtk_editable_get_delegate (GTK_EDITABLE (field))),
                                  TRUE);
  gtk_grid_attach (form,
                   g_object_new (GTK_TYPE_LABEL, "label", label, "use-underline", TRUE,
                                 "mnemonic-widget", field, "xalign", 0.0, "hexpand", TRUE, NULL),
                   0, row, 1, 1);
  gtk_grid_attach (form, field, 1, row, 1, 1);
}

static gint64
read_field (GtkWidget *form, int row)
{
  GtkSpinButton *field = GTK_SPIN_BUTTON (gtk_grid_get_child_at (GTK_GRID (form), 1, row));

  gtk_spin_button_update (field);
  return (gint64) gtk_spin_button_get_value (field);
}

static void
on_answered (GtkWindow *window, LwAnswer answer, GtkWidget *form)
{
  LwInput cheat = { GPOINTER_TO_INT (g_object_get_data (G_OBJECT (form), "input-type")) };

  if (answer != LW_ANSWER_ACCEPT || LW_WINDOW (window)->workspace == NULL)
    return;
  if (cheat.type == LW_INPUT_MOVE)
    cheat.at = (LwCell){ (int) read_field (form, 0), (int) read_field (form, 1) };
  else
    cheat.number = read_field (form, 0);
  fork_run (LW_WINDOW (window), cheat);
}

static void
ask (LwWindow *self, LwInputType type, const char *heading)
{
  const LwFrame *frame = lw_playback_get_frame (playback_of (self));
  int actor = find_subject (self);
  const LwActorState *state = &frame->actors[actor];
  GtkGrid *form = g_object_new (GTK_TYPE_GRID, "row-spacing", 8, "column-spacing", 12, NULL);
  g_autofree char *name = lw_words_actor (frame->header, actor);
  g_autofree char *body = g_strdup_printf (
      _ ("For %s, after turn %d. The run forks, and the level stays as it is."), name,
      frame->turn->number);

  g_object_set_data (G_OBJECT (form), "input-type", GINT_TO_POINTER (type));
  if (type == LW_INPUT_MOVE)
    {
      add_field (form, 0, _ ("C_olumn"), state->at.x, 0, frame->header->width - 1);
      add_field (form, 1, _ ("_Row"), state->at.y, 0, frame->header->height - 1);
    }
  else if (type == LW_INPUT_HP)
    add_field (form, 0, _ ("_Hit points"), state->hp, 1, frame->header->cast.items[actor].max_hp);
  else
    add_field (form, 0, _ ("_Roll of its next decision"), 0, 0, G_MAXUINT32);
  lw_dialogs_ask (GTK_WINDOW (self),
                  &(LwQuestion){ heading, body, _ ("_Fork"), .form = GTK_WIDGET (form),
                                 .required = GTK_EDITABLE (gtk_grid_get_child_at (form, 1, 0)) },
                  on_answered);
}

static void
on_move (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ask (self, LW_INPUT_MOVE, _ ("Move Actor"));
}

static void
on_hp (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ask (self, LW_INPUT_HP, _ ("Set Hit Points"));
}

static void
on_roll (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ask (self, LW_INPUT_ROLL, _ ("Force a Roll"));
}

/* Gives the status, or takes it from an actor who has it. */
static void
on_status (GSimpleAction *action, GVariant *name, gpointer self)
{
  int status = lw_keyword_find (lw_status_names, g_variant_get_string (name, NULL));

  if (status >= 0)
    fork_run (self, (LwInput){ lw_frame_has_status (lw_playback_get_frame (playback_of (self)),
                                                    find_subject (self), status)
                                   ? LW_INPUT_REVOKE
                                   : LW_INPUT_GRANT,
                               .status = status });
}

static void
on_keep (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (GError) error = NULL;

  if (lw_workspace_keep_script (LW_WINDOW (self)->workspace, &error))
    lw_window_tell_edit (self, _ ("The fork is now the level’s script"));
  else
    lw_window_tell (self, error->message);
}

static void
on_discard (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  lw_playback_discard_fork (playback_of (self));
}

static const GActionEntry entries[] = {
  { "fork-move", on_move },          { "fork-hp", on_hp },     { "fork-roll", on_roll },
  { "fork-status", on_status, "s" }, { "keep-fork", on_keep }, { "discard-fork", on_discard },
};

static gboolean
can_activate (LwWindow *self, const GActionEntry *entry)
{
  if (self->workspace == NULL)
    return FALSE;
  if (entry->activate == on_keep || entry->activate == on_discard)
    return lw_playback_get_fork_turn (playback_of (self)) >= 0;
  return lw_playback_can_fork (playback_of (self))
         && (entry->activate != on_roll || find_subject (self) != LW_PLAYER);
}

static void
update_actions (LwWindow *self)
{
  for (guint i = 0; i < G_N_ELEMENTS (entries); i++)
    g_simple_action_set_enabled (
        G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), entries[i].name)),
        can_activate (self, &entries[i]));
}

static void
add_statuses (LwWindow *self, GMenu *menu, const char *label, gboolean present)
{
  const LwFrame *frame = lw_playback_get_frame (playback_of (self));
  g_autoptr (GMenu) statuses = g_menu_new ();

  for (LwStatus status = 0; frame != NULL && status < LW_N_STATUSES; status++)
    if (lw_frame_has_status (frame, find_subject (self), status) == present)
      {
        g_autofree char *name = lw_words_statuses (LW_STATUS_BIT (status));
        g_autofree char *action = g_strconcat ("win.fork-status::", lw_status_names[status], NULL);

        g_menu_append (statuses, name, action);
      }
  if (g_menu_model_get_n_items (G_MENU_MODEL (statuses)) > 0)
    g_menu_append_submenu (menu, label, G_MENU_MODEL (statuses));
}

static void
fill_menu (GtkMenuButton *button, gpointer self)
{
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GMenu) fork = g_menu_new ();

  g_menu_append (menu, _ ("_Move Actor…"), "win.fork-move");
  add_statuses (self, menu, _ ("Set _Status"), FALSE);
  add_statuses (self, menu, _ ("_Clear Status"), TRUE);
  g_menu_append (menu, _ ("Set _Hit Points…"), "win.fork-hp");
  g_menu_append (menu, _ ("Force a _Roll…"), "win.fork-roll");
  g_menu_append (fork, _ ("_Keep as Script"), "win.keep-fork");
  g_menu_append (fork, _ ("_Discard Fork"), "win.discard-fork");
  g_menu_append_section (menu, NULL, G_MENU_MODEL (fork));
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

void
lw_window_bind_what_if_actions (LwWindow *self)
{
  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  update_actions (self);
  if (self->workspace == NULL)
    return;
  gtk_menu_button_set_create_popup_func (lw_level_page_get_what_if_button (self->level_page),
                                         fill_menu, self, NULL);
  g_signal_connect_object (playback_of (self), "moved", G_CALLBACK (update_actions), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (playback_of (self), "notify", G_CALLBACK (update_actions), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (lw_workspace_get_selection (self->workspace), "notify::actor",
                           G_CALLBACK (update_actions), self, G_CONNECT_SWAPPED);
}
