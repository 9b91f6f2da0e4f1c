/* A recorded run, and a place for a library in a folder of the test's own. */
#pragma once

#include "core/sim/lw-run.h"
#include "core/store/lw-library.h"

#define FIXTURE_TURNS 45

typedef struct
{
  char *folder;
  char *path; /* nothing is there yet, not even its folder */
  LwModel *model;
  LwRun *run;
  LwTrace *trace;
} Fixture;

void fixture_add_test (const char *name, void (*test) (Fixture *, gconstpointer));

/* Replaces the run with one of the level in @text. */
void fixture_play_level (Fixture *fixture, const char *text, gint64 seed);

/* Replaces the run with one of the level that has @more_text at its end. */
void fixture_play (Fixture *fixture, const char *more_text, gint64 seed);

LwLibraryEntry *fixture_try_save (Fixture *fixture, const char *name, GError **error);

/* Returns the revision that the run was saved under. */
int fixture_save (Fixture *fixture, const char *name);
GPtrArray *fixture_list (Fixture *fixture);

/* Runs @sql as another program would. Gives a line for each row, with “|” between the columns. */
char *fixture_query (Fixture *fixture, const char *sql);
void fixture_assert_query (Fixture *fixture, const char *sql, const char *rows);

/* The stored trace @id is the live one, and the library is one file. */
void fixture_assert_stored (Fixture *fixture, gint64 id);
