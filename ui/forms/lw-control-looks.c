/* The glyph picker and the colour picker. */
#include "ui/forms/lw-control-private.h"

#include "core/base/lw-text.h"
#include "core/format/lw-color-names.h"
#include "ui/widgets/lw-labels.h"
#include "ui/widgets/lw-tile.h"

#include <glib/gi18n.h>

#define GLYPHS_PER_ROW 13
#define COLORS_PER_ROW 7
#define SWATCH_SIZE 24

static const char glyphs[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
                             "@&%$#*+=~^!?:;.,'\"/\\|-_<>(){}[]·≈░▒▓█♣♠♦♥☠†Ω§¤°∩≡○●▲";

static void
on_picked (GtkWidget *button, LwControl *self)
{
  gtk_menu_button_popdown (GTK_MENU_BUTTON (self->first));
  lw_control_emit_text (self, "", gtk_widget_get_name (button));
}

static void
add_pick (LwControl *self, GtkGrid *grid, int place, int per_row, const char *text, GtkWidget *face)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", face, "has-frame", FALSE, "name",
                                    text, NULL);

  lw_widget_set_hint (button, text);
  g_signal_connect (button, "clicked", G_CALLBACK (on_picked), self);
  gtk_grid_attach (grid, button, place % per_row, place / per_row, 1, 1);
}

/* A grid for the picks, with @above over it. */
static GtkGrid *
add_popover (LwControl *self, GtkWidget *above, int per_row)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, NULL);

  gtk_widget_add_css_class (GTK_WIDGET (grid), "picks");
  gtk_widget_set_margin_bottom (above, 6);
  gtk_grid_attach (grid, above, 0, -1, per_row, 1);
  gtk_menu_button_set_popover (GTK_MENU_BUTTON (self->first),
                               g_object_new (GTK_TYPE_POPOVER, "child", grid, NULL));
  return grid;
}

static void
build_picker (LwControl *self, GtkMenuButtonCreatePopupFunc fill, GtkWidget *face)
{
  self->first = lw_control_add (
      self, g_object_new (GTK_TYPE_MENU_BUTTON, "child", face, "always-show-arrow", TRUE, NULL));
  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (self->first), fill, self, NULL);
}

static void
on_glyph_entered (GtkEditable *entry, LwControl *self)
{
  g_autofree char *text = g_utf8_normalize (gtk_editable_get_text (entry), -1, G_NORMALIZE_NFC);

  gtk_editable_set_text (entry, "");
  gtk_menu_button_popdown (GTK_MENU_BUTTON (self->first));
  if (*text == '\0')
    return;
  if (*lw_token_end (text) != '\0' || g_unichar_iscntrl (g_utf8_get_char (text)))
    lw_control_refuse (self, _ ("This must be one character"));
  else
    lw_control_emit_text (self, "", text);
}

static void
fill_glyphs (GtkMenuButton *button, gpointer self)
{
  GtkWidget *entry;
  GtkGrid *grid;
  int place = 0;

  if (gtk_menu_button_get_popover (button) != NULL)
    return;
  entry = g_object_new (GTK_TYPE_ENTRY, "placeholder-text",
                        _ ("Type any character, and press Enter"), "show-emoji-icon", TRUE, NULL);
  g_signal_connect (entry, "activate", G_CALLBACK (on_glyph_entered), self);
  grid = add_popover (self, entry, GLYPHS_PER_ROW);
  for (const char *at = glyphs; *at != '\0'; at = g_utf8_next_char (at))
    {
      g_autofree char *glyph = g_utf8_substring (at, 0, 1);

      add_pick (self, grid, place++, GLYPHS_PER_ROW, glyph, gtk_label_new (glyph));
    }
}

static void
build_token (LwControl *self)
{
  self->second = GTK_WIDGET (lw_label_new (NULL, "monospace"));
  build_picker (self, fill_glyphs, self->second);
}

static void
show_token (LwControl *self, gconstpointer member)
{
  const char *token = *(const char *const *) member;

  gtk_label_set_text (GTK_LABEL (self->second), token != NULL ? token : _ ("Not set"));
  lw_widget_set_class (self->second, "dim-label", token == NULL);
  lw_widget_set_class (self->second, "monospace", token != NULL);
}

/* GtkColorDialog replaces this chooser from GTK 4.10 on. */
G_GNUC_BEGIN_IGNORE_DEPRECATIONS

static void
on_custom_response (LwControl *self, int response, GtkWindow *dialog)
{
  g_autofree char *text = NULL;
  GdkRGBA rgba;

  gtk_color_chooser_get_rgba (GTK_COLOR_CHOOSER (dialog), &rgba);
  gtk_window_destroy (dialog);
  text = lw_color_to_string ((int) lroundf (rgba.red * 255) << 16
                             | (int) lroundf (rgba.green * 255) << 8
                             | (int) lroundf (rgba.blue * 255));
  if (response == GTK_RESPONSE_OK)
    lw_control_emit_text (self, "", text);
}

static void
on_custom (LwControl *self)
{
  GdkRGBA rgba = lw_color_to_rgba (MAX (*(const LwColor *) self->member, 0), 1);
  GtkWidget *dialog = gtk_color_chooser_dialog_new (
      _ ("Custom Colour"), GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))));

  gtk_menu_button_popdown (GTK_MENU_BUTTON (self->first));
  g_object_set (dialog, "modal", TRUE, "destroy-with-parent", TRUE, "use-alpha", FALSE, "rgba",
                &rgba, "show-editor", TRUE, NULL);
  g_signal_connect_object (dialog, "response", G_CALLBACK (on_custom_response), self,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

G_GNUC_END_IGNORE_DEPRECATIONS

static void
fill_colors (GtkMenuButton *button, gpointer self)
{
  GtkWidget *custom;
  GtkGrid *grid;
  int place = 0;

  if (gtk_menu_button_get_popover (button) != NULL)
    return;
  custom = gtk_button_new_with_mnemonic (_ ("_Custom…"));
  g_signal_connect_swapped (custom, "clicked", G_CALLBACK (on_custom), self);
  grid = add_popover (self, custom, COLORS_PER_ROW);
  for (const LwNamedColor *named = lw_named_colors; named->name != NULL; named++)
    {
      g_autofree char *first_name = lw_color_to_string (named->color);
      GtkWidget *tile;

      if (!g_str_equal (first_name, named->name))
        continue;
      tile = lw_tile_new (SWATCH_SIZE);
      lw_tile_set (LW_TILE (tile), " ", named->color, named->color);
      add_pick (self, grid, place++, COLORS_PER_ROW, named->name, tile);
    }
}

static void
build_color (LwControl *self)
{
  self->second = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  gtk_box_append (GTK_BOX (self->second), lw_tile_new (SWATCH_SIZE - 6));
  gtk_widget_set_valign (gtk_widget_get_first_child (self->second), GTK_ALIGN_CENTER);
  gtk_box_append (GTK_BOX (self->second), gtk_label_new (NULL));
  build_picker (self, fill_colors, self->second);
}

static void
show_color (LwControl *self, gconstpointer member)
{
  g_autofree char *name = lw_key_to_text (&self->key, self->model, member);
  GtkWidget *tile = gtk_widget_get_first_child (self->second);
  LwColor color = MAX (*(const LwColor *) member, 0);

  lw_tile_set (LW_TILE (tile), " ", color, color);
  gtk_widget_set_visible (tile, name != NULL);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_next_sibling (tile)),
                      name != NULL ? name : _ ("Not set"));
  lw_widget_set_class (self->second, "dim-label", name == NULL);
}

const LwControlKind lw_token_control = { build_token, show_token };
const LwControlKind lw_color_control = { build_color, show_color };
