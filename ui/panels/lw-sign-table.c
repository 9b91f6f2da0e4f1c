#include "ui/panels/lw-sign-table.h"

#include "ui/forms/lw-chooser.h"
#include "ui/panels/lw-sign-picture.h"
#include "ui/widgets/lw-labels.h"
#include "ui/widgets/lw-tile.h"

#include <glib/gi18n.h>

#define TILE_SIDE 32

struct _LwSignTable
{
  AdwBin parent_instance;
  LwImporter *importer;
  GtkStringList *signs; /* their indexes, in decimal */
  LwSignSheets *sheets;
};

typedef struct
{
  LwSignTable *table;
  guint sign; /* LW_NO_SIGN while the row is not in use */
  GtkWidget *tile, *picture;
  GtkLabel *key, *detail, *choice;
  GtkWidget *button;
} Row;

G_DEFINE_FINAL_TYPE (LwSignTable, lw_sign_table, ADW_TYPE_BIN)

static const struct
{
  const char *name; /* untranslated; NULL where a definition has one */
  const char *help;
} choices[LW_N_BECOMES] = {
  [LW_BECOMES_NOTHING] = { N_ ("Leave Out"), N_ ("What lies under it shows, or else floor") },
  [LW_BECOMES_TERRAIN] = { NULL, N_ ("Terrain") },
  [LW_BECOMES_MONSTER] = { NULL, N_ ("Monster") },
  [LW_BECOMES_ITEM] = { NULL, N_ ("Item") },
  [LW_BECOMES_PLAYER] = { N_ ("The Player"), N_ ("Where the player starts") },
  [LW_BECOMES_DARK] = { N_ ("Darkness"), N_ ("The cell is not lit") },
};

static const LwModel *
definitions_of (const Row *row)
{
  return lw_importer_get_table (row->table->importer)->definitions;
}

/* Steps through all that a sign can become, from a zeroed @meaning. FALSE past the last. */
static gboolean
next_meaning (const LwModel *model, LwMeaning *meaning)
{
  for (meaning->index++; meaning->becomes < LW_N_BECOMES;
       *meaning = (LwMeaning){ meaning->becomes + 1 })
    if (choices[meaning->becomes].name != NULL
            ? meaning->index == 0
            : (guint) meaning->index < lw_model_count (model, lw_becomes_kinds[meaning->becomes]))
      return TRUE;
  return FALSE;
}

/* Definitions of different kinds may share a name, so a monster's or an item's has its token. */
static char *
name_meaning (const LwModel *model, const LwMeaning *meaning)
{
  const LwDefinition *definition = lw_meaning_get_definition (meaning, model);

  if (definition == NULL)
    return g_strdup (_ (choices[meaning->becomes].name));
  if (meaning->becomes == LW_BECOMES_TERRAIN)
    return g_strdup (definition->name);
  return g_strdup_printf (
      meaning->becomes == LW_BECOMES_MONSTER ? "%s (%s)" : "%s [%s]", definition->name,
      meaning->becomes == LW_BECOMES_MONSTER ? model->monsters.items[meaning->index].token
                                             : model->items.items[meaning->index].token);
}

static void
offer (gpointer row, GtkStringList *names)
{
  LwMeaning meaning = { 0 };

  do
    {
      g_autofree char *name = name_meaning (definitions_of (row), &meaning);

      lw_chooser_offer (names, name, _ (choices[meaning.becomes].help));
    }
  while (next_meaning (definitions_of (row), &meaning));
}

/* A glyph is on its tile already. */
static const char *
name_sign (const LwSign *sign)
{
  return sign->label != NULL && g_strcmp0 (sign->key, sign->glyph) == 0 ? sign->label : sign->key;
}

static void
show_meaning (Row *row)
{
  const LwImportTable *table = lw_importer_get_table (row->table->importer);
  const LwSign *sign = lw_import_get_sign (table->import, row->sign);
  const LwMeaning *meaning = &table->meanings[row->sign];
  guint count = lw_importer_get_level (row->table->importer)->counts[row->sign];
  g_autofree char *name = name_meaning (table->definitions, meaning);
  g_autofree char *hint = g_strdup_printf (_ ("What “%s” Becomes"), sign->key);
  g_autoptr (GString) detail = g_string_new (NULL);
  gboolean is_unsure = meaning->fit == LW_FIT_STAND_IN || meaning->fit == LW_FIT_AMBIGUOUS;

  g_string_printf (detail, "× %u", count);
  if (sign->label != NULL && !g_str_equal (sign->label, name_sign (sign)))
    g_string_append_printf (detail, " · %s", sign->label);
  if (is_unsure)
    g_string_append_printf (detail, " · %s", _ ("a guess"));
  gtk_label_set_text (row->detail, detail->str);
  gtk_label_set_text (row->choice, name);
  lw_widget_set_class (GTK_WIDGET (row->choice), "warning", is_unsure);
  lw_widget_set_hint (row->button, hint);
}

static void
chosen (gpointer data, const char *wanted)
{
  Row *row = data;
  LwMeaning meaning = { 0 };

  do
    {
      g_autofree char *name = name_meaning (definitions_of (row), &meaning);

      if (g_str_equal (name, wanted) && row->sign != LW_NO_SIGN)
        {
          lw_importer_choose (row->table->importer, row->sign, meaning);
          show_meaning (row);
          return;
        }
    }
  while (next_meaning (definitions_of (row), &meaning));
}

static void
highlight (Row *row)
{
  lw_importer_set_highlight (row->table->importer, row->sign);
}

static void
end_highlight (Row *row)
{
  if (lw_importer_get_highlight (row->table->importer) == row->sign)
    lw_importer_set_highlight (row->table->importer, LW_NO_SIGN);
}

static void
highlight_by (GtkWidget *box, GtkEventController *controller, Row *row)
{
  g_signal_connect_swapped (controller, "enter", G_CALLBACK (highlight), row);
  g_signal_connect_swapped (controller, "leave", G_CALLBACK (end_highlight), row);
  gtk_widget_add_controller (box, controller);
}

static void
set_up_row (LwSignTable *self, GtkListItem *item)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 10);
  GtkWidget *words = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand",
                                   TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  Row *row = g_new (Row, 1);

  *row = (Row){ self,
                LW_NO_SIGN,
                lw_tile_new (TILE_SIDE),
                g_object_new (GTK_TYPE_IMAGE, "pixel-size", TILE_SIDE, "accessible-role",
                              GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL),
                lw_label_new (NULL, "heading"),
                lw_label_new (NULL, "caption"),
                g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "width-chars", 14, "max-width-chars",
                              14, "ellipsize", PANGO_ELLIPSIZE_END, NULL),
                lw_chooser_new (offer, chosen, FALSE, row) };
  gtk_label_set_ellipsize (row->key, PANGO_ELLIPSIZE_MIDDLE);
  gtk_label_set_ellipsize (row->detail, PANGO_ELLIPSIZE_END);
  g_object_set (row->button, "child", row->choice, "always-show-arrow", TRUE, "valign",
                GTK_ALIGN_CENTER, NULL);
  gtk_box_append (GTK_BOX (words), GTK_WIDGET (row->key));
  gtk_box_append (GTK_BOX (words), GTK_WIDGET (row->detail));
  gtk_box_append (GTK_BOX (box), row->tile);
  gtk_box_append (GTK_BOX (box), row->picture);
  gtk_box_append (GTK_BOX (box), words);
  gtk_box_append (GTK_BOX (box), row->button);
  highlight_by (box, gtk_event_controller_motion_new (), row);
  highlight_by (box, gtk_event_controller_focus_new (), row);
  g_object_set_data_full (G_OBJECT (box), "row", row, g_free);
  gtk_list_item_set_activatable (item, FALSE);
  gtk_list_item_set_child (item, box);
}

static Row *
row_of (GtkListItem *item)
{
  return g_object_get_data (G_OBJECT (gtk_list_item_get_child (item)), "row");
}

static void
bind_row (LwSignTable *self, GtkListItem *item)
{
  Row *row = row_of (item);
  guint index = g_ascii_strtoull (gtk_string_object_get_string (gtk_list_item_get_item (item)),
                                  NULL, 10);
  const LwSign *sign = lw_import_get_sign (lw_importer_get_table (self->importer)->import, index);
  g_autoptr (GdkTexture) picture = lw_sign_sheets_cut (self->sheets, &sign->picture);
  LwColor color = sign->color != LW_NO_COLOR ? sign->color : LW_COLOR_NEUTRAL;

  row->sign = index;
  if (sign->glyph != NULL)
    lw_tile_set (LW_TILE (row->tile), sign->glyph, lw_color_legible (color), LW_COLOR_BACKDROP);
  else
    lw_tile_set (LW_TILE (row->tile), " ", color,
                 sign->color != LW_NO_COLOR ? color : LW_COLOR_BACKDROP);
  gtk_image_set_from_paintable (GTK_IMAGE (row->picture), GDK_PAINTABLE (picture));
  gtk_widget_set_visible (row->picture, picture != NULL);
  gtk_widget_set_visible (row->tile, picture == NULL);
  gtk_label_set_text (row->key, name_sign (sign));
  show_meaning (row);
}

static void
unbind_row (LwSignTable *self, GtkListItem *item)
{
  row_of (item)->sign = LW_NO_SIGN;
}

static int
compare_counts (gconstpointer a, gconstpointer b, gpointer counts)
{
  guint first = ((guint *) counts)[*(const guint *) a],
        second = ((guint *) counts)[*(const guint *) b];

  return (first < second) - (first > second);
}

/* Those that the map has, the commonest first. */
static void
list_signs (LwSignTable *self)
{
  guint *counts = lw_importer_get_level (self->importer)->counts;
  g_autoptr (GArray) used = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func (g_free);

  for (guint sign = LW_NO_SIGN + 1;
       sign < lw_importer_get_table (self->importer)->import->signs->len; sign++)
    if (counts[sign] > 0)
      g_array_append_val (used, sign);
  g_array_sort_with_data (used, compare_counts, counts);
  for (guint i = 0; i < used->len; i++)
    g_ptr_array_add (texts, g_strdup_printf ("%u", g_array_index (used, guint, i)));
  g_ptr_array_add (texts, NULL);
  gtk_string_list_splice (self->signs, 0, g_list_model_get_n_items (G_LIST_MODEL (self->signs)),
                          (const char *const *) texts->pdata);
}

static void
lw_sign_table_finalize (GObject *object)
{
  LwSignTable *self = LW_SIGN_TABLE (object);

  g_hash_table_unref (self->sheets);
  g_object_unref (self->importer);
  G_OBJECT_CLASS (lw_sign_table_parent_class)->finalize (object);
}

static void
lw_sign_table_class_init (LwSignTableClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lw_sign_table_finalize;
}

static void
lw_sign_table_init (LwSignTable *self)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  GtkWidget *list;

  self->sheets = lw_sign_sheets_new ();
  self->signs = gtk_string_list_new (NULL);
  g_signal_connect_swapped (factory, "setup", G_CALLBACK (set_up_row), self);
  g_signal_connect_swapped (factory, "bind", G_CALLBACK (bind_row), self);
  g_signal_connect_swapped (factory, "unbind", G_CALLBACK (unbind_row), self);
  list = gtk_list_view_new (GTK_SELECTION_MODEL (gtk_no_selection_new (G_LIST_MODEL (self->signs))),
                            factory);
  gtk_widget_add_css_class (list, "sign-table");
  lw_accessible_set_name (list, _ ("What Each Glyph or Tile Becomes"));
  adw_bin_set_child (ADW_BIN (self),
                     g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", list, "vexpand", TRUE,
                                   "hscrollbar-policy", GTK_POLICY_NEVER, NULL));
}

GtkWidget *
lw_sign_table_new (LwImporter *importer)
{
  LwSignTable *self = g_object_new (LW_TYPE_SIGN_TABLE, NULL);

  self->importer = g_object_ref (importer);
  g_signal_connect_object (importer, "map-changed", G_CALLBACK (list_signs), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
