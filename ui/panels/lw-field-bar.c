#include "config.h"

#include "ui/panels/lw-field-bar.h"

#include "core/study/lw-words.h"
#include "ui/widgets/lw-draw.h"
#include "ui/widgets/lw-labels.h"

#include <glib/gi18n.h>

struct _LwFieldBar
{
  GtkBox parent_instance;

  LwWorkspace *workspace;
  GtkWidget *legend;
  GtkLabel *least;
  GtkDrawingArea *scale;
  GtkLabel *most;
  GtkLabel *meaning;
};

G_DEFINE_FINAL_TYPE (LwFieldBar, lw_field_bar, GTK_TYPE_BOX)

static void
draw_scale (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  LwSurveyKind kind = lw_toolbox_get_field (
      lw_workspace_get_toolbox (LW_FIELD_BAR (data)->workspace));
  int n_bands = kind == LW_SURVEY_DEAD_ENDS ? 2 : width;

  lw_path_rounded (cr, &GRAPHENE_RECT_INIT (0, 0, width, height), height);
  cairo_clip (cr);
  for (int band = 0; band < n_bands; band++)
    {
      lw_color_set_source (
          cr, lw_field_color (kind, band * (LW_N_FIELD_SHADES - 1) / (n_bands - 1)), 1);
      cairo_rectangle (cr, (double) band * width / n_bands, 0, width, height);
      cairo_fill (cr);
    }
}

static char *
describe_field (LwSurveyKind kind, const char *actor)
{
  switch (kind)
    {
    case LW_SURVEY_APPROACH:
      return g_strdup_printf (_ ("What it costs %s to reach the player from each cell."), actor);
    case LW_SURVEY_THREAT:
      return g_strdup (_ ("What it costs the player to reach each cell."));
    case LW_SURVEY_ESCAPE:
      return g_strdup_printf (
          _ ("What it costs %s to reach safety. “!” marks a way that passes beside the player."),
          actor);
    default:
      return g_strdup_printf (
          _ ("Where %s would be trapped if it only ever backed away from the player."), actor);
    }
}

static char *
describe (LwFieldBar *self, const LwFrame *frame, const LwSurvey *field)
{
  g_autofree char *actor = NULL;

  if (frame->header->is_foreign)
    return g_strdup (
        _ ("A game’s trace does not say how its monsters can move, so it has no fields."));
  if (lw_playback_get_shown_model (lw_workspace_get_playback (self->workspace)) == NULL)
    return g_strdup (
        _ ("The files stored with this trace no longer give its level, so it has no fields."));
  if (!lw_cell_is_set (frame->actors[LW_PLAYER].at))
    return g_strdup (_ ("Fields are measured from the player. Place the player to see them."));
  if (field == NULL)
    return g_strdup (_ ("Select a monster to see its field."));
  actor = lw_words_actor (
      frame->header, lw_selection_find_actor (lw_workspace_get_selection (self->workspace), frame));
  return describe_field (field->kind, actor);
}

static void
update (LwFieldBar *self)
{
  const LwFrame *frame = lw_playback_get_frame (lw_workspace_get_playback (self->workspace));
  g_autofree char *meaning = NULL;
  g_autofree char *most = NULL;
  const LwSurvey *field;
  gboolean shown;

  g_object_get (lw_workspace_get_toolbox (self->workspace), "show-field", &shown, NULL);
  shown = shown && lw_playtest_get_fog (lw_workspace_get_playtest (self->workspace)) == NULL;
  gtk_widget_set_visible (GTK_WIDGET (self), shown && frame != NULL);
  if (!shown || frame == NULL)
    return;

  field = lw_workspace_get_field (self->workspace);
  meaning = describe (self, frame, field);
  gtk_label_set_text (self->meaning, meaning);
  gtk_widget_set_visible (self->legend, field != NULL);
  if (field == NULL)
    return;
  most = g_strdup_printf ("%d", field->most);
  gtk_label_set_text (self->least, field->kind == LW_SURVEY_DEAD_ENDS ? _ ("open")
                                   : field->kind == LW_SURVEY_ESCAPE  ? _ ("safe")
                                                                      : "0");
  gtk_label_set_text (self->most, field->kind == LW_SURVEY_DEAD_ENDS ? _ ("dead end") : most);
  gtk_widget_queue_draw (GTK_WIDGET (self->scale));
}

static void
lw_field_bar_class_init (LwFieldBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/panels/lw-field-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, LwFieldBar, legend);
  gtk_widget_class_bind_template_child (widget_class, LwFieldBar, least);
  gtk_widget_class_bind_template_child (widget_class, LwFieldBar, scale);
  gtk_widget_class_bind_template_child (widget_class, LwFieldBar, most);
  gtk_widget_class_bind_template_child (widget_class, LwFieldBar, meaning);
}

static void
lw_field_bar_init (LwFieldBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  lw_widget_let_buttons_shrink (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->scale, draw_scale, self, NULL);
}

GtkWidget *
lw_field_bar_new (LwWorkspace *workspace)
{
  LwFieldBar *self = g_object_new (LW_TYPE_FIELD_BAR, NULL);

  self->workspace = workspace;
  g_signal_connect_object (lw_workspace_get_playback (workspace), "notify::playtesting",
                           G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (lw_workspace_get_playtest (workspace), "notify::fog-lifted",
                           G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (lw_workspace_get_playback (workspace), "moved", G_CALLBACK (update),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (lw_workspace_get_selection (workspace), "notify::actor",
                           G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (lw_workspace_get_toolbox (workspace), "notify", G_CALLBACK (update),
                           self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
