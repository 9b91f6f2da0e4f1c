/* Decisions, across all stored traces. */
#pragma once

#include "core/store/lw-library.h"

/* A NULL matches anything. The letter case of ASCII does not count. */
typedef struct
{
  const char *monster;
  const char *rule;
  const char *outcome;
  guint limit;
} LwLibraryQuery;

typedef struct
{
  gint64 trace;
  char *scenario;
  int turn, seq;
  char *actor;
  char *monster;
  char *rule; /* NULL if none fired */
  char *action;
  char *outcome;
  LwCell at;
} LwLibraryHit;

typedef void (*LwLibraryProgressFunc) (double fraction, gpointer user_data);

/* The first LwLibraryHits, from the newest trace to the oldest, in an array that frees them.
 * @progress, if not NULL, is called before each trace. */
GPtrArray *lw_library_find (LwLibrary *library, const LwLibraryQuery *query,
                            LwLibraryProgressFunc progress, gpointer user_data,
                            GCancellable *cancellable, GError **error);

/* The names that a query could ask for, sorted. */
gboolean lw_library_list_names (LwLibrary *library, GStrv *monsters, GStrv *rules, GError **error);
