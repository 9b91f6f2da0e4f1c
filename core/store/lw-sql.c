#include "core/store/lw-sql.h"

#include <glib/gi18n.h>

void
lw_sql_fail (LwLibrary *library, GIOErrorEnum code, const char *format, ...)
{
  va_list arguments;

  if (library->failure != NULL)
    return;

  va_start (arguments, format);
  library->failure = g_error_new_valist (G_IO_ERROR, (int) code, format, arguments);
  va_end (arguments);
}

static const char *
describe (LwLibrary *library, int result)
{
  int system_error = sqlite3_system_errno (library->db);

  if ((result == SQLITE_CANTOPEN || result == SQLITE_IOERR) && system_error != 0)
    return g_strerror (system_error);
  return sqlite3_errstr (result);
}

void
lw_sql_check (LwLibrary *library, int result)
{
  const char *name = library->name;

  switch (result)
    {
    case SQLITE_OK:
    case SQLITE_ROW:
    case SQLITE_DONE:
      break;
    case SQLITE_BUSY:
      lw_sql_fail (library, G_IO_ERROR_BUSY, _ ("The library “%s” is locked by another program"),
                   name);
      break;
    case SQLITE_READONLY:
      lw_sql_fail (library, G_IO_ERROR_READ_ONLY, _ ("The library “%s” or its folder is read-only"),
                   name);
      break;
    case SQLITE_INTERRUPT:
      lw_sql_fail (library, G_IO_ERROR_CANCELLED, _ ("Reading the library “%s” was cancelled"),
                   name);
      break;
    case SQLITE_FULL:
      lw_sql_fail (library, G_IO_ERROR_NO_SPACE,
                   _ ("There is no room on the disk for the library “%s”"), name);
      break;
    /* The statements are fixed, so one that is in error has met tables that are not as they were.
     */
    case SQLITE_ERROR:
    case SQLITE_CONSTRAINT:
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
      lw_sql_fail (library, G_IO_ERROR_INVALID_DATA, _ ("The library “%s” is damaged"), name);
      break;
    default:
      lw_sql_fail (library, G_IO_ERROR_FAILED, _ ("The library “%s” cannot be used: %s"), name,
                   describe (library, result));
    }
}

static int
bind_value (sqlite3_stmt *statement, int index, const LwSqlValue *value)
{
  gsize size;
  gconstpointer data;

  if (value->type == SQLITE_INTEGER)
    return sqlite3_bind_int64 (statement, index, value->number);
  if (value->type == SQLITE_TEXT)
    return sqlite3_bind_text (statement, index, value->text, -1, SQLITE_STATIC);

  /* Empty bytes have no address, which SQLite would take for NULL. */
  data = g_bytes_get_data (value->bytes, &size);
  return sqlite3_bind_blob64 (statement, index, size > 0 ? data : "", size, SQLITE_STATIC);
}

static void
bind_values (LwLibrary *library, sqlite3_stmt *statement, const LwSqlValue *values)
{
  for (int i = 0; library->failure == NULL && values != NULL && values[i].type != 0; i++)
    lw_sql_check (library, bind_value (statement, i + 1, &values[i]));
}

sqlite3_stmt *
lw_sql_prepare (LwLibrary *library, const char *sql, const LwSqlValue *values)
{
  sqlite3_stmt *statement = NULL;

  if (library->failure == NULL)
    lw_sql_check (library, sqlite3_prepare_v2 (library->db, sql, -1, &statement, NULL));
  bind_values (library, statement, values);
  return statement;
}

gboolean
lw_sql_step (LwLibrary *library, sqlite3_stmt *statement)
{
  int result;

  if (library->failure != NULL)
    return FALSE;

  result = sqlite3_step (statement);
  if (result == SQLITE_ROW)
    return TRUE;

  lw_sql_check (library, result);
  sqlite3_reset (statement);
  return FALSE;
}

gint64
lw_sql_rerun (LwLibrary *library, sqlite3_stmt *statement, const LwSqlValue *values)
{
  gint64 first = 0;

  bind_values (library, statement, values);
  for (guint row = 0; lw_sql_step (library, statement); row++)
    if (row == 0)
      first = sqlite3_column_int64 (statement, 0);
  return first;
}

gint64
lw_sql_run (LwLibrary *library, const char *sql, const LwSqlValue *values)
{
  g_autoptr (sqlite3_stmt) statement = lw_sql_prepare (library, sql, values);

  return lw_sql_rerun (library, statement, NULL);
}

char *
lw_sql_dup_text (sqlite3_stmt *row, int column)
{
  const char *text = (const char *) sqlite3_column_text (row, column);

  return text != NULL ? g_utf8_make_valid (text, -1) : NULL;
}

GStrv
lw_sql_list_texts (LwLibrary *library, const char *sql, const LwSqlValue *values)
{
  g_autoptr (sqlite3_stmt) rows = lw_sql_prepare (library, sql, values);
  g_autoptr (GStrvBuilder) texts = g_strv_builder_new ();

  while (lw_sql_step (library, rows))
    {
      g_autofree char *text = lw_sql_dup_text (rows, 0);

      if (text != NULL)
        g_strv_builder_add (texts, text);
    }
  return g_strv_builder_end (texts);
}

void
lw_sql_script (LwLibrary *library, const char *sql)
{
  if (library->failure == NULL)
    lw_sql_check (library, sqlite3_exec (library->db, sql, NULL, NULL, NULL));
}

static gboolean
in_transaction (LwLibrary *library)
{
  return library->db != NULL && !sqlite3_get_autocommit (library->db);
}

gboolean
lw_sql_finish (LwLibrary *library, GError **error)
{
  if (in_transaction (library))
    lw_sql_script (library, "COMMIT");
  if (library->failure == NULL)
    return TRUE;

  if (in_transaction (library))
    sqlite3_exec (library->db, "ROLLBACK", NULL, NULL, NULL);
  g_propagate_error (error, g_steal_pointer (&library->failure));
  return FALSE;
}
