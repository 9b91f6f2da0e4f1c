/* Reads and changes the keys of any record by its schema. A member is what a key fills in its
 * record: a whole list, if the key is one. */
#pragma once

#include "core/edit/lw-yaml-edit.h"
#include "core/model/lw-schema.h"

/* The last step of a path that adds an item to a list. */
#define LW_PATH_APPEND "-"

static inline gconstpointer
lw_key_member (const LwKey *key, gconstpointer record)
{
  return (const guint8 *) record + key->offset;
}

/* The key of one item of the list @key. */
static inline LwKey
lw_key_of_item (const LwKey *key)
{
  LwKey item = *key;

  item.is_list = FALSE;
  item.required = TRUE;
  return item;
}

gconstpointer lw_key_list_item (const LwKey *key, gconstpointer member, guint index);

/* A scalar as a person would type it, or NULL if it is unset or no scalar. */
char *lw_key_to_text (const LwKey *key, const LwModel *model, gconstpointer member);

/* Any member as YAML on one line, or NULL if it is unset. */
char *lw_key_to_yaml (const LwKey *key, const LwModel *model, gconstpointer member);

/* Changes @record, which is written at @base in @edit's file. @path is relative to that, as in
 * "hp", "ways/1/cost", "tags/-" or "reacts/fire". @value is YAML, or NULL to remove the key or
 * item. A scalar keeps its kind of quotes. A list that the file leaves to its default is written
 * out. */
void lw_key_edit (LwYamlEdit *edit, const char *base, const LwSchema *schema, const LwModel *model,
                  gconstpointer record, const char *path, const char *value);
