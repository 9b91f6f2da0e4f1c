/* Cuts a file into lines for a listener, and knows where it left off. */
#include "core/listen/lw-trace-file.h"

#include "core/base/lw-text.h"
#include "core/edit/lw-disk.h"
#include "core/import/lw-import-reader.h"
#include "core/listen/lw-listener.h"

#include <glib/gi18n.h>

#define CHUNK_BYTES 65536

/* So many bytes before the place that was reached must be the same, or the file is another. */
#define TAIL_BYTES 256

struct _LwTraceFile
{
  GFile *file;
  LwListener *listener;
  goffset offset;
  GByteArray *tail;
  GString *pending; /* the line in hand, which has no end yet */
  guint line;       /* its number */
  GRegex *bare_words;
};

gboolean
lw_trace_file_recognize (GFile *file)
{
  g_autofree char *basename = g_file_get_basename (file);
  g_autofree char *name = g_ascii_strdown (basename != NULL ? basename : "", -1);
  g_autoptr (GFileInputStream) stream = NULL;
  char head[TAIL_BYTES + 1] = "";

  if (g_str_has_suffix (name, ".jsonl") || g_str_has_suffix (name, ".ndjson"))
    return TRUE;
  if (g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_REGULAR)
    stream = g_file_read (file, NULL, NULL);
  if (stream != NULL)
    g_input_stream_read_all (G_INPUT_STREAM (stream), head, TAIL_BYTES, NULL, NULL, NULL);
  return g_regex_match_simple ("^\\W*{[^\\n]*\"type\" *: *\"start\"", head, G_REGEX_RAW, 0);
}

static void
start_over (LwTraceFile *self)
{
  g_autofree char *basename = g_file_get_basename (self->file);
  g_autofree char *name = g_utf8_make_valid (basename, -1);

  g_clear_pointer (&self->listener, lw_listener_free);
  self->listener = lw_listener_new (name);
  self->offset = 0;
  self->line = 1;
  g_byte_array_set_size (self->tail, 0);
  g_string_truncate (self->pending, 0);
}

LwTraceFile *
lw_trace_file_new (GFile *file)
{
  LwTraceFile *self = g_new0 (LwTraceFile, 1);

  self->file = g_object_ref (file);
  self->tail = g_byte_array_new ();
  self->pending = g_string_new (NULL);
  self->bare_words = g_regex_new (
      "\"(?:[^\"\\\\]++|\\\\.)*+\"(*SKIP)(*FAIL)|-?\\b(?:nan|inf|infinity)\\b",
      G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL);
  start_over (self);
  return self;
}

void
lw_trace_file_free (LwTraceFile *self)
{
  g_object_unref (self->file);
  lw_listener_free (self->listener);
  g_byte_array_unref (self->tail);
  g_string_free (self->pending, TRUE);
  g_regex_unref (self->bare_words);
  g_free (self);
}

/* Python and printf write NaN and infinity as bare words, which JSON lacks. They become texts. */
static JsonNode *
parse_with_bare_words (const LwTraceFile *self, const GString *line)
{
  g_autofree char *quoted = g_regex_replace (self->bare_words, line->str, -1, 0, "\"\\0\"", 0,
                                             NULL);

  return quoted != NULL && strlen (quoted) > line->len
             ? lw_json_parse (quoted, strlen (quoted), NULL, NULL)
             : NULL;
}

/* A line that has no end yet may still be being written, so it is taken only if it is whole. */
static void
read_line (LwTraceFile *self, gboolean has_end)
{
  const GString *line = self->pending;
  char first = *lw_text_skip_blanks (line->str);
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonNode) record = NULL;

  if (first == '{' || !g_utf8_validate_len (line->str, line->len, NULL))
    record = lw_json_parse (line->str, line->len, NULL, &error);
  if (error != NULL)
    record = parse_with_bare_words (self, line);
  if (record == NULL && !has_end)
    return;

  if (record != NULL)
    lw_listener_hear (self->listener, record);
  else if (error != NULL)
    /* Translators: %s says how a line of JSON is broken. */
    lw_listener_fail (self->listener, _ ("%s; a trace has one whole record on each line"),
                      error->message);
  else if (first != '\0')
    lw_import_note (self->listener->notes, _ ("Lines that are no JSON objects were passed over."));
  g_string_truncate (self->pending, 0);
}

static void
blame_line (const LwTraceFile *self, const char *cause, GError **error)
{
  g_autofree char *name = g_file_get_parse_name (self->file);

  g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, _ ("“%s”, line %u: %s"), name,
               self->line, cause);
}

static gboolean
check (const LwTraceFile *self, GError **error)
{
  if (self->listener->failure != NULL)
    blame_line (self, self->listener->failure, error);
  return self->listener->failure == NULL;
}

static void
take (LwTraceFile *self, const char *bytes, gsize size)
{
  while (size > 0 && self->listener->failure == NULL)
    {
      const char *end = memchr (bytes, '\n', size);
      gsize length = end != NULL ? (gsize) (end - bytes) : size;

      g_string_append_len (self->pending, bytes, (gssize) length);
      if (self->pending->len > LW_MAX_FILE_BYTES)
        lw_listener_fail (self->listener, _ ("the line is longer than the limit of %d MiB"),
                          LW_MAX_FILE_MIB);
      else if (end != NULL)
        read_line (self, TRUE);
      self->line += end != NULL && self->listener->failure == NULL;
      bytes += length + (end != NULL);
      size -= length + (end != NULL);
    }
}

gboolean
lw_trace_file_feed (LwTraceFile *self, const char *bytes, gsize size, GError **error)
{
  take (self, bytes, size);
  if (self->listener->failure == NULL && size > 0)
    read_line (self, FALSE);
  return check (self, error);
}

/* Leaves @stream at the place that was reached, if the file is still the same. */
static gboolean
resume (const LwTraceFile *self, GFileInputStream *stream)
{
  guint8 tail[TAIL_BYTES];
  gsize size = 0;

  return g_seekable_seek (G_SEEKABLE (stream), self->offset - self->tail->len, G_SEEK_SET, NULL,
                          NULL)
         && g_input_stream_read_all (G_INPUT_STREAM (stream), tail, self->tail->len, &size, NULL,
                                     NULL)
         && size == self->tail->len && memcmp (tail, self->tail->data, size) == 0;
}

static void
advance (LwTraceFile *self, const char *bytes, gsize size)
{
  self->offset += (goffset) size;
  g_byte_array_append (self->tail, (const guint8 *) bytes, size);
  if (self->tail->len > TAIL_BYTES)
    g_byte_array_remove_range (self->tail, 0, self->tail->len - TAIL_BYTES);
}

gboolean
lw_trace_file_read (LwTraceFile *self, gboolean *changed, GCancellable *cancellable, GError **error)
{
  GFileType type = g_file_query_file_type (self->file, G_FILE_QUERY_INFO_NONE, NULL);
  g_autoptr (GFileInputStream) stream = NULL;
  g_autofree char *chunk = g_malloc (CHUNK_BYTES);
  gboolean has_read = FALSE;
  gssize size = 0;

  if (type != G_FILE_TYPE_REGULAR && type != G_FILE_TYPE_UNKNOWN)
    return lw_disk_fail (error, G_IO_ERROR_NOT_REGULAR_FILE, _ ("“%s” is not a regular file"),
                         self->file);
  stream = g_file_read (self->file, cancellable, error);
  if (stream == NULL)
    return FALSE;
  if (self->offset > 0 && !resume (self, stream))
    {
      start_over (self);
      g_seekable_seek (G_SEEKABLE (stream), 0, G_SEEK_SET, NULL, NULL);
    }

  while (self->listener->failure == NULL
         && (size = g_input_stream_read (G_INPUT_STREAM (stream), chunk, CHUNK_BYTES, cancellable,
                                         error))
                > 0)
    {
      take (self, chunk, size);
      advance (self, chunk, size);
      has_read = TRUE;
    }
  if (has_read && self->listener->failure == NULL)
    read_line (self, FALSE);
  if (changed != NULL)
    *changed = has_read;
  return size >= 0 && check (self, error);
}

LwTrace *
lw_trace_file_get_trace (LwTraceFile *self, GError **error)
{
  LwTrace *trace = lw_listener_make_trace (self->listener);
  g_autoptr (GError) cause = NULL;
  g_autoptr (JsonNode) unfinished = NULL;

  if (trace != NULL)
    return trace;

  /* Its only line may have been waiting for an end that never came. */
  if (self->pending->len > 0)
    unfinished = lw_json_parse (self->pending->str, self->pending->len, NULL, &cause);
  if (cause != NULL)
    blame_line (self, cause->message, error);
  else
    lw_disk_fail (error, G_IO_ERROR_INVALID_DATA, _ ("“%s” has no “start” record, with a “map”"),
                  self->file);
  return NULL;
}

gboolean
lw_trace_file_has_ended (const LwTraceFile *self)
{
  return self->listener->has_ended;
}

GStrv
lw_trace_file_list_notes (const LwTraceFile *self)
{
  g_autoptr (GStrvBuilder) notes = g_strv_builder_new ();

  for (guint i = 0; i < self->listener->notes->len; i++)
    g_strv_builder_add (notes, self->listener->notes->pdata[i]);
  if (self->listener->actors->len > 1
      && !lw_cell_is_set (lw_listener_sighted (self->listener, LW_PLAYER)->now.at))
    g_strv_builder_add (
        notes,
        _ ("There is no player on the map. An actor is the player if its id is “player”, or if “start” gives it that faction."));
  if (*lw_text_skip_blanks (self->pending->str) != '\0')
    g_strv_builder_add (notes, _ ("The last line is unfinished, and has not been read."));
  return g_strv_builder_end (notes);
}
