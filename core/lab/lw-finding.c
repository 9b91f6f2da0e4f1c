#include "core/lab/lw-finding.h"

#include "core/lab/lw-sweep.h"

#include <glib/gi18n.h>

#define X(id, name, title, is_of_level) { #name, title, is_of_level },
const LwDetectorInfo lw_detector_infos[LW_N_DETECTORS] = { LW_DETECTORS (X) };
#undef X

/* Translators: {who} is the name of a monster, item or terrain, and {rule} that of a rule. */
static const struct
{
  LwDetectorId detector;
  const char *detail;
  const char *sentence;
} sentences[] = {
  { LW_DETECTOR_STUCK, "refused", N_ ("{who} keeps trying a step that is refused, by “{rule}”.") },
  { LW_DETECTOR_STUCK, "no_step",
    N_ ("{who} perceives a foe, but “{rule}” never finds a step toward it.") },
  { LW_DETECTOR_STUCK, "jammed",
    N_ ("{who} queues, by “{rule}”, behind a friend who will not move.") },
  { LW_DETECTOR_DITHERING, "cells",
    N_ ("{who} goes to and fro between the same cells, by “{rule}”.") },
  { LW_DETECTOR_DITHERING, "rules",
    N_ ("{who} goes to and fro, as “{rule}” and another rule undo each other.") },
  { LW_DETECTOR_BAD_FLIGHT, "dead_end",
    N_ ("{who} runs into a dead end by “{rule}”, though there is a way out.") },
  { LW_DETECTOR_BAD_FLIGHT, "past_player",
    N_ ("{who} runs past the player by “{rule}”, though there is a way that keeps clear.") },
  { LW_DETECTOR_FRIENDLY_FIRE, "friend", N_ ("{who} hurts a friend by “{rule}”.") },
  { LW_DETECTOR_FRIENDLY_FIRE, "itself", N_ ("{who} hurts itself by “{rule}”.") },
  { LW_DETECTOR_FRIENDLY_FIRE, "hazard", N_ ("{who} steps into harm by “{rule}”.") },
  { LW_DETECTOR_UNSEEN_ATTACK, "out_of_view",
    N_ ("{who} hits the player by “{rule}”, from a cell that they cannot see.") },
  { LW_DETECTOR_UNSEEN_ATTACK, "concealed",
    N_ ("{who} hits the player by “{rule}”, and stays unseen.") },
  { LW_DETECTOR_FREE_KILL, "melee",
    N_ ("{who} can be struck from a cell where it never hits back.") },
  { LW_DETECTOR_FREE_KILL, "ranged",
    N_ ("{who} can be hit at a distance, from a cell where it never hits back.") },
  { LW_DETECTOR_UNREACHABLE, "stairs", N_ ("The player has no way to the stairs ({who}).") },
  { LW_DETECTOR_UNREACHABLE, "item", N_ ("The player has no way to an item ({who}).") },
  { LW_DETECTOR_UNREACHABLE, "monster", N_ ("The player has no way to get at {who}.") },
};

LwDetectorId
lw_finding_get_detector (const LwTotal *finding)
{
  LwDetectorId id = 0;

  while (id < LW_N_DETECTORS
         && g_strcmp0 (finding->labels[LW_FINDING_DETECTOR], lw_detector_infos[id].name) != 0)
    id++;
  return id;
}

const char *
lw_finding_get_title (const LwTotal *finding)
{
  LwDetectorId id = lw_finding_get_detector (finding);

  return id < LW_N_DETECTORS ? _ (lw_detector_infos[id].title) : _ ("Unknown Finding");
}

/* In one pass, since a designer's name may itself look like a placeholder. */
static char *
fill_in (const char *sentence, const LwTotal *finding)
{
  GString *text = g_string_new (NULL);

  for (const char *rest = sentence; *rest != '\0'; rest++)
    if (g_str_has_prefix (rest, "{who}") || g_str_has_prefix (rest, "{rule}"))
      {
        const char *name = finding->labels[rest[1] == 'w' ? LW_FINDING_SUBJECT : LW_FINDING_RULE];

        g_string_append (text, name != NULL ? name : "");
        rest = strchr (rest, '}');
      }
    else
      g_string_append_c (text, *rest);
  return g_string_free (text, FALSE);
}

char *
lw_finding_describe (const LwTotal *finding)
{
  LwDetectorId id = lw_finding_get_detector (finding);

  for (gsize i = 0; i < G_N_ELEMENTS (sentences); i++)
    if (sentences[i].detector == id
        && g_strcmp0 (sentences[i].detail, finding->labels[LW_FINDING_DETAIL]) == 0)
      return fill_in (_ (sentences[i].sentence), finding);
  return fill_in (_ ("Something that this version does not know was found about {who}."), finding);
}

gboolean
lw_finding_is_alike (const LwTotal *a, const LwTotal *b)
{
  for (int i = 0; i < LW_N_LABELS; i++)
    if (g_strcmp0 (a->labels[i], b->labels[i]) != 0)
      return FALSE;
  return TRUE;
}

LwTotals *
lw_finding_search (LwModel *model, LwDetectorId detector, gint64 seed, int turn_limit,
                   GCancellable *cancellable)
{
  gboolean is_of_level = detector < LW_N_DETECTORS && lw_detector_infos[detector].is_of_level;
  LwSweepPlan plan = { seed, seed, is_of_level ? 0 : turn_limit, .jobs = 1,
                       .skips_level = !is_of_level };

  return lw_sweep (model, &plan, cancellable);
}

gboolean
lw_finding_shows_in_run (const LwTotal *finding, LwModel *model, gint64 seed, int turn_limit,
                         LwWitness *where)
{
  g_autoptr (LwTotals)
      totals = lw_finding_search (model, lw_finding_get_detector (finding), seed, turn_limit, NULL);
  g_autoptr (GPtrArray) rows = lw_totals_list (totals, LW_TABLE_FINDINGS);
  guint index;

  if (!g_ptr_array_find_with_equal_func (rows, finding, (GEqualFunc) lw_finding_is_alike, &index))
    return FALSE;
  if (where != NULL)
    {
      *where = ((const LwTotal *) rows->pdata[index])->witness;
      where->actor = model->level.actors.items[lw_model_find_actor (model, where->actor)].id;
    }
  return TRUE;
}
