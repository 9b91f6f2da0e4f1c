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
note_hp (LwDocument *document, GString *loads)
{
  const LwModel *model = lw_document_get_model (document);

  g_string_append_printf (loads, "%d ",
                          model->monsters.items[lw_model_find (model, LW_KIND_MONSTER, "Rat")].hp);
}

/* However far a load has got, it is never seen after the text has moved on. */
static void
test_loads_in_order (Desk *desk, gconstpointer data)
{
  g_autoptr (LwFileBuffer) buffer = lw_file_buffer_new (desk->document, DESK_MONSTERS);
  g_autoptr (GString) loads = g_string_new (NULL);

  g_signal_connect (desk->document, "loaded", G_CALLBACK (note_hp), loads);
  type_over (GTK_TEXT_BUFFER (buffer), "6", "7");
  g_main_context_iteration (NULL, FALSE);
  type_over (GTK_TEXT_BUFFER (buffer), "7", "8");
  lw_document_flush (desk->document);
  g_assert_cmpstr (loads->str, ==, "8 ");

  type_over (GTK_TEXT_BUFFER (buffer), "8", "9");
  g_main_context_iteration (NULL, FALSE);
  g_string_truncate (loads, 0);
  type_over (GTK_TEXT_BUFFER (buffer), "9", "10");
  while (loads->len == 0)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpstr (loads->str, ==, "10 ");
  g_signal_handlers_disconnect_by_data (desk->document, loads);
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
  g_test_add ("/file-buffer/loads-in-order", Desk, "monsters: [{name: Rat, hp: 6}]", desk_set_up,
              test_loads_in_order, desk_tear_down);
  g_test_add ("/file-buffer/mirrors", Desk, "# é", desk_set_up, test_mirrors, desk_tear_down);
  g_test_add ("/file-buffer/not-utf8", Desk, "# caf\xe9\n", desk_set_up, test_not_utf8,
              desk_tear_down);
  return g_test_run ();
}
