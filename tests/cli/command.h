/* Runs the real lurkwright-cli, in a folder and with a home that each test has to itself.
 * The user's data folder is "../data" from there. */
#pragma once

#include <json-glib/json-glib.h>

typedef struct
{
  int status;
  char *out, *err;
} Result;

/* The absolute path of @name in the folder where commands run. */
char *work_path (const char *name);
void work_write (const char *name, const char *text);

/* @line is split as a shell would split it. Leading NAME=VALUE words set the environment. */
Result *command_run (const char *line);
void result_free (Result *result);

/* Runs @line, which must end with @status. Each stream must hold its fragment, be empty if that
 * is NULL, or be anything if it is "". */
void assert_command (const char *line, int status, const char *out, const char *err);

/* What @line prints, one JsonNode for each line. It must succeed. */
GPtrArray *command_records (const char *line);

/* The record of this @type that comes after @index others like it, which must exist. */
JsonNode *find_record (GPtrArray *records, const char *type, guint index);

/* Checks the value at a JSONPath such as "$.action.by". @json may have ' in place of ". */
void assert_json (JsonNode *record, const char *path, const char *json);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Result, result_free)
