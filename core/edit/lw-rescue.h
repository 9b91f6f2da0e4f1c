/* A project's unsaved work as one value, from which it can be brought back. A rescue never
 * changes and is independent of its project, so any thread may pack it. */
#pragma once

#include "core/edit/lw-project.h"

typedef GVariant LwRescue;

/* Copies no text. @level is the file in view. */
LwRescue *lw_rescue_new (const LwProject *project, const char *level);

GBytes *lw_rescue_pack (LwRescue *rescue);

/* Fails with G_IO_ERROR_INVALID_DATA if @packed is damaged, and with G_IO_ERROR_NOT_SUPPORTED if a
 * later release packed it. The error names @origin. */
LwRescue *lw_rescue_unpack (GBytes *packed, GFile *origin, GError **error);

/* The project's folder or lone file; NULL if it was never saved. */
GFile *lw_rescue_get_location (LwRescue *rescue);
const char *lw_rescue_get_level (LwRescue *rescue);
gboolean lw_rescue_is_of (LwRescue *rescue, const LwProject *project);

/* Makes the unsaved changes again, as one undo step. A file that has changed on the disk since
 * becomes a conflict: see lw_project_reload(). */
void lw_rescue_restore (LwRescue *rescue, LwProject *project);

/* The project to restore into. If it cannot be opened any more, this is a project without a folder,
 * made of the files that had been read. */
LwProject *lw_rescue_open_project (LwRescue *rescue);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwRescue, g_variant_unref)
