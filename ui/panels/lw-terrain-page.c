#include "ui/panels/lw-terrain-page.h"

#include "ui/forms/lw-definitions-editor.h"
#include "ui/panels/lw-terrain-footprint.h"
#include "ui/panels/lw-terrain-grid.h"
#include "ui/widgets/lw-labels.h"

#include <glib/gi18n.h>

static const LwFormGroup terrain_groups[] = {
  { N_ ("Looks"), "token glyph color background description" },
  { N_ ("Ways In"), "ways tags" },
  { N_ ("Blocking"), "blocks flood region leash" },
  { N_ ("Reactions"), "reacts emits emit_chance decays lasts" },
  { N_ ("Harm"), "damage spares" },
  { N_ ("Doors, Hiding and Stairs"), "*" },
  { NULL },
};

static const LwFormGroup spell_groups[] = {
  { N_ ("Footprint"), "footprint range radius repeat_chance spread" },
  { N_ ("Casting"), "cost attack description" },
  { N_ ("Effects"), "*" },
  { NULL },
};

static const LwFormGroup item_groups[] = {
  { N_ ("Looks"), "token color description" },
  { N_ ("Effects"), "acts heals damage hidden warns_within" },
  { N_ ("Area"), "area_width area_height area_spread area_damage wall_color" },
  { N_ ("Messages"), "message warning death_message" },
  { N_ ("Generator"), "*" },
  { NULL },
};

static const struct
{
  LwKind kind;
  const char *title;
  const char *starter;
  const LwFormGroup *groups;
} parts[] = {
  { LW_KIND_TERRAIN, N_ ("Terrains"), "glyph: \"~\", color: olive", terrain_groups },
  { LW_KIND_SPELL, N_ ("Spells"), "footprint: target, range: 6, damage: 1d6", spell_groups },
  { LW_KIND_ITEM, N_ ("Items"), "heals: 5", item_groups },
};

struct _LwTerrainPage
{
  GtkBox parent_instance;
  LwWorkspace *workspace;
  GtkStack *stack;
  LwTerrainGrid *grid;
  GtkEditable *monster_search, *terrain_search;
};

G_DEFINE_FINAL_TYPE (LwTerrainPage, lw_terrain_page, GTK_TYPE_BOX)

static void
show_footprint (LwDefinitionsEditor *editor, LwTerrainFootprint *footprint)
{
  const LwDefinitionItem *item = lw_definitions_editor_get_selected (editor);

  if (item != NULL)
    lw_terrain_footprint_show (footprint, &item->model->spells.items[item->index]);
}

static void
on_use (LwDefinitionsEditor *editor, GtkWidget *button)
{
  const LwDefinitionItem *item = lw_definitions_editor_get_selected (editor);
  g_autofree char *ink = lw_ink_to_string (
      item->kind == LW_KIND_ITEM ? LW_INK_ITEM : LW_INK_TERRAIN, item->name);

  gtk_widget_activate_action (button, "win.ink", "s", ink);
  gtk_widget_activate_action (button, "win.page", "s", "level");
}

static void
add_editor (LwTerrainPage *self, guint part)
{
  LwKind kind = parts[part].kind;
  LwDefinitionsEditor *editor = lw_definitions_editor_new (self->workspace, kind,
                                                           parts[part].starter);
  LwForm *form = lw_form_new (lw_kinds[kind].schema, parts[part].groups);
  GtkWidget *body = gtk_box_new (GTK_ORIENTATION_VERTICAL, 12);

  if (kind == LW_KIND_SPELL)
    {
      LwTerrainFootprint *footprint = lw_terrain_footprint_new ();

      gtk_box_append (GTK_BOX (body), GTK_WIDGET (footprint));
      g_signal_connect_object (editor, "changed", G_CALLBACK (show_footprint), footprint,
                               G_CONNECT_DEFAULT);
    }
  else
    {
      GtkWidget *use = gtk_button_new_with_label (kind == LW_KIND_ITEM ? _ ("Place") : _ ("Paint"));

      gtk_widget_set_tooltip_text (use, _ ("Go to the Level with This as the Ink"));
      g_signal_connect_swapped (use, "clicked", G_CALLBACK (on_use), editor);
      lw_definitions_editor_add_button (editor, use);
    }
  gtk_box_append (GTK_BOX (body), GTK_WIDGET (form));
  lw_definitions_editor_set_body (editor, body);
  lw_definitions_editor_bind_form (editor, form);
  gtk_stack_add_titled (self->stack, GTK_WIDGET (editor), lw_kinds[kind].section,
                        _ (parts[part].title));
}

static void
show_grid (LwTerrainPage *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self->grid)))
    lw_terrain_grid_show (
        self->grid, lw_document_get_model (lw_workspace_get_document (self->workspace)),
        gtk_editable_get_text (self->monster_search), gtk_editable_get_text (self->terrain_search));
}

static void
on_terrain_activated (LwTerrainPage *self, const char *name)
{
  lw_workspace_show_definition (self->workspace, LW_KIND_TERRAIN, name, -1);
}

static GtkEditable *
add_search (LwTerrainPage *self, GtkBox *bar, const char *label)
{
  GtkWidget *entry = g_object_new (GTK_TYPE_SEARCH_ENTRY, "placeholder-text", label, "valign",
                                   GTK_ALIGN_CENTER, NULL);

  lw_accessible_set_name (entry, label);
  g_signal_connect_swapped (entry, "changed", G_CALLBACK (show_grid), self);
  gtk_box_append (bar, entry);
  return GTK_EDITABLE (entry);
}

static GtkBox *
bar_new (void)
{
  return g_object_new (GTK_TYPE_BOX, "spacing", 12, "margin-start", 12, "margin-end", 12,
                       "margin-top", 6, "margin-bottom", 6, NULL);
}

static void
add_grid (LwTerrainPage *self)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkBox *top = bar_new (), *bottom = bar_new ();
  GtkLabel *sentence = lw_wrapping_label_new (NULL, "body");

  self->grid = lw_terrain_grid_new ();
  self->monster_search = add_search (self, top, _ ("Search monsters"));
  self->terrain_search = add_search (self, top, _ ("Search terrain"));
  gtk_box_append (
      top,
      GTK_WIDGET (lw_wrapping_label_new (
          _ ("A number is how many actions entering takes, and a star means only beside certain terrain. × names an ability that is wanting."),
          "dim-label")));
  gtk_box_append (bottom, GTK_WIDGET (sentence));
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (top));
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->grid, "hscrollbar-policy",
                                GTK_POLICY_ALWAYS, "vscrollbar-policy", GTK_POLICY_ALWAYS,
                                "vexpand", TRUE, NULL));
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (bottom));
  gtk_stack_add_titled (self->stack, box, "grid", _ ("Who Can Enter"));

  g_signal_connect_object (self->grid, "described", G_CALLBACK (gtk_label_set_text), sentence,
                           G_CONNECT_SWAPPED);
  g_signal_connect_swapped (self->grid, "terrain-activated", G_CALLBACK (on_terrain_activated),
                            self);
  g_signal_connect_object (self->grid, "map", G_CALLBACK (show_grid), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void
on_show_definition (LwTerrainPage *self, int kind)
{
  if (gtk_stack_get_child_by_name (self->stack, lw_kinds[kind].section) != NULL)
    gtk_stack_set_visible_child_name (self->stack, lw_kinds[kind].section);
}

static gboolean
lw_terrain_page_grab_focus (GtkWidget *widget)
{
  LwTerrainPage *self = LW_TERRAIN_PAGE (widget);
  GtkWidget *part = gtk_stack_get_visible_child (self->stack);

  return gtk_widget_grab_focus (LW_IS_DEFINITIONS_EDITOR (part) ? part : GTK_WIDGET (self->grid));
}

static void
lw_terrain_page_dispose (GObject *object)
{
  LwTerrainPage *self = LW_TERRAIN_PAGE (object);

  g_clear_object (&self->workspace);
  G_OBJECT_CLASS (lw_terrain_page_parent_class)->dispose (object);
}

static void
lw_terrain_page_class_init (LwTerrainPageClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = lw_terrain_page_dispose;
  GTK_WIDGET_CLASS (klass)->grab_focus = lw_terrain_page_grab_focus;
}

static void
lw_terrain_page_init (LwTerrainPage *self)
{
  self->stack = g_object_new (GTK_TYPE_STACK, "vexpand", TRUE, "hhomogeneous", FALSE,
                              "vhomogeneous", FALSE, NULL);
  gtk_box_append (GTK_BOX (self),
                  g_object_new (GTK_TYPE_STACK_SWITCHER, "stack", self->stack, "halign",
                                GTK_ALIGN_CENTER, "margin-top", 6, "margin-bottom", 6, NULL));
  gtk_box_append (GTK_BOX (self), gtk_separator_new (GTK_ORIENTATION_HORIZONTAL));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->stack));
}

GtkWidget *
lw_terrain_page_new (LwWorkspace *workspace)
{
  LwTerrainPage *self = g_object_new (LW_TYPE_TERRAIN_PAGE, "orientation", GTK_ORIENTATION_VERTICAL,
                                      NULL);

  self->workspace = g_object_ref (workspace);
  g_signal_connect_object (workspace, "show-definition", G_CALLBACK (on_show_definition), self,
                           G_CONNECT_SWAPPED);
  for (guint part = 0; part < G_N_ELEMENTS (parts); part++)
    add_editor (self, part);
  add_grid (self);
  g_signal_connect_object (lw_workspace_get_document (workspace), "loaded", G_CALLBACK (show_grid),
                           self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
