#include "core/edit/lw-sketch.h"

#include "core/base/lw-limits.h"
#include "core/base/lw-text.h"
#include "core/edit/lw-legend.h"

#include <glib/gi18n.h>

/* Unicode's lines and blocks, which people draw walls with. */
#define FIRST_BOX_CHARACTER 0x2500
#define LAST_BOX_CHARACTER 0x25a0

typedef struct
{
  guint16 terrain; /* of the stamp */
  gboolean has_figure;
  LwFigure figure;
} Meaning;

typedef struct
{
  const LwModel *model;
  LwStamp *stamp;
  GString *unknown;
  GHashTable *meanings; /* by token */
  gboolean shows_cast; /* it has the player, so a token of a monster and a terrain is the monster */
  gboolean has_bars;   /* its walls are drawn with | and - */
  gboolean shows_floor; /* if not, the spaces inside it are floor */
} Reader;

char *
lw_sketch_write (const LwStamp *stamp, const LwModel *model)
{
  g_autoptr (LwLegend) legend = lw_legend_new (model, FALSE);
  g_autofree int *terrains = lw_stamp_find_terrains (stamp, model);
  g_autofree const char **tokens = g_new0 (const char *, (gsize) stamp->width * stamp->height);
  GString *text = g_string_new (NULL);
  gsize kept = 0;

  for (guint i = 0; i < stamp->figures->len; i++)
    {
      const LwFigure *figure = &g_array_index (stamp->figures, LwFigure, i);
      LwColor color;

      if (lw_cell_within (figure->at, stamp->width, stamp->height))
        lw_figure_get_look (figure, model, &tokens[figure->at.y * stamp->width + figure->at.x],
                            &color);
    }
  for (int i = 0; i < stamp->width * stamp->height; i++)
    {
      g_string_append (
          text, tokens[i] != NULL
                    ? tokens[i]
                    : lw_legend_get_token (legend, MAX (terrains[stamp->cells[i]], LW_VOID)));
      if (text->str[text->len - 1] != ' ')
        kept = text->len;
      if ((i + 1) % stamp->width == 0)
        kept = g_string_append_c (g_string_truncate (text, kept), '\n')->len;
    }
  return g_string_free (text, FALSE);
}

/* What is inside a code block or under `map: |`, or else all of it, with plain spaces and breaks.
 */
static char *
find_drawing (const char *text)
{
  static const char *const wrappers[] = {
    "^ *```[^\\n]*\\n(.*?)(?:^ *```|\\z)",
    "\\[code[^\\]\\n]*\\](.*?)\\[/code\\]",
    "^map: *\\|[^\\n]*\\n(.*?)(?:^\\S|\\z)",
  };
  static const char *const plainer[][2] = {
    { "\r\n", "\n" }, { "\r", "\n" }, { "\t", "    " }, { "\u00a0", " " }, { "\ufeff", "" }
  };
  char *drawing = g_utf8_make_valid (text, -1);

  for (guint i = 0; i < G_N_ELEMENTS (plainer); i++)
    {
      g_auto (GStrv) parts = g_strsplit (drawing, plainer[i][0], -1);

      g_free (drawing);
      drawing = g_strjoinv (plainer[i][1], parts);
    }
  for (guint i = 0; i < G_N_ELEMENTS (wrappers); i++)
    {
      g_autoptr (GRegex) regex = g_regex_new (
          wrappers[i], G_REGEX_MULTILINE | G_REGEX_DOTALL | G_REGEX_CASELESS, 0, NULL);
      g_autoptr (GMatchInfo) match = NULL;

      if (g_regex_match (regex, drawing, 0, &match))
        {
          g_autofree char *whole = drawing;

          drawing = g_match_info_fetch (match, 1);
        }
    }
  return drawing;
}

static int
find_terrain (const LwModel *model, const char *token)
{
  for (guint i = 0; i < model->level.legend.len; i++)
    if (g_str_equal (model->level.legend.items[i].token, token))
      return model->level.legend.items[i].terrain;
  for (guint i = model->terrains.len; i-- > 0;)
    if (g_strcmp0 (model->terrains.items[i].token, token) == 0)
      return (int) i;
  return -1;
}

/* Of those that share a token, the last file's first: the project's own come after the preset's. */
static const char *
find_monster (const LwModel *model, const char *token)
{
  const LwDefinition *found = NULL;

  for (guint i = 0; i < model->monsters.len; i++)
    {
      const LwMonster *monster = &model->monsters.items[i];

      if (g_strcmp0 (monster->token, token) == 0
          && (found == NULL || g_strcmp0 (found->origin.file, monster->def.origin.file) != 0))
        found = &monster->def;
    }
  return found != NULL ? found->name : NULL;
}

static const char *
find_item (const LwModel *model, const char *token)
{
  for (guint i = 0; i < model->items.len; i++)
    if (g_strcmp0 (model->items.items[i].token, token) == 0)
      return model->items.items[i].def.name;
  return NULL;
}

static Meaning
work_out (Reader *reader, const char *token)
{
  const LwModel *model = reader->model;
  const char *monster = find_monster (model, token), *item = find_item (model, token);
  gunichar character = g_utf8_get_char (token);
  int terrain = find_terrain (model, token);
  Meaning meaning = { .has_figure = TRUE };

  if (character == '@' || g_strcmp0 (model->player.token, token) == 0)
    meaning.figure.kind = LW_FIGURE_PLAYER;
  else if (monster != NULL && (terrain < 0 || reader->shows_cast))
    meaning.figure = (LwFigure){ LW_FIGURE_MONSTER,
                                 .name = lw_arena_strdup (reader->stamp->arena, monster) };
  else if (item != NULL && terrain < 0)
    meaning.figure = (LwFigure){ LW_FIGURE_ITEM,
                                 .name = lw_arena_strdup (reader->stamp->arena, item) };
  else
    meaning.has_figure = FALSE;

  if (meaning.has_figure)
    terrain = model->settings.default_floor;
  else if ((reader->has_bars && (character == '|' || character == '-'))
           || (terrain < 0
               && (character == '#'
                   || (character >= FIRST_BOX_CHARACTER && character <= LAST_BOX_CHARACTER))))
    terrain = model->settings.default_wall;
  else if (terrain < 0)
    {
      g_string_append (reader->unknown, token);
      terrain = model->settings.default_floor;
    }
  if (terrain >= 0)
    meaning.terrain = lw_stamp_add_terrain (reader->stamp, model->terrains.items[terrain].def.name);
  return meaning;
}

static void
read_token (Reader *reader, const char *token, LwCell at)
{
  Meaning *meaning = g_hash_table_lookup (reader->meanings, token);

  if (meaning == NULL)
    {
      meaning = lw_arena_new (reader->stamp->arena, Meaning, 1);
      *meaning = work_out (reader, token);
      g_hash_table_insert (reader->meanings, g_strdup (token), meaning);
    }
  reader->stamp->cells[at.y * reader->stamp->width + at.x] = meaning->terrain;
  meaning->figure.at = at;
  if (meaning->has_figure)
    g_array_append_val (reader->stamp->figures, meaning->figure);

  /* There is one player; any more are floor. */
  meaning->has_figure &= meaning->figure.kind != LW_FIGURE_PLAYER;
}

static void
read_row (Reader *reader, const char *row, int y, const char *floor)
{
  const char *first = row + strspn (row, " ");

  for (int x = 0; *row != '\0'; x++, row = lw_token_end (row))
    {
      g_autofree char *token = g_strndup (row, lw_token_end (row) - row);

      if (*token != ' ')
        read_token (reader, token, (LwCell){ x, y });
      else if (row > first && !reader->shows_floor)
        read_token (reader, floor, (LwCell){ x, y });
    }
}

/* Takes the blanks off the ends of @rows, and finds the box round the rest. */
static LwCell
measure (GStrv rows, guint *top, gsize *indent)
{
  LwCell size = { 0, 0 };

  *top = G_MAXUINT;
  *indent = G_MAXSIZE;
  for (guint y = 0; rows[y] != NULL; y++)
    if (*g_strchomp (rows[y]) != '\0')
      {
        int length = (int) lw_token_count (rows[y]);

        *top = MIN (*top, y);
        *indent = MIN (*indent, strspn (rows[y], " "));
        size = (LwCell){ MAX (size.x, length), (int) (y - *top) + 1 };
      }
  size.x -= size.y > 0 ? (int) *indent : 0;
  return size;
}

LwStamp *
lw_sketch_read (const char *text, const LwModel *model, GString *unknown, GError **error)
{
  g_autofree char *drawing = find_drawing (text);
  g_auto (GStrv) rows = g_strsplit (drawing, "\n", -1);
  g_autoptr (GHashTable) meanings = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  const char *floor = model->settings.default_floor >= 0
                          ? lw_model_token_for (model, model->settings.default_floor)
                          : NULL;
  Reader reader = { model,
                    NULL,
                    unknown,
                    meanings,
                    strchr (drawing, '@') != NULL,
                    strchr (drawing, '|') != NULL && find_terrain (model, "|") < 0,
                    floor == NULL || strstr (drawing, floor) != NULL };
  guint top;
  gsize indent;
  LwCell size = measure (rows, &top, &indent);

  if (size.x <= 0)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                         _ ("There is no map in the text"));
  else if (MAX (size.x, size.y) > LW_MAX_MAP_SIDE)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                 ngettext ("The text is larger than the limit of %d cell a side",
                           "The text is larger than the limit of %d cells a side", LW_MAX_MAP_SIDE),
                 LW_MAX_MAP_SIDE);
  else
    reader.stamp = lw_stamp_new (size.x, size.y);

  for (int y = 0; reader.stamp != NULL && y < size.y; y++)
    {
      const char *row = rows[top + y];

      for (gsize i = 0; i < indent && *row != '\0'; i++)
        row = lw_token_end (row);
      read_row (&reader, row, y, floor);
    }
  return reader.stamp;
}
