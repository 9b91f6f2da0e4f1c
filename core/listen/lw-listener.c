/* Floors and turns: when each opens and closes, and what number it gets. */
#include "core/listen/lw-listener.h"

#include "core/import/lw-import-reader.h"
#include "core/trace/lw-pack.h"

#include <glib/gi18n.h>

/* So many turns in a row may have no records. After a longer leap the file's numbers are a clock's,
 * and keeping them would bury the turns that have something to show. */
#define LONGEST_GAP 20

#define MOST_RENUMBERINGS_NOTED 3

/* About what a turn takes besides its bytes. */
#define TURN_BYTES 64

static void
clear_shared (gpointer data)
{
  lw_arena_free (((LwSharedArena *) data)->arena);
}

static void
release_shared (gpointer shared)
{
  g_atomic_rc_box_release_full (shared, clear_shared);
}

LwListener *
lw_listener_new (const char *level)
{
  LwListener *self = g_new0 (LwListener, 1);

  self->shared = g_atomic_rc_box_new (LwSharedArena);
  self->shared->arena = lw_arena_create ();
  self->level = lw_listener_keep (self, level);
  self->floors = g_ptr_array_new ();
  self->turns = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  self->notes = g_ptr_array_new_with_free_func (g_free);
  for (LwIndex i = 0; i < LW_N_INDEXES; i++)
    self->indexes[i] = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->actors = g_array_new (FALSE, FALSE, sizeof (LwSighted));
  self->records = g_array_new (FALSE, FALSE, sizeof (LwRecord));
  self->turn.arena = lw_arena_create ();
  return self;
}

void
lw_listener_free (LwListener *self)
{
  release_shared (self->shared);
  g_ptr_array_unref (self->floors);
  g_ptr_array_unref (self->turns);
  g_ptr_array_unref (self->notes);
  for (LwIndex i = 0; i < LW_N_INDEXES; i++)
    g_hash_table_unref (self->indexes[i]);
  g_array_unref (self->actors);
  g_array_unref (self->records);
  lw_arena_free (self->turn.arena);
  g_free (self->failure);
  g_free (self);
}

/* The open turn, or with @as_opening the turn before a floor's first records. */
static GBytes *
pack_turn (const LwListener *self, gboolean as_opening)
{
  g_autoptr (LwPacker) packer = lw_packer_new (self->header);
  g_autofree LwActorState *states = g_new (LwActorState, self->actors->len);
  LwTurn end = as_opening ? (LwTurn){ 0 } : self->turn;

  for (int i = 0; i < (int) self->actors->len; i++)
    states[i] = as_opening ? lw_listener_sighted (self, i)->opening
                           : lw_listener_sighted (self, i)->now;
  for (guint i = 0; !as_opening && i < self->records->len; i++)
    lw_packer_add (packer, &g_array_index (self->records, LwRecord, i));
  end.actors.items = states;
  end.actors.len = self->actors->len;
  return lw_packer_finish (packer, &end);
}

/* A floor's first turn only sets the scene, so if the file starts with deeds, one is made up. */
static gboolean
needs_opening (const LwListener *self)
{
  return self->has_turn && self->turn.number > (int) self->turns->len;
}

static void
keep_turn (LwListener *self, GBytes *packed)
{
  lw_listener_charge (self, g_bytes_get_size (packed) + TURN_BYTES);
  g_ptr_array_add (self->turns, packed);
}

static void
close_turn (LwListener *self)
{
  while (needs_opening (self))
    keep_turn (self, pack_turn (self, TRUE));
  keep_turn (self, pack_turn (self, FALSE));

  for (int i = 0; i < (int) self->actors->len; i++)
    lw_listener_sighted (self, i)->unsure_step = -1;
  g_array_set_size (self->records, 0);
  lw_arena_free (self->turn.arena);
  self->turn = (LwTurn){ lw_arena_create (), (int) self->turns->len, .tally = self->turn.tally };
}

static void
renumber (LwListener *self, gint64 written, int number)
{
  self->shift = number - written;
  if (self->shift != 0 && self->notes->len < MOST_RENUMBERINGS_NOTED)
    lw_import_note (
        self->notes,
        _ ("The file’s turn %lld is turn %d here; each percept has the file’s number as "
           "“game_turn”."),
        (long long) written, number);
}

static void
open_first_turn (LwListener *self, gint64 written, gboolean is_deed)
{
  int earliest = self->header->first_turn + is_deed;

  if (written + self->shift < earliest || written + self->shift > earliest + LONGEST_GAP)
    renumber (self, written, earliest);
  self->turn.number = (int) (written + self->shift);
  self->has_turn = TRUE;
}

/* Makes the turn that @node belongs to the open one. */
static gboolean
open_turn (LwListener *self, JsonNode *node, gboolean is_deed)
{
  double number = lw_json_get_real (node, "turn", -1);
  gint64 written = number >= 0 && number <= LW_LARGEST_REAL ? (gint64) number : -1;

  if (written < 0)
    lw_listener_fail (self, _ ("the record needs the number of its “turn”, from 0"));
  else if (!self->has_turn)
    open_first_turn (self, written, is_deed);
  else if (written < self->written_number)
    lw_listener_fail (self, _ ("turn %lld comes after turn %lld"), (long long) written,
                      (long long) self->written_number);
  else if (written - self->written_number > LONGEST_GAP
           || (written == self->written_number && is_deed
               && self->turn.number == self->header->first_turn))
    renumber (self, written, self->turn.number + 1);

  while (self->failure == NULL && self->turn.number < written + self->shift)
    close_turn (self);
  self->written_number = written;
  return self->failure == NULL;
}

static void
open_floor (LwListener *self, JsonNode *record)
{
  LwTraceHeader *above = self->header;

  if (above != NULL)
    close_turn (self);
  for (LwIndex i = 0; i < LW_N_INDEXES; i++)
    g_hash_table_remove_all (self->indexes[i]);
  g_array_set_size (self->actors, 0);
  self->has_turn = FALSE;
  self->most_records = self->most_rules = 0;
  self->ending = LW_ENDING_NONE;

  self->header = lw_arena_new (self->shared->arena, LwTraceHeader, 1);
  self->header->is_foreign = TRUE;
  self->header->level = above == NULL ? self->level : NULL;
  self->header->first_turn = (int) self->turns->len;
  g_ptr_array_add (self->floors, self->header);
  lw_listener_charge (self, sizeof *self->header);
  lw_listen_start (self, record);
  if (self->failure == NULL)
    return;

  /* What was read before stays whole. */
  g_ptr_array_set_size (self->floors, (int) self->floors->len - 1);
  self->header = NULL;
}

/* A turn is unpacked whole, with every field and every rule for each decision. */
static void
check_unpacked_size (LwListener *self)
{
  gsize record = sizeof (LwRecord) + self->header->fields.len * sizeof (LwValue)
                 + self->most_rules * sizeof (LwVerdict);

  self->most_records = MAX (self->most_records, self->records->len);
  if (self->most_records * record > (gsize) LW_MAX_TRACE_MIB << 19)
    lw_listener_fail (self, _ ("one turn is larger than the limit of %d MiB in memory"),
                      LW_MAX_TRACE_MIB / 2);
}

gboolean
lw_listener_hear (LwListener *self, JsonNode *record)
{
  static const char *const deeds[] = { "decision", "gate", "event", NULL };
  const char *type = lw_json_get_text (record, "type");
  gboolean is_deed = type != NULL && g_strv_contains (deeds, type);

  if (self->failure != NULL)
    return FALSE;
  self->has_ended = g_strcmp0 (type, "end") == 0;
  if (type == NULL)
    lw_listener_fail (self, _ ("the record has no “type”"));
  else if (g_str_equal (type, "start") || g_str_equal (type, "floor"))
    open_floor (self, record);
  else if (self->has_ended)
    self->ending = MAX (lw_listener_word (lw_json_member (record, "ending"), lw_ending_names), 0);
  else if (!is_deed && !g_str_equal (type, "turn"))
    lw_import_note (self->notes, _ ("Records of the type “%s” were passed over."), type);
  else if (self->header == NULL)
    lw_listener_fail (self, _ ("a “start” record with the “map” must come first"));
  else if (open_turn (self, record,
                      is_deed && g_strcmp0 (lw_json_get_text (record, "event"), "arrived") != 0))
    {
      if (is_deed)
        lw_listen_record (self, type, record);
      else
        lw_listen_turn (self, record);
      check_unpacked_size (self);
    }
  return self->failure == NULL;
}

/* The two lists whose items change after they are added are copied; the rest is shared. */
static void
copy_header (LwTraceHeader *copy, const LwTraceHeader *header)
{
  LwArena *arena = copy->arena;

  *copy = *header;
  copy->arena = arena;
  copy->cast.items = lw_arena_copy (arena, header->cast.items, header->cast.len,
                                    sizeof (LwActorInfo));
  copy->rule_sets.items = lw_arena_copy (arena, header->rule_sets.items, header->rule_sets.len,
                                         sizeof (LwRuleSetInfo));
}

static void
append_packed (LwTrace *trace, GBytes *packed)
{
  lw_trace_append (trace, packed);
  g_bytes_unref (packed);
}

LwTrace *
lw_listener_make_trace (LwListener *self)
{
  LwTrace *trace;

  if (self->floors->len == 0)
    return NULL;
  trace = lw_trace_new ();
  lw_trace_hold (trace, g_atomic_rc_box_acquire (self->shared), release_shared);
  for (guint floor = 0, turn = 0; floor < self->floors->len; floor++)
    {
      guint end = floor + 1 < self->floors->len
                      ? (guint) ((LwTraceHeader *) self->floors->pdata[floor + 1])->first_turn
                      : self->turns->len;

      copy_header (floor == 0 ? lw_trace_get_header (trace) : lw_trace_add_floor (trace),
                   self->floors->pdata[floor]);
      for (; turn < end; turn++)
        lw_trace_append (trace, self->turns->pdata[turn]);
    }

  while (self->header != NULL && self->has_turn
         && lw_trace_get_last_turn (trace) + 1 < self->turn.number)
    append_packed (trace, pack_turn (self, TRUE));
  if (self->header != NULL)
    append_packed (trace, pack_turn (self, FALSE));
  lw_trace_set_ending (trace, self->ending);
  return trace;
}
