/* What the files that edit a level share. */
#pragma once

#include "core/edit/lw-yaml-edit.h"

/* The index in `items` of each item that lies on the map, as an array of guint. */
GArray *lw_level_list_item_entries (LwYamlEdit *edit);
void lw_level_remove_player (LwYamlEdit *edit);

/* Keeps an id that was made up from the actor's cell. */
void lw_level_write_down_id (LwYamlEdit *edit, const LwModel *model, int actor);

/* The set of the level's ids, and one for @monster that is not in such a set. */
GHashTable *lw_level_list_ids (const LwModel *model);
char *lw_level_make_up_id (GHashTable *taken, const LwMonster *monster);

/* Fails if an actor starts on @cell, or if that is off the map. */
gboolean lw_level_check_free (const LwModel *model, LwCell cell, GError **error);
