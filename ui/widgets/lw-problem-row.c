#include "ui/widgets/lw-problem-row.h"

#include "ui/widgets/lw-labels.h"

#include <glib/gi18n.h>

const char *
lw_severity_icon_name (LwSeverity severity)
{
  return severity == LW_SEVERITY_ERROR ? "lw-error" : "lw-warning";
}

GtkWidget *
lw_problem_row_new (const LwDiagnostic *problem)
{
  g_autofree char *text = g_strdup_printf (_ ("%s, line %u: %s"), problem->span.file,
                                           problem->span.line, problem->message);
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *icon = gtk_image_new_from_icon_name (lw_severity_icon_name (problem->severity));

  lw_accessible_set_name (icon,
                          problem->severity == LW_SEVERITY_ERROR ? _ ("Error") : _ ("Warning"));
  gtk_box_append (GTK_BOX (box), icon);
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "label", valid, "xalign", 0.0, "wrap", TRUE,
                                "wrap-mode", PANGO_WRAP_WORD_CHAR, "hexpand", TRUE, NULL));
  return box;
}
