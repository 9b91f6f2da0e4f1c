/* How the rule lists behind two decisions differ. */
#pragma once

#include "core/trace/lw-trace.h"

/* A translated phrase for how @rule of @thought differs from its namesake in @other, or NULL. */
const char *lw_diff_rule (const LwTraceHeader *header, const LwThought *thought, int rule,
                          const LwTraceHeader *other_header, const LwThought *other);
