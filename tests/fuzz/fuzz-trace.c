/* Any bytes as a game's trace. Whatever was read, even up to an error, can be shown and stored. */
#include "tests/fuzz/fuzz.h"

#include "core/listen/lw-trace-file.h"
#include "core/store/lw-header-pack.h"

#define LARGEST_VIEWED 20000

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  G_GNUC_UNUSED g_autoptr (GBytes) bytes = fuzz_take (data, size);
  g_autoptr (GFile) location = g_file_new_for_path ("/nowhere/trace.jsonl");
  g_autoptr (LwTraceFile) file = lw_trace_file_new (location);
  g_autoptr (LwTrace) trace = NULL;

  lw_trace_file_feed (file, (const char *) data, size / 2, NULL);
  lw_trace_file_feed (file, (const char *) data + size / 2, size - size / 2, NULL);
  g_strfreev (lw_trace_file_list_notes (file));
  trace = lw_trace_file_get_trace (file, NULL);

  for (guint floor = 0; trace != NULL && floor < lw_trace_count_floors (trace); floor++)
    {
      const LwTraceHeader *header = lw_trace_get_floor (trace, floor);
      g_autoptr (LwTrace) copy = lw_trace_new ();
      g_autoptr (GBytes) packed = NULL;

      if (header->width * header->height > LARGEST_VIEWED)
        return 0;
      packed = lw_header_pack (header);
      g_assert_true (lw_header_unpack (lw_trace_get_header (copy), packed));
    }
  g_assert_true (trace == NULL || fuzz_view (trace));
  return 0;
}
