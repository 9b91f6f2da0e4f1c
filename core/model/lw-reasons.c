#include "core/model/lw-reasons.h"

#include <glib/gi18n.h>

const LwReasonInfo lw_reasons[LW_N_REASONS] = {
#define X(id, name, sentence) { #name, sentence },
  LW_REASONS (X)
#undef X
};

gboolean
lw_reason_has (LwReasonCode code, const char *placeholder)
{
  return lw_reasons[code].sentence != NULL
         && strstr (lw_reasons[code].sentence, placeholder) != NULL;
}
