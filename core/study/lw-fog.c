#include "core/study/lw-fog.h"

LwFog *
lw_fog_new (const LwTraceHeader *header)
{
  gsize n_cells = (gsize) header->width * header->height;
  LwFog *fog = g_new (LwFog, 1);

  G_STATIC_ASSERT (LW_VOID == 0);
  *fog = (LwFog){ header->width,
                  header->height,
                  g_new0 (guint8, n_cells),
                  g_new0 (guint16, n_cells),
                  g_new0 (guint8, header->cast.len),
                  g_array_new (FALSE, FALSE, sizeof (int)) };
  return fog;
}

void
lw_fog_free (LwFog *fog)
{
  g_free (fog->knowledge);
  g_free (fog->cells);
  g_free (fog->sightings);
  g_array_unref (fog->seen);
  g_free (fog);
}

gboolean
lw_fog_is_made_out (const LwFrame *frame, LwCell cell)
{
  return lw_cell_distance (cell, frame->actors[LW_PLAYER].at) <= 1
         || !(lw_frame_has_status (frame, LW_PLAYER, LW_STATUS_BLIND)
              || frame->header->dark[cell.y * frame->header->width + cell.x]);
}

static gboolean
is_in_sight (const LwFog *fog, const LwFrame *frame, int actor)
{
  if (actor == LW_PLAYER || lw_frame_has_status (frame, LW_PLAYER, LW_STATUS_DETECTING))
    return TRUE;
  return lw_fog_at (fog, frame->actors[actor].at) == LW_FOG_SEEN
         && !lw_frame_has_status (frame, actor, LW_STATUS_HIDDEN)
         && !lw_frame_has_status (frame, actor, LW_STATUS_INVISIBLE);
}

void
lw_fog_look (LwFog *fog, const LwFrame *frame)
{
  for (guint i = 0; i < fog->seen->len; i++)
    fog->knowledge[g_array_index (fog->seen, int, i)] = LW_FOG_REMEMBERED;
  g_array_set_size (fog->seen, 0);

  for (guint i = 0; i < frame->turn->view.len; i++)
    {
      LwCell cell = frame->turn->view.items[i];
      int index = cell.y * fog->width + cell.x;

      if (!lw_fog_is_made_out (frame, cell))
        continue;
      fog->knowledge[index] = LW_FOG_SEEN;
      fog->cells[index] = frame->cells[index];
      g_array_append_val (fog->seen, index);
    }

  for (int i = 0; i < (int) frame->header->cast.len; i++)
    if (!is_in_sight (fog, frame, i))
      fog->sightings[i] = LW_SIGHTING_NONE;
    else
      fog->sightings[i] = fog->sightings[i] == LW_SIGHTING_NONE ? LW_SIGHTING_NEW : LW_SIGHTING_OLD;
}

int
lw_fog_actor_at (const LwFog *fog, const LwFrame *frame, LwCell cell)
{
  int actor = lw_frame_actor_at (frame, cell);

  return actor != LW_NOBODY && fog != NULL && fog->sightings[actor] == LW_SIGHTING_NONE ? LW_NOBODY
                                                                                        : actor;
}

gboolean
lw_fog_is_new_foe (const LwFog *fog, const LwFrame *frame, int actor)
{
  return fog->sightings[actor] == LW_SIGHTING_NEW && frame->actors[actor].hp > 0
         && frame->header->cast.items[actor].faction == LW_FACTION_MONSTER;
}
