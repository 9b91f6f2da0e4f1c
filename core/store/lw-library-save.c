/* Storing a scenario and its trace. */
#include "core/store/lw-blob.h"
#include "core/store/lw-decision-rows.h"
#include "core/store/lw-header-pack.h"
#include "core/store/lw-library-read.h"
#include "core/store/lw-library-schema.h"
#include "core/store/lw-relay.h"

#include <glib/gi18n.h>

typedef struct
{
  LwLibrary *library;
  const LwModel *model;
  LwTrace *trace;
  LwBlobCodec *codec;
  GCancellable *cancellable;
  gint64 now;
} Save;

/* Equal for revisions with the same files and inputs. */
static char *
digest_revision (const LwModel *model, const char *inputs)
{
  g_autofree char *files = lw_model_digest (model);
  g_autofree char *both = g_strconcat (files, inputs, NULL);

  return g_compute_checksum_for_string (G_CHECKSUM_SHA256, both, -1);
}

/* A trace without files is told from others by its turns. */
static char *
digest_trace (const LwTrace *trace)
{
  g_autoptr (GChecksum) sum = g_checksum_new (G_CHECKSUM_SHA256);

  for (int turn = 0; turn <= lw_trace_get_last_turn (trace); turn++)
    g_checksum_update (sum, g_bytes_get_data (lw_trace_get_packed (trace, turn), NULL),
                       (gssize) g_bytes_get_size (lw_trace_get_packed (trace, turn)));
  return g_strdup (g_checksum_get_string (sum));
}

static void
save_source (const Save *save, gint64 revision, guint position)
{
  const LwSource *source = lw_model_source (save->model, position);

  lw_sql_run (
      save->library, "INSERT INTO source (revision, position, name, content) VALUES (?, ?, ?, ?)",
      LW_SQL_VALUES (LW_SQL_INT (revision), LW_SQL_INT (position), LW_SQL_TEXT (source->name),
                     LW_SQL_INT (lw_library_keep_content (save->library, source->text))));
}

static gint64
save_scenario (const Save *save, const char *name)
{
  const LwSqlValue *values = LW_SQL_VALUES (LW_SQL_TEXT (name));
  gint64 scenario = lw_sql_run (
      save->library, "SELECT id FROM scenario WHERE name = ? AND deleted IS NULL", values);

  if (scenario != 0)
    return scenario;
  return lw_sql_run (save->library, "INSERT INTO scenario (name) VALUES (?) RETURNING id", values);
}

static gint64
save_revision (const Save *save, gint64 scenario, const LwInputs *inputs)
{
  const LwModel *model = save->model;
  const LwTraceHeader *header = lw_trace_get_header (save->trace);
  g_autofree char *script = model != NULL ? lw_inputs_to_string (*inputs) : g_strdup (LW_NO_INPUTS);
  g_autofree char *digest = model != NULL ? digest_revision (model, script)
                                          : digest_trace (save->trace);
  gint64 latest = lw_sql_run (save->library, "SELECT max (number) FROM revision WHERE scenario = ?",
                              LW_SQL_VALUES (LW_SQL_INT (scenario)));
  gint64 revision = lw_sql_run (
      save->library,
      "SELECT id FROM revision WHERE scenario = ? AND number = ? AND digest = ? AND seed = ?",
      LW_SQL_VALUES (LW_SQL_INT (scenario), LW_SQL_INT (latest), LW_SQL_TEXT (digest),
                     LW_SQL_INT (header->seed)));

  if (revision != 0)
    return revision;

  revision = lw_sql_run (
      save->library,
      "INSERT INTO revision (scenario, number, saved, digest, project, level, preset, seed, "
      "inputs) VALUES (?, ? + 1, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
      LW_SQL_VALUES (LW_SQL_INT (scenario), LW_SQL_INT (latest), LW_SQL_INT (save->now),
                     LW_SQL_TEXT (digest), LW_SQL_TEXT (model != NULL ? model->project_file : NULL),
                     LW_SQL_TEXT (model != NULL ? model->file : header->level),
                     LW_SQL_TEXT (header->preset), LW_SQL_INT (header->seed),
                     LW_SQL_TEXT (script)));
  for (guint i = 0; model != NULL && i < lw_model_count_sources (model); i++)
    save_source (save, revision, i);
  return revision;
}

/* Lets the views spell out what is stored by number. */
static void
save_terms (const Save *save, const char *kind, const char *const *names)
{
  g_autoptr (sqlite3_stmt) insert = lw_sql_prepare (
      save->library, "INSERT OR IGNORE INTO term (kind, number, name) VALUES (?, ?, ?)", NULL);

  for (int i = 0; names[i] != NULL; i++)
    lw_sql_rerun (save->library, insert,
                  LW_SQL_VALUES (LW_SQL_TEXT (kind), LW_SQL_INT (i), LW_SQL_TEXT (names[i])));
}

static void
fail_as_unfit (const Save *save)
{
  lw_sql_fail (save->library, G_IO_ERROR_INVALID_DATA,
               _ ("The run cannot be stored in the library “%s”: it is damaged or too large"),
               save->library->name);
}

static GBytes *
header_to_blob (const Save *save, const LwTraceHeader *header)
{
  g_autoptr (GBytes) packed = lw_header_pack (header);
  GBytes *blob = lw_blob_compress (save->codec, packed);
  g_autoptr (LwTrace) proof = lw_trace_new ();

  /* Better to refuse now than to keep what could never be opened. */
  if (blob == NULL || !lw_header_unpack (lw_trace_get_header (proof), packed))
    fail_as_unfit (save);
  return blob;
}

static gint64
save_header (const Save *save, gint64 revision)
{
  g_autoptr (GBytes) blob = header_to_blob (save, lw_trace_get_header (save->trace));

  return lw_sql_run (
      save->library,
      "INSERT INTO trace (revision, saved, turns, decisions, ending, pack_format, header) "
      "VALUES (?, ?, ?, 0, ?, ?, ?) RETURNING id",
      LW_SQL_VALUES (LW_SQL_INT (revision), LW_SQL_INT (save->now),
                     LW_SQL_INT (lw_trace_get_last_turn (save->trace)),
                     LW_SQL_INT (lw_trace_get_ending (save->trace)), LW_SQL_INT (LW_PACK_FORMAT),
                     LW_SQL_BLOB (blob)));
}

/* The first turn of each floor after the first carries that floor's header. */
static void
save_later_header (const Save *save, gint64 id, const LwTraceHeader *header)
{
  g_autoptr (GBytes) blob = header_to_blob (save, header);

  lw_sql_run (save->library, "UPDATE turn SET floor_header = ? WHERE trace = ? AND number = ?",
              LW_SQL_VALUES (LW_SQL_BLOB (blob), LW_SQL_INT (id), LW_SQL_INT (header->first_turn)));
}

typedef struct
{
  const LwTrace *trace;
  int number;
  GBytes *blob;
  LwTurn *turn;
} TurnJob;

static void
turn_job_free (TurnJob *job)
{
  g_clear_pointer (&job->blob, g_bytes_unref);
  g_clear_pointer (&job->turn, lw_turn_free);
  g_free (job);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TurnJob, turn_job_free)

static void
prepare_turn (gpointer data, LwBlobCodec *codec)
{
  TurnJob *job = data;

  job->blob = lw_blob_compress (codec, lw_trace_get_packed (job->trace, job->number));
  job->turn = lw_trace_unpack (job->trace, job->number);
}

static void
save_turns (const Save *save, gint64 id)
{
  LwLibrary *library = save->library;
  g_autoptr (sqlite3_stmt) insert = lw_sql_prepare (
      library, "INSERT INTO turn (trace, number, packed) VALUES (?, ?, ?)", NULL);
  g_autoptr (LwRelay) relay = lw_relay_new (prepare_turn, (GDestroyNotify) turn_job_free);
  LwDecisionRows *rows = lw_decision_rows_begin (library, id);
  int last = lw_trace_get_last_turn (save->trace);
  gint64 decisions;

  for (int number = 0, next = 0; number <= last && library->failure == NULL; number++)
    {
      g_autoptr (TurnJob) job = NULL;

      for (; next <= last && lw_relay_has_room (relay); next++)
        lw_relay_push (relay, g_memdup2 (&(TurnJob){ save->trace, next }, sizeof (TurnJob)));
      job = lw_relay_pop (relay);

      if (g_cancellable_is_cancelled (save->cancellable))
        lw_sql_fail (library, G_IO_ERROR_CANCELLED, _ ("Saving to the library “%s” was cancelled"),
                     library->name);
      else if (job->blob == NULL || job->turn == NULL)
        fail_as_unfit (save);
      else
        lw_decision_rows_add (rows, lw_trace_header_at (save->trace, number), job->turn);
      lw_sql_rerun (library, insert,
                    LW_SQL_VALUES (LW_SQL_INT (id), LW_SQL_INT (number), LW_SQL_BLOB (job->blob)));
    }
  for (guint floor = 1; floor < lw_trace_count_floors (save->trace); floor++)
    save_later_header (save, id, lw_trace_get_floor (save->trace, floor));
  decisions = lw_decision_rows_end (rows);
  lw_sql_run (library, "UPDATE trace SET decisions = ? WHERE id = ?",
              LW_SQL_VALUES (LW_SQL_INT (decisions), LW_SQL_INT (id)));
}

LwLibraryEntry *
lw_library_save (LwLibrary *library, const char *name, const LwModel *model, const LwInputs *inputs,
                 LwTrace *trace, GCancellable *cancellable, GError **error)
{
  g_autoptr (LwBlobCodec) codec = lw_blob_codec_new ();
  g_autoptr (LwLibraryEntry) entry = NULL;
  g_autofree char *scenario = NULL;
  Save save = { library, model, trace, codec, cancellable, g_get_real_time () / G_USEC_PER_SEC };
  gint64 id;

  g_return_val_if_fail (lw_trace_get_last_turn (trace) >= 0, NULL);

  scenario = lw_library_clean_name (library, name);
  lw_library_begin (library, LW_LIBRARY_WRITE);
  lw_library_erase_expired (library);
  save_terms (&save, "action", lw_action_names);
  save_terms (&save, "outcome", lw_outcome_names);
  save_terms (&save, "ending", lw_ending_names);
  id = save_header (&save, save_revision (&save, save_scenario (&save, scenario), inputs));
  save_turns (&save, id);
  entry = lw_library_read_entry (library, id);
  return lw_sql_finish (library, error) ? g_steal_pointer (&entry) : NULL;
}
