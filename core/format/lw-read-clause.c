/* A clause is `flag`, `not flag` or `field OP value`. */
#include "core/base/lw-text.h"
#include "core/format/lw-reader.h"

#include <glib/gi18n.h>

#define SIGN_CHARACTERS "<>=!"

static int
find_field (LwReader *reader, const char *name, const LwSpan *span)
{
  g_autofree char *message = NULL;
  LwGuess guess = { name };
  int field = lw_field_find (name);

  if (field >= 0)
    return field;

  for (int i = 0; i < LW_N_FIELDS; i++)
    lw_guess_offer (&guess, lw_fields[i].name);
  if (guess.best == NULL && strpbrk (name, " +-*/|&") != NULL)
    message = g_strdup_printf (
        _ ("“%s” is no field; a clause is “flag”, “not flag” or “field < value”, with no arithmetic, AND or OR"),
        name);
  else
    message = g_strdup_printf (_ ("unknown percept field “%s”"), name);
  lw_report_unknown (reader->diagnostics, LW_SEVERITY_ERROR, span, message, guess.best);
  return -1;
}

static LwFieldType
compared_type (LwFieldId field)
{
  return lw_field_compared_type (&lw_fields[field]);
}

static gboolean
read_name_operand (LwReader *reader, char *operand, LwClause *clause)
{
  LwKind kind = compared_type (clause->field) == LW_FIELD_TYPE_TERRAIN ? LW_KIND_TERRAIN
                                                                       : LW_KIND_RULE_SET;
  gsize length = strlen (operand);
  const LwDefinition *definition;
  int index;

  if (length > 2 && strchr ("'\"", *operand) != NULL && operand[length - 1] == *operand)
    {
      operand[length - 1] = '\0';
      operand++;
    }
  index = lw_reader_resolve (reader, kind, operand, &clause->origin);
  if (index < 0)
    return FALSE;

  definition = lw_model_definition (reader->model, kind, index);
  clause->literal = definition->symbol;
  clause->operand = definition->name;
  g_array_index (reader->mentions, LwMention, reader->mentions->len - 1).clause = lw_arena_copy (
      reader->arena, clause, 1, sizeof *clause);
  return TRUE;
}

static gboolean
read_literal (LwReader *reader, const char *operand, LwClause *clause)
{
  LwFieldType type = compared_type (clause->field);
  g_autofree char *text = NULL;
  gboolean flag;
  double number;

  if (type == LW_FIELD_TYPE_FLAG && lw_parse_boolean (operand, &flag))
    {
      clause->literal = flag;
      clause->operand = flag ? "true" : "false";
      return TRUE;
    }
  if (type != LW_FIELD_TYPE_NUMBER || !lw_parse_number (operand, &number)
      || number != floor (number) || fabs (number) > (double) LW_MAX_SEED)
    return FALSE;

  clause->literal = (LwValue) number;
  text = g_strdup_printf ("%" G_GINT64_FORMAT, clause->literal);
  clause->operand = lw_arena_strdup (reader->arena, text);
  return TRUE;
}

static gboolean
read_operand (LwReader *reader, char *operand, LwClause *clause)
{
  LwFieldType type = compared_type (clause->field);
  const char *name = lw_fields[clause->field].name;

  if (type != LW_FIELD_TYPE_NUMBER && clause->test != LW_TEST_EQUAL
      && clause->test != LW_TEST_NOT_EQUAL)
    {
      lw_diagnostics_error (reader->diagnostics, &clause->origin,
                            _ ("“%s” is no number; compare it with == or !="), name);
      return FALSE;
    }
  if (lw_field_type_is_name (type))
    return read_name_operand (reader, operand, clause);
  if (read_literal (reader, operand, clause))
    return TRUE;

  if (g_ascii_isalpha (*operand))
    {
      clause->other = find_field (reader, operand, &clause->origin);
      if (clause->other < 0)
        return FALSE;
      clause->operand = lw_fields[clause->other].name;
      if (compared_type (clause->other) == type)
        return TRUE;
    }
  if (type == LW_FIELD_TYPE_NUMBER)
    lw_diagnostics_error (
        reader->diagnostics, &clause->origin,
        _ ("“%s” compares with one whole number or a field that holds one, not with “%s”"), name,
        operand);
  else
    lw_diagnostics_error (reader->diagnostics, &clause->origin,
                          _ ("“%s” compares with a field of the same kind, not with “%s”"), name,
                          operand);
  return FALSE;
}

static gboolean
read_comparison (LwReader *reader, char *text, LwClause *clause)
{
  char *sign_start = strpbrk (text, SIGN_CHARACTERS);
  char *operand = sign_start + strspn (sign_start, SIGN_CHARACTERS);
  g_autofree char *sign = g_strndup (sign_start, operand - sign_start);
  int field;

  for (clause->test = LW_TEST_LESS; clause->test < LW_N_TESTS; clause->test++)
    if (g_str_equal (lw_test_signs[clause->test], sign))
      break;
  if (clause->test == LW_N_TESTS)
    {
      lw_diagnostics_error (
          reader->diagnostics, &clause->origin,
          _ ("unknown comparison “%s”; use one of < <= == != >= >, or “not” before a flag"), sign);
      return FALSE;
    }

  *sign_start = '\0';
  field = find_field (reader, g_strstrip (text), &clause->origin);
  clause->field = MAX (field, 0);
  return field >= 0 && read_operand (reader, g_strstrip (operand), clause);
}

gboolean
lw_read_clause (LwReader *reader, const LwNode *node, LwClause *clause)
{
  g_autofree char *text = NULL;
  char *name;
  int field;

  if (node->tag != NULL && *node->tag == '!')
    {
      lw_diagnostics_error (reader->diagnostics, &node->span,
                            _ ("YAML took “%s” for a tag, so the clause is lost; write “not %s”"),
                            node->tag, node->tag + 1);
      return FALSE;
    }
  if (lw_read_text (node, "when", reader->diagnostics) == NULL)
    return FALSE;

  *clause = (LwClause){ .origin = lw_reader_origin (reader, node), .other = -1, .operand = "" };
  text = g_strdup (node->text);
  if (strpbrk (text, SIGN_CHARACTERS) != NULL)
    return read_comparison (reader, text, clause);

  name = g_strstrip (text);
  if (g_ascii_strncasecmp (name, "not ", strlen ("not ")) == 0)
    {
      clause->test = LW_TEST_NOT_SET;
      name = g_strchug (name + strlen ("not "));
    }
  field = find_field (reader, name, &node->span);
  clause->field = MAX (field, 0);
  return field >= 0;
}
