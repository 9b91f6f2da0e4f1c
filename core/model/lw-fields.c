#include "core/model/lw-fields.h"

#include <glib/gi18n.h>

const LwFieldInfo lw_fields[LW_N_FIELDS] = {
#define X(id, name, type, is_list, help) { #name, LW_FIELD_TYPE_##type, is_list, help },
  LW_FIELDS (X)
#undef X
};

const char *const lw_test_signs[LW_N_TESTS] = { NULL, NULL, "<", "<=", "==", "!=", ">=", ">" };

int
lw_field_find (const char *name)
{
  for (int field = 0; field < LW_N_FIELDS; field++)
    if (g_ascii_strcasecmp (lw_fields[field].name, name) == 0)
      return field;
  return -1;
}

char *
lw_clause_format (const char *field, LwTest test, const char *operand)
{
  if (lw_test_signs[test] != NULL)
    return g_strdup_printf ("%s %s %s", field, lw_test_signs[test], operand);
  return g_strconcat (test == LW_TEST_NOT_SET ? "not " : "", field, NULL);
}
