/* What the detectors found, under each one's title. */
#include "ui/panels/lw-lab-cards.h"

#include "core/lab/lw-finding.h"
#include "ui/widgets/lw-labels.h"

#include <adwaita.h>
#include <glib/gi18n.h>

static int
compare_findings (gconstpointer a, gconstpointer b)
{
  const LwTotal *first = *(LwTotal *const *) a, *second = *(LwTotal *const *) b;
  int order = (int) lw_finding_get_detector (first) - (int) lw_finding_get_detector (second);

  return order != 0 ? order : lw_lab_compare_counts (a, b);
}

static void
on_shrink_clicked (LwLab *lab, GObject *button)
{
  lw_lab_shrink (lab, g_object_get_data (button, "finding"));
}

static GtkWidget *
shrink_button_new (LwLab *lab, const LwTotal *finding)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Shrink"), "valign",
                                    GTK_ALIGN_CENTER, "tooltip-text",
                                    _ ("Add a Small Level That Still Shows This"), NULL);

  g_object_set_data (G_OBJECT (button), "finding", (gpointer) finding);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_shrink_clicked), lab);
  g_object_bind_property (lab, "busy", button, "sensitive",
                          G_BINDING_SYNC_CREATE | G_BINDING_INVERT_BOOLEAN);
  return button;
}

static void
add_finding (LwLab *lab, GtkListBox *list, const LwTotal *finding, long long runs)
{
  GtkBox *line = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12));
  GtkBox *texts = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 3));
  g_autofree char *sentence = lw_finding_describe (finding);
  g_autofree char *where = lw_lab_describe_witness (&finding->witness);
  g_autofree char *often = g_strdup_printf (
      ngettext ("%lld of %lld run", "%lld of %lld runs", runs), (long long) finding->count, runs);

  gtk_box_append (texts, GTK_WIDGET (lw_wrapping_label_new (sentence, "body")));
  gtk_box_append (texts, GTK_WIDGET (lw_wrapping_label_new (where, "lab-note")));
  gtk_box_append (line, GTK_WIDGET (texts));
  gtk_box_append (line, GTK_WIDGET (lw_label_new (often, "lab-note")));
  gtk_box_append (line, shrink_button_new (lab, finding));
  gtk_box_append (line, gtk_image_new_from_icon_name ("go-next-symbolic"));
  gtk_widget_set_tooltip_text (lw_lab_list_add (list, GTK_WIDGET (line), finding, sentence), NULL);
}

GtkWidget *
lw_lab_findings_new (LwLab *lab)
{
  g_autoptr (GPtrArray) findings = lw_totals_list (lw_lab_get_totals (lab), LW_TABLE_FINDINGS);
  gint64 runs = lw_totals_win_rate (lw_lab_get_totals (lab)).runs;
  GtkListBox *list = NULL;
  GtkBox *box;

  if (findings->len == 0)
    return g_object_new (
        ADW_TYPE_STATUS_PAGE, "icon-name", "emblem-ok-symbolic", "title", _ ("No Findings"),
        "description",
        _ ("The detectors saw nothing amiss in these runs. Another player may bring out more."),
        "vexpand", TRUE, NULL);

  box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 8));
  g_ptr_array_sort (findings, compare_findings);
  for (guint i = 0; i < findings->len; i++)
    {
      const LwTotal *finding = findings->pdata[i];

      if (i == 0
          || lw_finding_get_detector (finding) != lw_finding_get_detector (findings->pdata[i - 1]))
        {
          list = lw_lab_list_new (lab, "boxed-list");
          gtk_box_append (box,
                          GTK_WIDGET (lw_label_new (lw_finding_get_title (finding), "heading")));
          gtk_box_append (box, GTK_WIDGET (list));
        }
      add_finding (lab, list, finding, runs);
    }
  return GTK_WIDGET (box);
}
