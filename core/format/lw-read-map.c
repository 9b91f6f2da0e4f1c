/* The blocks of rows, `map` and `dark`, and the `legend` that goes with them. */
#include "core/base/lw-text.h"
#include "core/format/lw-reader.h"

#include <glib/gi18n.h>

#define N_ASCII 128
#define UNKNOWN (-1)

/* What each token of a block means. */
typedef struct
{
  int ascii[N_ASCII];
  GHashTable *others;
} Alphabet;

typedef struct
{
  const LwYaml *yaml;
  const LwNode *node;
  const char *key;
  GStrv rows; /* without trailing blanks */
  int width, height;
} Block;

static void
alphabet_clear (Alphabet *alphabet)
{
  g_clear_pointer (&alphabet->others, g_hash_table_unref);
}

static void
block_clear (Block *block)
{
  g_clear_pointer (&block->rows, g_strfreev);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Alphabet, alphabet_clear)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Block, block_clear)

static void
alphabet_set (Alphabet *alphabet, const char *token, int meaning)
{
  if (token[1] == '\0')
    alphabet->ascii[(guchar) *token] = meaning;
  else
    g_hash_table_insert (alphabet->others, g_utf8_normalize (token, -1, G_NORMALIZE_NFC),
                         GINT_TO_POINTER (meaning - UNKNOWN));
}

/* A space means 0: void in a map, lit in a mask. */
static void
alphabet_init (Alphabet *alphabet)
{
  for (int i = 0; i < N_ASCII; i++)
    alphabet->ascii[i] = UNKNOWN;
  alphabet->others = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  alphabet_set (alphabet, " ", 0);
}

static int
alphabet_get (const Alphabet *alphabet, const char *token, const char *end)
{
  g_autofree char *composed = NULL;

  if (end == token + 1)
    return alphabet->ascii[(guchar) *token];
  composed = g_utf8_normalize (token, end - token, G_NORMALIZE_NFC);
  return GPOINTER_TO_INT (g_hash_table_lookup (alphabet->others, composed)) + UNKNOWN;
}

/* The offset of the line after the one that holds @offset, or the end of the text. */
static gsize
next_line (const LwYaml *yaml, gsize offset)
{
  gsize size;
  const char *text = g_bytes_get_data (yaml->text, &size);
  const char *line_end = memchr (text + offset, '\n', size - offset);

  return line_end != NULL ? (gsize) (line_end - text) + 1 : size;
}

/* The place of the line that follows the block's first by @n_lines, and its trimmed text. */
static char *
block_line (const Block *block, int n_lines, LwSpan *span)
{
  const char *text = g_bytes_get_data (block->yaml->text, NULL);

  *span = block->node->span;
  for (int i = 0; i < n_lines; i++)
    span->start = next_line (block->yaml, span->start);
  span->end = next_line (block->yaml, span->start);
  span->line += n_lines;
  span->column = 1;
  return g_strchomp (g_strndup (text + span->start, span->end - span->start));
}

static LwSpan
token_span (const Block *block, int y, const char *token)
{
  g_autofree char *line = NULL;
  LwSpan span = block->node->span;
  gsize before;

  if (block->node->style != LW_STYLE_LITERAL)
    return span;

  /* A row is the end of its line, whatever the indentation. */
  line = block_line (block, y + 1, &span);
  if (!g_str_has_suffix (line, token))
    return block->node->span;

  before = strlen (line) - strlen (token);
  span.column += g_utf8_strlen (line, (gssize) before);
  span.start += before;
  span.end = span.start + (lw_token_end (token) - token);
  return span;
}

/* A row of walls that is not inside the block is a comment to YAML, and would vanish. */
static gboolean
check_for_lost_rows (LwReader *reader, const Block *block)
{
  LwSpan span;
  g_autofree char *line = g_strchug (block_line (block, block->height + 1, &span));

  if (*line != '#' || strchr (line, ' ') != NULL
      || (block->height > 0 && (int) lw_token_count (line) != block->width))
    return TRUE;

  lw_diagnostics_error (
      reader->diagnostics, &span,
      _ ("YAML reads this row as a comment; write “%s: |” and indent every row below it"),
      block->key);
  return FALSE;
}

static gboolean
block_init (LwReader *reader, Block *block, const LwYaml *yaml, const char *key)
{
  const LwNode *node = lw_node_get (yaml->root, key);

  *block = (Block){ yaml, node, key };
  if (node == NULL)
    return FALSE;
  if (node->kind != LW_NODE_SCALAR || node->style == LW_STYLE_FOLDED
      || (node->style == LW_STYLE_PLAIN && *node->text != '\0'))
    {
      lw_diagnostics_error (
          reader->diagnostics, &node->span,
          _ ("YAML would not keep these rows as they are; write “%s: |” and indent every row below it"),
          key);
      return FALSE;
    }

  block->rows = g_strsplit (node->text, "\n", LW_MAX_MAP_SIDE + 1);
  for (int y = 0; block->rows[y] != NULL; y++)
    {
      int length = (int) lw_token_count (g_strchomp (block->rows[y]));

      if (length > LW_MAX_MAP_SIDE || (length > 0 && y == LW_MAX_MAP_SIDE))
        {
          lw_diagnostics_error (reader->diagnostics, &node->span,
                                ngettext ("“%s” is larger than the limit of %d cell a side",
                                          "“%s” is larger than the limit of %d cells a side",
                                          LW_MAX_MAP_SIDE),
                                key, LW_MAX_MAP_SIDE);
          return FALSE;
        }
      block->width = MAX (block->width, length);
      block->height = length > 0 ? y + 1 : block->height;
    }
  return node->style == LW_STYLE_QUOTED || check_for_lost_rows (reader, block);
}

static void
report_unknown_token (LwReader *reader, const Block *block, LwCell at, const char *rest)
{
  g_autofree char *token = g_strndup (rest, lw_token_end (rest) - rest);
  LwSpan span = token_span (block, at.y, rest);
  gunichar character = g_utf8_get_char (token);

  if (character == '\t')
    lw_diagnostics_error (reader->diagnostics, &span,
                          _ ("there is a tab at %d,%d of “%s”; write one character for each cell"),
                          at.x, at.y, block->key);
  else if (character == 0xa0)
    lw_diagnostics_error (reader->diagnostics, &span,
                          _ ("this is a no-break space; use an ordinary space"));
  else if (g_str_equal (block->key, "dark"))
    lw_diagnostics_error (
        reader->diagnostics, &span,
        _ ("“%s” at %d,%d of the mask means nothing; write x for dark and . for lit"), token, at.x,
        at.y);
  else
    lw_diagnostics_error (
        reader->diagnostics, &span,
        _ ("no terrain has the token “%s”, at %d,%d; add it to “terrain” or “legend”, or list an actor under “player” or “actors”"),
        token, at.x, at.y);
}

/* Returns the meanings, row by row. An unknown token is reported once, and means 0. */
static guint16 *
block_decode (LwReader *reader, const Block *block, Alphabet *alphabet)
{
  guint16 *meanings = g_new0 (guint16, (gsize) block->width * block->height);

  for (LwCell at = { 0, 0 }; at.y < block->height; at.y++)
    {
      const char *token = block->rows[at.y];

      for (at.x = 0; *token != '\0'; at.x++)
        {
          const char *end = lw_token_end (token);
          int meaning = alphabet_get (alphabet, token, end);

          if (meaning != UNKNOWN)
            meanings[at.y * block->width + at.x] = meaning;
          else if (lw_diagnostics_get_n_omitted (reader->diagnostics) == 0)
            {
              g_autofree char *unknown = g_strndup (token, end - token);

              report_unknown_token (reader, block, at, token);
              alphabet_set (alphabet, unknown, 0);
            }
          token = end;
        }
    }
  return meanings;
}

static void
read_legend (LwReader *reader, const LwNode *node, LwLevel *level, Alphabet *alphabet)
{
  static const LwKey token = { "legend", LW_KEY_TOKEN };
  static const LwKey terrain = { "legend", LW_KEY_REFERENCE, .kind = LW_KIND_TERRAIN };

  if (lw_node_is_null (node))
    return;
  if (node->kind != LW_NODE_MAPPING)
    {
      lw_diagnostics_error (
          reader->diagnostics, &node->span,
          _ ("“legend” gives each character a terrain’s name, as in {\"w\": water}"));
      return;
    }

  level->legend.items = lw_arena_new (reader->arena, LwLegendEntry, node->entries.len);
  for (guint i = 0; i < node->entries.len; i++)
    {
      LwLegendEntry entry = { 0 };

      if (!lw_read_scalar (reader, node->entries.items[i].key, &token, (gpointer) &entry.token))
        continue;
      lw_read_scalar (reader, lw_node_resolve (node->entries.items[i].value), &terrain,
                      &entry.terrain);
      alphabet_set (alphabet, entry.token, entry.terrain);
      level->legend.items[level->legend.len++] = entry;
    }
}

static void
read_dark (LwReader *reader, const LwYaml *yaml, LwLevel *level)
{
  g_auto (Block) block = { 0 };
  g_auto (Alphabet) alphabet = { 0 };
  g_autofree guint16 *mask = NULL;

  level->dark = lw_arena_new (reader->arena, guint8, (gsize) level->width * level->height);
  if (!block_init (reader, &block, yaml, "dark"))
    return;

  alphabet_init (&alphabet);
  alphabet_set (&alphabet, ".", FALSE);
  alphabet_set (&alphabet, "x", TRUE);
  alphabet_set (&alphabet, "X", TRUE);
  mask = block_decode (reader, &block, &alphabet);
  if (block.width > level->width || block.height > level->height)
    lw_diagnostics_warn (reader->diagnostics, &block.node->span,
                         _ ("“dark” is larger than the map; the rest of it is ignored"));

  for (int y = 0; y < MIN (block.height, level->height); y++)
    for (int x = 0; x < MIN (block.width, level->width); x++)
      level->dark[y * level->width + x] = mask[y * block.width + x];
}

void
lw_read_map (LwReader *reader, const LwYaml *yaml, LwLevel *level)
{
  g_auto (Block) block = { 0 };
  g_auto (Alphabet) alphabet = { 0 };
  g_autofree guint16 *cells = NULL;

  alphabet_init (&alphabet);
  for (guint i = 0; i < reader->model->terrains.len; i++)
    if (reader->model->terrains.items[i].token != NULL)
      alphabet_set (&alphabet, reader->model->terrains.items[i].token, (int) i);
  read_legend (reader, lw_node_get (yaml->root, "legend"), level, &alphabet);

  if (!block_init (reader, &block, yaml, "map"))
    return;
  if (block.height == 0)
    {
      lw_diagnostics_error (
          reader->diagnostics, &block.node->span,
          _ ("the map has no rows; write “map: |” and indent every row below it, or YAML reads walls as comments"));
      return;
    }

  cells = block_decode (reader, &block, &alphabet);
  level->width = block.width;
  level->height = block.height;
  level->cells = lw_arena_copy (reader->arena, cells, (gsize) block.width * block.height,
                                sizeof *cells);
  read_dark (reader, yaml, level);
}
