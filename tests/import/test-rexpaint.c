/* REXPaint's images. */
#include "tests/import/importing.h"
#include "tests/packing.h"

#define CLEAR        \
  {                  \
    ' ', 0, 0xff00ff \
  }
#define WHITE(glyph)   \
  {                    \
    glyph, 0xffffff, 0 \
  }

typedef struct
{
  guint32 glyph, ink, paper;
} Cell;

static void
add_number (GByteArray *bytes, gint32 number)
{
  g_byte_array_append (bytes, (const guint8 *) &(gint32){ GINT32_TO_LE (number) }, sizeof number);
}

static void
add_color (GByteArray *bytes, guint32 color)
{
  g_byte_array_append (bytes, (const guint8[]){ color >> 16, color >> 8, color }, 3);
}

/* @cells are each layer's, row by row. A @version of 0 is left out. */
static GBytes *
pack (int version, int n_layers, int width, int height, const Cell *cells)
{
  g_autoptr (GByteArray) bytes = g_byte_array_new ();

  if (version != 0)
    add_number (bytes, version);
  add_number (bytes, n_layers);
  for (int layer = 0; layer < n_layers; layer++)
    {
      add_number (bytes, width);
      add_number (bytes, height);
      for (int i = 0; i < width * height; i++)
        {
          const Cell *cell = &cells[(layer * height + i % height) * width + i / height];

          add_number (bytes, (gint32) cell->glyph);
          add_color (bytes, cell->ink);
          add_color (bytes, cell->paper);
        }
    }
  return packing_compress ("gzip", bytes->data, bytes->len);
}

/* Takes @packed. */
static LwImport *
read_image (GBytes *packed)
{
  LwImport *import = importing_try ("a.xp", g_bytes_get_data (packed, NULL),
                                    (gssize) g_bytes_get_size (packed), NULL);

  g_bytes_unref (packed);
  g_assert_nonnull (import);
  return import;
}

static void
test_layers (void)
{
  static const Cell cells[] = {
    WHITE (201), WHITE ('#'), WHITE (250), WHITE (' '), WHITE ('#'), WHITE ('.'),
    WHITE ('+'), CLEAR,       CLEAR,       WHITE (1),   CLEAR,       CLEAR,
    CLEAR,       WHITE ('k'), CLEAR,       WHITE ('>'),
  };

  for (int version = -1; version <= 0; version++)
    {
      g_autoptr (LwImport) import = read_image (pack (version, 2, 4, 2, cells));

      importing_assert_rows (import, 0, "#@. |#k+>|");
    }
}

static void
test_colors (void)
{
  static const Cell plain[] = {
    { 219, 0x101010 }, { ' ', 0, 0xc0c0c0 }, { 219, 0x0020c0 }, { 0, 0, 0xff4000 }
  };
  static const Cell waves[] = { { '~', 0x4060ff }, { '~', 0xff2000 }, WHITE ('.') };
  g_autoptr (LwImport) by_paper = read_image (pack (-1, 1, 4, 1, plain));
  g_autoptr (LwImport) by_ink = read_image (pack (-1, 1, 3, 1, waves));

  importing_assert_rows (by_paper, 0, "#@~^|");
  importing_assert_rows (by_ink, 0, "~^@|");
  g_assert_cmpstr (lw_import_get_sign (by_ink, 2)->key, ==, "~ #ff2000");
}

static void
test_many_colors (void)
{
  Cell cells[256];
  g_autoptr (LwImport) import = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (cells); i++)
    cells[i] = (Cell){ 219, i * 0x010101, 0x123456 };
  import = read_image (pack (-1, 1, 16, 16, cells));
  g_assert_cmpuint (import->signs->len, ==, 1 + 4);
  importing_assert_note (import, 0, "many colours");
}

static void
test_refusals (void)
{
  static const guint8 one_cell_short[] = { 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 35 };
  g_autoptr (GBytes) whole = pack (-1, 1, 1, 1, &(Cell) WHITE ('#'));
  g_autoptr (GBytes) short_layer = packing_compress ("gzip", one_cell_short, sizeof one_cell_short);

  importing_assert_refused ("a.xp", "####", -1, "*damaged*");
  importing_assert_refused ("a.xp", g_bytes_get_data (whole, NULL),
                            (gssize) g_bytes_get_size (whole) - 9, "*cut short");
  importing_assert_refused ("a.xp", g_bytes_get_data (short_layer, NULL),
                            (gssize) g_bytes_get_size (short_layer), "*layer 1 is cut short*");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/rexpaint/layers", test_layers);
  g_test_add_func ("/rexpaint/colors", test_colors);
  g_test_add_func ("/rexpaint/many-colors", test_many_colors);
  g_test_add_func ("/rexpaint/refusals", test_refusals);
  return g_test_run ();
}
