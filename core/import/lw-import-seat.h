/* Where the player starts on a map that does not say. */
#pragma once

#include "core/model/lw-model.h"

/* @wish if it is free; else the first free cell of the largest stretch that the player can walk,
 * on plain floor if there is any. LW_NO_CELL if there is none. @taken is by cell. */
LwCell lw_import_find_seat (const LwModel *model, const guint8 *taken, LwCell wish);
