/* Results of the Lab, kept with the texts that they were run from. Each call is one transaction. */
#pragma once

#include "core/lab/lw-experiment.h"
#include "core/store/lw-library.h"

typedef struct
{
  gint64 id;
  char *name;
  char *level;
  char *mind;                     /* or NULL */
  char *parameter;                /* or NULL */
  double first_value, last_value; /* of the parameter */
  char *seeds;                    /* as lw_experiment_format_seeds() writes them */
  gint64 runs, wins;              /* over all values */
  GDateTime *saved;
} LwSweepEntry;

/* @model is the one that @experiment was made for. Several sweeps may have the same @name. Returns
 * the id, or 0 on failure. */
gint64 lw_library_save_sweep (LwLibrary *library, const char *name, const LwModel *model,
                              const LwExperiment *experiment, GError **error);

/* Newest first, as an array of LwSweepEntry that frees them. */
GPtrArray *lw_library_list_sweeps (LwLibrary *library, GError **error);

/* The id of the newest sweep called @name, or 0 with G_IO_ERROR_NOT_FOUND. */
gint64 lw_library_find_sweep (LwLibrary *library, const char *name, GError **error);

LwExperiment *lw_library_load_sweep (LwLibrary *library, gint64 id, GError **error);

/* The level as it was when it was swept, for lw_experiment_model_at(). */
LwModel *lw_library_load_sweep_model (LwLibrary *library, gint64 id, GError **error);

/* Copies sweep @id of @from into @library, with its name and time. Returns the new id, or 0. */
gint64 lw_library_copy_sweep (LwLibrary *library, LwLibrary *from, gint64 id, GError **error);

/* As with a trace, what is deleted can be brought back until it is erased. */
gboolean lw_library_delete_sweep (LwLibrary *library, gint64 id, GError **error);
gboolean lw_library_undelete_sweep (LwLibrary *library, gint64 id, GError **error);
