/* Where a name is defined and used, over all of a project's levels. */
#pragma once

#include "core/edit/lw-project.h"

/* The models of a project's definitions and of each of its levels. Once made, it is independent of
 * the project, and lasts until the texts change. */
typedef struct
{
  GPtrArray *models;
  char *broken; /* the first file that has errors and so is missing, or NULL */
} LwCensus;

LwCensus *lw_census_new (LwProject *project);
void lw_census_free (LwCensus *census);

/* Fails, with a message for people, if a file is missing from it. */
gboolean lw_census_check_whole (const LwCensus *census, GError **error);

/* An array of LwMention, presets included: each place once, by file and then by place. It points
 * into @census. */
GArray *lw_census_find_mentions (const LwCensus *census, LwKind kind, const char *name);

static inline gboolean
lw_span_is_stock (const LwSpan *span)
{
  return *span->file == '\0' || g_str_has_prefix (span->file, LW_PRESET_PREFIX);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwCensus, lw_census_free)
