/* Carries out the player's orders in a playtest, asking first for a spell or a target if need be.
 */
#pragma once

#include "ui/state/lw-playback.h"

#define LW_TYPE_PICKER (lw_picker_get_type ())
G_DECLARE_FINAL_TYPE (LwPicker, lw_picker, LW, PICKER, GObject)

typedef enum
{
  LW_PICKING_NOTHING,
  LW_PICKING_SPELL,
  LW_PICKING_TARGET, /* any cell, for a shot or a spell */
  LW_PICKING_SIDE,   /* a cell beside the player */
} LwPicking;

/* What would come of confirming the cell under the cursor. */
typedef struct
{
  LwInput input;
  LwCell cursor;
  LwCell obstacle; /* that breaks the line, or LW_NO_CELL */
  GArray *area;    /* of LwCell: what a spell would cover */
  gboolean possible;
} LwAim;

/* Signals: "changed" (): what is being picked, the aim or the refusal is another. */
LwPicker *lw_picker_new (LwPlayback *playback);

LwPicking lw_picker_get_picking (LwPicker *self);

/* NULL unless a cell is being picked. */
const LwAim *lw_picker_get_aim (LwPicker *self);

/* A sentence on why the last order, or the present aim, is impossible; else NULL. */
const char *lw_picker_get_refusal (LwPicker *self);

/* At the turn in view. Only in a playtest. */
LwWorld *lw_picker_get_world (LwPicker *self);

/* Each of these does nothing outside a playtest, or once its run has ended. */
void lw_picker_step (LwPicker *self, LwDirection direction);
void lw_picker_choose_spell (LwPicker *self);
void lw_picker_cast (LwPicker *self, const char *spell);

/* Grants @status to the player, or revokes it. */
void lw_picker_set_status (LwPicker *self, LwStatus status, gboolean present);

/* To wait, shoot, open, close or hide. */
void lw_picker_order (LwPicker *self, LwInputType type);

/* Each of these does nothing unless a cell is being picked. Cycling goes through the foes in view,
 * nearest first, or the sides that would serve. */
void lw_picker_point_at (LwPicker *self, LwCell cell);
void lw_picker_cycle (LwPicker *self, int step);
void lw_picker_confirm (LwPicker *self);

void lw_picker_cancel (LwPicker *self);

/* Cancels, with @sentence as the refusal. */
void lw_picker_refuse (LwPicker *self, const char *sentence);
