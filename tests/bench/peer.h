/* libtcod's Dijkstra map over the same costs as one of our fields. */
#pragma once

#include "core/grid/lw-field.h"

typedef struct _Peer Peer;

/* With @weighted, libtcod asks a function for each cost; without, it uses its quicker map of
 * walkable cells. @grid and @legs must outlive it. */
Peer *peer_new (const LwGrid *grid, const LwLegs *legs, gboolean weighted);
void peer_free (Peer *peer);

void peer_compute (Peer *peer, LwCell goal);

/* Ends the benchmark unless every distance is that of @field, which has the same goal. */
void peer_check (Peer *peer, LwField *field);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Peer, peer_free)
