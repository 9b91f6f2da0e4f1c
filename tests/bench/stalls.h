/* The main loop, and how long it goes without answering. */
#pragma once

#include <glib.h>

typedef struct
{
  double wall, cpu;
} Stall;

/* Starts timing the stretches between polls. */
void stalls_watch (void);

/* The longest stretch since the last call, in milliseconds. */
Stall stalls_take_longest (void);

/* A callback that sets the gboolean at @flag. */
void loop_raise_flag (gpointer flag);
void loop_run_until (const gboolean *flag);
void loop_run_for (guint msec);
