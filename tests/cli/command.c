#include "tests/cli/command.h"

#include "tests/scratch.h"

#include <glib/gstdio.h>

char *
work_path (const char *name)
{
  return g_build_filename (scratch_folder (), "work", name, NULL);
}

void
work_write (const char *name, const char *text)
{
  g_autofree char *path = work_path (name);
  g_autofree char *folder = g_path_get_dirname (path);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_assert_true (
      g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0600, NULL));
}

Result *
command_run (const char *line)
{
  g_autofree char *folder = work_path (NULL);
  g_autofree char *data = g_build_filename (scratch_folder (), "data", NULL);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) environment = g_get_environ ();
  g_auto (GStrv) words = NULL;
  g_auto (GStrv) arguments = NULL;
  g_autoptr (GError) error = NULL;
  Result *result = g_new0 (Result, 1);
  guint first = 0;
  int status;

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  environment = g_environ_setenv (environment, "HOME", scratch_folder (), TRUE);
  environment = g_environ_setenv (environment, "XDG_DATA_HOME", data, TRUE);
  g_strv_builder_add (builder,
                      g_test_get_filename (G_TEST_BUILT, "..", "app", "lurkwright-cli", NULL));
  if (g_shell_parse_argv (line, NULL, &words, NULL))
    {
      for (; strchr (words[first], '=') != NULL; first++)
        {
          g_auto (GStrv) pair = g_strsplit (words[first], "=", 2);

          environment = g_environ_setenv (environment, pair[0], pair[1], TRUE);
        }
      g_strv_builder_addv (builder, (const char **) words + first);
    }
  arguments = g_strv_builder_end (builder);

  g_spawn_sync (folder, arguments, environment, G_SPAWN_DEFAULT, NULL, NULL, &result->out,
                &result->err, &status, &error);
  g_assert_no_error (error);
  if (!g_spawn_check_wait_status (status, &error))
    result->status = error->domain == G_SPAWN_EXIT_ERROR ? error->code : -1;
  return result;
}

void
result_free (Result *result)
{
  g_free (result->out);
  g_free (result->err);
  g_free (result);
}

static gboolean
holds (const char *stream, const char *fragment)
{
  return fragment != NULL ? strstr (stream, fragment) != NULL : *stream == '\0';
}

void
assert_command (const char *line, int status, const char *out, const char *err)
{
  g_autoptr (Result) result = command_run (line);

  if (result->status != status || !holds (result->out, out) || !holds (result->err, err))
    g_test_fail_printf ("“%s” ended with %d, printed “%s” and complained “%s”", line,
                        result->status, result->out, result->err);
}

GPtrArray *
command_records (const char *line)
{
  g_autoptr (Result) result = command_run (line);
  g_auto (GStrv) lines = g_strsplit (result->out, "\n", -1);
  GPtrArray *records = g_ptr_array_new_with_free_func ((GDestroyNotify) json_node_unref);

  if (result->status != 0)
    g_error ("“%s” ended with %d: %s", line, result->status, result->err);
  for (guint i = 0; lines[i] != NULL && lines[i + 1] != NULL; i++)
    {
      JsonNode *record = json_from_string (lines[i], NULL);

      g_assert_true (record != NULL && JSON_NODE_HOLDS_OBJECT (record));
      g_ptr_array_add (records, record);
    }
  return records;
}

JsonNode *
find_record (GPtrArray *records, const char *type, guint index)
{
  for (guint i = 0; i < records->len; i++)
    if (g_str_equal (
            json_object_get_string_member (json_node_get_object (records->pdata[i]), "type"), type)
        && index-- == 0)
      return records->pdata[i];
  g_error ("too few records of type “%s”", type);
}

void
assert_json (JsonNode *record, const char *path, const char *json)
{
  g_autoptr (JsonNode) matches = json_path_query (path, record, NULL);
  g_autofree char *found = json_to_string (matches, FALSE);
  g_autofree char *wanted = g_strconcat ("[", json, "]", NULL);

  if (!g_str_equal (g_strdelimit (found, "\"", '\''), g_strdelimit (wanted, "\"", '\'')))
    g_test_fail_printf ("%s is %s, not %s", path, found, wanted);
}
