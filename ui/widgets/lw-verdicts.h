/* How a rule's verdict is shown. */
#pragma once

#include "core/model/lw-decision.h"

const char *lw_verdict_sign (LwVerdictType type);
const char *lw_verdict_title (LwVerdictType type);
