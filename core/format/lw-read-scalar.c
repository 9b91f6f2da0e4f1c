#include "core/base/lw-text.h"
#include "core/format/lw-color-names.h"
#include "core/format/lw-reader.h"

#include <glib/gi18n.h>

void
lw_report_unknown (LwDiagnostics *diagnostics, LwSeverity severity, const LwSpan *span,
                   const char *message, const char *guess)
{
  if (guess != NULL)
    lw_diagnostics_add (diagnostics, severity, span, _ ("%s; did you mean “%s”?"), message, guess);
  else
    lw_diagnostics_add (diagnostics, severity, span, "%s", message);
}

gboolean
lw_parse_number (const char *text, double *number)
{
  char *end;

  *number = g_ascii_strtod (text, &end);
  return end != text && end[strspn (end, " ")] == '\0' && isfinite (*number);
}

gboolean
lw_parse_boolean (const char *text, gboolean *value)
{
  static const char *const words[] = { "false", "true", "no", "yes", "off", "on", NULL };
  int index = lw_keyword_find (words, text);

  if (index >= 0)
    *value = index % 2;
  return index >= 0;
}

const char *
lw_read_text (const LwNode *node, const char *what, LwDiagnostics *diagnostics)
{
  if (node->kind != LW_NODE_SCALAR)
    lw_diagnostics_error (diagnostics, &node->span,
                          _ ("“%s” takes a single value here, not a list or keys"), what);
  else if (node->tag != NULL && *node->tag == '!')
    lw_diagnostics_error (diagnostics, &node->span,
                          _ ("YAML took “%s” for a tag, so “%s” lost it; put the value in quotes"),
                          node->tag, what);
  else if (*node->text == '\0')
    lw_diagnostics_error (
        diagnostics, &node->span,
        _ ("“%s” has no value; one that starts with “#”, “>” or “|” needs quotes, or YAML swallows it"),
        what);
  else
    return node->text;
  return NULL;
}

gboolean
lw_read_choice (const LwNode *node, const char *what, const char *const *choices, int *choice,
                LwDiagnostics *diagnostics)
{
  const char *text = lw_read_text (node, what, diagnostics);
  g_autofree char *message = NULL;
  g_autofree char *all = NULL;
  LwGuess guess = { text };

  if (text == NULL)
    return FALSE;
  if (lw_keyword_find (choices, text) >= 0)
    {
      *choice = lw_keyword_find (choices, text);
      return TRUE;
    }

  for (int i = 0; choices[i] != NULL; i++)
    lw_guess_offer (&guess, choices[i]);
  all = g_strjoinv (", ", (char **) choices);
  if (guess.best != NULL)
    message = g_strdup_printf (_ ("unknown value “%s” for “%s”"), text, what);
  else
    message = g_strdup_printf (_ ("unknown value “%s” for “%s”; use one of: %s"), text, what, all);
  lw_report_unknown (diagnostics, LW_SEVERITY_ERROR, &node->span, message, guess.best);
  return FALSE;
}

static gboolean
read_number (LwReader *reader, const LwNode *node, const LwKey *key, double *number)
{
  g_autofree char *least = NULL;
  g_autofree char *most = NULL;

  if (!lw_parse_number (node->text, number))
    {
      if (g_ascii_isdigit (*node->text) && strchr (node->text, ',') != NULL)
        lw_diagnostics_error (
            reader->diagnostics, &node->span,
            _ ("“%s” has a comma; write the number for “%s” with a decimal point and no commas"),
            node->text, key->name);
      else
        lw_diagnostics_error (reader->diagnostics, &node->span,
                              _ ("“%s” must be a number, not “%s”"), key->name, node->text);
      return FALSE;
    }
  if (key->type != LW_KEY_REAL && *number != floor (*number))
    {
      lw_diagnostics_error (reader->diagnostics, &node->span,
                            _ ("“%s” must be a whole number, not %s"), key->name, node->text);
      return FALSE;
    }
  if (*number >= (double) key->least && *number <= (double) key->most)
    return TRUE;

  least = g_strdup_printf ("%" G_GINT64_FORMAT, key->least);
  most = g_strdup_printf ("%" G_GINT64_FORMAT, key->most);
  lw_diagnostics_error (reader->diagnostics, &node->span, _ ("“%s” must be from %s to %s, not %s"),
                        key->name, least, most, node->text);
  return FALSE;
}

static gboolean
store_number (LwReader *reader, const LwNode *node, const LwKey *key, gpointer value)
{
  double number;

  if (!read_number (reader, node, key, &number))
    return FALSE;

  if (key->type == LW_KEY_REAL)
    *(double *) value = number;
  else if (key->type == LW_KEY_INT64)
    *(gint64 *) value = (gint64) number;
  else
    *(int *) value = (int) number;
  return TRUE;
}

static gboolean
read_color (LwReader *reader, const LwNode *node, LwColor *color)
{
  LwColor named = lw_color_from_string (node->text);
  g_autofree char *message = NULL;
  LwGuess guess = { node->text };

  if (named != LW_NO_COLOR)
    {
      *color = named;
      return TRUE;
    }
  for (gsize i = 0; lw_named_colors[i].name != NULL; i++)
    lw_guess_offer (&guess, lw_named_colors[i].name);

  message = g_strdup_printf (_ ("unknown colour “%s” (use a name such as green, or \"#rrggbb\")"),
                             node->text);
  lw_report_unknown (reader->diagnostics, LW_SEVERITY_ERROR, &node->span, message, guess.best);
  return FALSE;
}

static gboolean
read_token (LwReader *reader, const LwNode *node, const LwKey *key, const char **token)
{
  g_autofree char *composed = g_utf8_normalize (node->text, -1, G_NORMALIZE_NFC);

  if (*lw_token_end (composed) != '\0' || g_unichar_iscntrl (g_utf8_get_char (composed)))
    {
      lw_diagnostics_error (reader->diagnostics, &node->span,
                            _ ("“%s” must be one character, not “%s”"), key->name, node->text);
      return FALSE;
    }
  *token = lw_arena_strdup (reader->arena, composed);
  return TRUE;
}

static gboolean
read_cell (LwReader *reader, const LwNode *node, const LwKey *key, LwCell *cell)
{
  const LwKey coordinate = { key->name, LW_KEY_INT, .least = G_MININT, .most = G_MAXINT };
  const LwLevel *level = &reader->model->level;
  LwCell at;

  if (node->kind != LW_NODE_SEQUENCE || node->children.len != 2)
    {
      lw_diagnostics_error (reader->diagnostics, &node->span,
                            _ ("“%s” must be a cell, written as [x, y]"), key->name);
      return FALSE;
    }
  if (!lw_read_scalar (reader, lw_node_item (node, 0), &coordinate, &at.x)
      || !lw_read_scalar (reader, lw_node_item (node, 1), &coordinate, &at.y))
    return FALSE;

  /* Without a map there is nothing to stand on, and that is reported once, elsewhere. */
  if (!lw_model_has_map (reader->model))
    return FALSE;
  if (!lw_cell_within (at, level->width, level->height))
    {
      lw_diagnostics_error (reader->diagnostics, &node->span,
                            _ ("%d,%d is off the map, which runs from 0,0 to %d,%d"), at.x, at.y,
                            level->width - 1, level->height - 1);
      return FALSE;
    }
  *cell = at;
  return TRUE;
}

static gboolean
read_text_value (LwReader *reader, const LwNode *node, const LwKey *key, gpointer value)
{
  g_autofree char *text = NULL;
  int index;

  switch (key->type)
    {
    case LW_KEY_TEXT:
      text = g_utf8_normalize (node->text, -1, G_NORMALIZE_NFC);
      *(const char **) value = lw_arena_strdup (reader->arena, g_strchomp (text));
      return TRUE;
    case LW_KEY_WORD:
      text = lw_name_fold (node->text);
      *(int *) value = lw_reader_intern (reader, text);
      return TRUE;
    case LW_KEY_REFERENCE:
      index = lw_reader_resolve (reader, key->kind, node->text, &node->span);
      if (index >= 0)
        *(int *) value = index;
      return index >= 0;
    case LW_KEY_BOOLEAN:
      if (lw_parse_boolean (node->text, value))
        return TRUE;
      lw_diagnostics_error (reader->diagnostics, &node->span,
                            _ ("“%s” must be true or false, not “%s”"), key->name, node->text);
      return FALSE;
    case LW_KEY_DICE:
      if (lw_dice_spec_parse (node->text, value))
        return TRUE;
      lw_diagnostics_error (reader->diagnostics, &node->span,
                            _ ("“%s” must be dice such as 3, 2d4, 1d6+1 or 1d(strength), not “%s”"),
                            key->name, node->text);
      return FALSE;
    case LW_KEY_TOKEN:
      return read_token (reader, node, key, value);
    case LW_KEY_COLOR:
      return read_color (reader, node, value);
    case LW_KEY_CHOICE:
      return lw_read_choice (node, key->name, key->choices, value, reader->diagnostics);
    default:
      return store_number (reader, node, key, value);
    }
}

/* Whether @node says "nothing" for a key that can do without a value. */
static gboolean
is_left_out (const LwNode *node, const LwKey *key)
{
  if (key->required || key->is_list || node->tag != NULL)
    return FALSE;
  if (key->type == LW_KEY_TEXT)
    return node->kind == LW_NODE_SCALAR && *node->text == '\0';
  return key->type == LW_KEY_CELL && lw_node_is_null (node);
}

gboolean
lw_read_scalar (LwReader *reader, const LwNode *node, const LwKey *key, gpointer value)
{
  if (is_left_out (node, key))
    return TRUE;
  if (key->type == LW_KEY_CELL)
    return read_cell (reader, node, key, value);
  return lw_read_text (node, key->name, reader->diagnostics) != NULL
         && read_text_value (reader, node, key, value);
}
