#include "ui/widgets/lw-verdicts.h"

#include <glib/gi18n.h>

static const struct
{
  const char *sign;
  const char *words;
} verdicts[LW_N_VERDICTS] = {
  [LW_VERDICT_NOT_REACHED] = { "–", N_ ("Not reached") },
  [LW_VERDICT_GUARD_FAILED] = { "⊘", N_ ("Guard failed") },
  [LW_VERDICT_DECLINED] = { "✕", N_ ("Declined") },
  [LW_VERDICT_FIRED] = { "✓", N_ ("Fired") },
};

const char *
lw_verdict_sign (LwVerdictType type)
{
  return verdicts[type].sign;
}

const char *
lw_verdict_title (LwVerdictType type)
{
  return _ (verdicts[type].words);
}
