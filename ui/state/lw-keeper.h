/* Keeps a draft of a document for as long as it has unsaved changes, written on another thread. */
#pragma once

#include "core/edit/lw-locker.h"
#include "ui/state/lw-document.h"

#define LW_TYPE_KEEPER (lw_keeper_get_type ())
G_DECLARE_FINAL_TYPE (LwKeeper, lw_keeper, LW, KEEPER, GObject)

/* Signals: "failed" (const char *message): drafts cannot be written. It is not repeated until one
 * has been. */

/* Takes @locker. */
LwKeeper *lw_keeper_new (LwDocument *document, LwLocker *locker);

/* Removes the draft before it returns, and keeps no more. Without this, it outlives the keeper. */
void lw_keeper_discard (LwKeeper *self);
