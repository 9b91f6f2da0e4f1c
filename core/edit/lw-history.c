#include "core/edit/lw-history.h"

typedef struct
{
  char *label;
  gboolean typing;
  GArray *changes;
} Step;

struct _LwHistory
{
  GPtrArray *steps;
  guint n_done;
  Step *open;
  int depth;
  gboolean joinable; /* the last step is typing, and nothing has happened since */
};

static void
clear_change (gpointer data)
{
  LwChange *change = data;

  g_bytes_unref (change->removed);
  g_bytes_unref (change->inserted);
}

static void
free_step (gpointer data)
{
  Step *step = data;

  for (guint i = 0; i < step->changes->len; i++)
    clear_change (&g_array_index (step->changes, LwChange, i));
  g_array_unref (step->changes);
  g_free (step->label);
  g_free (step);
}

static Step *
step_at (const LwHistory *history, guint index)
{
  return g_ptr_array_index (history->steps, index);
}

LwHistory *
lw_history_new (void)
{
  LwHistory *history = g_new0 (LwHistory, 1);

  history->steps = g_ptr_array_new_with_free_func (free_step);
  return history;
}

void
lw_history_free (LwHistory *history)
{
  g_clear_pointer (&history->open, free_step);
  g_ptr_array_unref (history->steps);
  g_free (history);
}

void
lw_history_begin (LwHistory *history, const char *label, gboolean typing)
{
  if (history->depth++ > 0)
    return;

  history->open = g_new (Step, 1);
  *history->open = (Step){ g_strdup (label), typing,
                           g_array_new (FALSE, FALSE, sizeof (LwChange)) };
}

/* Whether @next starts at the cursor that @previous left, or deletes up to it. */
static gboolean
continues (const Step *previous, const Step *next)
{
  const LwChange *last = &g_array_index (previous->changes, LwChange, previous->changes->len - 1);
  const LwChange *first = &g_array_index (next->changes, LwChange, 0);
  gsize cursor = last->offset + g_bytes_get_size (last->inserted);

  return g_str_equal (last->file, first->file)
         && (first->offset == cursor
             || first->offset + g_bytes_get_size (first->removed) == cursor);
}

void
lw_history_end (LwHistory *history)
{
  Step *step;

  g_return_if_fail (history->depth > 0);

  if (--history->depth > 0)
    return;

  step = g_steal_pointer (&history->open);
  if (step->changes->len == 0)
    {
      free_step (step);
    }
  else if (step->typing && history->joinable
           && continues (step_at (history, history->n_done - 1), step))
    {
      g_array_append_vals (step_at (history, history->n_done - 1)->changes, step->changes->data,
                           step->changes->len);
      g_array_set_size (step->changes, 0);
      free_step (step);
    }
  else
    {
      g_ptr_array_set_size (history->steps, (int) history->n_done++);
      g_ptr_array_add (history->steps, step);
      history->joinable = step->typing;
    }
}

gboolean
lw_history_in_step (const LwHistory *history)
{
  return history->depth > 0;
}

void
lw_history_record (LwHistory *history, LwChange change)
{
  g_array_append_val (history->open->changes, change);
}

void
lw_history_seal (LwHistory *history)
{
  history->joinable = FALSE;
}

const char *
lw_history_get_undo_label (const LwHistory *history)
{
  return history->n_done > 0 ? step_at (history, history->n_done - 1)->label : NULL;
}

const char *
lw_history_get_redo_label (const LwHistory *history)
{
  return history->n_done < history->steps->len ? step_at (history, history->n_done)->label : NULL;
}

const GArray *
lw_history_peek (const LwHistory *history, gboolean backwards, gboolean *typing)
{
  const Step *step;

  if (history->n_done == (backwards ? 0 : history->steps->len))
    return NULL;
  step = step_at (history, backwards ? history->n_done - 1 : history->n_done);
  *typing = step->typing;
  return step->changes;
}

const GArray *
lw_history_back (LwHistory *history)
{
  lw_history_seal (history);
  return history->n_done > 0 ? step_at (history, --history->n_done)->changes : NULL;
}

const GArray *
lw_history_forward (LwHistory *history)
{
  return history->n_done < history->steps->len ? step_at (history, history->n_done++)->changes
                                               : NULL;
}
