/* A large map in small, in the canvas's corner, while some of it is out of view. */
#include "ui/canvas/lw-canvas-private.h"
#include "ui/widgets/lw-draw.h"

#include <math.h>

#define LEAST_MAP_SIDE 48
#define SIDE 144
#define MARGIN 10

gboolean
lw_canvas_get_minimap_box (LwCanvas *self, graphene_rect_t *box)
{
  const LwViewport *view = &self->viewport;
  int longest = MAX (view->columns, view->rows);
  int width, height;

  if (longest < LEAST_MAP_SIDE
      || (view->columns * view->cell <= view->width && view->rows * view->cell <= view->height)
      || lw_playback_get_playtesting (lw_workspace_get_playback (self->workspace)))
    return FALSE;
  width = MAX (SIDE * view->columns / longest, 1);
  height = MAX (SIDE * view->rows / longest, 1);
  *box = GRAPHENE_RECT_INIT (view->width - width - MARGIN, view->height - height - MARGIN, width,
                             height);
  return TRUE;
}

static GdkTexture *
render (const LwFrame *frame, int width, int height)
{
  const LwTraceHeader *header = frame->header;
  gsize size = sizeof (guint32) * width * height;
  guint32 *pixels = g_malloc (size);
  g_autoptr (GBytes) bytes = g_bytes_new_take (pixels, size);
  g_autofree guint32 *colors = g_new (guint32, header->terrains.len);

  for (guint i = 0; i < header->terrains.len; i++)
    {
      const LwTerrainInfo *terrain = &header->terrains.items[i];

      colors[i] = 0xff000000
                  | (i == LW_VOID
                         ? LW_COLOR_BACKDROP
                         : lw_color_mix (lw_ground_color (terrain->color, terrain->background),
                                         terrain->color, 0.25));
    }
  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      pixels[y * width + x] = colors[frame->cells[y * header->height / height * header->width
                                                  + x * header->width / width]];
  for (guint i = header->cast.len; i-- > 0;)
    if (frame->actors[i].hp > 0 && lw_cell_is_set (frame->actors[i].at))
      pixels[frame->actors[i].at.y * height / header->height * width
             + frame->actors[i].at.x * width / header->width] =
          0xff000000 | (i == LW_PLAYER ? LW_COLOR_BRIGHT : LW_COLOR_HARM);
  return gdk_memory_texture_new (width, height, GDK_MEMORY_DEFAULT, bytes,
                                 sizeof (guint32) * width);
}

static void
append_frame (GtkSnapshot *snapshot, const graphene_rect_t *box, LwColor color)
{
  GdkRGBA rgba = lw_color_to_rgba (color, 1);
  GskRoundedRect outline;

  gtk_snapshot_append_border (snapshot, gsk_rounded_rect_init_from_rect (&outline, box, 0),
                              (float[]){ 1, 1, 1, 1 }, (GdkRGBA[]){ rgba, rgba, rgba, rgba });
}

void
lw_canvas_draw_minimap (LwCanvas *self, GtkSnapshot *snapshot, const LwFrame *frame)
{
  const LwViewport *view = &self->viewport;
  graphene_rect_t box, seen;
  double scale;

  if (!lw_canvas_get_minimap_box (self, &box))
    return;
  if (self->minimap == NULL)
    self->minimap = render (frame, (int) box.size.width, (int) box.size.height);
  scale = SIDE / (MAX (view->columns, view->rows) * view->cell);
  seen = GRAPHENE_RECT_INIT (box.origin.x - view->x * scale, box.origin.y - view->y * scale,
                             view->width * scale, view->height * scale);
  graphene_rect_round_extents (&seen, &seen);
  graphene_rect_intersection (&seen, &box, &seen);
  gtk_snapshot_append_texture (snapshot, self->minimap, &box);
  append_frame (snapshot, graphene_rect_inset (&box, -1, -1), LW_COLOR_IDLE);
  append_frame (snapshot, &seen, LW_COLOR_BRIGHT);
}

gboolean
lw_canvas_points_at_minimap (LwCanvas *self)
{
  graphene_rect_t box;

  return lw_canvas_get_minimap_box (self, &box)
         && graphene_rect_contains_point (&box, &self->pointer);
}

void
lw_canvas_steer (LwCanvas *self)
{
  const LwViewport *view = &self->viewport;
  graphene_rect_t box;

  if (lw_canvas_get_minimap_box (self, &box))
    lw_canvas_pan (self,
                   view->width / 2.0 - view->x
                       - CLAMP ((self->pointer.x - box.origin.x) / box.size.width, 0.0, 1.0)
                             * view->columns * view->cell,
                   view->height / 2.0 - view->y
                       - CLAMP ((self->pointer.y - box.origin.y) / box.size.height, 0.0, 1.0)
                             * view->rows * view->cell);
}
