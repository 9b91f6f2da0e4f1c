#include "config.h"

#include "ui/shell/lw-import-dialog.h"

#include "ui/panels/lw-sign-table.h"
#include "ui/shell/lw-dialogs.h"
#include "ui/shell/lw-forms.h"
#include "ui/widgets/lw-colors.h"
#include "ui/widgets/lw-labels.h"
#include "ui/widgets/lw-thumbnail.h"

#include <glib/gi18n.h>
#include <math.h>

struct _LwImportDialog
{
  AdwWindow parent_instance;
  LwImporter *importer;
  GPtrArray *listed; /* the maps that match the search */

  AdwWindowTitle *heading;
  GtkWidget *import_button;
  GtkButton *all_button;
  GtkStack *stages;
  AdwStatusPage *failure;
  GtkWidget *picker;
  GtkEditable *search;
  GtkSingleSelection *selection;
  GtkStringList *names;
  GtkWidget *no_match;
  LwThumbnail *preview;
  GtkLabel *caption;
  GtkLabel *notes;
  GtkWidget *preset_row;
  GtkDropDown *presets;
  AdwBin *table_bin;
};

G_DEFINE_FINAL_TYPE (LwImportDialog, lw_import_dialog, ADW_TYPE_WINDOW)

static const LwImport *
import_of (LwImportDialog *self)
{
  return lw_importer_get_table (self->importer)->import;
}

/* The preview */

static gboolean
has_sign (const LwImportMap *map, gsize index, guint sign)
{
  gboolean is_blank = TRUE;

  for (guint l = 0; l < map->layers->len; l++)
    {
      guint16 own = ((const guint16 *) map->layers->pdata[l])[index];

      if (own == sign)
        return TRUE;
      is_blank &= own == LW_NO_SIGN;
    }
  return is_blank && sign == map->blank;
}

/* Where several cells share a pixel, one of them speaks for all. */
static void
wash_highlight (cairo_t *cr, double side, gpointer user_data)
{
  LwImporter *importer = LW_IMPORT_DIALOG (user_data)->importer;
  const LwImportMap *map = lw_importer_get_map (importer);
  guint sign = lw_importer_get_highlight (importer);
  int step = (int) ceil (2 / side);

  if (sign == LW_NO_SIGN)
    return;
  lw_color_set_source (cr, LW_COLOR_PERCEPT, 0.55);
  for (int y = 0; y < map->height; y += step)
    {
      for (int x = 0; x < map->width; x += step)
        if (has_sign (map, (gsize) y * map->width + x, sign))
          cairo_rectangle (cr, x * side, y * side, step * side, step * side);
      cairo_fill (cr);
    }
  for (guint i = 0; i < map->marks->len; i++)
    {
      const LwImportMark *mark = &g_array_index (map->marks, LwImportMark, i);

      if (mark->sign == sign)
        cairo_rectangle (cr, mark->low.x * side, mark->low.y * side,
                         (mark->high.x - mark->low.x + 1) * side,
                         (mark->high.y - mark->low.y + 1) * side);
    }
  cairo_fill (cr);
}

static void
append_notes (GString *text, const GPtrArray *notes)
{
  for (guint i = 0; i < notes->len; i++)
    g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "",
                            (const char *) notes->pdata[i]);
}

static void
show_level (LwImportDialog *self)
{
  const LwImportedLevel *level = lw_importer_get_level (self->importer);
  const LwImportMap *map = lw_importer_get_map (self->importer);
  guint n_monsters = level->model->level.actors.len - 1;
  g_autofree char *caption = g_strdup_printf (
      ngettext ("%s · %d × %d · %u monster", "%s · %d × %d · %u monsters", n_monsters), map->name,
      map->width, map->height, n_monsters);
  g_autoptr (GString) notes = g_string_new (NULL);

  append_notes (notes, lw_importer_get_table (self->importer)->notes);
  append_notes (notes, import_of (self)->notes);
  append_notes (notes, level->notes);
  lw_thumbnail_set_model (self->preview, level->model);
  gtk_label_set_text (self->caption, caption);
  gtk_label_set_text (self->notes, notes->len > 0 ? notes->str : _ ("Nothing."));
}

/* The picker */

static void
on_selected (LwImportDialog *self)
{
  guint place = gtk_single_selection_get_selected (self->selection);

  if (place < self->listed->len
      && self->listed->pdata[place] != lw_importer_get_map (self->importer))
    lw_importer_set_map (self->importer, self->listed->pdata[place]);
  gtk_widget_set_sensitive (self->import_button, place < self->listed->len);
}

static void
list_maps (LwImportDialog *self)
{
  const GPtrArray *maps = import_of (self)->maps;
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  g_autofree char *all = NULL;

  g_ptr_array_set_size (self->listed, 0);
  for (guint i = 0; i < maps->len; i++)
    {
      const LwImportMap *map = maps->pdata[i];

      if (!lw_search_matches (gtk_editable_get_text (self->search), map->name))
        continue;
      g_ptr_array_add (self->listed, maps->pdata[i]);
      g_ptr_array_add (names, (gpointer) map->name);
    }
  g_ptr_array_add (names, NULL);
  gtk_string_list_splice (self->names, 0, g_list_model_get_n_items (G_LIST_MODEL (self->names)),
                          (const char *const *) names->pdata);
  gtk_single_selection_set_selected (self->selection, 0);
  on_selected (self);

  all = g_strdup_printf (ngettext ("Import _All %u", "Import _All %u", self->listed->len),
                         self->listed->len);
  gtk_button_set_label (self->all_button, all);
  gtk_widget_set_visible (GTK_WIDGET (self->all_button), self->listed->len > 1);
  gtk_widget_set_visible (self->no_match, self->listed->len == 0);
}

static void
on_preset_chosen (LwImportDialog *self)
{
  if (gtk_widget_get_visible (self->preset_row))
    lw_importer_set_preset (self->importer, gtk_string_object_get_string (
                                                gtk_drop_down_get_selected_item (self->presets)));
}

static void
offer_presets (LwImportDialog *self)
{
  g_auto (GStrv) names = lw_forms_list_presets ();
  g_autoptr (GtkStringList) list = gtk_string_list_new ((const char *const *) names);

  gtk_drop_down_set_model (self->presets, G_LIST_MODEL (list));
  for (guint i = 0; names[i] != NULL; i++)
    if (g_str_equal (names[i], lw_importer_get_preset (self->importer)))
      gtk_drop_down_set_selected (self->presets, i);
  gtk_widget_set_visible (self->preset_row, TRUE);
}

static void
on_read (LwImportDialog *self)
{
  const GError *error = lw_importer_get_error (self->importer);
  gboolean has_many;

  gtk_stack_set_visible_child_name (self->stages, error != NULL ? "failed" : "ready");
  if (error != NULL)
    {
      g_autofree char *valid = g_utf8_make_valid (error->message, -1);
      g_autofree char *markup = g_markup_escape_text (valid, -1);

      adw_status_page_set_description (self->failure, markup);
      return;
    }

  has_many = import_of (self)->maps->len > 1;
  adw_window_title_set_subtitle (self->heading, _ (import_of (self)->format->title));
  if (lw_importer_get_preset (self->importer) != NULL)
    offer_presets (self);
  list_maps (self);
  gtk_widget_set_visible (self->picker, has_many);
  gtk_widget_grab_focus (has_many ? GTK_WIDGET (self->search) : self->import_button);
}

/* Importing */

static void
import_maps (LwImportDialog *self, const GPtrArray *maps)
{
  g_autoptr (GtkWindow) held = g_object_ref (GTK_WINDOW (self));
  g_autoptr (LwImporter) importer = g_object_ref (self->importer);
  g_autoptr (GError) error = NULL;

  if (lw_importer_import (importer, maps, &error))
    gtk_window_destroy (held);
  else
    lw_dialogs_show_error (held, _ ("Could Not Import"), error);
}

static void
import_one (LwImportDialog *self)
{
  g_autoptr (GPtrArray) maps = g_ptr_array_new ();

  if (!gtk_widget_get_sensitive (self->import_button))
    return;
  g_ptr_array_add (maps, (gpointer) lw_importer_get_map (self->importer));
  import_maps (self, maps);
}

static void
import_all (LwImportDialog *self)
{
  import_maps (self, self->listed);
}

static void
lw_import_dialog_finalize (GObject *object)
{
  LwImportDialog *self = LW_IMPORT_DIALOG (object);

  g_ptr_array_unref (self->listed);
  g_object_unref (self->importer);
  G_OBJECT_CLASS (lw_import_dialog_parent_class)->finalize (object);
}

static void
lw_import_dialog_class_init (LwImportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = lw_import_dialog_finalize;
  g_type_ensure (LW_TYPE_THUMBNAIL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/shell/lw-import-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, LwImportDialog, heading);
  gtk_widget_class_bind_template_child (widget_class, LwImportDialog, import_button);
  gtk_widget_class_bind_template_child (widget_class, LwImportDialog, all_button);
  gtk_widget_class_bind_template_child (widget_class, LwImportDialog, stages);
  gtk_widget_class_bind_template_child (widget_class, LwImportDialog, failure);
  gtk_widget_class_bind_template_child (widget_class, LwImportDialog, picker);
  gtk_widget_class_bind_template_child (widget_class, LwImportDialog, search);
  gtk_widget_class_bind_template_child (widget_class, LwImportDialog, selection);
  gtk_widget_class_bind_template_child (widget_class, LwImportDialog, names);
  gtk_widget_class_bind_template_child (widget_class, LwImportDialog, no_match);
  gtk_widget_class_bind_template_child (widget_class, LwImportDialog, preview);
  gtk_widget_class_bind_template_child (widget_class, LwImportDialog, caption);
  gtk_widget_class_bind_template_child (widget_class, LwImportDialog, notes);
  gtk_widget_class_bind_template_child (widget_class, LwImportDialog, preset_row);
  gtk_widget_class_bind_template_child (widget_class, LwImportDialog, presets);
  gtk_widget_class_bind_template_child (widget_class, LwImportDialog, table_bin);
  gtk_widget_class_bind_template_callback (widget_class, list_maps);
  gtk_widget_class_bind_template_callback (widget_class, on_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_preset_chosen);
  gtk_widget_class_bind_template_callback (widget_class, import_one);
  gtk_widget_class_bind_template_callback (widget_class, import_all);
  gtk_widget_class_bind_template_callback (widget_class, gtk_window_close);
}

static void
lw_import_dialog_init (LwImportDialog *self)
{
  self->listed = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  lw_drop_down_name_button (self->presets);
}

GtkWindow *
lw_import_dialog_new (GtkWindow *parent, LwImporter *importer)
{
  g_autofree char *basename = g_file_get_basename (lw_importer_get_file (importer));
  g_autofree char *name = g_utf8_make_valid (basename, -1);
  g_autofree char *title = g_strdup_printf (_ ("Import “%s”"), name);
  LwImportDialog *self = g_object_new (LW_TYPE_IMPORT_DIALOG, "transient-for", parent, "title",
                                       title, NULL);

  self->importer = g_object_ref (importer);
  adw_window_title_set_title (self->heading, title);
  adw_bin_set_child (self->table_bin, lw_sign_table_new (importer));
  lw_thumbnail_set_wash (self->preview, wash_highlight, self);
  g_signal_connect_object (importer, "read", G_CALLBACK (on_read), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (importer, "level-changed", G_CALLBACK (show_level), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (importer, "highlight-changed", G_CALLBACK (gtk_widget_queue_draw),
                           self->preview, G_CONNECT_SWAPPED);
  return GTK_WINDOW (self);
}
