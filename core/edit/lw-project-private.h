/* The inside of a project, shared by the files that implement it. */
#pragma once

#include "core/edit/lw-history.h"
#include "core/edit/lw-project.h"
#include "core/format/lw-yaml.h"

typedef struct
{
  char *name;
  GBytes *text;             /* NULL once adding the file has been undone */
  GBytes *saved;            /* as last read or written; NULL if it never was */
  const char *renamed_from; /* the file whose permissions it is to inherit, or NULL */
} LwProjectFile;

struct _LwProject
{
  GFile *folder;
  gboolean has_project_file;
  char *opened_file;
  GPtrArray *files; /* LwProjectFile, in the order first used */
  LwHistory *history;
  LwSpliceFunc observer;
  gpointer observer_data;
  LwYaml
      *last_edited; /* the tree that the last structural edit ended with, for the next; or NULL */
};

/* With no folder and no files. */
LwProject *lw_project_new_empty (void);

/* If @name is not yet known, it becomes a file without a text. */
LwProjectFile *lw_project_ensure_file (LwProject *project, const char *name);

/* Only inside a step. A NULL @text removes the file. */
void lw_project_set_text (LwProject *project, LwProjectFile *file, GBytes *text);

/* Notes that the disk holds @text, or no such file if that is NULL. */
void lw_project_set_saved (LwProjectFile *file, GBytes *text);

/* NULL if @name has been neither read nor added. */
LwProjectFile *lw_project_find_file (const LwProject *project, const char *name);

/* A project with the same folder and texts, and no history. */
LwProject *lw_project_copy_texts (const LwProject *project);
