/* Lists a library in the background, and plays each of its scenarios with today's files. */
#pragma once

#include "core/store/lw-library.h"
#include "ui/state/lw-document.h"

typedef struct _LwRecheck LwRecheck;

typedef struct
{
  /* @entries is NULL if the library cannot be read, and @failure then says why. */
  void (*listed) (gpointer owner, const GPtrArray *entries, const char *failure);

  /* @change is NULL for a scenario that plays as it did. Without @loads, it says why it does not.
   */
  void (*checked) (gpointer owner, const LwLibraryEntry *entry, gboolean loads, const char *change);
} LwRecheckListener;

/* Starts at once, and goes on until it is done or freed. With a `checked`, only the latest trace of
 * each scenario is listed. */
LwRecheck *lw_recheck_new (LwDocument *document, const char *library,
                           const LwRecheckListener *listener, gpointer owner);
void lw_recheck_free (LwRecheck *self);
