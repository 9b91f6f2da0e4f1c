/* Dice that are a pure function of what they are rolled for, so that no roll disturbs another. */
#pragma once

#include <glib.h>

/* A stream of rolls. Copy it to roll the same numbers again. */
typedef struct
{
  guint64 state;
} LwDice;

/* Dice as a designer writes them: "3", "2d4", "1d6+1", "1d(strength)". */
typedef struct
{
  int count;
  int sides; /* or LW_SIDES_STRENGTH */
  int bonus;
} LwDiceSpec;

#define LW_SIDES_STRENGTH (-1)

/* Folds @value into @hash with the SplitMix64 finaliser. Stored runs depend on the result. */
static inline guint64
lw_hash_mix (guint64 hash, guint64 value)
{
  guint64 mixed = (hash ^ value) + G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);

  mixed = (mixed ^ (mixed >> 30)) * G_GUINT64_CONSTANT (0xbf58476d1ce4e5b9);
  mixed = (mixed ^ (mixed >> 27)) * G_GUINT64_CONSTANT (0x94d049bb133111eb);
  return mixed ^ (mixed >> 31);
}

guint64 lw_hash_text (const char *text);

/* A stream of its own for each @key. */
static inline LwDice
lw_dice_for (LwDice dice, guint64 key)
{
  return (LwDice){ lw_hash_mix (dice.state, key) };
}

static inline guint32
lw_dice_next (LwDice *dice)
{
  dice->state = lw_hash_mix (dice->state, 0);
  return (guint32) (dice->state >> 32);
}

/* From 1 to @sides; a die without sides gives 0. */
int lw_dice_roll (LwDice *dice, int sides);
int lw_dice_sum (LwDice *dice, int count, int sides);

/* Two dice added and halved, rounding down. */
int lw_dice_bell (LwDice *dice, int sides);
gboolean lw_dice_percent (LwDice *dice, int chance);
int lw_dice_throw (LwDice *dice, const LwDiceSpec *spec, int strength);

static inline gboolean
lw_dice_spec_can_hurt (const LwDiceSpec *spec)
{
  return spec->count > 0 || spec->bonus > 0;
}

gboolean lw_dice_spec_parse (const char *text, LwDiceSpec *spec);
char *lw_dice_spec_to_string (const LwDiceSpec *spec);
