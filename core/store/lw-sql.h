/* Statements on a library's connection; private to the store. The first failure is kept, and all
 * later calls do nothing, so a job is written straight through and checked once, as it ends. */
#pragma once

#include "core/store/lw-library.h"

#include <sqlite3.h>

struct _LwLibrary
{
  sqlite3 *db;
  char *name; /* of its file, for messages */
  GError *failure;
};

/* A parameter. Texts and bytes are borrowed for as long as the statement runs. */
typedef struct
{
  int type; /* SQLITE_INTEGER, SQLITE_TEXT or SQLITE_BLOB; 0 ends a list */
  gint64 number;
  const char *text; /* NULL for SQL's NULL */
  GBytes *bytes;
} LwSqlValue;

/* clang-format off */
#define LW_SQL_INT(value) { .type = SQLITE_INTEGER, .number = (value) }
#define LW_SQL_TEXT(value) { .type = SQLITE_TEXT, .text = (value) }
#define LW_SQL_BLOB(value) { .type = SQLITE_BLOB, .bytes = (value) }
#define LW_SQL_VALUES(...) ((const LwSqlValue[]){ __VA_ARGS__, { 0 } })
/* clang-format on */

/* NULL after a failure, which the functions below accept. @values may be NULL. */
sqlite3_stmt *lw_sql_prepare (LwLibrary *library, const char *sql, const LwSqlValue *values);

/* TRUE while there is a row. A statement that is done can be bound and stepped again. */
gboolean lw_sql_step (LwLibrary *library, sqlite3_stmt *statement);

/* Runs a prepared statement to its end. Returns the first number that it gave, or 0. */
gint64 lw_sql_rerun (LwLibrary *library, sqlite3_stmt *statement, const LwSqlValue *values);

/* The same for a statement that is used once. */
gint64 lw_sql_run (LwLibrary *library, const char *sql, const LwSqlValue *values);

/* A new copy of a column's text, as valid UTF-8. NULL for SQL's NULL. */
char *lw_sql_dup_text (sqlite3_stmt *row, int column);

/* The first column of every row. */
GStrv lw_sql_list_texts (LwLibrary *library, const char *sql, const LwSqlValue *values);

/* Runs any number of statements that take no parameters. */
void lw_sql_script (LwLibrary *library, const char *sql);

/* Records a failure, unless there is one already. @format is a sentence that names the file. */
void lw_sql_fail (LwLibrary *library, GIOErrorEnum code, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

/* The same for a result code of SQLite's, which is ignored if it means success. */
void lw_sql_check (LwLibrary *library, int result);

/* Commits any open transaction; or, after a failure, rolls it back and hands the failure over. */
gboolean lw_sql_finish (LwLibrary *library, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (sqlite3_stmt, sqlite3_finalize)
