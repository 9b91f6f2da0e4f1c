#include "config.h"

#include "ui/panels/lw-playtest-bar.h"

#include "core/study/lw-words.h"

#include <glib/gi18n.h>

#define MAX_NEWS 6
#define MAX_KEYS_FOR_A_STEP 6

struct _LwPlaytestBar
{
  GtkBox parent_instance;
  LwPlayback *playback;
  GtkEventController *keyboard; /* the window's, while the bar is on screen */
  GtkLabel *heading;
  GtkLevelBar *health;
  GtkLabel *hp;
  GtkLabel *keys;
  GtkInscription *news;
};

G_DEFINE_FINAL_TYPE (LwPlaytestBar, lw_playtest_bar, GTK_TYPE_BOX)

static const guint step_keys[LW_N_DIRECTIONS][MAX_KEYS_FOR_A_STEP] = {
  [LW_NORTH] = { GDK_KEY_Up, GDK_KEY_k, GDK_KEY_w, GDK_KEY_KP_8, GDK_KEY_KP_Up },
  [LW_NORTHEAST] = { GDK_KEY_u, GDK_KEY_KP_9, GDK_KEY_KP_Page_Up },
  [LW_EAST] = { GDK_KEY_Right, GDK_KEY_l, GDK_KEY_d, GDK_KEY_KP_6, GDK_KEY_KP_Right },
  [LW_SOUTHEAST] = { GDK_KEY_n, GDK_KEY_KP_3, GDK_KEY_KP_Page_Down },
  [LW_SOUTH] = { GDK_KEY_Down, GDK_KEY_j, GDK_KEY_s, GDK_KEY_KP_2, GDK_KEY_KP_Down },
  [LW_SOUTHWEST] = { GDK_KEY_b, GDK_KEY_KP_1, GDK_KEY_KP_End },
  [LW_WEST] = { GDK_KEY_Left, GDK_KEY_h, GDK_KEY_a, GDK_KEY_KP_4, GDK_KEY_KP_Left },
  [LW_NORTHWEST] = { GDK_KEY_y, GDK_KEY_KP_7, GDK_KEY_KP_Home },
};

static gboolean
input_for_key (guint key, LwInput *input)
{
  for (LwDirection direction = 0; direction < LW_N_DIRECTIONS; direction++)
    for (const guint *candidate = step_keys[direction]; *candidate != 0; candidate++)
      if (*candidate == key)
        {
          *input = (LwInput){ .type = LW_INPUT_STEP, .direction = direction };
          return TRUE;
        }
  *input = (LwInput){ .type = LW_INPUT_WAIT };
  return key == GDK_KEY_period || key == GDK_KEY_KP_5 || key == GDK_KEY_KP_Begin;
}

static gboolean
is_dead (const LwFrame *frame)
{
  return frame->actors[LW_PLAYER].hp <= 0;
}

/* The last few events of the turn. */
static char *
tell_news (const LwFrame *frame)
{
  GString *news = g_string_new (NULL);
  guint n_told = 0;

  for (guint i = frame->n_played; i-- > 0 && n_told < MAX_NEWS;)
    if (frame->turn->records.items[i].kind == LW_RECORD_EVENT)
      {
        g_autofree char *sentence = lw_words_record (frame->header, frame->turn, i);

        if (n_told++ > 0)
          g_string_prepend_c (news, ' ');
        g_string_prepend (news, sentence);
      }
  if (n_told == 0)
    g_string_append (news, _ ("Your move. Walk into a monster to attack it."));
  return g_string_free (news, FALSE);
}

static char *
tell_death (const LwFrame *frame)
{
  for (guint i = 0; i < frame->n_played; i++)
    {
      const LwRecord *record = &frame->turn->records.items[i];

      if (record->kind == LW_RECORD_EVENT && record->event.type == LW_EVENT_DEATH
          && record->actor == LW_PLAYER && record->event.by != LW_NOBODY)
        {
          g_autofree char *killer = lw_words_actor (frame->header, record->event.by);

          return g_strdup_printf (_ ("Killed by %s"), killer);
        }
    }
  return g_strdup (_ ("The player died"));
}

static void
update (LwPlaytestBar *self)
{
  const LwFrame *frame = lw_playback_get_frame (self->playback);
  gboolean playing = frame != NULL && lw_playback_get_playtesting (self->playback);
  g_autofree char *heading = NULL;
  g_autofree char *points = NULL;
  g_autofree char *news = NULL;
  int hp, max_hp;

  gtk_widget_set_visible (GTK_WIDGET (self), playing);
  if (!playing)
    return;
  hp = frame->actors[LW_PLAYER].hp;
  max_hp = frame->header->cast.items[LW_PLAYER].max_hp;
  heading = is_dead (frame) ? tell_death (frame) : g_strdup (_ ("Playtest"));
  points = g_strdup_printf (_ ("%d of %d HP"), hp, max_hp);
  news = tell_news (frame);
  gtk_label_set_text (self->heading, heading);
  gtk_label_set_text (self->hp, points);
  gtk_level_bar_set_value (self->health, (double) hp / MAX (max_hp, 1));
  gtk_label_set_text (
      self->keys,
      is_dead (frame)
          ? _ ("Press Enter, then step back through what happened")
          : _ (
              "Move: arrows, hjkl, wasd or keypad · Diagonals: y u b n · Wait: . · Back to the editor: Esc"));
  gtk_inscription_set_text (self->news, news);
  if (is_dead (frame))
    gtk_widget_add_css_class (GTK_WIDGET (self), "dead");
  else
    gtk_widget_remove_css_class (GTK_WIDGET (self), "dead");
}

static void
play (LwPlaytestBar *self, const LwInput *input)
{
  g_autofree char *reason = NULL;
  g_autofree char *news = NULL;
  LwReason refusal;

  if (lw_playback_play (self->playback, input, &refusal))
    return;
  reason = lw_words_reason (lw_playback_get_frame (self->playback)->header, &refusal);
  news = g_strdup_printf (_ ("The player cannot go there: %s."), reason);
  gtk_inscription_set_text (self->news, news);
}

static gboolean
on_key_pressed (LwPlaytestBar *self, guint keyval, guint keycode, GdkModifierType modifiers)
{
  guint key = gdk_keyval_to_lower (keyval);
  gboolean dead = is_dead (lw_playback_get_frame (self->playback));
  gboolean dismisses = key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_space;
  LwInput input;

  if ((modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK)) != 0)
    return GDK_EVENT_PROPAGATE;
  if (key == GDK_KEY_Escape || key == GDK_KEY_q || (dead && dismisses))
    lw_playback_stop_playtest (self->playback);
  else if (!input_for_key (key, &input))
    return g_unichar_isalpha (gdk_keyval_to_unicode (key));
  else if (!dead)
    play (self, &input);
  return GDK_EVENT_STOP;
}

static void
lw_playtest_bar_map (GtkWidget *widget)
{
  LwPlaytestBar *self = LW_PLAYTEST_BAR (widget);

  GTK_WIDGET_CLASS (lw_playtest_bar_parent_class)->map (widget);
  self->keyboard = gtk_event_controller_key_new ();
  gtk_event_controller_set_propagation_phase (self->keyboard, GTK_PHASE_CAPTURE);
  g_signal_connect_object (self->keyboard, "key-pressed", G_CALLBACK (on_key_pressed), self,
                           G_CONNECT_SWAPPED);
  gtk_widget_add_controller (GTK_WIDGET (gtk_widget_get_root (widget)), self->keyboard);
}

static void
lw_playtest_bar_unmap (GtkWidget *widget)
{
  GtkEventController *keyboard = g_steal_pointer (&LW_PLAYTEST_BAR (widget)->keyboard);

  gtk_widget_remove_controller (gtk_event_controller_get_widget (keyboard), keyboard);
  GTK_WIDGET_CLASS (lw_playtest_bar_parent_class)->unmap (widget);
}

static void
lw_playtest_bar_class_init (LwPlaytestBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->map = lw_playtest_bar_map;
  widget_class->unmap = lw_playtest_bar_unmap;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/panels/lw-playtest-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, LwPlaytestBar, heading);
  gtk_widget_class_bind_template_child (widget_class, LwPlaytestBar, health);
  gtk_widget_class_bind_template_child (widget_class, LwPlaytestBar, hp);
  gtk_widget_class_bind_template_child (widget_class, LwPlaytestBar, keys);
  gtk_widget_class_bind_template_child (widget_class, LwPlaytestBar, news);
}

static void
lw_playtest_bar_init (LwPlaytestBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
lw_playtest_bar_new (LwWorkspace *workspace)
{
  LwPlaytestBar *self = g_object_new (LW_TYPE_PLAYTEST_BAR, NULL);

  self->playback = lw_workspace_get_playback (workspace);
  g_signal_connect_object (self->playback, "moved", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->playback, "notify::playtesting", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
