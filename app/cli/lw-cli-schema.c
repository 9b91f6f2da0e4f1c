#include "app/cli/lw-cli.h"

#include "core/format/lw-json-schema.h"

LwExit
lw_cli_schema (const LwCommand *command, GStrv *arguments)
{
  const GOptionEntry options[] = { { NULL } };
  g_autofree char *schema = NULL;

  if (!lw_cli_parse (command, options, arguments, 0, 0))
    return LW_EXIT_USAGE;
  schema = lw_json_schema_to_string ();
  lw_cli_print_line (schema, NULL);
  return LW_EXIT_FINE;
}
