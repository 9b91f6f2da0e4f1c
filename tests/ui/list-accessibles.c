/* Prints what a screen reader can learn of the applications on the accessibility bus: a line for
 * each control and image, with its role, its name and its description. */
#include <atspi/atspi.h>
#include <stdio.h>

static gboolean
is_control (AtspiRole role)
{
  static const AtspiRole roles[] = {
    ATSPI_ROLE_CHECK_BOX,     ATSPI_ROLE_CHECK_MENU_ITEM, ATSPI_ROLE_COMBO_BOX,
    ATSPI_ROLE_ENTRY,         ATSPI_ROLE_LEVEL_BAR,       ATSPI_ROLE_LINK,
    ATSPI_ROLE_MENU_ITEM,     ATSPI_ROLE_PAGE_TAB,        ATSPI_ROLE_PROGRESS_BAR,
    ATSPI_ROLE_PUSH_BUTTON,   ATSPI_ROLE_RADIO_BUTTON,    ATSPI_ROLE_RADIO_MENU_ITEM,
    ATSPI_ROLE_SLIDER,        ATSPI_ROLE_SPIN_BUTTON,     ATSPI_ROLE_TEXT,
    ATSPI_ROLE_TOGGLE_BUTTON,
  };

  for (gsize i = 0; i < G_N_ELEMENTS (roles); i++)
    if (roles[i] == role)
      return TRUE;
  return FALSE;
}

static char *
on_one_line (char *text)
{
  return g_strdelimit (text != NULL ? text : g_strdup (""), "\t\n", ' ');
}

static void
print_tree (AtspiAccessible *object)
{
  AtspiRole role = atspi_accessible_get_role (object, NULL);
  g_autofree char *role_name = atspi_role_get_name (role);
  int n_children = atspi_accessible_get_child_count (object, NULL);

  if (is_control (role) || role == ATSPI_ROLE_IMAGE)
    {
      g_autoptr (GError) gone = NULL;
      g_autofree char *name = on_one_line (atspi_accessible_get_name (object, &gone));
      g_autofree char *description = on_one_line (atspi_accessible_get_description (object, NULL));

      /* A toast may have gone since its role was asked for. */
      if (gone == NULL)
        printf ("%s\t%s\t%s\n", role_name, name, description);
    }
  for (int i = 0; i < n_children; i++)
    {
      AtspiAccessible *child = atspi_accessible_get_child_at_index (object, i, NULL);

      if (child == NULL)
        continue;
      print_tree (child);
      g_object_unref (child);
    }
}

int
main (void)
{
  if (atspi_init () != 0)
    return 1;
  /* The application may be slow, as under a sanitizer. */
  atspi_set_timeout (30000, -1);
  print_tree (atspi_get_desktop (0));
  return 0;
}
