#include "config.h"

#include "app/common/lw-language.h"

#include <glib/gi18n.h>
#include <locale.h>

void
lw_language_init (void)
{
  const char *folder = g_getenv ("TEXTDOMAINDIR");

  (void) setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, folder != NULL ? folder : LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
