#include "core/format/lw-color-names.h"

/* Tuned to read well on the dark map, so not the CSS colours of the same names. */
const LwNamedColor lw_named_colors[] = {
  { "black", 0x5e5c64 },
  { "gray", 0x9a9996 },
  { "grey", 0x9a9996 },
  { "silver", 0xc0bfbc },
  { "white", 0xffffff },
  { "red", 0xff7b63 },
  { "maroon", 0xc0484f },
  { "orange", 0xffa348 },
  { "brown", 0xcdab8f },
  { "gold", 0xf5c211 },
  { "yellow", 0xf8e45c },
  { "olive", 0xa8a84a },
  { "lime", 0xb5f25c },
  { "green", 0x57e389 },
  { "teal", 0x3fb5a8 },
  { "cyan", 0x5ee0e6 },
  { "aqua", 0x5ee0e6 },
  { "blue", 0x62a0ea },
  { "navy", 0x4a6fd0 },
  { "purple", 0xb98af0 },
  { "violet", 0xc9a0f5 },
  { "magenta", 0xee7fdc },
  { "fuchsia", 0xee7fdc },
  { "pink", 0xffa8c8 },
  { NULL },
};

char *
lw_color_to_string (LwColor color)
{
  for (const LwNamedColor *named = lw_named_colors; named->name != NULL; named++)
    if (named->color == color)
      return g_strdup (named->name);
  return g_strdup_printf ("#%06x", (guint) color);
}

LwColor
lw_color_from_string (const char *text)
{
  guint64 number;

  if (text != NULL && *text == '#' && strlen (text) == strlen ("#rrggbb")
      && g_ascii_string_to_unsigned (text + 1, 16, 0, 0xffffff, &number, NULL))
    return (LwColor) number;
  for (gsize i = 0; text != NULL && lw_named_colors[i].name != NULL; i++)
    if (g_ascii_strcasecmp (lw_named_colors[i].name, text) == 0)
      return lw_named_colors[i].color;
  return LW_NO_COLOR;
}
