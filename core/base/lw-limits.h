/* The sizes past which input is refused. docs/files.md lists them for users. */
#pragma once

#define LW_MAX_FILE_MIB 32
#define LW_MAX_FILE_BYTES (LW_MAX_FILE_MIB * 1024L * 1024L)
#define LW_MAX_EXPANDED_MIB 256
#define LW_MAX_EXPANDED_BYTES (LW_MAX_EXPANDED_MIB * 1024L * 1024L)
#define LW_MAX_NESTING 64
#define LW_MAX_NODES 5000000
#define LW_MAX_MAP_SIDE 2048
#define LW_MAX_TERRAINS 4096
#define LW_MAX_MONSTERS 16384
#define LW_MAX_ACTORS 65535
#define LW_MAX_PLACED_ITEMS 65535
#define LW_MAX_DEPTH 1000
#define LW_MAX_TURNS 100000000

/* The packed turns of a run that is kept in memory. Recording stops once they pass it. */
#define LW_MAX_TRACE_MIB 192

/* Seeds must survive a JSON reader that keeps numbers as doubles. */
#define LW_MAX_SEED ((G_GINT64_CONSTANT (1) << 53) - 1)

/* Hit points, strengths and dice stay far enough below G_MAXINT that sums cannot overflow. */
#define LW_MAX_AMOUNT 1000000
#define LW_MAX_DICE 100

/* A turn lasts until the player has earned an action. */
#define LW_SLOWEST_PLAYER 0.01

/* One mistake can repeat in every cell of a map; the rest are counted, not listed. */
#define LW_MAX_DIAGNOSTICS 200
