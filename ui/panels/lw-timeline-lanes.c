#include "ui/panels/lw-timeline-lanes.h"

#include "ui/widgets/lw-labels.h"

static guint8 *
map_view (const LwFrame *frame)
{
  const LwCells *view = &frame->turn->view;
  guint8 *seen = g_malloc0_n (frame->header->height, frame->header->width);

  for (guint i = 0; i < view->len; i++)
    seen[view->items[i].y * frame->header->width + view->items[i].x] = TRUE;
  return seen;
}

void
lw_timeline_lanes_fill (GArray *lanes, const LwLaneFilter *filter, const LwFrame *frame,
                        LwTimelineSummary *summary)
{
  const LwTraceHeader *header = frame->header;
  gboolean has_text = filter->text != NULL && *filter->text != '\0';
  g_autofree guint8 *fired = g_malloc0 (header->cast.len);
  g_autofree guint8 *seen = filter->only_seen ? map_view (frame) : NULL;

  if (has_text)
    lw_timeline_summary_find_firers (summary, header, filter->text, fired);
  g_array_set_size (lanes, 0);
  for (int actor = 0; actor < (int) header->cast.len; actor++)
    {
      const LwActorInfo *info = &header->cast.items[actor];
      const LwActorState *state = &frame->actors[actor];

      if (((filter->only_alive || filter->only_seen) && state->hp <= 0)
          || (seen != NULL
              && !(lw_cell_is_set (state->at) && seen[state->at.y * header->width + state->at.x])))
        continue;
      if (!has_text || fired[actor] || lw_search_matches (filter->text, info->name)
          || lw_search_matches (filter->text, info->id))
        g_array_append_val (lanes, actor);
    }
}

int
lw_timeline_lanes_find (const GArray *lanes, int actor)
{
  for (guint i = 0; i < lanes->len; i++)
    if (g_array_index (lanes, int, i) == actor)
      return (int) i;
  return -1;
}
