#include "config.h"

#include "ui/shell/lw-level-form.h"

#include "core/base/lw-limits.h"
#include "core/base/lw-text.h"
#include "core/edit/lw-level-edit.h"
#include "core/generate/lw-generate.h"
#include "ui/widgets/lw-thumbnail.h"

#include <glib/gi18n.h>

/* A rolled seed is short enough to read out. */
#define ROLLED_SEEDS 100000

enum
{
  PROP_COMPLETE = 1,
  N_PROPS
};

struct _LwLevelForm
{
  GtkBox parent_instance;
  LwDocument *document; /* weak */
  LwModel *definitions;
  LwModel *suggested_definitions; /* under the preset on offer, or NULL */
  gboolean is_previewing;
  gboolean is_outdated; /* the fields have changed since that preview was begun */
  gboolean has_failed;

  GtkEditable *name;
  GtkCheckButton *use_preset;
  GtkToggleButton *blank, *rooms, *cave;
  GtkSpinButton *width, *height, *seed, *depth;
  GtkBox *requests; /* a check button for each item that is laid on request */
  LwThumbnail *preview;
  GtkLabel *summary;
};

G_DEFINE_FINAL_TYPE (LwLevelForm, lw_level_form, GTK_TYPE_BOX)

static GParamSpec *properties[N_PROPS];

/* The fields at one moment, for a thread to read. */
typedef struct
{
  LwModel *definitions;
  gboolean is_blank;
  LwRecipe recipe;
} Order;

static void
order_free (Order *order)
{
  lw_model_unref (order->definitions);
  g_free ((gpointer) order->recipe.requested);
  g_free (order);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Order, order_free)

static LwModel *
get_definitions (LwLevelForm *self)
{
  return gtk_check_button_get_active (self->use_preset) ? self->suggested_definitions
                                                        : self->definitions;
}

/* A spin button takes in what is typed only when it is left. */
static gint64
get_number (GtkSpinButton *field)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (GTK_EDITABLE (field))));
  double least, most;
  gint64 number;

  gtk_spin_button_get_range (field, &least, &most);
  if (!g_ascii_string_to_signed (text, 10, G_MININT64, G_MAXINT64, &number, NULL))
    number = (gint64) gtk_spin_button_get_value (field);
  return CLAMP (number, (gint64) least, (gint64) most);
}

static char *
get_name (LwLevelForm *self)
{
  return g_strstrip (g_strdup (gtk_editable_get_text (self->name)));
}

static Order *
take_order (LwLevelForm *self)
{
  LwModel *definitions = get_definitions (self);
  gboolean *requested = g_new0 (gboolean, definitions->items.len);
  GtkWidget *request = gtk_widget_get_first_child (GTK_WIDGET (self->requests));
  Order *order = g_new (Order, 1);

  for (guint i = 0; i < definitions->items.len; i++)
    if (definitions->items.items[i].on_request)
      {
        requested[i] = gtk_check_button_get_active (GTK_CHECK_BUTTON (request));
        request = gtk_widget_get_next_sibling (request);
      }
  *order = (Order){ lw_model_ref (definitions),
                    gtk_toggle_button_get_active (self->blank),
                    { .width = (int) get_number (self->width),
                      .height = (int) get_number (self->height),
                      .seed = get_number (self->seed),
                      .depth = (int) get_number (self->depth),
                      .layout = gtk_toggle_button_get_active (self->cave) ? LW_LAYOUT_CAVE
                                                                          : LW_LAYOUT_ROOMS,
                      .requested = requested } };
  return order;
}

/* The preview */

static void update_preview (LwLevelForm *self);

static void
notify_complete (LwLevelForm *self)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_COMPLETE]);
}

static char *
summarize (const LwLevel *level)
{
  guint n_monsters = level->actors.len - 1;
  g_autofree char *size = g_strdup_printf (_ ("%d × %d cells"), level->width, level->height);
  g_autofree char *monsters = g_strdup_printf (ngettext ("%u monster", "%u monsters", n_monsters),
                                               n_monsters);
  g_autofree char *items = g_strdup_printf (ngettext ("%u item", "%u items", level->items.len),
                                            level->items.len);

  return g_strjoin (" · ", size, level->depth > 0 ? monsters : NULL, items, NULL);
}

static void
make_preview (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Order *order = data;
  GError *error = NULL;
  LwModel *model = order->is_blank ? lw_level_preview_blank (
                       order->definitions, order->recipe.width, order->recipe.height)
                                   : lw_generate (order->definitions, &order->recipe, &error);

  if (model != NULL)
    g_task_return_pointer (task, model, (GDestroyNotify) lw_model_unref);
  else
    g_task_return_error (task, error);
}

static void
on_preview_made (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (LwLevelForm) self = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (LwModel) model = g_task_propagate_pointer (G_TASK (result), &error);
  g_autofree char *summary = model != NULL ? summarize (&model->level) : NULL;

  self->is_previewing = FALSE;
  if (self->is_outdated)
    {
      update_preview (self);
      return;
    }
  lw_thumbnail_set_model (self->preview, model);
  gtk_label_set_text (self->summary, model != NULL ? summary : error->message);
  gtk_widget_set_css_classes (GTK_WIDGET (self->summary),
                              (const char *[]){ model != NULL ? "dim-label" : "error", NULL });
  self->has_failed = model == NULL;
  notify_complete (self);
}

/* One is made at a time, however fast the fields change. */
static void
update_preview (LwLevelForm *self)
{
  g_autoptr (GTask) task = NULL;

  if (self->definitions == NULL)
    return;
  self->has_failed = FALSE;
  notify_complete (self);
  self->is_outdated = self->is_previewing;
  if (self->is_previewing)
    return;

  /* The form is not the task's source, which the thread could be the last to let go of. */
  self->is_previewing = TRUE;
  task = g_task_new (NULL, NULL, on_preview_made, g_object_ref (self));
  g_task_set_task_data (task, take_order (self), (GDestroyNotify) order_free);
  g_task_run_in_thread (task, make_preview);
}

/* The fields */

static void
on_definitions_changed (LwLevelForm *self)
{
  const LwModel *definitions = get_definitions (self);
  GtkWidget *request;

  while ((request = gtk_widget_get_first_child (GTK_WIDGET (self->requests))) != NULL)
    gtk_box_remove (self->requests, request);
  for (guint i = 0; i < definitions->items.len; i++)
    {
      const LwItem *item = &definitions->items.items[i];

      if (!item->on_request)
        continue;
      request = g_object_new (GTK_TYPE_CHECK_BUTTON, "label", item->def.name, "tooltip-text",
                              lw_prose (item->def.description), NULL);
      g_signal_connect_object (request, "toggled", G_CALLBACK (update_preview), self,
                               G_CONNECT_SWAPPED);
      gtk_box_append (self->requests, request);
    }
  gtk_widget_set_visible (GTK_WIDGET (self->requests),
                          gtk_widget_get_first_child (GTK_WIDGET (self->requests)) != NULL);
  update_preview (self);
}

/* A dungeon wants more room than a blank level, but a size that was chosen is kept. */
static void
on_blank_toggled (LwLevelForm *self)
{
  static const LwCell usual_sizes[] = { [FALSE] = { LW_RECIPE_WIDTH, LW_RECIPE_HEIGHT },
                                        [TRUE] = { LW_DEFAULT_LEVEL_WIDTH,
                                                   LW_DEFAULT_LEVEL_HEIGHT } };
  gboolean is_blank = gtk_toggle_button_get_active (self->blank);

  if (get_number (self->width) == usual_sizes[!is_blank].x
      && get_number (self->height) == usual_sizes[!is_blank].y)
    {
      gtk_spin_button_set_value (self->width, usual_sizes[is_blank].x);
      gtk_spin_button_set_value (self->height, usual_sizes[is_blank].y);
    }
  update_preview (self);
}

static void
reroll (GtkWidget *widget, const char *action, GVariant *parameter)
{
  LwLevelForm *self = LW_LEVEL_FORM (widget);

  gtk_spin_button_set_value (
      self->seed,
      (double) ((get_number (self->seed) + g_random_int_range (1, ROLLED_SEEDS)) % ROLLED_SEEDS));
}

static void
lw_level_form_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  LwLevelForm *self = LW_LEVEL_FORM (object);
  g_autofree char *name = get_name (self);

  g_value_set_boolean (value, *name != '\0' && !self->has_failed);
}

static gboolean
lw_level_form_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (LW_LEVEL_FORM (widget)->name));
}

static void
lw_level_form_dispose (GObject *object)
{
  LwLevelForm *self = LW_LEVEL_FORM (object);

  g_clear_weak_pointer (&self->document);
  g_clear_pointer (&self->definitions, lw_model_unref);
  g_clear_pointer (&self->suggested_definitions, lw_model_unref);
  G_OBJECT_CLASS (lw_level_form_parent_class)->dispose (object);
}

static void
lw_level_form_class_init (LwLevelFormClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = lw_level_form_get_property;
  object_class->dispose = lw_level_form_dispose;
  widget_class->grab_focus = lw_level_form_grab_focus;
  properties[PROP_COMPLETE] = g_param_spec_boolean ("complete", NULL, NULL, FALSE,
                                                    G_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  g_type_ensure (LW_TYPE_THUMBNAIL);
  gtk_widget_class_install_action (widget_class, "form.reroll", NULL, reroll);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/shell/lw-level-form.ui");
  gtk_widget_class_bind_template_child (widget_class, LwLevelForm, name);
  gtk_widget_class_bind_template_child (widget_class, LwLevelForm, use_preset);
  gtk_widget_class_bind_template_child (widget_class, LwLevelForm, blank);
  gtk_widget_class_bind_template_child (widget_class, LwLevelForm, rooms);
  gtk_widget_class_bind_template_child (widget_class, LwLevelForm, cave);
  gtk_widget_class_bind_template_child (widget_class, LwLevelForm, width);
  gtk_widget_class_bind_template_child (widget_class, LwLevelForm, height);
  gtk_widget_class_bind_template_child (widget_class, LwLevelForm, seed);
  gtk_widget_class_bind_template_child (widget_class, LwLevelForm, depth);
  gtk_widget_class_bind_template_child (widget_class, LwLevelForm, requests);
  gtk_widget_class_bind_template_child (widget_class, LwLevelForm, preview);
  gtk_widget_class_bind_template_child (widget_class, LwLevelForm, summary);
  gtk_widget_class_bind_template_callback (widget_class, notify_complete);
  gtk_widget_class_bind_template_callback (widget_class, on_blank_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_definitions_changed);
  gtk_widget_class_bind_template_callback (widget_class, update_preview);
}

static void
set_up_number (LwLevelForm *self, GtkSpinButton *field, double value, double least, double most)
{
  gtk_spin_button_configure (field, gtk_adjustment_new (value, least, most, 1, 10, 0), 1, 0);
  gtk_spin_button_set_numeric (field, TRUE);
  g_object_set (gtk_editable_get_delegate (GTK_EDITABLE (field)), "activates-default", TRUE, NULL);
  g_signal_connect_object (field, "changed", G_CALLBACK (update_preview), self, G_CONNECT_SWAPPED);
}

static void
lw_level_form_init (LwLevelForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  set_up_number (self, self->width, LW_DEFAULT_LEVEL_WIDTH, LW_MIN_NEW_LEVEL_SIDE, LW_MAX_MAP_SIDE);
  set_up_number (self, self->height, LW_DEFAULT_LEVEL_HEIGHT, LW_MIN_NEW_LEVEL_SIDE,
                 LW_MAX_MAP_SIDE);
  set_up_number (self, self->seed, 1, 0, LW_MAX_SEED);
  set_up_number (self, self->depth, 1, 1, LW_MAX_DEPTH);
}

/* Everything is filled in, so that the monsters are one more key away. */
static void
offer_preset (LwLevelForm *self)
{
  g_autofree char *label = g_strdup_printf (_ ("Use the “%s” preset"),
                                            self->suggested_definitions->preset);

  g_object_set (self->use_preset, "label", label, "visible", TRUE, "active", TRUE, NULL);
  gtk_editable_set_text (self->name, _ ("First level"));
  gtk_toggle_button_set_active (self->rooms, TRUE);
}

GtkWidget *
lw_level_form_new (LwDocument *document, GError **error)
{
  LwProject *project = lw_document_get_project (document);
  const LwModel *open = lw_document_get_model (document);
  LwModel *definitions = lw_level_load_definitions (project, open, NULL, error);
  const char *preset = lw_document_get_suggested_preset (document);
  LwLevelForm *self;

  if (definitions == NULL)
    return NULL;

  self = g_object_new (LW_TYPE_LEVEL_FORM, NULL);
  g_set_weak_pointer (&self->document, document);
  self->definitions = definitions;
  self->suggested_definitions = preset != NULL
                                    ? lw_level_load_definitions (project, open, preset, NULL)
                                    : NULL;
  on_definitions_changed (self);
  if (self->suggested_definitions != NULL)
    offer_preset (self);
  return GTK_WIDGET (self);
}

char *
lw_level_form_create (LwLevelForm *self, GError **error)
{
  g_autoptr (Order) order = take_order (self);
  g_autofree char *title = get_name (self);
  g_autoptr (LwModel) generated = NULL;
  LwProject *project;
  char *file;

  if (self->document == NULL)
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_CLOSED, _ ("The project has been closed"));
      return NULL;
    }

  project = lw_document_get_project (self->document);
  if (order->is_blank)
    file = lw_level_create (project, order->definitions, title, order->recipe.width,
                            order->recipe.height, error);
  else
    {
      generated = lw_generate (order->definitions, &order->recipe, error);
      file = generated != NULL ? lw_level_create_generated (project, generated, title) : NULL;
    }
  lw_document_flush (self->document);
  return file;
}
