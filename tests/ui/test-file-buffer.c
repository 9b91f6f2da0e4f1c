#include "tests/ui/desk.h"
#include "ui/widgets/lw-file-buffer.h"

#include <adwaita.h>

#define BOM "\xef\xbb\xbf"

static char *
text_of (GtkTextBuffer *buffer)
{
  char *text;

  g_object_get (buffer, "text", &text, NULL);
  return text;
}

static void
type_over (GtkTextBuffer *buffer, const char *old, const char *typed)
{
  GtkTextIter start, end;

  gtk_text_buffer_get_start_iter (buffer, &start);
  g_assert_true (gtk_text_iter_forward_search (&start, old, 0, &start, &end, NULL));
  gtk_text_buffer_begin_user_action (buffer);
  gtk_text_buffer_delete (buffer, &start, &end);
  gtk_text_buffer_insert (buffer, &start, typed, -1);
  gtk_text_buffer_end_user_action (buffer);
}

static void
test_typing (Desk *desk, gconstpointer original)
{
  g_autoptr (LwFileBuffer) buffer = lw_file_buffer_new (desk->document, DESK_MONSTERS);
  g_autofree char *shown = NULL;

  type_over (GTK_TEXT_BUFFER (buffer), "hp: 6", "hp: 9\n  # ü");
  g_assert_cmpstr (desk_text (desk, DESK_MONSTERS), ==,
                   BOM "# é🐀\r\nmonsters:\r\n- name: Rat\r\n  hp: 9\r\n  # ü\r\n");

  lw_document_undo (desk->document);
  g_assert_cmpstr (desk_text (desk, DESK_MONSTERS), ==, original);
  g_assert_true (lw_file_buffer_update (buffer));
  shown = text_of (GTK_TEXT_BUFFER (buffer));
  g_assert_cmpstr (shown, ==, (const char *) original + strlen (BOM));
}

static void
test_mirrors (Desk *desk, gconstpointer data)
{
  /* Neighbours share bytes of a character, or half of a line end. */
  static const char *const texts[] = { "# é",      "# è",    "# Ĩ", "# a\r\nb", "# a\nb",
                                       "# a\r\nb", "# a\rb", "#",   "# ## #" };
  g_autoptr (LwFileBuffer) buffer = lw_file_buffer_new (desk->document, DESK_MONSTERS);

  for (guint i = 1; i < G_N_ELEMENTS (texts); i++)
    {
      g_autofree char *shown = NULL;

      desk_replace (desk, DESK_MONSTERS, texts[i - 1], texts[i]);
      lw_file_buffer_update (buffer);
      shown = text_of (GTK_TEXT_BUFFER (buffer));
      g_assert_cmpstr (shown, ==, texts[i]);
    }
}

static void
test_not_utf8 (Desk *desk, gconstpointer original)
{
  g_autoptr (LwFileBuffer) buffer = lw_file_buffer_new (desk->document, DESK_MONSTERS);

  g_assert_nonnull (lw_file_buffer_get_lock (buffer));
  type_over (GTK_TEXT_BUFFER (buffer), "caf", "tea");
  g_assert_cmpstr (desk_text (desk, DESK_MONSTERS), ==, original);
}

int
main (int argc, char **argv)
{
  adw_init ();
  gtk_source_init ();
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/file-buffer/typing", Desk, BOM "# é🐀\r\nmonsters:\r\n- name: Rat\r\n  hp: 6\r\n",
              desk_set_up, test_typing, desk_tear_down);
  g_test_add ("/file-buffer/mirrors", Desk, "# é", desk_set_up, test_mirrors, desk_tear_down);
  g_test_add ("/file-buffer/not-utf8", Desk, "# caf\xe9\n", desk_set_up, test_not_utf8,
              desk_tear_down);
  return g_test_run ();
}
