/* REXPaint's .xp images. A cell shows its highest layer that is not transparent. */
#include "core/import/lw-import-reader.h"
#include "core/import/lw-inflate.h"

#include <glib/gi18n.h>

#define NUMBER_BYTES ((gsize) 4)
#define CELL_BYTES ((gsize) 10)
#define TRANSPARENT 0xff00ff
#define FULL_BLOCK 219

/* A picture with more kinds of cell than this has its colours rounded, to keep the table short. */
#define MOST_EXACT_KINDS 128
#define ROUNDING_STEP 0x55

/* A letter that covers more than one in so many cells is scenery, not a monster. */
#define MONSTER_RARITY 8

/* Code page 437 as it is drawn. Converters take its first 32 for control characters. */
static const char code_page[] = " ☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼";

typedef struct
{
  const guint8 *next, *end;
} Input;

/* What a cell looks like: a glyph above 24 bits of colour. One of a plain colour has no glyph. */
typedef guint64 Look;

#define LOOK_GLYPH(look) ((guint32) ((look) >> 24))
#define LOOK_COLOR(look) ((LwColor) ((look) &0xffffff))

typedef struct
{
  Look look;
  guint count;
  guint16 sign;
} Kind;

static guint32
number_at (const guint8 *bytes)
{
  return bytes[0] | bytes[1] << 8 | bytes[2] << 16 | (guint32) bytes[3] << 24;
}

static LwColor
color_at (const guint8 *bytes)
{
  return bytes[0] << 16 | bytes[1] << 8 | bytes[2];
}

/* 0 past the end. */
static gint32
take_number (Input *in)
{
  if ((gsize) (in->end - in->next) < NUMBER_BYTES)
    return 0;
  in->next += NUMBER_BYTES;
  return (gint32) number_at (in->next - NUMBER_BYTES);
}

/* Old files have no version, which is negative to tell it from a count. */
static gint32
take_layer_count (Input *in)
{
  gint32 first = take_number (in);

  return first < 0 ? take_number (in) : first;
}

static Look
look_of (const guint8 *cell)
{
  guint32 glyph = number_at (cell);
  LwColor ink = color_at (cell + NUMBER_BYTES), paper = color_at (cell + NUMBER_BYTES + 3);

  if (glyph == 0 || glyph == ' ' || glyph == G_MAXUINT8 || ink == paper)
    return paper;
  return (Look) glyph << 24 | ink;
}

static gboolean
lay_layer (Input *in, const LwImportMap *map, Look *looks)
{
  gint32 width = take_number (in);
  gint32 height = take_number (in);

  if (width != map->width || height != map->height
      || (gsize) (in->end - in->next) < CELL_BYTES * width * height)
    return FALSE;

  for (int x = 0; x < width; x++)
    for (int y = 0; y < height; y++, in->next += CELL_BYTES)
      if (color_at (in->next + NUMBER_BYTES + 3) != TRANSPARENT)
        looks[y * width + x] = look_of (in->next);
  return TRUE;
}

static char *
glyph_text (guint32 glyph)
{
  char *text = NULL;

  if (glyph < ' ')
    return g_utf8_substring (code_page, glyph, glyph + 1);
  if (glyph <= G_MAXUINT8 && glyph != 0x7f)
    text = g_convert ((const char *) &(guint8){ glyph }, 1, "UTF-8", "CP437", NULL, NULL, NULL);
  return text != NULL ? text : g_strdup_printf ("%u", glyph);
}

static int
channel (LwColor color, int index)
{
  return color >> (16 - 8 * index) & 0xff;
}

static int
brightness (LwColor color)
{
  return (3 * channel (color, 0) + 6 * channel (color, 1) + channel (color, 2)) / 10;
}

static Look
round_look (Look look)
{
  Look rounded = (Look) LOOK_GLYPH (look);

  for (int i = 0; i < 3; i++)
    rounded = rounded << 8
              | (guint) ((channel (LOOK_COLOR (look), i) + ROUNDING_STEP / 2) / ROUNDING_STEP
                         * ROUNDING_STEP);
  return rounded;
}

/* The kinds of cell by their look, or NULL if there are more than @most. */
static GHashTable *
count_kinds (const Look *looks, gsize area, guint most)
{
  g_autoptr (GHashTable) kinds = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  Kind *kind = NULL;

  for (gsize i = 0; i < area && g_hash_table_size (kinds) <= most; i++)
    {
      if (kind == NULL || kind->look != looks[i])
        kind = g_hash_table_lookup (kinds, &looks[i]);
      if (kind == NULL)
        g_hash_table_add (kinds, kind = g_memdup2 (&(Kind){ looks[i] }, sizeof (Kind)));
      kind->count++;
    }
  return g_hash_table_size (kinds) <= most ? g_steal_pointer (&kinds) : NULL;
}

/* What the whole picture says about its plain cells. */
typedef struct
{
  gsize area;
  gboolean has_glyphs, has_floor;
  int middle_brightness;
} Picture;

static Picture
survey (GHashTable *kinds, gsize area)
{
  Picture picture = { area };
  int darkest = G_MAXUINT8, brightest = 0;
  GHashTableIter iter;
  Kind *kind;

  g_hash_table_iter_init (&iter, kinds);
  while (g_hash_table_iter_next (&iter, (gpointer *) &kind, NULL))
    {
      guint32 glyph = LOOK_GLYPH (kind->look);
      g_autofree char *text = glyph_text (glyph);

      picture.has_glyphs |= glyph != 0 && glyph != FULL_BLOCK;
      picture.has_floor |= lw_sense_of_glyph (g_utf8_get_char (text)) == LW_SENSE_FLOOR;
      darkest = MIN (darkest, brightness (LOOK_COLOR (kind->look)));
      brightest = MAX (brightest, brightness (LOOK_COLOR (kind->look)));
    }
  picture.middle_brightness = (darkest + brightest) / 2;
  return picture;
}

static LwSense
sense_of_hue (LwColor color)
{
  int red = channel (color, 0), green = channel (color, 1), blue = channel (color, 2);

  if (blue > 0x60 && blue > 2 * red && blue > green)
    return LW_SENSE_DEEP_WATER;
  return red > 0xc0 && 3 * red > 5 * green && red > 4 * blue ? LW_SENSE_LAVA : LW_SENSE_UNKNOWN;
}

static LwSense
guess_sense (const Picture *picture, const Kind *kind, const char *glyph)
{
  LwColor color = LOOK_COLOR (kind->look);
  gboolean is_blank = LOOK_GLYPH (kind->look) == 0;
  gunichar character = g_utf8_get_char (glyph);
  LwSense sense = lw_sense_of_glyph (character);

  if ((is_blank || LOOK_GLYPH (kind->look) == FULL_BLOCK || sense == LW_SENSE_DEEP_WATER)
      && sense_of_hue (color) != LW_SENSE_UNKNOWN)
    return sense_of_hue (color);
  if (!picture->has_glyphs)
    return brightness (color) < picture->middle_brightness ? LW_SENSE_WALL : LW_SENSE_FLOOR;
  if (is_blank)
    return picture->has_floor && color == 0 ? LW_SENSE_VOID : LW_SENSE_FLOOR;
  return g_ascii_isalpha (*glyph) && kind->count <= picture->area / MONSTER_RARITY
             ? LW_SENSE_MONSTER
             : sense;
}

static guint16
add_sign (LwImport *import, const Picture *picture, const Kind *kind)
{
  g_autofree char *glyph = glyph_text (LOOK_GLYPH (kind->look));
  g_autofree char *key = g_strdup_printf ("%s #%06x", glyph, (guint) LOOK_COLOR (kind->look));

  return lw_import_add_sign (import, &(LwSign){ g_strchug (key), NULL,
                                                LOOK_GLYPH (kind->look) != 0 ? glyph : NULL,
                                                .sense = guess_sense (picture, kind, glyph),
                                                .color = LOOK_COLOR (kind->look) });
}

static void
add_signs (LwImport *import, LwImportMap *map, Look *looks)
{
  gsize area = (gsize) map->width * map->height;
  g_autoptr (GHashTable) kinds = count_kinds (looks, area, MOST_EXACT_KINDS);
  guint16 *layer = lw_import_add_layer (map);
  Picture picture;

  if (kinds == NULL)
    {
      for (gsize i = 0; i < area; i++)
        looks[i] = round_look (looks[i]);
      kinds = count_kinds (looks, area, G_MAXUINT16);
      lw_import_note (map->notes, _ ("It has many colours, so those that are alike count as one."));
    }
  if (kinds == NULL)
    {
      lw_import_refuse_signs (import);
      return;
    }

  picture = survey (kinds, area);
  for (gsize i = 0; i < area && !lw_import_has_failed (import); i++)
    {
      Kind *kind = g_hash_table_lookup (kinds, &looks[i]);

      if (kind->sign == LW_NO_SIGN)
        kind->sign = add_sign (import, &picture, kind);
      layer[i] = kind->sign;
    }
}

gboolean
lw_rexpaint_recognize (const char *text, gsize size)
{
  return g_str_has_prefix (text, "\x1f\x8b");
}

gboolean
lw_rexpaint_read (LwImport *import, const char *text, gsize size)
{
  guint8 head[4 * NUMBER_BYTES] = { 0 };
  gssize whole = lw_inflate (import, LW_PACKING_GZIP, (const guint8 *) text, size, head,
                             sizeof head);
  Input in = { head, head + sizeof head };
  gint32 n_layers = take_layer_count (&in);
  gint32 width = take_number (&in);
  LwImportMap *map = lw_import_add_map (import, NULL, width, take_number (&in));
  g_autofree guint8 *bytes = NULL;
  g_autofree Look *looks = NULL;
  gsize needed;

  if (map == NULL)
    return FALSE;
  needed = 2 * NUMBER_BYTES
           + MAX (n_layers, 0) * (2 * NUMBER_BYTES + CELL_BYTES * map->width * map->height);
  if (!lw_import_charge (import, (gint64) needed))
    return FALSE;

  needed = MIN (needed, (gsize) whole);
  bytes = g_malloc (needed);
  lw_inflate (import, LW_PACKING_GZIP, (const guint8 *) text, size, bytes, needed);
  in = (Input){ bytes, bytes + needed };
  take_layer_count (&in);
  looks = g_new0 (Look, (gsize) map->width * map->height);
  for (int i = 0; i < MAX (n_layers, 1); i++)
    if (!lay_layer (&in, map, looks))
      return lw_import_fail (import, 0,
                             _ ("layer %d is cut short, or is not as large as the first"), i + 1);
  add_signs (import, map, looks);
  return !lw_import_has_failed (import);
}
