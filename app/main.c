#include "app/common/lw-language.h"
#include "ui/shell/lw-application.h"

int
main (int argc, char **argv)
{
  g_autoptr (LwApplication) application = NULL;

  lw_language_init ();
  application = lw_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
