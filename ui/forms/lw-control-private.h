/* What the kinds of control share. */
#pragma once

#include "ui/forms/lw-control.h"

typedef struct
{
  /* Appends the widgets. */
  void (*build) (LwControl *self);
  void (*show) (LwControl *self, gconstpointer member);
  gboolean is_wide;
} LwControlKind;

struct _LwControl
{
  GtkBox parent_instance;
  LwKey key;
  const LwControlKind *kind;
  LwModel *model;
  gconstpointer member; /* in `model` */
  gboolean showing;
  gboolean held;             /* a button or a key is down, and spins a number */
  gboolean dirty;            /* the widgets hold a change that is not yet emitted */
  GtkWidget *first, *second; /* each kind's own */
};

/* Both do nothing during lw_control_show(). The second quotes @text; NULL removes the value. */
void lw_control_emit (LwControl *self, const char *path, const char *value);
void lw_control_emit_text (LwControl *self, const char *path, const char *text);
void lw_control_refuse (LwControl *self, const char *message);

/* Appends @widget, and gives it the key's title as its accessible name. */
GtkWidget *lw_control_add (LwControl *self, GtkWidget *widget);

/* The words or names that @key can take in the control's model. */
void lw_control_offer (LwControl *self, GtkStringList *names);

/* lw-control-plain.c */
extern const LwControlKind lw_number_control, lw_cell_control, lw_status_control, lw_flag_control,
    lw_bits_control, lw_text_control, lw_dice_control;

/* lw-control-names.c */
extern const LwControlKind lw_name_control, lw_names_control;

/* lw-control-looks.c */
extern const LwControlKind lw_token_control, lw_color_control;

/* lw-control-clauses.c */
extern const LwControlKind lw_clauses_control;

/* lw-control-lists.c */
extern const LwControlKind lw_list_control, lw_reactions_control;
