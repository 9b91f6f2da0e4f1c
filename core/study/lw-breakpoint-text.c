/* Breakpoints in words, and as a key file with a group for each. */
#include "core/study/lw-breakpoint.h"

#include "core/base/lw-text.h"

#include <glib/gi18n.h>

#define FILE_GROUP "breakpoints"
#define FILE_VERSION 1

static const char *const kind_names[LW_N_BREAKS + 1] = { "rule", "refusal", "cell", "death",
                                                         "clauses" };

static char *
describe_clauses (const GPtrArray *clauses)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < clauses->len; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? ", " : "", (char *) clauses->pdata[i]);
  return clauses->len > 0 ? g_strdup_printf (_ ("A decision with %s"), text->str)
                          : g_strdup (_ ("Any decision"));
}

char *
lw_breakpoint_describe (const LwBreakpoint *point)
{
  if (point->kind == LW_BREAK_RULE)
    return g_strdup_printf (_ ("“%s” fires in %s"), point->rule, point->rule_set);
  if (point->kind == LW_BREAK_CELL)
    return g_strdup_printf (_ ("Cell %d,%d is entered"), point->cell.x, point->cell.y);
  if (point->kind == LW_BREAK_CLAUSES)
    return describe_clauses (point->clauses);
  return g_strdup (point->kind == LW_BREAK_DEATH ? _ ("A death") : _ ("A step is refused"));
}

static void
write_string (GKeyFile *file, const char *group, const char *key, const char *value)
{
  if (value != NULL)
    g_key_file_set_string (file, group, key, value);
}

char *
lw_breakpoints_to_text (const GPtrArray *points)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();

  g_key_file_set_integer (file, FILE_GROUP, "version", FILE_VERSION);
  for (guint i = 0; i < points->len; i++)
    {
      const LwBreakpoint *point = points->pdata[i];
      g_autofree char *group = g_strdup_printf ("%u", i + 1);

      write_string (file, group, "kind", kind_names[point->kind]);
      g_key_file_set_boolean (file, group, "enabled", point->enabled);
      write_string (file, group, "actor", point->actor);
      write_string (file, group, "rule_set", point->rule_set);
      write_string (file, group, "rule", point->rule);
      write_string (file, group, "floor", point->floor);
      if (point->kind == LW_BREAK_CELL)
        g_key_file_set_integer_list (file, group, "cell", (int[]){ point->cell.x, point->cell.y },
                                     2);
      if (point->clauses->len > 0)
        g_key_file_set_string_list (file, group, "clauses",
                                    (const char *const *) point->clauses->pdata,
                                    point->clauses->len);
    }
  return g_key_file_to_data (file, NULL, NULL);
}

static LwBreakpoint *
read_point (GKeyFile *file, const char *group)
{
  g_autofree char *name = g_key_file_get_string (file, group, "kind", NULL);
  int kind = name != NULL ? lw_keyword_find (kind_names, name) : -1;
  g_auto (GStrv) clauses = g_key_file_get_string_list (file, group, "clauses", NULL, NULL);
  gsize n_numbers = 0;
  g_autofree int *cell = g_key_file_get_integer_list (file, group, "cell", &n_numbers, NULL);
  gboolean has_cell = cell != NULL && n_numbers == 2 && cell[0] >= 0 && cell[1] >= 0;
  g_autoptr (LwBreakpoint) point = lw_breakpoint_new (MAX (kind, 0));

  point->enabled = g_key_file_get_boolean (file, group, "enabled", NULL);
  point->actor = g_key_file_get_string (file, group, "actor", NULL);
  point->rule_set = g_key_file_get_string (file, group, "rule_set", NULL);
  point->rule = g_key_file_get_string (file, group, "rule", NULL);
  point->floor = g_key_file_get_string (file, group, "floor", NULL);
  if (has_cell)
    point->cell = (LwCell){ cell[0], cell[1] };
  for (guint i = 0; clauses != NULL && clauses[i] != NULL; i++)
    g_ptr_array_add (point->clauses, g_strdup (clauses[i]));
  if (kind < 0 || (kind == LW_BREAK_RULE && (point->rule_set == NULL || point->rule == NULL))
      || (kind == LW_BREAK_CELL && (point->floor == NULL || !has_cell)))
    return NULL;
  return g_steal_pointer (&point);
}

GPtrArray *
lw_breakpoints_from_text (const char *text, GError **error)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autoptr (GPtrArray)
      points = g_ptr_array_new_with_free_func ((GDestroyNotify) lw_breakpoint_unref);
  g_auto (GStrv) groups = NULL;

  if (!g_key_file_load_from_data (file, text, -1, G_KEY_FILE_NONE, error))
    return NULL;
  if (g_key_file_get_integer (file, FILE_GROUP, "version", NULL) != FILE_VERSION)
    {
      g_set_error_literal (error, G_KEY_FILE_ERROR, G_KEY_FILE_ERROR_INVALID_VALUE,
                           _ ("It was not written by this version of Lurkwright"));
      return NULL;
    }
  g_key_file_remove_group (file, FILE_GROUP, NULL);
  groups = g_key_file_get_groups (file, NULL);
  for (guint i = 0; groups[i] != NULL; i++)
    {
      LwBreakpoint *point = read_point (file, groups[i]);

      if (point == NULL)
        {
          g_set_error (error, G_KEY_FILE_ERROR, G_KEY_FILE_ERROR_INVALID_VALUE,
                       _ ("Breakpoint “%s” is damaged"), groups[i]);
          return NULL;
        }
      g_ptr_array_add (points, point);
    }
  return g_steal_pointer (&points);
}
