/* The open project, the level in view and its last good model. */
#pragma once

#include "core/edit/lw-project.h"

#define LW_TYPE_DOCUMENT (lw_document_get_type ())
G_DECLARE_FINAL_TYPE (LwDocument, lw_document, LW, DOCUMENT, GObject)

/* Signals:
 *   "spliced" (const char *file, const LwSplice *splice): a text changed, by any means.
 *   "loaded" (): the texts were read again; the model, diagnostics and levels may be new.
 * Properties, all read-only: "level", "stale", "modified", "can-undo", "can-redo". */

/* Takes @project, and shows its opened file or else its first level. */
LwDocument *lw_document_new (LwProject *project);

LwProject *lw_document_get_project (LwDocument *self);

/* The project's levels, as of the last load. */
const char *const *lw_document_get_levels (LwDocument *self);

/* The file in view: a level, or a definitions file when the project has no level. */
const char *lw_document_get_level (LwDocument *self);
void lw_document_set_level (LwDocument *self, const char *file);

/* The files that the level reads, as far as errors let them be known, with presets last. */
GStrv lw_document_list_files (LwDocument *self);

/* The one of them in which to look for monsters first. */
const char *lw_document_get_monsters_file (LwDocument *self);

/* The last model of this level that loaded without errors, or NULL if none has. */
LwModel *lw_document_get_model (LwDocument *self);

/* The preset to offer for the file of definitions in view, or NULL. */
const char *lw_document_get_suggested_preset (LwDocument *self);

/* Whether the texts have errors, so that the model is older than they are. */
gboolean lw_document_is_stale (LwDocument *self);
const LwDiagnostics *lw_document_get_diagnostics (LwDocument *self);

/* NULL unless the document is stale. */
const LwDiagnostic *lw_document_get_first_error (LwDocument *self);

/* Splices are loaded when the main loop is next idle. This loads any that are waiting now. */
void lw_document_flush (LwDocument *self);

/* Has the splices that are waiting loaded in another thread instead, as suits typing. */
void lw_document_load_in_background (LwDocument *self);

/* Loads now in any case, for a change on the disk that was no splice. */
void lw_document_refresh (LwDocument *self);

/* The model to hand to core/edit/lw-level-edit.h: flushed, and matching the texts. NULL, with a
 * message for people, while the level has errors or no map. */
LwModel *lw_document_get_editable_model (LwDocument *self, GError **error);

void lw_document_undo (LwDocument *self);
void lw_document_redo (LwDocument *self);

/* Saves in place, or into @folder when that is not NULL. */
gboolean lw_document_save (LwDocument *self, GFile *folder, GError **error);

/* As lw_project_save_anyway(). */
gboolean lw_document_save_anyway (LwDocument *self, GError **error);
