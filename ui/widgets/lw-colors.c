#include "ui/widgets/lw-colors.h"

#include <gtk/gtk.h>

#define MIN_LUMA 0.42

static const struct
{
  const char *primitive;
  LwColor color;
} primitive_colors[] = {
  { "strike", 0xff7b72 },    { "shoot", 0xffa348 },    { "cast", 0xd18cf0 },
  { "close_in", 0x62a0ea },  { "flee", 0xf5dd5d },     { "heel", 0x6fdc8c },
  { "beeline", 0x5fd7d7 },   { "stagger", 0xf79ad3 },  { "approach", 0x62a0ea },
  { "escape", 0xf5dd5d },    { "take_aim", 0xa07df5 }, { "keep_distance", 0xc6e363 },
  { "hide", 0x4fc9b0 },      { "search", 0xd9b48a },   { "patrol", 0x8fe3a0 },
  { "shout", 0xff85c8 },     { "open", 0xd9b48a },     { "close", 0xd9b48a },
  { "wait", LW_COLOR_IDLE },
};

static double
channel (LwColor color, int shift)
{
  return ((color >> shift) & 0xff) / 255.0;
}

static LwColor
pack (double red, double green, double blue)
{
  return (int) (red * 255 + 0.5) << 16 | (int) (green * 255 + 0.5) << 8 | (int) (blue * 255 + 0.5);
}

LwColor
lw_primitive_color (const char *name)
{
  for (guint i = 0; i < G_N_ELEMENTS (primitive_colors); i++)
    if (g_str_equal (name, primitive_colors[i].primitive))
      return primitive_colors[i].color;
  return LW_COLOR_NEUTRAL;
}

LwColor
lw_rule_color (const LwRuleInfo *rule)
{
  guint32 hash;
  float red, green, blue;

  if (rule == NULL)
    return LW_COLOR_IDLE;
  if (g_str_equal (rule->name, rule->primitive))
    return lw_primitive_color (rule->primitive);

  /* The multiplication sends names that differ by one letter to distant hues. */
  hash = g_str_hash (rule->name) * 2654435761U;
  gtk_hsv_to_rgb ((float) (hash >> 20) / 4096, hash & (1U << 19) ? 0.15F : 0.45F, 1, &red, &green,
                  &blue);

  /* A game's own rule has only its name to be told by. */
  if (*rule->primitive == '\0')
    {
      gtk_hsv_to_rgb ((float) (hash >> 20) / 4096, 0.55F, 1, &red, &green, &blue);
      return lw_color_mix (pack (red, green, blue), LW_COLOR_BRIGHT, 0.1);
    }
  return lw_color_mix (
      lw_color_mix (lw_primitive_color (rule->primitive), pack (red, green, blue), 0.3),
      LW_COLOR_BRIGHT, 0.3);
}

LwColor
lw_deed_color (const LwTraceHeader *header, const LwRecord *record)
{
  LwActionType action = record->deed.action.type;

  if (record->kind == LW_RECORD_INPUT)
    return action == LW_ACTION_STEP ? LW_COLOR_NEUTRAL
                                    : lw_primitive_color (lw_action_names[action]);
  return lw_rule_color (lw_trace_header_fired (header, &record->thought));
}

LwColor
lw_field_color (LwSurveyKind kind, int shade)
{
  static const LwColor nearness[] = { 0xd4571c, 0xa12a6a, 0x53308f, 0x16305e };
  static const LwColor danger[] = { 0x17573c, 0x77701a, 0xb85c14, 0xb3202c };
  const LwColor *stops = kind == LW_SURVEY_APPROACH || kind == LW_SURVEY_THREAT ? nearness : danger;
  double place = 3.0 * shade / (LW_N_FIELD_SHADES - 1);
  int stop = MIN ((int) place, 2);

  return lw_color_mix (stops[stop], stops[stop + 1], place - stop);
}

LwColor
lw_ground_color (LwColor color, LwColor background)
{
  return background == LW_NO_COLOR ? lw_color_mix (LW_COLOR_BACKDROP, color, 0.22) : background;
}

LwColor
lw_color_legible (LwColor color)
{
  double luma = 0.3 * channel (color, 16) + 0.59 * channel (color, 8) + 0.11 * channel (color, 0);

  return luma >= MIN_LUMA ? color
                          : lw_color_mix (color, LW_COLOR_BRIGHT, (MIN_LUMA - luma) / (1 - luma));
}

LwColor
lw_color_mix (LwColor from, LwColor to, double amount)
{
  double mixed[3];

  for (int i = 0; i < 3; i++)
    mixed[i] = channel (from, 8 * i) * (1 - amount) + channel (to, 8 * i) * amount;
  return pack (mixed[2], mixed[1], mixed[0]);
}

GdkRGBA
lw_color_to_rgba (LwColor color, double alpha)
{
  return (GdkRGBA){ (float) channel (color, 16), (float) channel (color, 8),
                    (float) channel (color, 0), (float) alpha };
}

void
lw_color_set_source (cairo_t *cr, LwColor color, double alpha)
{
  cairo_set_source_rgba (cr, channel (color, 16), channel (color, 8), channel (color, 0), alpha);
}
