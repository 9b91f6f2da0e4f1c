/* A field of the selected actor, as heat, with each cell's value where there is room for it. */
#include "ui/canvas/layers/lw-layer.h"

#define MIN_NUMBER_CELL 20

/* One pixel for each cell in view. */
static cairo_surface_t *
paint_heat (const LwScene *scene, const LwSurvey *field)
{
  int columns = scene->last.x - scene->first.x + 1, rows = scene->last.y - scene->first.y + 1;
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, columns, rows);
  guint32 *pixels = (gpointer) cairo_image_surface_get_data (image);
  gsize stride = cairo_image_surface_get_stride (image) / sizeof *pixels;
  guint32 shades[LW_N_FIELD_SHADES];

  for (int shade = 0; shade < LW_N_FIELD_SHADES; shade++)
    shades[shade] = 0xff000000 | lw_field_color (field->kind, shade);
  for (int y = 0; y < rows; y++)
    for (int x = 0; x < columns; x++)
      {
        gint64 value = field->values[(scene->first.y + y) * field->width + scene->first.x + x];

        if (value != LW_NO_VALUE)
          pixels[y * stride + x] = shades[value * (LW_N_FIELD_SHADES - 1) / MAX (field->most, 1)];
      }
  cairo_surface_mark_dirty (image);
  return image;
}

static void
draw_heat (LwScene *scene, cairo_t *cr, const LwSurvey *field)
{
  g_autoptr (cairo_surface_t) image = paint_heat (scene, field);
  graphene_point_t corner = lw_viewport_cell_box (scene->viewport, scene->first).origin;

  cairo_save (cr);
  cairo_translate (cr, corner.x, corner.y);
  cairo_scale (cr, scene->viewport->cell, scene->viewport->cell);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_paint_with_alpha (cr, 0.82);
  cairo_restore (cr);
}

/* NULL where there is nothing to write. */
static char *
write_value (const LwSurvey *field, int index)
{
  int value = field->values[index];

  if (value == LW_NO_VALUE)
    return NULL;
  if (field->kind == LW_SURVEY_DEAD_ENDS)
    return value != 0 ? g_strdup ("×") : NULL;
  return g_strdup_printf ("%d%s", value,
                          field->contacts != NULL && field->contacts[index] > 0 ? "!" : "");
}

static void
draw_values (LwScene *scene, cairo_t *cr, const LwSurvey *field)
{
  g_autoptr (GHashTable)
      layouts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);

  lw_color_set_source (cr, LW_COLOR_BRIGHT, 0.92);
  for (LwCell cell = scene->first; cell.y <= scene->last.y; cell.y++)
    for (cell.x = scene->first.x; cell.x <= scene->last.x; cell.x++)
      {
        g_autofree char *text = write_value (field, cell.y * field->width + cell.x);
        graphene_point_t center = lw_viewport_cell_center (scene->viewport, cell);

        if (text == NULL)
          continue;
        if (!g_hash_table_contains (layouts, text))
          g_hash_table_insert (
              layouts, g_strdup (text),
              lw_glyph_layout_new (scene->widget, text, scene->viewport->cell * 0.75));
        lw_draw_layout (cr, g_hash_table_lookup (layouts, text), center.x, center.y);
      }
}

static void
draw (LwScene *scene, gpointer cache)
{
  const LwSurvey *field = lw_workspace_get_field (scene->workspace);
  cairo_t *cr;

  if (field == NULL || scene->last.x < scene->first.x || scene->last.y < scene->first.y)
    return;
  cr = lw_scene_get_cairo (scene, scene->first, scene->last);
  draw_heat (scene, cr, field);
  if (scene->viewport->cell >= MIN_NUMBER_CELL)
    draw_values (scene, cr, field);
  lw_scene_release_cairo (scene);
}

const LwLayer lw_field_layer = { draw, "show-field" };
