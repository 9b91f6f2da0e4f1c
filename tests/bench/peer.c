#include "tests/bench/peer.h"

#include <libtcod/fov.h>
#include <libtcod/path.h>
#include <math.h>

struct _Peer
{
  const LwGrid *grid;
  const LwLegs *legs;
  TCOD_map_t map;
  TCOD_dijkstra_t dijkstra;
};

static float
step_cost (int from_x, int from_y, int x, int y, void *user_data)
{
  const Peer *peer = user_data;

  return peer->legs->costs[lw_grid_index (peer->grid, (LwCell){ x, y })];
}

Peer *
peer_new (const LwGrid *grid, const LwLegs *legs, gboolean weighted)
{
  Peer *peer = g_new0 (Peer, 1);

  *peer = (Peer){ grid, legs, TCOD_map_new (grid->width, grid->height) };
  for (int y = 0; y < grid->height; y++)
    for (int x = 0; x < grid->width; x++)
      TCOD_map_set_properties (peer->map, x, y, true, step_cost (x, y, x, y, peer) > 0);
  peer->dijkstra = weighted ? TCOD_dijkstra_new_using_function (grid->width, grid->height,
                                                                step_cost, peer, 1)
                            : TCOD_dijkstra_new (peer->map, 1);
  return peer;
}

void
peer_free (Peer *peer)
{
  TCOD_dijkstra_delete (peer->dijkstra);
  TCOD_map_delete (peer->map);
  g_free (peer);
}

void
peer_compute (Peer *peer, LwCell goal)
{
  TCOD_dijkstra_compute (peer->dijkstra, goal.x, goal.y);
}

void
peer_check (Peer *peer, LwField *field)
{
  for (LwCell cell = { 0, 0 }; cell.y < peer->grid->height; cell.y++)
    for (cell.x = 0; cell.x < peer->grid->width; cell.x++)
      {
        float distance = TCOD_dijkstra_get_distance (peer->dijkstra, cell.x, cell.y);
        guint32 theirs = distance < 0 ? LW_UNREACHED : (guint32) lroundf (distance);
        guint32 ours = lw_field_threat (field, cell, LW_UNREACHED);

        if (ours != theirs)
          g_error ("the distance to %d,%d is %u, and %u by libtcod", cell.x, cell.y, ours, theirs);
      }
}
