/* A text buffer that mirrors one file of a document: typing in it splices the file, and changes
 * made by other means appear in it. It also highlights the YAML and marks its problems. */
#pragma once

#include "core/study/lw-assist.h"
#include "ui/state/lw-document.h"

#include <gtksourceview/gtksource.h>

/* The categories of its source marks. */
#define LW_MARK_ERROR "error"
#define LW_MARK_WARNING "warning"

#define LW_TYPE_FILE_BUFFER (lw_file_buffer_get_type ())
G_DECLARE_FINAL_TYPE (LwFileBuffer, lw_file_buffer, LW, FILE_BUFFER, GtkSourceBuffer)

/* @file may be a preset. */
LwFileBuffer *lw_file_buffer_new (LwDocument *document, const char *file);

LwDocument *lw_file_buffer_get_document (LwFileBuffer *self);
const char *lw_file_buffer_get_file (LwFileBuffer *self);

/* Why the text cannot be edited, for people; NULL if it can. */
const char *lw_file_buffer_get_lock (LwFileBuffer *self);

/* Catches up with the document's text and problems. TRUE if the text changed, in which case the
 * cursor stands at the change. */
gboolean lw_file_buffer_update (LwFileBuffer *self);

void lw_file_buffer_place_cursor (LwFileBuffer *self, const LwSpan *span);

/* The message of the problem that one of its marks stands for. */
const char *lw_file_buffer_describe_mark (GtkSourceMark *mark);

/* lw_assist_complete() at @iter. */
GPtrArray *lw_file_buffer_complete (LwFileBuffer *self, const GtkTextIter *iter,
                                    GtkTextIter *start);

/* The problems that are underlined at @iter and the help for the word there, or NULL. */
char *lw_file_buffer_describe (LwFileBuffer *self, const GtkTextIter *iter);
