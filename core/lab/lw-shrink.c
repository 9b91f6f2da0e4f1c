#include "core/lab/lw-shrink.h"

#include "core/edit/lw-level-text.h"
#include "core/edit/lw-quote.h"
#include "core/edit/lw-template.h"
#include "core/format/lw-load.h"
#include "core/lab/lw-shrink-cuts.h"
#include "core/lab/lw-sweep.h"

#include <glib/gi18n.h>
#include <locale.h>

/* How much later a smaller level may show the finding, and how long the expectation then goes on
 * watching, so that a change which only puts the flaw off does not pass. */
#define SPARE_TURNS 10

/* The parts of a level's bulk, weightiest first. Each cut must lessen it, so shrinking ends. */
enum
{
  BULK_MIND,
  BULK_CAST,
  BULK_AREA,
  BULK_TURNS,
  BULK_DEEDS,
  BULK_SCENERY,
  BULK_TRAITS,
  N_BULKS,
};

typedef struct
{
  LwModel *lender;
  const LwTotal *finding;
  const LwShrinkPlan *plan;
  GCancellable *cancellable;
  gint64 deadline;
  gboolean is_cut_short;
  gboolean may_wall_off;

  LwModel *best; /* its script has one input for each turn that the finding needs */
  guint bulk[N_BULKS];
} Shrinker;

static gboolean
must_stop (Shrinker *shrinker)
{
  shrinker->is_cut_short |= g_get_monotonic_time () > shrinker->deadline;
  return shrinker->is_cut_short || g_cancellable_is_cancelled (shrinker->cancellable);
}

/* The turn of the witness, or -1. */
static int
find (const Shrinker *shrinker, LwModel *model, const LwTotal *finding, int turn_limit)
{
  g_autoptr (LwTotals)
      totals = lw_finding_search (model, lw_finding_get_detector (finding), model->level.seed,
                                  turn_limit, shrinker->cancellable);
  g_autoptr (GPtrArray) rows = totals != NULL ? lw_totals_list (totals, LW_TABLE_FINDINGS)
                                              : g_ptr_array_new ();

  for (guint i = 0; i < rows->len; i++)
    {
      const LwTotal *row = rows->pdata[i];

      if (lw_finding_is_alike (row, finding)
          && g_strcmp0 (row->witness.actor, finding->witness.actor) == 0)
        return row->witness.turn;
    }
  return -1;
}

/* The fewest turns that show the finding, or -1. A detector may be sure only after the turn that it
 * points to. */
static int
count_turns_needed (const Shrinker *shrinker, LwModel *model, int turn_limit)
{
  int turn = find (shrinker, model, shrinker->finding, turn_limit);

  while (turn > 0 && turn < turn_limit && find (shrinker, model, shrinker->finding, turn) < 0
         && !g_cancellable_is_cancelled (shrinker->cancellable))
    turn++;
  return turn;
}

/* A monster that has been walled off may look stuck, but no change of its rules would mend that. */
static gboolean
is_walled_off (const Shrinker *shrinker, LwModel *model)
{
  LwTotal finding = *shrinker->finding;

  finding.labels[LW_FINDING_DETECTOR] = lw_detector_names[LW_DETECTOR_UNREACHABLE];
  finding.labels[LW_FINDING_RULE] = "";
  finding.labels[LW_FINDING_DETAIL] = "monster";
  return find (shrinker, model, &finding, 0) >= 0;
}

static void
weigh (const LwModel *model, guint bulk[N_BULKS])
{
  const LwLevel *level = &model->level;

  bulk[BULK_MIND] = model->player.mind >= 0;
  bulk[BULK_CAST] = level->actors.len + level->items.len;
  bulk[BULK_AREA] = level->width * level->height;
  bulk[BULK_TURNS] = level->script.len;
  bulk[BULK_DEEDS] = 0;
  for (guint i = 0; i < level->script.len; i++)
    bulk[BULK_DEEDS] += level->script.items[i].type != LW_INPUT_WAIT;
  bulk[BULK_SCENERY] = lw_shrink_count_scenery (model);
  bulk[BULK_TRAITS] = lw_shrink_count_traits (model);
}

/* @draft with its script spelled out, or NULL if it does not show the finding. */
static LwModel *
try_out (const Shrinker *shrinker, LwModel *draft, int turn_limit)
{
  int n_turns = count_turns_needed (shrinker, draft, turn_limit);
  LwModel *spelled;

  if (shrinker->plan->n_tried != NULL)
    g_atomic_int_inc (shrinker->plan->n_tried);
  if (n_turns < 0 || (!shrinker->may_wall_off && is_walled_off (shrinker, draft)))
    return NULL;
  spelled = lw_shrink_draft_new (shrinker->lender, draft);
  lw_shrink_spell_out (spelled, draft, n_turns, FALSE);
  return spelled;
}

/* Takes @model, unless it is NULL. */
static void
adopt (Shrinker *shrinker, LwModel *model)
{
  if (model == NULL)
    return;
  g_clear_pointer (&shrinker->best, lw_model_unref);
  shrinker->best = model;
  weigh (model, shrinker->bulk);
}

/* Whether @draft shows the finding with less bulk, and so is the best now. */
static gboolean
offer (Shrinker *shrinker, LwModel *draft)
{
  g_autoptr (LwModel)
      tried = try_out (shrinker, draft, (int) shrinker->bulk[BULK_TURNS] + SPARE_TURNS);
  guint bulk[N_BULKS];
  int part = 0;

  if (tried == NULL)
    return FALSE;
  weigh (tried, bulk);
  while (part < N_BULKS - 1 && bulk[part] == shrinker->bulk[part])
    part++;
  if (bulk[part] >= shrinker->bulk[part])
    return FALSE;
  adopt (shrinker, g_steal_pointer (&tried));
  return TRUE;
}

static gboolean
drop_mind (Shrinker *shrinker)
{
  g_autoptr (LwModel) draft = NULL;

  if (shrinker->best->player.mind < 0)
    return FALSE;
  draft = lw_shrink_draft_new (shrinker->lender, shrinker->best);
  lw_shrink_spell_out (draft, shrinker->best, (int) shrinker->bulk[BULK_TURNS], TRUE);
  return offer (shrinker, draft);
}

/* The latest starts come first, and lie closest together. */
static gboolean
start_later (Shrinker *shrinker)
{
  int n_turns = (int) shrinker->bulk[BULK_TURNS];

  for (int left = 1; left < n_turns && !must_stop (shrinker); left += 1 + left / SPARE_TURNS)
    {
      g_autoptr (LwModel) draft = lw_shrink_draft_new (shrinker->lender, shrinker->best);

      lw_shrink_start_later (draft, shrinker->best, n_turns - left);
      if (offer (shrinker, draft))
        return TRUE;
    }
  return FALSE;
}

/* Tries it on everything, then on halves, and so on down to single things. */
static gboolean
cut_by_halves (Shrinker *shrinker, const LwCut *cut)
{
  gboolean has_cut = FALSE;

  for (guint size = cut->count (shrinker->best); size > 0; size = size > 1 ? (size + 1) / 2 : 0)
    for (guint first = 0; first < cut->count (shrinker->best) && !must_stop (shrinker);)
      {
        g_autoptr (LwModel) draft = lw_shrink_draft_new (shrinker->lender, shrinker->best);

        if (cut->apply (draft, first, MIN (first + size, cut->count (draft)))
            && offer (shrinker, draft))
          has_cut = TRUE;
        else
          first += size;
      }
  return has_cut;
}

/* After any success the quick cuts come again, so that the slow ones meet a small level. */
static void
cut_all (Shrinker *shrinker)
{
  g_autoptr (LwModel) framed = NULL;

  for (gboolean has_cut = TRUE; has_cut;)
    {
      has_cut = drop_mind (shrinker) || start_later (shrinker);
      for (const LwCut *cut = lw_shrink_cuts; cut->apply != NULL && !has_cut; cut++)
        has_cut = cut_by_halves (shrinker, cut);
    }

  if (shrinker->is_cut_short)
    return;
  framed = lw_shrink_draft_new (shrinker->lender, shrinker->best);
  lw_shrink_frame (framed);
  adopt (shrinker, try_out (shrinker, framed, (int) shrinker->bulk[BULK_TURNS]));
}

static void
append_expectation (GString *text, const Shrinker *shrinker)
{
  const LwModel *model = shrinker->best;
  LwDetectorId detector = lw_finding_get_detector (shrinker->finding);
  const LwPlacement *actor =
      &model->level.actors.items[lw_model_find_actor (model, shrinker->finding->witness.actor)];
  g_autofree char *monster = lw_quote (lw_model_body (model, actor)->def.name);

  g_string_append_printf (text, "expect:\n  - {never_shows: %s", lw_detector_names[detector]);
  if (actor->monster >= 0)
    g_string_append_printf (text, ", monster: %s", monster);
  if (!lw_detector_infos[detector].is_of_level)
    g_string_append_printf (text, ", until_turn: %u", shrinker->bulk[BULK_TURNS] + SPARE_TURNS);
  g_string_append (text, "}\n");
}

/* In English, so that a file is the same whoever made it. */
static char *
describe_for_file (const LwTotal *finding)
{
  locale_t plain = newlocale (LC_ALL_MASK, "C", (locale_t) 0);
  locale_t usual = uselocale (plain);
  char *sentence = lw_finding_describe (finding);

  uselocale (usual);
  freelocale (plain);
  return sentence;
}

/* @file is NULL for a level that stands alone. */
static char *
write_level (const Shrinker *shrinker, const char *file, gboolean keeps_last_waits)
{
  g_autoptr (LwModel) draft = lw_shrink_draft_new (shrinker->lender, shrinker->best);
  g_autofree char *sentence = describe_for_file (shrinker->finding);
  g_autofree char *quoted = lw_quote (sentence);
  g_autofree char *description = g_strconcat ("description: ", quoted, "\n", NULL);
  LwInputs *script = &draft->level.script;
  GString *text;

  while (!keeps_last_waits && script->len > 0
         && script->items[script->len - 1].type == LW_INPUT_WAIT)
    script->len--;
  text = g_string_prepend (lw_level_text_write (draft, file), description);
  append_expectation (text, shrinker);
  return g_string_free (text, FALSE);
}

static LwModel *
load_level (const LwModel *lender, const char *file, const char *text)
{
  g_autoptr (GHashTable) texts = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (LwDiagnostics) ignored = lw_diagnostics_new ();
  g_autoptr (GBytes) bytes = g_bytes_new_take (g_strdup (text), strlen (text));

  if (file == NULL)
    return lw_load_text (LW_TEMPLATE_UNNAMED_LEVEL, text, ignored);
  for (guint i = 0; i < lender->sources.len; i++)
    g_hash_table_insert (texts, (gpointer) lender->sources.items[i].name,
                         lender->sources.items[i].text);
  g_hash_table_insert (texts, (gpointer) file, bytes);
  return lw_load_kept (lender->project_file, file, texts, ignored);
}

/* The text is loaded and played, since a model can hold what no file says. FALSE if it does not
 * show the finding. */
static gboolean
write_and_check (const Shrinker *shrinker, LwShrunk *shrunk)
{
  const LwShrinkPlan *plan = shrinker->plan;
  const char *file = plan->file != NULL ? plan->file : LW_TEMPLATE_UNNAMED_LEVEL;

  if (plan->stands_alone || shrinker->lender->project_file == NULL)
    file = NULL;

  /* The last waits are needed only if a mind would take over from them. */
  for (gboolean keeps_waits = FALSE; keeps_waits <= TRUE; keeps_waits++)
    {
      g_autofree char *text = write_level (shrinker, file, keeps_waits);
      g_autoptr (LwModel) loaded = load_level (shrinker->lender, file, text);

      if (loaded == NULL || (loaded->player.mind >= 0 && !keeps_waits))
        continue;
      shrunk->turn = find (shrinker, loaded, shrinker->finding, (int) shrinker->bulk[BULK_TURNS]);
      shrunk->text = g_steal_pointer (&text);
      return shrunk->turn >= 0;
    }
  return FALSE;
}

static LwShrinkSize
measure (const LwLevel *level)
{
  return (LwShrinkSize){ level->width, level->height, (int) level->actors.len - 1,
                         (int) level->items.len, (int) level->script.len };
}

/* The floors below are left behind, but the stairs must still lead somewhere. */
static void
begin (Shrinker *shrinker)
{
  g_autoptr (LwModel) draft = lw_shrink_draft_new (shrinker->lender, shrinker->lender);
  int turn_limit = shrinker->plan->turn_limit > 0 ? shrinker->plan->turn_limit
                                                  : LW_SWEEP_TURN_LIMIT;

  draft->level.seed = shrinker->finding->witness.seed;
  draft->level.depth = MAX (draft->level.depth, shrinker->lender->next_file != NULL);
  shrinker->may_wall_off =
      lw_detector_infos[lw_finding_get_detector (shrinker->finding)].is_of_level
      || is_walled_off (shrinker, draft);
  adopt (shrinker, try_out (shrinker, draft, MAX (turn_limit, shrinker->finding->witness.turn)));
}

LwShrunk *
lw_shrink (LwModel *model, const LwTotal *finding, const LwShrinkPlan *plan,
           GCancellable *cancellable, GError **error)
{
  double seconds = plan->seconds > 0 ? plan->seconds : LW_SHRINK_SECONDS;
  Shrinker shrinker = { model, finding, plan, cancellable,
                        g_get_monotonic_time () + (gint64) (seconds * G_USEC_PER_SEC) };
  g_autoptr (LwShrunk) shrunk = g_new0 (LwShrunk, 1);
  const char *failure = _ ("The run no longer shows this finding; sweep the level again");

  if (lw_finding_get_detector (finding) < LW_N_DETECTORS)
    begin (&shrinker);
  if (shrinker.best != NULL)
    {
      shrunk->before = measure (&shrinker.best->level);
      cut_all (&shrinker);
      shrunk->after = measure (&shrinker.best->level);
      shrunk->is_cut_short = shrinker.is_cut_short;
      shrunk->title = g_strjoin (" ", lw_finding_get_title (finding),
                                 finding->labels[LW_FINDING_SUBJECT], NULL);
      failure =
          write_and_check (&shrinker, shrunk)
              ? NULL
              : _ ("The finding needs a number that the files do not have; write that in first");
      lw_model_unref (shrinker.best);
    }

  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;
  if (failure != NULL)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, failure);
  return failure == NULL ? g_steal_pointer (&shrunk) : NULL;
}

void
lw_shrunk_free (LwShrunk *shrunk)
{
  g_free (shrunk->text);
  g_free (shrunk->title);
  g_free (shrunk);
}

char *
lw_shrunk_describe (const LwShrunk *shrunk)
{
  const LwShrinkSize *a = &shrunk->before, *b = &shrunk->after;

  return g_strdup_printf (
      _ ("The map went from %d×%d to %d×%d, monsters from %d to %d, and turns from %d to %d."),
      a->width, a->height, b->width, b->height, a->n_monsters, b->n_monsters, a->n_turns,
      b->n_turns);
}
