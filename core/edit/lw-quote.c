#include "core/edit/lw-quote.h"

#include "core/edit/lw-splice.h"
#include "core/format/lw-yaml.h"

#include "core/base/lw-text.h"

#define SAFE_MARKS " _-<>=!"

/* Harmless too, but a new value reads better with quotes around them. */
#define TOLERATED_MARKS SAFE_MARKS ".'/+()%;"

static gboolean
can_be_bare (const char *text, const char *marks)
{
  static const char *const not_texts[] = { "null", "true", "false", "yes", "no",
                                           "on",   "off",  "y",     "n",   NULL };

  if (!g_unichar_isalpha (g_utf8_get_char (text)) || g_str_has_suffix (text, " ")
      || lw_keyword_find (not_texts, text) >= 0)
    return FALSE;

  for (const char *place = text; *place != '\0'; place = g_utf8_next_char (place))
    if (!g_unichar_isalnum (g_utf8_get_char (place)) && strchr (marks, *place) == NULL)
      return FALSE;
  return TRUE;
}

char *
lw_quote (const char *text)
{
  return can_be_bare (text, SAFE_MARKS) ? g_strdup (text) : lw_quote_always (text);
}

char *
lw_quote_always (const char *text)
{
  GString *quoted = g_string_new ("\"");

  for (const char *place = text; *place != '\0'; place = g_utf8_next_char (place))
    {
      gunichar character = g_utf8_get_char (place);

      if (character == '"' || character == '\\')
        g_string_append_printf (quoted, "\\%c", *place);
      else if (character == '\n')
        g_string_append (quoted, "\\n");
      else if (character == ' ' || g_unichar_isgraph (character))
        g_string_append_unichar (quoted, character);
      else
        g_string_append_printf (quoted, character > G_MAXUINT16 ? "\\U%08x" : "\\u%04x", character);
    }
  return g_string_free (g_string_append_c (quoted, '"'), FALSE);
}

static gboolean
needs_escapes (const char *text)
{
  for (; *text != '\0'; text = g_utf8_next_char (text))
    if (*text != ' ' && !g_unichar_isgraph (g_utf8_get_char (text)))
      return TRUE;
  return FALSE;
}

char *
lw_quote_like (const char *text, char first)
{
  if (first == '\'' && !needs_escapes (text))
    {
      g_autoptr (GString) doubled = g_string_new (text);

      g_string_replace (doubled, "'", "''", 0);
      return g_strconcat ("'", doubled->str, "'", NULL);
    }
  if (first != '"' && first != '\''
      && (can_be_bare (text, TOLERATED_MARKS)
          || g_regex_match_simple ("^\\d+d\\d+([-+]\\d+)?\\z", text, 0, 0)))
    return g_strdup (text);
  return lw_quote_always (text);
}

char *
lw_unquote (const char *scalar)
{
  g_autoptr (LwDiagnostics) ignored = lw_diagnostics_new ();
  g_autoptr (GBytes) text = lw_text_take (g_string_new (scalar));
  g_autoptr (LwYaml) yaml = lw_yaml_parse ("", text, ignored);

  return g_strdup (yaml->root->text);
}
