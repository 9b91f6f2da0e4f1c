#include "ui/widgets/lw-ring.h"

#include "ui/widgets/lw-labels.h"

#include <glib/gi18n.h>

struct _LwRing
{
  GtkButton parent_instance;
  LwBreakpoints *breakpoints;
  char *rule_set, *rule;
};

G_DEFINE_FINAL_TYPE (LwRing, lw_ring, GTK_TYPE_BUTTON)

static void
update (LwRing *self)
{
  const LwBreakpoint *point = lw_breakpoints_find_rule (self->breakpoints, self->rule_set,
                                                        self->rule);
  gboolean is_set = point != NULL && point->enabled;
  g_autofree char *hint = g_strdup_printf (
      is_set ? _ ("Remove the Breakpoint on “%s”") : _ ("Stop When “%s” Fires"), self->rule);

  gtk_button_set_icon_name (GTK_BUTTON (self),
                            is_set ? "lw-breakpoint-symbolic" : "lw-ring-symbolic");
  lw_widget_set_class (GTK_WIDGET (self), "set", is_set);
  lw_widget_set_hint (GTK_WIDGET (self), hint);
}

void
lw_ring_show (LwRing *self, const char *rule_set, const char *rule)
{
  if (g_str_equal (self->rule_set, rule_set) && g_str_equal (self->rule, rule))
    return;
  g_free (self->rule_set);
  g_free (self->rule);
  self->rule_set = g_strdup (rule_set);
  self->rule = g_strdup (rule);
  update (self);
}

static void
lw_ring_clicked (GtkButton *button)
{
  LwRing *self = LW_RING (button);

  lw_breakpoints_toggle_rule (self->breakpoints, self->rule_set, self->rule);
}

static void
lw_ring_finalize (GObject *object)
{
  LwRing *self = LW_RING (object);

  g_object_unref (self->breakpoints);
  g_free (self->rule_set);
  g_free (self->rule);
  G_OBJECT_CLASS (lw_ring_parent_class)->finalize (object);
}

static void
lw_ring_class_init (LwRingClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lw_ring_finalize;
  GTK_BUTTON_CLASS (klass)->clicked = lw_ring_clicked;
}

static void
lw_ring_init (LwRing *self)
{
  self->rule_set = g_strdup ("");
  self->rule = g_strdup ("");
  gtk_widget_add_css_class (GTK_WIDGET (self), "ring");
}

LwRing *
lw_ring_new (LwBreakpoints *breakpoints)
{
  LwRing *self = g_object_new (LW_TYPE_RING, "has-frame", FALSE, "halign", GTK_ALIGN_CENTER,
                               "valign", GTK_ALIGN_START, "focus-on-click", FALSE, NULL);

  self->breakpoints = g_object_ref (breakpoints);
  g_signal_connect_object (breakpoints, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  return self;
}
