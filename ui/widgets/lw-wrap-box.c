#include "ui/widgets/lw-wrap-box.h"

#define GAP 4

struct _LwWrapBox
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (LwWrapBox, lw_wrap_box, GTK_TYPE_WIDGET)

typedef struct
{
  GtkWidget *end; /* the first child of the next line, or NULL */
  int width, height;
} Line;

static GtkWidget *
skip_hidden (GtkWidget *child)
{
  while (child != NULL && !gtk_widget_should_layout (child))
    child = gtk_widget_get_next_sibling (child);
  return child;
}

static GtkWidget *
get_next (GtkWidget *child)
{
  return skip_hidden (gtk_widget_get_next_sibling (child));
}

static int
get_width (GtkWidget *child, int room)
{
  int least, natural;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &least, &natural, NULL, NULL);
  return MAX (least, MIN (natural, room));
}

static Line
fill_line (GtkWidget *first, int room)
{
  Line line = { first, -GAP };

  for (; line.end != NULL; line.end = get_next (line.end))
    {
      int width = get_width (line.end, room);
      int height;

      if (line.end != first && line.width + GAP + width > room)
        break;
      gtk_widget_measure (line.end, GTK_ORIENTATION_VERTICAL, width, NULL, &height, NULL, NULL);
      line.width += GAP + width;
      line.height = MAX (line.height, height);
    }
  return line;
}

static void
lw_wrap_box_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                     int *natural, int *minimum_baseline, int *natural_baseline)
{
  GtkWidget *first = skip_hidden (gtk_widget_get_first_child (widget));
  int height = -GAP;

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    {
      *minimum = 0;
      for (GtkWidget *child = first; child != NULL; child = get_next (child))
        *minimum = MAX (*minimum, get_width (child, 0));
      *natural = MAX (fill_line (first, G_MAXINT16).width, 0);
      return;
    }
  for (Line line = { first }; line.end != NULL; height += GAP + line.height)
    line = fill_line (line.end, for_size >= 0 ? for_size : G_MAXINT16);
  *minimum = *natural = MAX (height, 0);
}

/* The first child of a line that expands gets what is left of it. */
static void
lw_wrap_box_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *child = skip_hidden (gtk_widget_get_first_child (widget));
  gboolean mirrored = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;

  for (int y = 0; child != NULL;)
    {
      Line line = fill_line (child, width);

      for (int x = 0; child != line.end; child = get_next (child))
        {
          int own = get_width (child, width);

          if (gtk_widget_compute_expand (child, GTK_ORIENTATION_HORIZONTAL))
            {
              own += MAX (width - line.width, 0);
              line.width = width;
            }
          gtk_widget_size_allocate (
              child, &(GtkAllocation){ mirrored ? width - x - own : x, y, own, line.height }, -1);
          x += own + GAP;
        }
      y += line.height + GAP;
    }
}

static GtkSizeRequestMode
lw_wrap_box_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
lw_wrap_box_dispose (GObject *object)
{
  for (GtkWidget *child; (child = gtk_widget_get_first_child (GTK_WIDGET (object))) != NULL;)
    gtk_widget_unparent (child);
  G_OBJECT_CLASS (lw_wrap_box_parent_class)->dispose (object);
}

static void
lw_wrap_box_class_init (LwWrapBoxClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lw_wrap_box_dispose;
  widget_class->measure = lw_wrap_box_measure;
  widget_class->size_allocate = lw_wrap_box_size_allocate;
  widget_class->get_request_mode = lw_wrap_box_get_request_mode;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
lw_wrap_box_init (LwWrapBox *self)
{
}
