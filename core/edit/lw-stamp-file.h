/* Stamps as YAML, which loses nothing: on the clipboard, and in the project's file of stamps. */
#pragma once

#include "core/edit/lw-stamp.h"

#define LW_STAMPS_FILE "stamps.yaml"
#define LW_STAMP_MIME_TYPE "application/x-lurkwright-stamp+yaml"

/* A mapping on one line. @model lends its tokens. @name may be NULL. */
char *lw_stamp_to_yaml (const LwStamp *stamp, const LwModel *model, const char *name);
LwStamp *lw_stamp_from_yaml (GBytes *text, GError **error);

/* The names of the saved stamps: none if there is no such file. NULL if it is not YAML. */
GStrv lw_stamps_list (LwProject *project, GError **error);
LwStamp *lw_stamps_load (LwProject *project, const char *name, GError **error);

/* Each is one undo step. A name that is taken is refused. */
gboolean lw_stamps_save (LwProject *project, const LwModel *model, const LwStamp *stamp,
                         const char *name, GError **error);
gboolean lw_stamps_delete (LwProject *project, const char *name, GError **error);
