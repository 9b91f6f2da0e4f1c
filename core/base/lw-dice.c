#include "core/base/lw-dice.h"

#include "core/base/lw-limits.h"

#include <string.h>

guint64
lw_hash_text (const char *text)
{
  guint64 hash = 0;

  for (; *text != '\0'; text++)
    hash = lw_hash_mix (hash, (guchar) *text);
  return hash;
}

int
lw_dice_roll (LwDice *dice, int sides)
{
  return sides > 0 ? 1 + (int) (((guint64) lw_dice_next (dice) * (guint64) sides) >> 32) : 0;
}

int
lw_dice_sum (LwDice *dice, int count, int sides)
{
  int sum = 0;

  for (int i = 0; i < count; i++)
    sum += lw_dice_roll (dice, sides);
  return sum;
}

int
lw_dice_bell (LwDice *dice, int sides)
{
  return lw_dice_sum (dice, 2, sides) / 2;
}

gboolean
lw_dice_percent (LwDice *dice, int chance)
{
  return lw_dice_roll (dice, 100) <= chance;
}

int
lw_dice_throw (LwDice *dice, const LwDiceSpec *spec, int strength)
{
  int sides = spec->sides == LW_SIDES_STRENGTH ? strength : spec->sides;

  return lw_dice_sum (dice, spec->count, sides) + spec->bonus;
}

static gboolean
parse_part (const char *text, int lowest, int highest, int *value)
{
  gint64 number = 0;
  gboolean valid = g_ascii_string_to_signed (text, 10, lowest, highest, &number, NULL);

  *value = (int) number;
  return valid;
}

gboolean
lw_dice_spec_parse (const char *text, LwDiceSpec *spec)
{
  g_auto (GStrv) words = g_strsplit (text, " ", -1);
  g_autofree char *joined = g_strjoinv (NULL, words);
  g_autofree char *count = g_ascii_strdown (joined, -1);
  char *sides = strchr (count, 'd');
  char *bonus;

  *spec = (LwDiceSpec){ 0 };
  if (sides == NULL)
    return parse_part (count, 0, LW_MAX_AMOUNT, &spec->bonus);

  *sides++ = '\0';
  bonus = strpbrk (sides, "+-");
  if (bonus != NULL)
    {
      if (!parse_part (bonus, -LW_MAX_AMOUNT, LW_MAX_AMOUNT, &spec->bonus))
        return FALSE;
      *bonus = '\0';
    }

  spec->sides = LW_SIDES_STRENGTH;
  return parse_part (*count != '\0' ? count : "1", 1, LW_MAX_DICE, &spec->count)
         && (g_str_equal (sides, "(strength)")
             || parse_part (sides, 1, LW_MAX_AMOUNT, &spec->sides));
}

char *
lw_dice_spec_to_string (const LwDiceSpec *spec)
{
  GString *text;

  if (spec->count == 0)
    return g_strdup_printf ("%d", spec->bonus);

  text = g_string_new (NULL);
  if (spec->sides == LW_SIDES_STRENGTH)
    g_string_printf (text, "%dd(strength)", spec->count);
  else
    g_string_printf (text, "%dd%d", spec->count, spec->sides);
  if (spec->bonus != 0)
    g_string_append_printf (text, "%+d", spec->bonus);
  return g_string_free (text, FALSE);
}
