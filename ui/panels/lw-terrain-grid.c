#include "ui/panels/lw-terrain-grid.h"

#include "core/study/lw-access.h"
#include "ui/widgets/lw-draw.h"
#include "ui/widgets/lw-labels.h"

#include <glib/gi18n.h>

#define NAMES_WIDTH 170
#define HEAD_HEIGHT 52
#define CELL_WIDTH 84
#define CELL_HEIGHT 28
#define TEXT_PIXELS 13

enum
{
  PROP_HADJUSTMENT = 1,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY,
};

struct _LwTerrainGrid
{
  GtkWidget parent_instance;
  LwModel *model;
  GPtrArray *bodies, *terrains;  /* of the rows and the columns */
  GtkAdjustment *adjustments[2]; /* by GtkOrientation */
  LwCell cursor;
};

G_DEFINE_FINAL_TYPE_WITH_CODE (LwTerrainGrid, lw_terrain_grid, GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, NULL))

static guint described_signal, terrain_activated_signal;

static int
get_scroll (LwTerrainGrid *self, GtkOrientation orientation)
{
  return (int) gtk_adjustment_get_value (self->adjustments[orientation]);
}

/* A point on a heading gives the cell that is scrolled up against it. */
static LwCell
cell_at (LwTerrainGrid *self, int x, int y)
{
  return (LwCell){
    (MAX (x - NAMES_WIDTH, 0) + get_scroll (self, GTK_ORIENTATION_HORIZONTAL)) / CELL_WIDTH,
    (MAX (y - HEAD_HEIGHT, 0) + get_scroll (self, GTK_ORIENTATION_VERTICAL)) / CELL_HEIGHT
  };
}

static graphene_rect_t
box_of (LwTerrainGrid *self, LwCell cell)
{
  return GRAPHENE_RECT_INIT (
      NAMES_WIDTH + cell.x * CELL_WIDTH - get_scroll (self, GTK_ORIENTATION_HORIZONTAL),
      HEAD_HEIGHT + cell.y * CELL_HEIGHT - get_scroll (self, GTK_ORIENTATION_VERTICAL),
      CELL_WIDTH - 1, CELL_HEIGHT - 1);
}

static char *
describe (LwTerrainGrid *self, LwCell cell)
{
  return lw_cell_within (cell, (int) self->terrains->len, (int) self->bodies->len)
             ? lw_access_describe (self->model, self->terrains->pdata[cell.x],
                                   self->bodies->pdata[cell.y])
             : NULL;
}

static void
write_in (LwTerrainGrid *self, GtkSnapshot *snapshot, graphene_rect_t box, const char *text,
          LwColor color, PangoAlignment alignment)
{
  g_autoptr (PangoLayout)
      layout = lw_text_layout_new (GTK_WIDGET (self), text, TEXT_PIXELS, PANGO_WEIGHT_NORMAL);
  GdkRGBA rgba = lw_color_to_rgba (color, 1);
  int height;

  pango_layout_set_width (layout, ((int) box.size.width - 4) * PANGO_SCALE);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_alignment (layout, alignment);
  pango_layout_get_pixel_size (layout, NULL, &height);
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (
      snapshot, &GRAPHENE_POINT_INIT (box.origin.x + 2,
                                      box.origin.y + (int) ((box.size.height - height) / 2)));
  gtk_snapshot_append_layout (snapshot, layout, &rgba);
  gtk_snapshot_restore (snapshot);
}

static void
draw_cell (LwTerrainGrid *self, GtkSnapshot *snapshot, LwCell cell)
{
  LwAccess access = lw_access_judge (self->terrains->pdata[cell.x], self->bodies->pdata[cell.y]);
  graphene_rect_t box = box_of (self, cell);
  g_autofree char *text = NULL;
  LwColor color = LW_COLOR_IDLE;

  if (access.way != NULL)
    {
      text = g_strdup_printf ("%d%s", access.way->cost, access.way->beside >= 0 ? "*" : "");
      color = access.way->cost > 1 || access.way->beside >= 0 ? LW_COLOR_PERCEPT : LW_COLOR_HEALTH;
    }
  else if (access.missing >= 0)
    {
      text = g_strconcat ("× ", self->model->symbols.items[access.missing], NULL);
      color = LW_COLOR_HARM;
    }
  lw_snapshot_box (snapshot, &box, color, lw_cell_equal (cell, self->cursor) ? 0.4 : 0.12);
  write_in (self, snapshot, box, text != NULL ? text : "–", color, PANGO_ALIGN_CENTER);
}

static void
draw_terrain (LwTerrainGrid *self, GtkSnapshot *snapshot, int column)
{
  const LwTerrain *terrain = self->terrains->pdata[column];
  const char *glyph = terrain->glyph != NULL ? terrain->glyph : terrain->token;
  float x = box_of (self, (LwCell){ column, 0 }).origin.x;
  graphene_rect_t tile = GRAPHENE_RECT_INIT (x + CELL_WIDTH / 2.0F - 12, 5, 24, 22);

  lw_snapshot_box (snapshot, &tile, lw_ground_color (terrain->color, terrain->background), 1);
  write_in (self, snapshot, tile, glyph != NULL ? glyph : "", terrain->color, PANGO_ALIGN_CENTER);
  write_in (self, snapshot, GRAPHENE_RECT_INIT (x, 28, CELL_WIDTH, HEAD_HEIGHT - 28),
            terrain->def.name, column == self->cursor.x ? LW_COLOR_BRIGHT : LW_COLOR_NEUTRAL,
            PANGO_ALIGN_CENTER);
}

static void
draw_body (LwTerrainGrid *self, GtkSnapshot *snapshot, int row)
{
  const LwMonster *body = self->bodies->pdata[row];
  float y = box_of (self, (LwCell){ 0, row }).origin.y;

  write_in (self, snapshot, GRAPHENE_RECT_INIT (6, y, 24, CELL_HEIGHT), body->token,
            lw_color_legible (body->color), PANGO_ALIGN_CENTER);
  write_in (self, snapshot, GRAPHENE_RECT_INIT (32, y, NAMES_WIDTH - 32, CELL_HEIGHT),
            body->def.name, row == self->cursor.y ? LW_COLOR_BRIGHT : LW_COLOR_NEUTRAL,
            PANGO_ALIGN_LEFT);
}

static void
lw_terrain_grid_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  LwTerrainGrid *self = LW_TERRAIN_GRID (widget);
  int width = gtk_widget_get_width (widget), height = gtk_widget_get_height (widget);
  LwCell first = cell_at (self, 0, 0), last = cell_at (self, width, height);

  last.x = MIN (last.x, (int) self->terrains->len - 1);
  last.y = MIN (last.y, (int) self->bodies->len - 1);
  lw_snapshot_box (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, height), LW_COLOR_BACKDROP, 1);

  gtk_snapshot_push_clip (snapshot, &GRAPHENE_RECT_INIT (NAMES_WIDTH, 0, width, height));
  for (int x = first.x; x <= last.x; x++)
    draw_terrain (self, snapshot, x);
  gtk_snapshot_pop (snapshot);

  gtk_snapshot_push_clip (snapshot, &GRAPHENE_RECT_INIT (0, HEAD_HEIGHT, width, height));
  for (int y = first.y; y <= last.y; y++)
    draw_body (self, snapshot, y);
  gtk_snapshot_pop (snapshot);

  gtk_snapshot_push_clip (snapshot, &GRAPHENE_RECT_INIT (NAMES_WIDTH, HEAD_HEIGHT, width, height));
  for (int y = first.y; y <= last.y; y++)
    for (int x = first.x; x <= last.x; x++)
      draw_cell (self, snapshot, (LwCell){ x, y });
  gtk_snapshot_pop (snapshot);
}

static void
fit (GtkAdjustment *adjustment, guint count, int step, int page)
{
  gtk_adjustment_configure (adjustment, gtk_adjustment_get_value (adjustment), 0,
                            MAX ((int) count * step, page), step, page, page);
}

static void
fit_scrollbars (LwTerrainGrid *self, int width, int height)
{
  fit (self->adjustments[GTK_ORIENTATION_HORIZONTAL], self->terrains->len, CELL_WIDTH,
       MAX (width - NAMES_WIDTH, 1));
  fit (self->adjustments[GTK_ORIENTATION_VERTICAL], self->bodies->len, CELL_HEIGHT,
       MAX (height - HEAD_HEIGHT, 1));
}

static void
lw_terrain_grid_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  fit_scrollbars (LW_TERRAIN_GRID (widget), width, height);
}

static void
set_cursor (LwTerrainGrid *self, LwCell cell)
{
  g_autofree char *text = NULL;

  self->cursor = (LwCell){ MAX (MIN (cell.x, (int) self->terrains->len - 1), 0),
                           MAX (MIN (cell.y, (int) self->bodies->len - 1), 0) };
  text = describe (self, self->cursor);
  if (text == NULL)
    text = g_strdup (_ ("Nothing matches. Try a shorter search."));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text,
                                  -1);
  g_signal_emit (self, described_signal, 0, text);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static gboolean
move_cursor (GtkWidget *widget, GVariant *step, gpointer user_data)
{
  LwTerrainGrid *self = LW_TERRAIN_GRID (widget);
  LwCell by;

  g_variant_get (step, "(ii)", &by.x, &by.y);
  set_cursor (self, lw_cell_add (self->cursor, by));
  gtk_adjustment_clamp_page (self->adjustments[GTK_ORIENTATION_HORIZONTAL],
                             self->cursor.x * CELL_WIDTH, (self->cursor.x + 1) * CELL_WIDTH);
  gtk_adjustment_clamp_page (self->adjustments[GTK_ORIENTATION_VERTICAL],
                             self->cursor.y * CELL_HEIGHT, (self->cursor.y + 1) * CELL_HEIGHT);
  return GDK_EVENT_STOP;
}

static gboolean
activate_terrain (GtkWidget *widget, GVariant *unused, gpointer user_data)
{
  LwTerrainGrid *self = LW_TERRAIN_GRID (widget);

  if (self->terrains->len > 0)
    g_signal_emit (self, terrain_activated_signal, 0,
                   ((const LwTerrain *) self->terrains->pdata[self->cursor.x])->def.name);
  return GDK_EVENT_STOP;
}

static void
on_pressed (LwTerrainGrid *self, int n_presses, double x, double y)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
  set_cursor (self, cell_at (self, (int) x, (int) y));
  if (n_presses == 2)
    activate_terrain (GTK_WIDGET (self), NULL, NULL);
}

static gboolean
lw_terrain_grid_query_tooltip (GtkWidget *widget, int x, int y, gboolean by_keyboard,
                               GtkTooltip *tooltip)
{
  LwTerrainGrid *self = LW_TERRAIN_GRID (widget);
  g_autofree char *text = describe (self, by_keyboard ? self->cursor : cell_at (self, x, y));

  gtk_tooltip_set_text (tooltip, text);
  return text != NULL;
}

static void
lw_terrain_grid_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id <= PROP_VADJUSTMENT)
    g_value_set_object (value, LW_TERRAIN_GRID (object)->adjustments[id - PROP_HADJUSTMENT]);
  else
    g_value_set_enum (value, GTK_SCROLL_MINIMUM);
}

static void
lw_terrain_grid_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id > PROP_VADJUSTMENT || g_value_get_object (value) == NULL)
    return;
  g_set_object (&LW_TERRAIN_GRID (object)->adjustments[id - PROP_HADJUSTMENT],
                g_value_get_object (value));
  g_signal_connect_object (g_value_get_object (value), "value-changed",
                           G_CALLBACK (gtk_widget_queue_draw), object, G_CONNECT_SWAPPED);
}

static void
lw_terrain_grid_finalize (GObject *object)
{
  LwTerrainGrid *self = LW_TERRAIN_GRID (object);

  g_clear_object (&self->adjustments[GTK_ORIENTATION_HORIZONTAL]);
  g_clear_object (&self->adjustments[GTK_ORIENTATION_VERTICAL]);
  g_clear_pointer (&self->model, lw_model_unref);
  g_ptr_array_unref (self->bodies);
  g_ptr_array_unref (self->terrains);
  G_OBJECT_CLASS (lw_terrain_grid_parent_class)->finalize (object);
}

static void
lw_terrain_grid_class_init (LwTerrainGridClass *klass)
{
  static const struct
  {
    guint key;
    LwCell by;
  } moves[] = {
    { GDK_KEY_Left, { -1, 0 } },         { GDK_KEY_Right, { 1, 0 } },
    { GDK_KEY_Up, { 0, -1 } },           { GDK_KEY_Down, { 0, 1 } },
    { GDK_KEY_Page_Up, { 0, -15 } },     { GDK_KEY_Page_Down, { 0, 15 } },
    { GDK_KEY_Home, { G_MININT16, 0 } }, { GDK_KEY_End, { G_MAXINT16, 0 } },
  };
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = lw_terrain_grid_get_property;
  object_class->set_property = lw_terrain_grid_set_property;
  object_class->finalize = lw_terrain_grid_finalize;
  widget_class->snapshot = lw_terrain_grid_snapshot;
  widget_class->size_allocate = lw_terrain_grid_size_allocate;
  widget_class->query_tooltip = lw_terrain_grid_query_tooltip;

  g_object_class_override_property (object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property (object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property (object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property (object_class, PROP_VSCROLL_POLICY, "vscroll-policy");
  described_signal = g_signal_new ("described", LW_TYPE_TERRAIN_GRID, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  terrain_activated_signal = g_signal_new ("terrain-activated", LW_TYPE_TERRAIN_GRID,
                                           G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                                           G_TYPE_STRING);
  for (guint i = 0; i < G_N_ELEMENTS (moves); i++)
    gtk_widget_class_add_binding (widget_class, moves[i].key, 0, move_cursor, "(ii)", moves[i].by.x,
                                  moves[i].by.y);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Return, 0, activate_terrain, NULL);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID);
}

static void
lw_terrain_grid_init (LwTerrainGrid *self)
{
  GtkGesture *click = gtk_gesture_click_new ();

  self->bodies = g_ptr_array_new ();
  self->terrains = g_ptr_array_new ();
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
  lw_accessible_set_name (self, _ ("Which monster can enter which terrain"));
}

LwTerrainGrid *
lw_terrain_grid_new (void)
{
  return g_object_new (LW_TYPE_TERRAIN_GRID, "focusable", TRUE, "has-tooltip", TRUE, "overflow",
                       GTK_OVERFLOW_HIDDEN, NULL);
}

static void
add_if_matching (GPtrArray *list, const LwDefinition *definition, const char *words)
{
  if (*words == '\0' || lw_search_matches (words, definition->name))
    g_ptr_array_add (list, (gpointer) definition);
}

void
lw_terrain_grid_show (LwTerrainGrid *self, LwModel *model, const char *monster_words,
                      const char *terrain_words)
{
  g_autoptr (LwModel) old = self->model;

  self->model = model != NULL ? lw_model_ref (model) : NULL;
  g_ptr_array_set_size (self->bodies, 0);
  g_ptr_array_set_size (self->terrains, 0);
  if (model != NULL)
    {
      add_if_matching (self->bodies, &model->player.def, monster_words);
      for (guint i = 0; i < model->monsters.len; i++)
        add_if_matching (self->bodies, &model->monsters.items[i].def, monster_words);
      for (guint i = LW_VOID + 1; i < model->terrains.len; i++)
        add_if_matching (self->terrains, &model->terrains.items[i].def, terrain_words);
    }
  set_cursor (self, self->cursor);
  fit_scrollbars (self, gtk_widget_get_width (GTK_WIDGET (self)),
                  gtk_widget_get_height (GTK_WIDGET (self)));
}
