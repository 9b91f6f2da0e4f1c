/* The card with the heat maps. */
#include "ui/panels/lw-lab-cards.h"

#include "ui/widgets/lw-heat-map.h"
#include "ui/widgets/lw-labels.h"

#include <glib/gi18n.h>

static const struct
{
  LwTable table;
  const char *title;
  const char *empty;
} kinds[] = {
  { LW_TABLE_DEATH_MAP, N_ ("Deaths"), N_ ("No deaths in any run.") },
  { LW_TABLE_DAMAGE_MAP, N_ ("Damage"), N_ ("No damage in any run.") },
  { LW_TABLE_TRAFFIC_MAP, N_ ("Traffic"), N_ ("No steps in any run.") },
  { LW_TABLE_FREE_KILLS, N_ ("Free Kills"),
    N_ ("No cell lets the player hurt a monster that can never answer.") },
};

/* In the order of the drop-down; NULL for both. */
static const char *const subjects[] = { NULL, "player", "monster" };

typedef struct
{
  LwLab *lab;
  guint *kind;
  LwHeatMap *map;
  GtkDropDown *whose;
  GtkLabel *caption;
  GArray *spots;
  GPtrArray *rows; /* for each spot, the first LwTotal of its cell */
} Maps;

static void
maps_free (gpointer data)
{
  Maps *maps = data;

  g_array_unref (maps->spots);
  g_ptr_array_unref (maps->rows);
  g_free (maps);
}

static void
say (Maps *maps, const char *text)
{
  gtk_label_set_text (maps->caption, text);
  gtk_accessible_update_property (GTK_ACCESSIBLE (maps->map), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  text, -1);
}

static char *
describe_cell (const LwTotal *row, long long count)
{
  int x = row->at.x, y = row->at.y;

  if (row->table == LW_TABLE_DEATH_MAP)
    return g_strdup_printf (ngettext ("%d,%d: %lld death", "%d,%d: %lld deaths", count), x, y,
                            count);
  if (row->table == LW_TABLE_DAMAGE_MAP)
    return g_strdup_printf (
        ngettext ("%d,%d: %lld hit point lost", "%d,%d: %lld hit points lost", count), x, y, count);
  if (row->table == LW_TABLE_TRAFFIC_MAP)
    return g_strdup_printf (ngettext ("%d,%d: %lld step", "%d,%d: %lld steps", count), x, y, count);
  return g_strdup_printf (_ ("%d,%d: the player can hurt %s, which can never answer"), x, y,
                          row->labels[0]);
}

static void
on_pointed (Maps *maps, int index)
{
  g_autofree char *text = describe_cell (maps->rows->pdata[index],
                                         g_array_index (maps->spots, LwHotSpot, index).count);

  say (maps, text);
}

static void
on_activated (Maps *maps, int index)
{
  LwTotal row = *(const LwTotal *) maps->rows->pdata[index];

  row.witness.at = row.at;
  lw_lab_open_run (maps->lab, &row);
}

static void
fill (Maps *maps)
{
  const LwLevel *level = &lw_lab_get_model (maps->lab)->level;
  gboolean is_free_kills = kinds[*maps->kind].table == LW_TABLE_FREE_KILLS;
  const char *subject = is_free_kills ? NULL : subjects[gtk_drop_down_get_selected (maps->whose)];
  g_autoptr (GPtrArray)
      rows = lw_totals_list (lw_lab_get_totals (maps->lab), kinds[*maps->kind].table);
  g_autofree guint *numbers = g_new0 (guint, (gsize) level->width * level->height);

  g_array_set_size (maps->spots, 0);
  g_ptr_array_set_size (maps->rows, 0);
  for (guint i = 0; i < rows->len; i++)
    {
      LwTotal *row = rows->pdata[i];
      guint *number;

      if ((subject != NULL && g_strcmp0 (row->labels[0], subject) != 0) || !lw_cell_is_set (row->at)
          || row->at.x >= level->width || row->at.y >= level->height)
        continue;
      number = &numbers[row->at.y * level->width + row->at.x];
      if (*number == 0)
        {
          g_array_append_vals (maps->spots, &(LwHotSpot){ row->at }, 1);
          g_ptr_array_add (maps->rows, row);
          *number = maps->spots->len;
        }
      g_array_index (maps->spots, LwHotSpot, *number - 1).count += row->count;
    }
  say (maps, _ (kinds[*maps->kind].empty));
  gtk_widget_set_sensitive (GTK_WIDGET (maps->whose), !is_free_kills);
  lw_heat_map_show (maps->map, maps->spots, is_free_kills);
}

static void
on_toggled (Maps *maps, GtkToggleButton *button)
{
  if (!gtk_toggle_button_get_active (button))
    return;
  *maps->kind = GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (button), "kind"));
  fill (maps);
}

static GtkWidget *
switcher_new (Maps *maps)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *first = NULL;

  gtk_widget_add_css_class (box, "linked");
  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    {
      GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", _ (kinds[i].title),
                                        "hexpand", TRUE, "group", first, "active", i == *maps->kind,
                                        NULL);

      g_object_set_data (G_OBJECT (button), "kind", GUINT_TO_POINTER (i));
      g_signal_connect_swapped (button, "toggled", G_CALLBACK (on_toggled), maps);
      gtk_box_append (GTK_BOX (box), button);
      first = gtk_widget_get_first_child (box);
    }
  lw_widget_let_buttons_shrink (box);
  return box;
}

GtkWidget *
lw_lab_maps_new (LwLab *lab, guint *shown)
{
  const char *whose[] = { _ ("Player and Monsters"), _ ("The Player"), _ ("Monsters"), NULL };
  GtkBox *heading;
  GtkBox *card = lw_lab_card_new (_ ("Heat Map"), &heading);
  Maps *maps = g_new0 (Maps, 1);

  maps->lab = lab;
  maps->kind = shown;
  maps->spots = g_array_new (FALSE, FALSE, sizeof (LwHotSpot));
  maps->rows = g_ptr_array_new ();
  maps->map = lw_heat_map_new (lw_lab_get_model (lab));
  maps->whose = GTK_DROP_DOWN (lw_drop_down_name_button (gtk_drop_down_new_from_strings (whose)));
  maps->caption = lw_label_new (NULL, "caption");
  g_object_set_data_full (G_OBJECT (card), "maps", maps, maps_free);

  g_object_set (maps->caption, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL);
  lw_widget_set_hint (GTK_WIDGET (maps->whose), _ ("Whom to Count"));
  lw_accessible_set_name (maps->map, _ ("Heat Map"));
  g_signal_connect_swapped (maps->whose, "notify::selected", G_CALLBACK (fill), maps);
  g_signal_connect_swapped (maps->map, "pointed", G_CALLBACK (on_pointed), maps);
  g_signal_connect_swapped (maps->map, "activated", G_CALLBACK (on_activated), maps);

  gtk_box_append (heading, GTK_WIDGET (maps->whose));
  gtk_box_append (card, switcher_new (maps));
  gtk_box_append (card, GTK_WIDGET (maps->map));
  gtk_box_append (card, GTK_WIDGET (maps->caption));
  fill (maps);
  return GTK_WIDGET (card);
}
