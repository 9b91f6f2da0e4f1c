/* The kinds of flaw that core/lab finds, and that an expectation can forbid. */
#pragma once

#include <glib.h>

/* X (ID, name, title, whether it judges the level as it starts and not a run) */
/* clang-format off */
#define LW_DETECTORS(X) \
  X (STUCK, stuck, N_("Stuck"), FALSE) \
  X (DITHERING, dithering, N_("Dithering"), FALSE) \
  X (BAD_FLIGHT, bad_flight, N_("Fleeing the Wrong Way"), FALSE) \
  X (FRIENDLY_FIRE, friendly_fire, N_("Friendly Fire"), FALSE) \
  X (UNSEEN_ATTACK, unseen_attack, N_("Unseen Attack"), FALSE) \
  X (FREE_KILL, free_kill, N_("Free Kill"), TRUE) \
  X (UNREACHABLE, unreachable, N_("Unreachable"), TRUE)

typedef enum
{
#define X(id, name, title, is_of_level) LW_DETECTOR_##id,
  LW_DETECTORS (X)
#undef X
  LW_N_DETECTORS,
} LwDetectorId;
/* clang-format on */

extern const char *const lw_detector_names[LW_N_DETECTORS + 1];
