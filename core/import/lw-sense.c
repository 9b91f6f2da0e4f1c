#include "core/import/lw-sense.h"

#include <string.h>

/* Unicode's lines and blocks, which people draw walls with. */
#define FIRST_BOX_CHARACTER 0x2500
#define LAST_BOX_CHARACTER 0x25a0

#define LONGEST_NAME 200

/* The first row with a word of the name decides, so "door in wall" is a door. */
static const struct
{
  LwSense sense;
  const char *words;
} vocabulary[] = {
  { LW_SENSE_MONSTER, " monster enemy enemies mob npc creature boss foe " },
  { LW_SENSE_PLAYER, " player hero start spawn spawnpoint " },
  { LW_SENSE_TRAP, " trap spike " },
  { LW_SENSE_STAIRS_UP, " up upstair " },
  { LW_SENSE_STAIRS_DOWN, " stair downstair staircase exit " },
  { LW_SENSE_ENTRANCE, " entrance entry " },
  { LW_SENSE_DOOR, " door gate doorway " },
  { LW_SENSE_WINDOW, " window glass grate fence " },
  { LW_SENSE_FLOOR, " bridge " },
  { LW_SENSE_LAVA, " lava magma " },
  { LW_SENSE_CHASM, " chasm pit hole abyss " },
  { LW_SENSE_SHALLOW_WATER, " shallow swamp marsh puddle ford " },
  { LW_SENSE_DEEP_WATER, " water sea ocean lake river pond " },
  { LW_SENSE_RUBBLE, " rubble debris " },
  { LW_SENSE_TREE, " tree forest hedge bush " },
  { LW_SENSE_WALL, " wall solid collision collider obstacle blocked impassable cliff pillar " },
  { LW_SENSE_FLOOR, " floor ground grass dirt sand road path room corridor cobblestone desert " },
  { LW_SENSE_WALL, " rock stone brick granite block " },
  { LW_SENSE_OBJECT, " item treasure chest potion gold coin key loot pickup " },
  { LW_SENSE_DARK, " dark darkness unlit " },
  { LW_SENSE_VOID, " void outside " },
};

/* "StoneWalls_2" gives "stone" and "walls". */
static GStrv
split_words (const char *name)
{
  g_autoptr (GString) spaced = g_string_new (NULL);

  for (gsize i = 0; name[i] != '\0' && i < LONGEST_NAME; i++)
    {
      if (i > 0 && g_ascii_isupper (name[i]) && g_ascii_islower (name[i - 1]))
        g_string_append_c (spaced, ' ');
      g_string_append_c (spaced, g_ascii_isalpha (name[i]) ? g_ascii_tolower (name[i]) : ' ');
    }
  return g_strsplit (spaced->str, " ", -1);
}

static gboolean
lists (const char *words, const char *word, int length)
{
  g_autofree char *bounded = g_strdup_printf (" %.*s ", length, word);

  return length > 0 && strstr (words, bounded) != NULL;
}

LwSense
lw_sense_of_name (const char *name)
{
  g_auto (GStrv) words = split_words (name != NULL ? name : "");

  for (gsize row = 0; row < G_N_ELEMENTS (vocabulary); row++)
    for (char **word = words; *word != NULL; word++)
      {
        int length = (int) strlen (*word);

        if (lists (vocabulary[row].words, *word, length)
            || (g_str_has_suffix (*word, "s") && lists (vocabulary[row].words, *word, length - 1)))
          return vocabulary[row].sense;
      }
  return LW_SENSE_UNKNOWN;
}

LwSense
lw_sense_of_glyph (gunichar glyph)
{
  static const struct
  {
    LwSense sense;
    const char *glyphs;
  } customs[] = {
    { LW_SENSE_FLOOR, ".,·∙░" },     { LW_SENSE_WALL, "#" },     { LW_SENSE_DOOR, "+" },
    { LW_SENSE_DEEP_WATER, "~≈" },   { LW_SENSE_TREE, "♣♠" },    { LW_SENSE_STAIRS_UP, "<" },
    { LW_SENSE_STAIRS_DOWN, ">" },   { LW_SENSE_PLAYER, "@☺☻" }, { LW_SENSE_TRAP, "^" },
    { LW_SENSE_OBJECT, "!?$%*=)]" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (customs); i++)
    if (glyph != 0 && g_utf8_strchr (customs[i].glyphs, -1, glyph) != NULL)
      return customs[i].sense;
  return glyph >= FIRST_BOX_CHARACTER && glyph <= LAST_BOX_CHARACTER ? LW_SENSE_WALL
                                                                     : LW_SENSE_UNKNOWN;
}
