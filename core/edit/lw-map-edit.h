/* Writes dabs into the `map`, `dark` and `legend` of a level. */
#pragma once

#include "core/edit/lw-level-edit.h"
#include "core/edit/lw-yaml-edit.h"

/* @model is what the text of @edit loads to. See lw_level_paint(). */
gboolean lw_map_edit_paint (LwYamlEdit *edit, const LwModel *model, const LwDab *dabs, guint n_dabs,
                            GError **error);

/* See lw_level_resize(). */
gboolean lw_map_edit_resize (LwYamlEdit *edit, const LwModel *model, LwCell size, LwCell shift,
                             GError **error);
