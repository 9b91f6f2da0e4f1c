/* A form for any schema. Show it a record after every load, and hand what it emits to
 * lw_key_edit(). For a definition, lw_definitions_editor_bind_form() does both. */
#pragma once

#include "ui/forms/lw-control.h"

#define LW_TYPE_FORM (lw_form_get_type ())
G_DECLARE_FINAL_TYPE (LwForm, lw_form, LW, FORM, GtkBox)

/* Signals: "edited" (const char *path, const char *value), as lw_key_edit() takes them. */

typedef struct
{
  const char *title; /* untranslated; NULL for none */
  const char *keys;  /* with spaces between; "*" is all that no group names, but for `name` */
} LwFormGroup;

/* @groups ends with NULL keys; without any, all keys are in one. A key whose type has no control
 * is left out. */
LwForm *lw_form_new (const LwSchema *schema, const LwFormGroup *groups);

/* For narrow places: the help is in tooltips. */
LwForm *lw_form_new_compact (const LwSchema *schema, const LwFormGroup *groups);

const LwSchema *lw_form_get_schema (LwForm *self);

/* Emits nothing, and moves no focus. A row offers to reset a value that is not the schema's
 * default. */
void lw_form_show (LwForm *self, LwModel *model, gconstpointer record);

/* As lw_form_show(), but offers to reset just the keys that the project writes. */
void lw_form_show_definition (LwForm *self, LwModel *model, const LwDefinition *definition);

/* Until the next show, puts under each row the problems within its entry of @mapping, which is a
 * node of the present text of @file. */
void lw_form_show_problems (LwForm *self, const LwDiagnostics *problems, const char *file,
                            const LwNode *mapping);

/* After a show: says under the title of @key's row where its value comes from, unless @note is
 * NULL, and whether it can be reset. A key without a row is ignored. */
void lw_form_show_origin (LwForm *self, const LwKey *key, const char *note, gboolean is_own);
