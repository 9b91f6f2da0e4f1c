#include "ui/panels/lw-status-line.h"

#include "core/sim/lw-stairs.h"
#include "core/study/lw-words.h"

#include <glib/gi18n.h>

struct _LwStatusLine
{
  AdwBin parent_instance;
  LwWorkspace *workspace;
  GtkInscription *text;
  GtkAccessible *map;
};

G_DEFINE_FINAL_TYPE (LwStatusLine, lw_status_line, ADW_TYPE_BIN)

static char *
describe_stairs (const LwModel *model, int depth)
{
  LwStairsLead lead = lw_stairs_lead (model, depth);
  g_autofree char *title = model->next_file != NULL ? lw_project_level_title (model->next_file)
                                                    : NULL;

  if (title != NULL)
    return g_strdup_printf (_ ("leads to “%s”"), title);
  if (lead == LW_STAIRS_TO_NEXT_DEPTH)
    return g_strdup_printf (_ ("leads to a generated depth %d"), depth + 1);
  return g_strdup (lead == LW_STAIRS_TO_VICTORY ? _ ("leads to victory")
                                                : _ ("leads nowhere until the level has a “next”"));
}

static void
append_item (GString *text, const LwFrame *frame, const LwFog *fog, LwCell cell)
{
  int item = lw_frame_item_at (frame, cell);
  const LwItemKindInfo *kind;

  if (item < 0)
    return;
  kind = &frame->header->item_kinds.items[frame->header->items.items[item].kind];
  if (kind->hidden && !frame->sprung[item] && fog != NULL)
    return;

  g_string_append (text, " · ");
  if (frame->sprung[item])
    g_string_append_printf (text, _ ("%s, set off"), kind->name);
  else if (kind->hidden)
    g_string_append_printf (text, _ ("%s, hidden"), kind->name);
  else
    g_string_append (text, kind->name);
}

/* With @fog, only as far as the player knows. */
static char *
describe_cell (LwPlayback *playback, const LwFog *fog, LwCell cell)
{
  const LwFrame *frame = lw_playback_get_frame (playback);
  const LwModel *model = lw_playback_get_shown_model (playback);
  const LwTraceHeader *header = frame->header;
  int index = cell.y * header->width + cell.x;
  int terrain = fog != NULL ? fog->cells[index] : frame->cells[index];
  LwKnowledge knowledge = fog != NULL ? lw_fog_at (fog, cell) : LW_FOG_SEEN;
  int actor = lw_fog_actor_at (fog, frame, cell);
  GString *text;

  if (knowledge == LW_FOG_UNKNOWN)
    return g_strdup_printf (_ ("%d,%d · not seen yet"), cell.x, cell.y);

  text = g_string_new (NULL);
  g_string_printf (text, knowledge == LW_FOG_SEEN ? "%d,%d · %s" : _ ("%d,%d · %s, as last seen"),
                   cell.x, cell.y, header->terrains.items[terrain].name);
  if (model != NULL && terrain < (int) model->terrains.len && model->terrains.items[terrain].stairs)
    {
      g_autofree char *way = describe_stairs (model, header->depth);

      g_string_append_printf (text, " · %s", way);
    }
  append_item (text, frame, fog, cell);
  if (header->dark[index])
    g_string_append_printf (text, " · %s", _ ("dark"));
  if (actor != LW_NOBODY)
    {
      g_autofree char *name = lw_words_actor (header, actor);

      g_string_append (text, " · ");
      g_string_append_printf (text, _ ("%s, %d of %d HP"), name, frame->actors[actor].hp,
                              header->cast.items[actor].max_hp);
    }
  return g_string_free (text, FALSE);
}

/* Takes @text, and adds what the selected actor can do with @cell. */
static char *
add_prospects (LwStatusLine *self, char *text, const LwFrame *frame, LwCell cell)
{
  int actor = lw_selection_find_actor (lw_workspace_get_selection (self->workspace), frame);
  LwSurveyor *surveyor = actor != LW_NOBODY ? lw_workspace_get_surveyor (self->workspace) : NULL;
  g_autofree char *place = text;
  g_autofree char *prospects = surveyor != NULL ? lw_surveyor_describe_cell (surveyor, actor, cell)
                                                : NULL;

  return g_strjoin (" · ", place, prospects != NULL && *prospects != '\0' ? prospects : NULL, NULL);
}

static void
update (LwStatusLine *self)
{
  LwPlayback *playback = lw_workspace_get_playback (self->workspace);
  const LwFrame *frame = lw_playback_get_frame (playback);
  const LwFog *fog = lw_playtest_get_fog (lw_workspace_get_playtest (self->workspace));
  LwCell cell = lw_selection_get_hovered (lw_workspace_get_selection (self->workspace));
  g_autofree char *text = NULL;

  if (frame != NULL && lw_cell_within (cell, frame->header->width, frame->header->height))
    text = fog != NULL ? describe_cell (playback, fog, cell)
                       : add_prospects (self, describe_cell (playback, NULL, cell), frame, cell);
  else if (frame != NULL)
    text = g_strdup_printf (_ ("%d × %d cells"), frame->header->width, frame->header->height);
  if (g_strcmp0 (text, gtk_inscription_get_text (self->text)) == 0)
    return;
  gtk_inscription_set_text (self->text, text);
  gtk_accessible_update_property (self->map, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  text != NULL ? text : "", -1);
}

static void
lw_status_line_finalize (GObject *object)
{
  g_object_unref (LW_STATUS_LINE (object)->map);
  G_OBJECT_CLASS (lw_status_line_parent_class)->finalize (object);
}

static void
lw_status_line_class_init (LwStatusLineClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lw_status_line_finalize;
}

/* Unlike a label, an inscription does not lay the window out again as the pointer moves. */
static void
lw_status_line_init (LwStatusLine *self)
{
  self->text = g_object_new (GTK_TYPE_INSCRIPTION, "text-overflow",
                             GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, "hexpand", TRUE, "min-lines",
                             2, "nat-lines", 2, NULL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->text));
}

GtkWidget *
lw_status_line_new (LwWorkspace *workspace, GtkWidget *map)
{
  LwStatusLine *self = g_object_new (LW_TYPE_STATUS_LINE, NULL);

  self->workspace = workspace;
  self->map = GTK_ACCESSIBLE (g_object_ref (map));
  g_signal_connect_object (lw_workspace_get_playback (workspace), "moved", G_CALLBACK (update),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (lw_workspace_get_selection (workspace), "cells-changed",
                           G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (lw_workspace_get_selection (workspace), "notify::actor",
                           G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (lw_workspace_get_playback (workspace), "notify::playtesting",
                           G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (lw_workspace_get_playtest (workspace), "notify::fog-lifted",
                           G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}
