/* Every dialog. Newer toolkits replace the widgets behind these, so only this file names them.
 * All text is plain, never markup. */
#pragma once

#include <gtk/gtk.h>

typedef enum
{
  LW_ANSWER_CANCEL,
  LW_ANSWER_ACCEPT,
  LW_ANSWER_DESTROY,
} LwAnswer;

typedef struct
{
  const char *heading;
  const char *body;
  const char *accept;    /* the label of the suggested answer, or NULL for none */
  const char *destroy;   /* the label of the answer that loses something, or NULL for none */
  GtkWidget *form;       /* shown under the body, or NULL */
  GtkEditable *required; /* a field of the form that must not be left blank, or NULL */
  gboolean form_judges;  /* the form's "complete" property says when it can be accepted */
  const char *cancel;    /* the label of the answer that does nothing, or NULL for "Cancel" */
} LwQuestion;

typedef void (*LwAnswerFunc) (GtkWindow *parent, LwAnswer answer, GtkWidget *form);

/* @file is NULL if none was chosen. */
typedef void (*LwChosenFunc) (GtkWindow *parent, GFile *file);

void lw_dialogs_ask (GtkWindow *parent, const LwQuestion *question, LwAnswerFunc answered);
void lw_dialogs_show_error (GtkWindow *parent, const char *heading, const GError *error);

void lw_dialogs_choose_folder (GtkWindow *parent, const char *title, const char *accept,
                               LwChosenFunc chosen);

typedef enum
{
  LW_FILES_YAML = 1 << 0,
  LW_FILES_MAPS = 1 << 1,
  LW_FILES_TRACES = 1 << 2,
  LW_FILES_ALL_KINDS = LW_FILES_YAML | LW_FILES_MAPS | LW_FILES_TRACES,
} LwFileKinds;

void lw_dialogs_choose_file (GtkWindow *parent, const char *title, LwFileKinds kinds,
                             LwChosenFunc chosen);

/* For a file to write, called @name unless the person changes that. */
void lw_dialogs_choose_new_file (GtkWindow *parent, const char *title, const char *name,
                                 LwChosenFunc chosen);

void lw_dialogs_show_about (GtkWindow *parent);
void lw_dialogs_show_shortcuts (GtkWindow *parent);

/* In the user's own program for Markdown. LURKWRIGHT_MANUAL names another file to open. */
void lw_dialogs_show_manual (GtkWindow *parent);
