/* Finding widgets by what a person sees of them. */
#include "tests/ui/driver.h"

#include <string.h>

typedef gboolean (*Match) (GtkWidget *widget, gconstpointer data);

static gboolean
has_type (GtkWidget *widget, gconstpointer type_name)
{
  return g_type_is_a (G_OBJECT_TYPE (widget), g_type_from_name (type_name));
}

static GtkWidget *
find (GtkWidget *widget, Match match, gconstpointer data)
{
  GtkWidget *found = NULL;

  if (!gtk_widget_get_mapped (widget) || has_type (widget, "GtkTooltipWindow"))
    return NULL;
  if (match (widget, data))
    return widget;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = find (child, match, data);
  return found;
}

static char *
get_action (GtkWidget *widget)
{
  const char *action = GTK_IS_ACTIONABLE (widget)
                           ? gtk_actionable_get_action_name (GTK_ACTIONABLE (widget))
                           : NULL;
  GVariant *target = action != NULL
                         ? gtk_actionable_get_action_target_value (GTK_ACTIONABLE (widget))
                         : NULL;

  if (target != NULL && g_variant_is_of_type (target, G_VARIANT_TYPE_STRING))
    return g_strconcat (action, "::", g_variant_get_string (target, NULL), NULL);
  return g_strdup (action);
}

static gboolean
has_name (GtkWidget *widget, gconstpointer name)
{
  const char *tooltip = gtk_widget_get_tooltip_text (widget);
  g_autofree char *first_line = tooltip != NULL ? g_strndup (tooltip, strcspn (tooltip, "\n"))
                                                : NULL;
  g_autofree char *action = get_action (widget);

  return (GTK_IS_LABEL (widget)
          && g_pattern_match_simple (name, gtk_label_get_text (GTK_LABEL (widget))))
         || (GTK_IS_INSCRIPTION (widget)
             && gtk_inscription_get_text (GTK_INSCRIPTION (widget)) != NULL
             && g_pattern_match_simple (name, gtk_inscription_get_text (GTK_INSCRIPTION (widget))))
         || (first_line != NULL && g_pattern_match_simple (name, first_line))
         || (action != NULL && g_pattern_match_simple (name, action));
}

static GtkWindow *
find_front (GtkWindow *window)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *link = windows; link != NULL; link = link->next)
    if (gtk_window_get_transient_for (link->data) == window && gtk_widget_get_mapped (link->data))
      return find_front (link->data);
  return window;
}

GtkWindow *
driver_get_front (Driver *driver)
{
  return find_front (GTK_WINDOW (driver->window));
}

GtkWidget *
driver_look (Driver *driver, GtkWidget *scope, const char *name)
{
  GtkWidget *front = GTK_WIDGET (driver_get_front (driver));

  if (scope == NULL)
    scope = find (front, has_type, "GtkPopover");
  return find (scope != NULL ? scope : front, has_name, name);
}

GtkWidget *
driver_see (Driver *driver, GtkWidget *scope, const char *name)
{
  gint64 since = g_get_monotonic_time ();
  GtkWidget *widget;

  while ((widget = driver_look (driver, scope, name)) == NULL)
    driver_keep_waiting (driver, since, name);
  return widget;
}

GtkWidget *
driver_see_type (Driver *driver, const char *type_name)
{
  gint64 since = g_get_monotonic_time ();
  GtkWidget *widget;

  while ((widget = find (GTK_WIDGET (driver_get_front (driver)), has_type, type_name)) == NULL)
    driver_keep_waiting (driver, since, type_name);
  return widget;
}

typedef struct
{
  GType type;
  GPtrArray *widgets;
} Gathering;

static gboolean
gather (GtkWidget *widget, gconstpointer data)
{
  const Gathering *gathering = data;

  if (G_TYPE_CHECK_INSTANCE_TYPE (widget, gathering->type))
    g_ptr_array_add (gathering->widgets, g_object_ref (widget));
  return FALSE;
}

GPtrArray *
driver_list_type (GtkWidget *scope, GType type)
{
  Gathering gathering = { type, g_ptr_array_new_with_free_func (g_object_unref) };

  find (scope, gather, &gathering);
  return gathering.widgets;
}

static gboolean
shows_tooltip (GtkWidget *window, const char *text)
{
  for (GtkWidget *child = gtk_widget_get_first_child (window); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (has_type (child, "GtkTooltipWindow")
        && find (gtk_widget_get_first_child (child), has_name, text) != NULL)
      return TRUE;
  return FALSE;
}

void
driver_see_tooltip (Driver *driver, const char *text)
{
  DRIVER_WAIT (driver, shows_tooltip (GTK_WIDGET (driver_get_front (driver)), text));
}

static gboolean
is_control_of (GtkWidget *widget, gconstpointer key)
{
  return has_type (widget, "LwControl") && g_str_equal (gtk_widget_get_name (widget), key);
}

GtkWidget *
driver_see_control (Driver *driver, const char *key)
{
  gint64 since = g_get_monotonic_time ();
  GtkWidget *widget;

  while ((widget = find (GTK_WIDGET (driver_get_front (driver)), is_control_of, key)) == NULL)
    driver_keep_waiting (driver, since, key);
  return widget;
}

static gboolean
note_text (GtkWidget *widget, gconstpointer texts)
{
  if (GTK_IS_LABEL (widget))
    g_string_append_printf ((GString *) texts, "  %s\n", gtk_label_get_text (GTK_LABEL (widget)));
  return FALSE;
}

char *
driver_list_texts (Driver *driver)
{
  GString *texts = g_string_new (NULL);

  find (GTK_WIDGET (driver_get_front (driver)), note_text, texts);
  return g_string_free (texts, FALSE);
}
