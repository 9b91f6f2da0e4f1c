/* Damage to what a library stores. The first byte picks a part; the rest is pairs of a stride and a
 * byte to write there. So every input starts from valid bytes, and no seed has to be binary. */
#include "tests/fuzz/fuzz.h"

#include "core/format/lw-load.h"
#include "core/format/lw-trace-json.h"
#include "core/lab/lw-experiment-io.h"
#include "core/listen/lw-trace-file.h"
#include "core/store/lw-blob.h"
#include "core/store/lw-header-pack.h"
#include "core/study/lw-replay.h"

#define TURNS 3

typedef enum
{
  PART_HEADER,
  PART_TURN,
  PART_FOREIGN_HEADER,
  PART_FOREIGN_TURN,
  PART_BLOB,
  PART_SWEEP, /* here the rest of the input is the text itself */
  N_PARTS,
} Part;

static const char level[] =
    "preset: reflex\n"
    "monsters: [{name: Imp, hp: 3, launcher: true, spells: [sting], magic: 2}]\n"
    "map: |\n  .....\n  ..#.>\n"
    "player: {at: [0, 0]}\n"
    "actors: [{monster: Imp, at: [1, 1]}, {monster: Imp, at: [4, 0], status: [asleep]}]\n"
    "items: [{item: potion, at: [1, 0]}]\n"
    "script: [east, south]\n";

static void
feed_line (const char *line, gpointer file)
{
  g_assert_true (lw_trace_file_feed (file, line, strlen (line), NULL));
}

static LwTrace *
get_sample (gboolean is_foreign)
{
  static LwTrace *samples[2];

  if (samples[0] == NULL)
    {
      g_autoptr (LwDiagnostics) problems = lw_diagnostics_new ();
      g_autoptr (LwModel) model = lw_load_text ("level.yaml", level, problems);
      g_autoptr (GFile) location = g_file_new_for_path ("/nowhere");
      g_autoptr (LwTraceFile) file = lw_trace_file_new (location);

      samples[0] = lw_replay_inputs (model, 1, model->level.script, TURNS, NULL);
      lw_trace_json_start (lw_trace_get_header (samples[0]), feed_line, file);
      for (int number = 0; number <= TURNS; number++)
        {
          g_autoptr (LwTurn) turn = lw_trace_unpack (samples[0], number);

          lw_trace_json_turn (lw_trace_get_header (samples[0]), turn, feed_line, file);
        }
      samples[1] = lw_trace_file_get_trace (file, NULL);
    }
  return samples[is_foreign];
}

static GBytes *
damage (GBytes *whole, const uint8_t *data, size_t size)
{
  gsize length, place = 0;
  const guint8 *bytes = g_bytes_get_data (whole, &length);
  guint8 *copy = g_memdup2 (bytes, length);

  for (size_t i = 0; i + 1 < size; i += 2)
    {
      place = (place + data[i]) % length;
      copy[place] = data[i] < G_MAXUINT8 ? data[i + 1] : copy[place];
    }
  return g_bytes_new_take (copy, size % 2 == 1 ? place : length);
}

static void
view_damaged (LwTrace *sample, gboolean in_header, const uint8_t *data, size_t size)
{
  static GBytes *headers[2];
  GBytes **whole = &headers[lw_trace_get_header (sample)->is_foreign];
  g_autoptr (LwTrace) trace = lw_trace_new ();
  g_autoptr (GBytes) header = NULL;

  if (*whole == NULL)
    *whole = lw_header_pack (lw_trace_get_header (sample));
  header = damage (*whole, data, in_header ? size : 0);
  if (!lw_header_unpack (lw_trace_get_header (trace), header))
    return;
  for (int number = 0; number <= TURNS; number++)
    {
      g_autoptr (GBytes) turn = damage (lw_trace_get_packed (sample, number), data,
                                        !in_header && number == 1 ? size : 0);

      lw_trace_append (trace, turn);
    }
  g_assert_true (fuzz_view (trace) || size > 0);
}

static void
expand_damaged (const uint8_t *data, size_t size)
{
  g_autoptr (LwBlobCodec) codec = lw_blob_codec_new ();
  GBytes *plain = lw_trace_get_packed (get_sample (FALSE), 1);
  g_autoptr (GBytes) whole = lw_blob_compress (codec, plain);
  g_autoptr (GBytes) blob = damage (whole, data, size);
  g_autoptr (GBytes)
      expanded = lw_blob_expand (codec, g_bytes_get_data (blob, NULL), g_bytes_get_size (blob));

  g_assert_true (size > 0 || g_bytes_equal (expanded, plain));
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) rest = fuzz_take (data + MIN (size, 1), size - MIN (size, 1));
  g_autoptr (LwExperiment) sweep = NULL;
  Part part = size > 0 ? data[0] % N_PARTS : PART_SWEEP;

  if (part == PART_SWEEP)
    sweep = lw_experiment_from_json (rest, "sweep", NULL);
  else if (part == PART_BLOB)
    expand_damaged (data + 1, size - 1);
  else
    view_damaged (get_sample (part >= PART_FOREIGN_HEADER), part % 2 == 0, data + 1, size - 1);
  if (sweep != NULL)
    {
      g_free (lw_experiment_to_json (sweep));
      g_free (lw_experiment_to_csv (sweep));
    }
  return 0;
}
