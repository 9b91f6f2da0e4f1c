/* The goals of `approach` that are found by searching outward. */
#pragma once

#include "core/mind/lw-proposal.h"

gboolean lw_approach_stairs (const LwPercept *percept, LwProposal *proposal);
gboolean lw_approach_healing (const LwPercept *percept, LwProposal *proposal);
