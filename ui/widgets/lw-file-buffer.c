#include "ui/widgets/lw-file-buffer.h"

#include "core/base/lw-text.h"
#include "core/format/lw-presets.h"

#include <adwaita.h>
#include <glib/gi18n.h>

struct _LwFileBuffer
{
  GtkSourceBuffer parent_instance;
  LwDocument *document;
  char *file;
  char *lock;
  GString *text;   /* exactly what the buffer holds */
  gsize n_hidden;  /* the bytes of the file that come before it: a byte order mark */
  gboolean behind; /* the file was spliced by other means since the last update */
  gboolean mirroring;
  gboolean has_marks;
  GtkTextTag *underlines[LW_SEVERITY_ERROR + 1];
};

G_DEFINE_FINAL_TYPE (LwFileBuffer, lw_file_buffer, GTK_SOURCE_TYPE_BUFFER)

static LwProject *
project_of (LwFileBuffer *self)
{
  return lw_document_get_project (self->document);
}

static gsize
offset_of (LwFileBuffer *self, const GtkTextIter *iter)
{
  return g_utf8_offset_to_pointer (self->text->str, gtk_text_iter_get_offset (iter))
         - self->text->str;
}

static GtkTextIter
iter_at (LwFileBuffer *self, gsize offset)
{
  GtkTextIter iter;

  gtk_text_buffer_get_iter_at_offset (
      GTK_TEXT_BUFFER (self), &iter,
      (int) g_utf8_strlen (self->text->str, (gssize) MIN (offset, self->text->len)));
  return iter;
}

static GtkTextIter
iter_in_file (LwFileBuffer *self, gsize offset)
{
  return iter_at (self, MAX (offset, self->n_hidden) - self->n_hidden);
}

/* From the buffer to the file */

static gboolean
accepts_change (LwFileBuffer *self)
{
  return self->mirroring || (self->lock == NULL && !self->behind);
}

static void
record_change (LwFileBuffer *self, gsize offset, gsize n_removed, const char *inserted)
{
  g_string_erase (self->text, (gssize) offset, (gssize) n_removed);
  g_string_insert (self->text, (gssize) offset, inserted);
  if (self->mirroring)
    return;
  lw_project_begin_typing (project_of (self));
  lw_project_splice (project_of (self), self->file, self->n_hidden + offset, n_removed, inserted);
  lw_project_end_step (project_of (self));
  lw_document_load_in_background (self->document);
  self->behind = FALSE;
}

static void
match_line_ends (LwFileBuffer *self, GString *typed)
{
  const char *first = strchr (self->text->str, '\n');

  g_string_replace (typed, "\r\n", "\n", 0);
  if (first != NULL && first > self->text->str && first[-1] == '\r')
    g_string_replace (typed, "\n", "\r\n", 0);
}

static void
lw_file_buffer_insert_text (GtkTextBuffer *buffer, GtkTextIter *at, const char *text, int length)
{
  LwFileBuffer *self = LW_FILE_BUFFER (buffer);
  g_autoptr (GString) inserted = g_string_new_len (text, length);

  if (!accepts_change (self))
    return;
  if (!self->mirroring)
    match_line_ends (self, inserted);
  record_change (self, offset_of (self, at), 0, inserted->str);
  GTK_TEXT_BUFFER_CLASS (lw_file_buffer_parent_class)
      ->insert_text (buffer, at, inserted->str, (int) inserted->len);
}

static void
lw_file_buffer_delete_range (GtkTextBuffer *buffer, GtkTextIter *start, GtkTextIter *end)
{
  LwFileBuffer *self = LW_FILE_BUFFER (buffer);
  gsize offset = offset_of (self, start);

  if (!accepts_change (self))
    return;
  record_change (self, offset, offset_of (self, end) - offset, "");
  GTK_TEXT_BUFFER_CLASS (lw_file_buffer_parent_class)->delete_range (buffer, start, end);
}

/* Typing over a selection deletes and inserts, and is one step. */
static void
lw_file_buffer_begin_user_action (GtkTextBuffer *buffer)
{
  lw_project_begin_typing (project_of (LW_FILE_BUFFER (buffer)));
}

static void
lw_file_buffer_end_user_action (GtkTextBuffer *buffer)
{
  lw_project_end_step (project_of (LW_FILE_BUFFER (buffer)));
}

/* From the file to the buffer */

static void
on_spliced (LwFileBuffer *self, const char *file)
{
  self->behind |= g_str_equal (file, self->file);
}

/* Whether cutting @text at @offset would split a character or a CRLF. */
static gboolean
splits (const char *text, gsize offset)
{
  return (text[offset] & 0xc0) == 0x80
         || (offset > 0 && text[offset - 1] == '\r' && text[offset] == '\n');
}

/* Replaces only the stretch that differs, so that the view keeps its place. */
static gboolean
mirror (LwFileBuffer *self, const char *text)
{
  GtkTextBuffer *buffer = GTK_TEXT_BUFFER (self);
  const char *old = self->text->str;
  gsize old_end = self->text->len;
  gsize new_end = strlen (text);
  gsize start = 0;
  GtkTextIter from, to;

  if (g_str_equal (old, text))
    return FALSE;
  while (old[start] == text[start])
    start++;
  while (start > 0 && (splits (old, start) || splits (text, start)))
    start--;
  while (MIN (old_end, new_end) > start && old[old_end - 1] == text[new_end - 1])
    {
      old_end--;
      new_end--;
    }
  while (splits (old, old_end) || splits (text, new_end))
    {
      old_end++;
      new_end++;
    }

  from = iter_at (self, start);
  to = iter_at (self, old_end);
  self->mirroring = TRUE;
  gtk_text_buffer_delete (buffer, &from, &to);
  gtk_text_buffer_insert (buffer, &from, text + start, (int) (new_end - start));
  self->mirroring = FALSE;
  gtk_text_buffer_place_cursor (buffer, &from);
  return TRUE;
}

/* The text to show. It also decides whether that can be edited. */
static char *
read_text (LwFileBuffer *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) preset = g_str_has_prefix (self->file, LW_PRESET_PREFIX)
                                  ? lw_presets_read (self->file)
                                  : NULL;
  GBytes *bytes = preset != NULL ? preset
                                 : lw_project_get_text (project_of (self), self->file, &error);
  gsize size = bytes != NULL ? g_bytes_get_size (bytes) : 0;
  const char *data = size > 0 ? g_bytes_get_data (bytes, NULL) : "";

  g_clear_pointer (&self->lock, g_free);
  if (bytes == NULL)
    self->lock = g_utf8_make_valid (error->message, -1);
  else if (preset != NULL)
    self->lock = g_strdup (_ (
        "Presets are built in and read-only. To change a definition, copy it into one of your own files."));
  else if (!g_utf8_validate_len (data, size, NULL))
    self->lock = g_strdup (
        _ ("This file is not UTF-8 text, so it is read-only here. Convert it in another editor."));

  self->n_hidden = g_str_has_prefix (data, LW_BOM) ? strlen (LW_BOM) : 0;
  return g_utf8_make_valid (data + self->n_hidden, (gssize) (size - self->n_hidden));
}

static void
mark_problem (LwFileBuffer *self, const LwDiagnostic *problem)
{
  GtkTextIter start = iter_in_file (self, problem->span.start);
  GtkTextIter end = iter_in_file (self, problem->span.end);
  GtkTextIter line_start = start;
  GtkTextIter line_end = start;
  GtkSourceMark *mark;

  gtk_text_iter_set_line_offset (&line_start, 0);
  if (!gtk_text_iter_ends_line (&line_end))
    gtk_text_iter_forward_to_line_end (&line_end);
  mark = gtk_source_buffer_create_source_mark (
      GTK_SOURCE_BUFFER (self), NULL,
      problem->severity == LW_SEVERITY_ERROR ? LW_MARK_ERROR : LW_MARK_WARNING, &line_start);
  g_object_set_data_full (G_OBJECT (mark), "message", g_strdup (problem->message), g_free);

  /* The underline keeps to one line, and is never empty unless that line is. */
  if (gtk_text_iter_compare (&end, &start) <= 0 || gtk_text_iter_compare (&end, &line_end) > 0)
    end = line_end;
  if (gtk_text_iter_equal (&start, &end))
    start = line_start;
  g_object_set_data (G_OBJECT (mark), "from",
                     GINT_TO_POINTER (gtk_text_iter_get_line_offset (&start)));
  g_object_set_data (G_OBJECT (mark), "to", GINT_TO_POINTER (gtk_text_iter_get_line_offset (&end)));
  gtk_text_buffer_apply_tag (GTK_TEXT_BUFFER (self), self->underlines[problem->severity], &start,
                             &end);
}

static void
mark_problems (LwFileBuffer *self)
{
  const LwDiagnostics *problems = lw_document_get_diagnostics (self->document);
  GtkTextIter start, end;

  /* Removing a tag has every line drawn afresh, even if none has it. */
  if (!self->has_marks && lw_diagnostics_get_length (problems) == 0)
    return;
  self->has_marks = lw_diagnostics_get_length (problems) > 0;
  gtk_text_buffer_get_bounds (GTK_TEXT_BUFFER (self), &start, &end);
  for (guint i = 0; i < G_N_ELEMENTS (self->underlines); i++)
    gtk_text_buffer_remove_tag (GTK_TEXT_BUFFER (self), self->underlines[i], &start, &end);
  gtk_source_buffer_remove_source_marks (GTK_SOURCE_BUFFER (self), &start, &end, NULL);
  for (guint i = 0; i < lw_diagnostics_get_length (problems); i++)
    if (g_strcmp0 (lw_diagnostics_get (problems, i)->span.file, self->file) == 0)
      mark_problem (self, lw_diagnostics_get (problems, i));
}

gboolean
lw_file_buffer_update (LwFileBuffer *self)
{
  g_autofree char *text = read_text (self);
  gboolean changed = mirror (self, text);

  self->behind = FALSE;
  mark_problems (self);
  return changed;
}

static void
follow_style (LwFileBuffer *self)
{
  const char *scheme = adw_style_manager_get_dark (adw_style_manager_get_default ())
                           ? "Adwaita-dark"
                           : "Adwaita";

  gtk_source_buffer_set_style_scheme (GTK_SOURCE_BUFFER (self),
                                      gtk_source_style_scheme_manager_get_scheme (
                                          gtk_source_style_scheme_manager_get_default (), scheme));
}

static void
lw_file_buffer_finalize (GObject *object)
{
  LwFileBuffer *self = LW_FILE_BUFFER (object);

  g_object_unref (self->document);
  g_string_free (self->text, TRUE);
  g_free (self->file);
  g_free (self->lock);
  G_OBJECT_CLASS (lw_file_buffer_parent_class)->finalize (object);
}

static void
lw_file_buffer_class_init (LwFileBufferClass *klass)
{
  GtkTextBufferClass *buffer_class = GTK_TEXT_BUFFER_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = lw_file_buffer_finalize;
  buffer_class->insert_text = lw_file_buffer_insert_text;
  buffer_class->delete_range = lw_file_buffer_delete_range;
  buffer_class->begin_user_action = lw_file_buffer_begin_user_action;
  buffer_class->end_user_action = lw_file_buffer_end_user_action;
}

static void
lw_file_buffer_init (LwFileBuffer *self)
{
  self->text = g_string_new (NULL);
}

static GtkTextTag *
add_underline (LwFileBuffer *self, const GdkRGBA *color)
{
  return gtk_text_buffer_create_tag (GTK_TEXT_BUFFER (self), NULL, "underline",
                                     PANGO_UNDERLINE_ERROR, "underline-rgba", color, NULL);
}

LwFileBuffer *
lw_file_buffer_new (LwDocument *document, const char *file)
{
  LwFileBuffer *self = g_object_new (LW_TYPE_FILE_BUFFER, "enable-undo", FALSE, NULL);

  self->document = g_object_ref (document);
  self->file = g_strdup (file);
  self->underlines[LW_SEVERITY_WARNING] = add_underline (self, &(GdkRGBA){ 0.9F, 0.65F, 0.04F, 1 });
  self->underlines[LW_SEVERITY_ERROR] = add_underline (self, &(GdkRGBA){ 0.93F, 0.2F, 0.23F, 1 });
  gtk_source_buffer_set_language (GTK_SOURCE_BUFFER (self),
                                  gtk_source_language_manager_get_language (
                                      gtk_source_language_manager_get_default (), "yaml"));
  g_signal_connect_object (document, "spliced", G_CALLBACK (on_spliced), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (follow_style), self, G_CONNECT_SWAPPED);
  follow_style (self);
  lw_file_buffer_update (self);
  lw_file_buffer_place_cursor (self, &(LwSpan){ 0 });
  return self;
}

LwDocument *
lw_file_buffer_get_document (LwFileBuffer *self)
{
  return self->document;
}

const char *
lw_file_buffer_get_file (LwFileBuffer *self)
{
  return self->file;
}

const char *
lw_file_buffer_get_lock (LwFileBuffer *self)
{
  return self->lock;
}

void
lw_file_buffer_place_cursor (LwFileBuffer *self, const LwSpan *span)
{
  GtkTextIter iter = iter_in_file (self, span->start);

  gtk_text_buffer_place_cursor (GTK_TEXT_BUFFER (self), &iter);
}

const char *
lw_file_buffer_describe_mark (GtkSourceMark *mark)
{
  return g_object_get_data (G_OBJECT (mark), "message");
}

static LwDraft
draft_of (LwFileBuffer *self)
{
  return (LwDraft){ self->text->str, self->file, lw_document_get_model (self->document),
                    lw_document_get_levels (self->document) };
}

GPtrArray *
lw_file_buffer_complete (LwFileBuffer *self, const GtkTextIter *iter, GtkTextIter *start)
{
  LwDraft draft = draft_of (self);
  gsize offset;
  GPtrArray *proposals = lw_assist_complete (&draft, offset_of (self, iter), &offset);

  *start = iter_at (self, offset);
  return proposals;
}

char *
lw_file_buffer_describe (LwFileBuffer *self, const GtkTextIter *iter)
{
  g_autoptr (GSList) marks = gtk_source_buffer_get_source_marks_at_line (
      GTK_SOURCE_BUFFER (self), gtk_text_iter_get_line (iter), NULL);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  LwDraft draft = draft_of (self);
  g_autofree char *help = lw_assist_describe (&draft, offset_of (self, iter));
  int column = gtk_text_iter_get_line_offset (iter);
  g_auto (GStrv) parts = NULL;

  for (GSList *mark = marks; mark != NULL; mark = mark->next)
    if (column >= GPOINTER_TO_INT (g_object_get_data (mark->data, "from"))
        && column < GPOINTER_TO_INT (g_object_get_data (mark->data, "to")))
      g_strv_builder_add (builder, lw_file_buffer_describe_mark (mark->data));
  if (help != NULL)
    g_strv_builder_add (builder, help);
  parts = g_strv_builder_end (builder);
  return parts[0] != NULL ? g_strjoinv ("\n\n", parts) : NULL;
}
