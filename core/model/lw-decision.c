#include "core/model/lw-decision.h"

const char *const lw_action_names[LW_N_ACTIONS + 1] = { "wait",  "step",   "strike", "shoot",
                                                        "cast",  "open",   "close",  "hide",
                                                        "shout", "attack", "other" };

const char *const lw_outcome_names[LW_N_OUTCOMES + 1] = {
  "waited", "refused", "moved",  "blow", "hit",     "shot",
  "cast",   "opened",  "closed", "hid",  "shouted", "other",
};

const char *const lw_verdict_names[LW_N_VERDICTS + 1] = {
  "not_reached",
  "guard_failed",
  "declined",
  "fired",
};

const char *const lw_phase_names[LW_N_PHASES + 1] = { "rules", "after_moves" };

const char *const lw_gate_names[LW_N_GATES + 1] = {
  "dead",
  "asleep",
  "petrified",
  "out_of_energy",
};
