#include "config.h"

#include "ui/forms/lw-definitions-private.h"

#include "core/edit/lw-mentions.h"
#include "ui/forms/lw-control.h"
#include "ui/forms/lw-definition-row.h"
#include "ui/forms/lw-definition-text.h"
#include "ui/widgets/lw-labels.h"
#include "ui/widgets/lw-tile.h"

#include <glib/gi18n.h>

#define TILE_SIZE 40
#define PREVIEW_HEIGHT 280

G_DEFINE_FINAL_TYPE (LwDefinitionsEditor, lw_definitions_editor, GTK_TYPE_BOX)

static guint changed_signal;

static const struct
{
  const char *search, *add, *none;
} wordings[LW_N_KINDS] = {
  [LW_KIND_TERRAIN] = { N_ ("Search terrain"), N_ ("Add Terrain"), N_ ("No Terrain") },
  [LW_KIND_SPELL] = { N_ ("Search spells"), N_ ("Add Spell"), N_ ("No Spells") },
  [LW_KIND_RULE_SET] = { N_ ("Search rule sets"), N_ ("Add Rule Set"), N_ ("No Rule Sets") },
  [LW_KIND_MONSTER] = { N_ ("Search monsters"), N_ ("Add Monster"), N_ ("No Monsters") },
  [LW_KIND_ITEM] = { N_ ("Search items"), N_ ("Add Item"), N_ ("No Items") },
};

void
lw_definitions_editor_show_span (LwDefinitionsEditor *self, const LwSpan *span)
{
  lw_definition_text_show (LW_DEFINITION_TEXT (adw_bin_get_child (self->yaml_bin)), span);
}

static void
show_error (LwDefinitionsEditor *self)
{
  const LwDiagnostic *error = lw_document_get_first_error (self->document);
  g_autofree char *text = error != NULL ? g_strdup_printf (_ ("%s, line %u: %s"), error->span.file,
                                                           error->span.line, error->message)
                                        : NULL;

  gtk_label_set_text (self->error_note, text);
  gtk_widget_set_visible (GTK_WIDGET (self->error_note), error != NULL);
  adw_status_page_set_description (self->nothing,
                                   lw_document_get_model (self->document) == NULL
                                       ? _ ("They are listed once the errors are mended.")
                                       : _ ("Add one with the button above."));
}

static void
show_selected (LwDefinitionsEditor *self)
{
  const LwDefinitionItem *item = self->selected;

  gtk_widget_set_visible (GTK_WIDGET (self->nothing), item == NULL);
  gtk_widget_set_visible (self->chosen, item != NULL);
  show_error (self);
  if (item != NULL)
    {
      gtk_label_set_text (self->title, item->name);
      gtk_label_set_text (self->origin,
                          item->index != LW_PLAYER_DEFINITION ? item->definition->origin.file : "");
      gtk_widget_set_visible (GTK_WIDGET (self->origin), item->index != LW_PLAYER_DEFINITION);
      gtk_widget_set_visible (self->stock_note, item->is_stock);
      lw_definition_row_show_looks (self->tile, item);
      lw_definitions_editor_show_forms (self);
    }
  lw_definitions_editor_update_actions (self);
  g_signal_emit (self, changed_signal, 0);
}

static guint
find_position (LwDefinitionsEditor *self)
{
  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (self->selection)); i++)
    {
      g_autoptr (GObject) item = g_list_model_get_item (G_LIST_MODEL (self->selection), i);

      if (item == (GObject *) self->selected)
        return i;
    }
  return GTK_INVALID_LIST_POSITION;
}

static void
mark_selected (LwDefinitionsEditor *self)
{
  self->updating = TRUE;
  gtk_single_selection_set_selected (self->selection, find_position (self));
  self->updating = FALSE;
  gtk_widget_set_visible (self->no_match,
                          self->selected != NULL
                              && g_list_model_get_n_items (G_LIST_MODEL (self->selection)) == 0);
}

static void
scroll_to_selected (LwDefinitionsEditor *self)
{
  guint position = gtk_single_selection_get_selected (self->selection);

  if (position != GTK_INVALID_LIST_POSITION && gtk_widget_get_height (GTK_WIDGET (self->list)) > 0)
    gtk_widget_activate_action (GTK_WIDGET (self->list), "list.scroll-to-item", "u", position);
}

static void
show_text (LwDefinitionsEditor *self)
{
  const LwDiagnostic *error = lw_document_get_first_error (self->document);
  const LwSpan *origin = self->selected != NULL ? &self->selected->definition->origin : NULL;
  LwSpan top = { lw_project_get_project_file (lw_document_get_project (self->document)) };

  if (origin != NULL && self->selected->index == LW_PLAYER_DEFINITION)
    origin = &top;
  if (origin == NULL || origin->file == NULL)
    lw_definitions_editor_show_span (
        self, error != NULL ? &error->span : &(LwSpan){ lw_document_get_level (self->document) });
  else
    lw_definitions_editor_show_span (self, origin);
}

void
lw_definitions_editor_select_item (LwDefinitionsEditor *self, LwDefinitionItem *item)
{
  if (item != self->selected && gtk_widget_get_root (GTK_WIDGET (self)) != NULL)
    lw_control_finish_typing (gtk_widget_get_root (GTK_WIDGET (self)));
  g_set_object (&self->selected, item);
  mark_selected (self);
  scroll_to_selected (self);
  show_text (self);
  show_selected (self);
}

static LwDefinitionItem *
find_item (LwDefinitionsEditor *self, const char *name)
{
  const LwModel *model = lw_document_get_model (self->document);
  int index = model != NULL ? lw_model_find (model, self->kind, name) : -1;

  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (self->items)); i++)
    {
      g_autoptr (LwDefinitionItem) item = g_list_model_get_item (G_LIST_MODEL (self->items), i);

      if (index >= 0 ? item->index == index : *name == '\0' && item->index == LW_PLAYER_DEFINITION)
        return item;
    }
  return NULL;
}

/* What takes the place of a selected item that has gone: its namesake, or else its neighbour. */
static LwDefinitionItem *
find_heir (LwDefinitionsEditor *self, guint position)
{
  guint n_items = g_list_model_get_n_items (G_LIST_MODEL (self->items));
  LwDefinitionItem *namesake = self->selected != NULL ? find_item (self, self->selected->name)
                                                      : NULL;
  g_autoptr (LwDefinitionItem)
      neighbour = g_list_model_get_item (G_LIST_MODEL (self->items), MIN (position, n_items - 1));

  return namesake != NULL ? namesake : neighbour;
}

static void
update (LwDefinitionsEditor *self)
{
  g_autofree char *file = self->selected != NULL
                              ? g_strdup (self->selected->definition->origin.file)
                              : NULL;
  guint position = self->kind == LW_KIND_MONSTER; /* the first after the player */

  if (self->selected != NULL)
    g_list_store_find (self->items, self->selected, &position);
  self->updating = TRUE;
  lw_definition_items_update (self->items, lw_document_get_model (self->document), self->kind);
  mark_selected (self);
  if (self->selected == NULL || !g_list_store_find (self->items, self->selected, NULL))
    lw_definitions_editor_select_item (self, find_heir (self, position));
  else if (g_strcmp0 (file, self->selected->definition->origin.file) != 0)
    lw_definitions_editor_select_item (self, self->selected);
  else
    show_selected (self);
}

static void
on_loaded (LwDefinitionsEditor *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    update (self);
}

void
lw_definitions_editor_catch_up (LwDefinitionsEditor *self)
{
  lw_document_flush (self->document);
  if (self->selected == NULL || self->selected->model != lw_document_get_model (self->document))
    update (self);
}

void
lw_definitions_editor_select (LwDefinitionsEditor *self, const char *name)
{
  LwDefinitionItem *item;

  lw_definitions_editor_catch_up (self);
  item = find_item (self, name);
  if (item == NULL)
    return;
  if (!gtk_filter_match (self->filter, item))
    gtk_editable_set_text (self->search, "");
  lw_definitions_editor_select_item (self, item);
}

static void
on_show_definition (LwDefinitionsEditor *self, int kind, const char *name)
{
  if (kind != (int) self->kind)
    return;
  gtk_toggle_button_set_active (self->overview_button, FALSE);
  lw_definitions_editor_select (self, name);
}

static void
on_selection_changed (LwDefinitionsEditor *self)
{
  LwDefinitionItem *item = gtk_single_selection_get_selected_item (self->selection);

  if (!self->updating && item != NULL && item != self->selected)
    lw_definitions_editor_select_item (self, item);
}

static gboolean
matches_search (gpointer item, gpointer search)
{
  const char *typed = gtk_editable_get_text (search);

  return *typed == '\0' || lw_search_matches (typed, LW_DEFINITION_ITEM (item)->name);
}

static void
on_search_changed (LwDefinitionsEditor *self)
{
  self->updating = TRUE;
  gtk_filter_changed (self->filter, GTK_FILTER_CHANGE_DIFFERENT);
  mark_selected (self);
}

static void
on_search_activated (LwDefinitionsEditor *self)
{
  g_autoptr (LwDefinitionItem) first = g_list_model_get_item (G_LIST_MODEL (self->selection), 0);

  if (first != NULL)
    lw_definitions_editor_select_item (self, first);
}

static void
on_stop_search (LwDefinitionsEditor *self)
{
  gtk_editable_set_text (self->search, "");
  scroll_to_selected (self);
}

static gboolean
on_first_frame (GtkWidget *list, GdkFrameClock *clock, gpointer self)
{
  scroll_to_selected (self);
  return gtk_widget_get_mapped (list) && gtk_widget_get_height (list) == 0;
}

static void
lw_definitions_editor_map (GtkWidget *widget)
{
  LwDefinitionsEditor *self = LW_DEFINITIONS_EDITOR (widget);

  update (self);
  GTK_WIDGET_CLASS (lw_definitions_editor_parent_class)->map (widget);
  gtk_widget_add_tick_callback (GTK_WIDGET (self->list), on_first_frame, self, NULL);
}

static gboolean
lw_definitions_editor_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (LW_DEFINITIONS_EDITOR (widget)->search));
}

static void
lw_definitions_editor_dispose (GObject *object)
{
  LwDefinitionsEditor *self = LW_DEFINITIONS_EDITOR (object);

  self->updating = TRUE;
  G_OBJECT_CLASS (lw_definitions_editor_parent_class)->dispose (object);
}

static void
lw_definitions_editor_finalize (GObject *object)
{
  LwDefinitionsEditor *self = LW_DEFINITIONS_EDITOR (object);

  g_clear_object (&self->selected);
  g_object_unref (self->actions);
  g_object_unref (self->workspace);
  g_ptr_array_unref (self->forms);
  g_free (self->starter);
  G_OBJECT_CLASS (lw_definitions_editor_parent_class)->finalize (object);
}

static void
lw_definitions_editor_class_init (LwDefinitionsEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lw_definitions_editor_dispose;
  G_OBJECT_CLASS (klass)->finalize = lw_definitions_editor_finalize;
  widget_class->map = lw_definitions_editor_map;
  widget_class->grab_focus = lw_definitions_editor_grab_focus;
  changed_signal = g_signal_new ("changed", LW_TYPE_DEFINITIONS_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/forms/lw-definitions-editor.ui");
#define BIND(member) \
  gtk_widget_class_bind_template_child (widget_class, LwDefinitionsEditor, member)
  BIND (search);
  BIND (add_button);
  BIND (rename_button);
  BIND (overview_button);
  BIND (yaml_button);
  BIND (details);
  BIND (overview);
  BIND (list);
  BIND (no_match);
  BIND (nothing);
  BIND (chosen);
  BIND (heading);
  BIND (title);
  BIND (origin);
  BIND (buttons);
  BIND (stock_note);
  BIND (error_note);
  BIND (body);
  BIND (uses_button);
  BIND (yaml_bin);
  BIND (name_popover);
  BIND (name_entry);
  BIND (name_button);
  BIND (name_error);
#undef BIND
  gtk_widget_class_bind_template_callback (widget_class, on_search_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_search_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_stop_search);
}

static void
lw_definitions_editor_init (LwDefinitionsEditor *self)
{
  g_autoptr (GtkListItemFactory) factory = lw_definition_row_factory_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  lw_control_add_history_keys (GTK_WIDGET (self->search));
  self->forms = g_ptr_array_new ();
  self->tile = lw_tile_new (TILE_SIZE);
  gtk_widget_set_valign (self->tile, GTK_ALIGN_CENTER);
  gtk_box_prepend (self->heading, self->tile);

  self->items = g_list_store_new (LW_TYPE_DEFINITION_ITEM);
  self->filter = GTK_FILTER (gtk_custom_filter_new (matches_search, self->search, NULL));
  self->selection = gtk_single_selection_new (
      G_LIST_MODEL (gtk_filter_list_model_new (G_LIST_MODEL (self->items), self->filter)));
  g_object_set (self->selection, "autoselect", FALSE, "can-unselect", TRUE, NULL);
  g_object_set (self->list, "factory", factory, "model", self->selection, NULL);
  g_object_unref (self->selection);
  g_signal_connect_object (self->selection, "notify::selected-item",
                           G_CALLBACK (on_selection_changed), self, G_CONNECT_SWAPPED);
  gtk_menu_button_set_create_popup_func (self->uses_button, lw_definitions_editor_list_uses, self,
                                         NULL);
  lw_definitions_editor_add_actions (self);
}

LwDefinitionsEditor *
lw_definitions_editor_new (LwWorkspace *workspace, LwKind kind, const char *starter)
{
  LwDefinitionsEditor *self = g_object_new (LW_TYPE_DEFINITIONS_EDITOR, NULL);

  self->workspace = g_object_ref (workspace);
  self->document = lw_workspace_get_document (workspace);
  self->kind = kind;
  self->starter = g_strdup (starter);
  g_object_set (self->search, "placeholder-text", _ (wordings[kind].search), NULL);
  lw_accessible_set_name (self->search, _ (wordings[kind].search));
  gtk_button_set_label (GTK_BUTTON (self->add_button), _ (wordings[kind].add));
  adw_status_page_set_title (self->nothing, _ (wordings[kind].none));
  adw_bin_set_child (self->yaml_bin, lw_definition_text_new (workspace));

  g_signal_connect_object (self->document, "loaded", G_CALLBACK (on_loaded), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "show-definition", G_CALLBACK (on_show_definition), self,
                           G_CONNECT_SWAPPED);
  return self;
}

void
lw_definitions_editor_set_body (LwDefinitionsEditor *self, GtkWidget *body)
{
  adw_clamp_set_child (self->body, body);
}

void
lw_definitions_editor_set_overview (LwDefinitionsEditor *self, GtkWidget *overview,
                                    const char *label)
{
  adw_bin_set_child (self->overview, overview);
  g_object_set (self->overview_button, "label", label, "visible", TRUE, NULL);
}

void
lw_definitions_editor_set_preview (LwDefinitionsEditor *self, GtkWidget *preview)
{
  g_autoptr (GtkWidget) yaml = g_object_ref (GTK_WIDGET (self->yaml_bin));
  GtkPaned *outer = GTK_PANED (gtk_widget_get_parent (yaml));
  GtkPaned *side = g_object_new (GTK_TYPE_PANED, "orientation", GTK_ORIENTATION_VERTICAL,
                                 "start-child", preview, "shrink-start-child", FALSE, NULL);
  int width;

  gtk_widget_get_size_request (yaml, &width, NULL);
  gtk_widget_set_size_request (preview, width, PREVIEW_HEIGHT);
  gtk_widget_set_size_request (yaml, width, PREVIEW_HEIGHT / 2);
  gtk_paned_set_end_child (outer, GTK_WIDGET (side));
  gtk_paned_set_end_child (side, yaml);
}

void
lw_definitions_editor_add_button (LwDefinitionsEditor *self, GtkWidget *button)
{
  gtk_box_prepend (self->buttons, button);
}

LwDefinitionItem *
lw_definitions_editor_get_selected (LwDefinitionsEditor *self)
{
  return self->selected;
}

GListModel *
lw_definitions_editor_get_found (LwDefinitionsEditor *self)
{
  return gtk_single_selection_get_model (self->selection);
}
