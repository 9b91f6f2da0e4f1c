#include "core/edit/lw-quote.h"

#include "core/base/lw-text.h"

static gboolean
can_be_bare (const char *text)
{
  static const char *const not_texts[] = { "null", "true", "false", "yes", "no",
                                           "on",   "off",  "y",     "n",   NULL };

  if (!g_unichar_isalpha (g_utf8_get_char (text)) || g_str_has_suffix (text, " ")
      || lw_keyword_find (not_texts, text) >= 0)
    return FALSE;

  for (const char *place = text; *place != '\0'; place = g_utf8_next_char (place))
    if (!g_unichar_isalnum (g_utf8_get_char (place)) && strchr (" _-<>=!", *place) == NULL)
      return FALSE;
  return TRUE;
}

char *
lw_quote (const char *text)
{
  return can_be_bare (text) ? g_strdup (text) : lw_quote_always (text);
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

char *
lw_quote_like (const char *text, char first)
{
  g_autofree char *doubled = lw_quote_always (text);

  if (first == '\'' && strpbrk (doubled, "\\'") == NULL)
    return g_strconcat ("'", text, "'", NULL);
  return first == '"' || first == '\'' ? g_steal_pointer (&doubled) : lw_quote (text);
}
