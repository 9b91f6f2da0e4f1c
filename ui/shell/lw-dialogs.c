#include "config.h"

#include "ui/shell/lw-dialogs.h"

#include <adwaita.h>
#include <glib/gi18n.h>

G_GNUC_BEGIN_IGNORE_DEPRECATIONS

/* In the order of LwAnswer. */
static const char *const responses[] = { "cancel", "accept", "destroy" };

typedef struct
{
  GtkWindow *parent;
  LwAnswerFunc answered;
  LwChosenFunc chosen;
} Reply;

static Reply *
attach_reply (gpointer dialog, Reply reply)
{
  Reply *copy = g_memdup2 (&reply, sizeof reply);

  g_object_set_data_full (dialog, "reply", copy, g_free);
  return copy;
}

static void
on_response (AdwMessageDialog *dialog, const char *response, Reply *reply)
{
  /* The answer may close the parent, which libadwaita would still reach for afterwards. */
  gtk_window_set_transient_for (GTK_WINDOW (dialog), NULL);
  for (guint i = 0; i < G_N_ELEMENTS (responses); i++)
    if (g_str_equal (response, responses[i]))
      reply->answered (reply->parent, i, adw_message_dialog_get_extra_child (dialog));
}

static void
on_required_changed (GtkEditable *field, AdwMessageDialog *dialog)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (field)));

  adw_message_dialog_set_response_enabled (dialog, responses[LW_ANSWER_ACCEPT], *text != '\0');
}

static void
on_complete_changed (GtkWidget *form, GParamSpec *pspec, AdwMessageDialog *dialog)
{
  gboolean complete;

  g_object_get (form, "complete", &complete, NULL);
  adw_message_dialog_set_response_enabled (dialog, responses[LW_ANSWER_ACCEPT], complete);
}

static void
add_answer (AdwMessageDialog *dialog, LwAnswer answer, const char *label,
            AdwResponseAppearance appearance)
{
  if (label == NULL)
    return;
  adw_message_dialog_add_response (dialog, responses[answer], label);
  adw_message_dialog_set_response_appearance (dialog, responses[answer], appearance);
}

void
lw_dialogs_ask (GtkWindow *parent, const LwQuestion *question, LwAnswerFunc answered)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (
      adw_message_dialog_new (parent, question->heading, question->body));

  add_answer (dialog, LW_ANSWER_CANCEL, question->cancel != NULL ? question->cancel : _ ("_Cancel"),
              ADW_RESPONSE_DEFAULT);
  add_answer (dialog, LW_ANSWER_DESTROY, question->destroy, ADW_RESPONSE_DESTRUCTIVE);
  add_answer (dialog, LW_ANSWER_ACCEPT, question->accept, ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_close_response (dialog, responses[LW_ANSWER_CANCEL]);
  adw_message_dialog_set_default_response (
      dialog, responses[question->accept != NULL ? LW_ANSWER_ACCEPT : LW_ANSWER_CANCEL]);
  adw_message_dialog_set_extra_child (dialog, question->form);
  g_signal_connect (dialog, "response", G_CALLBACK (on_response),
                    attach_reply (dialog, (Reply){ parent, .answered = answered }));
  gtk_window_present (GTK_WINDOW (dialog));

  if (question->form_judges)
    {
      g_signal_connect_object (question->form, "notify::complete", G_CALLBACK (on_complete_changed),
                               dialog, G_CONNECT_DEFAULT);
      on_complete_changed (question->form, NULL, dialog);
      gtk_widget_grab_focus (question->form);
    }
  else if (question->required != NULL)
    {
      g_signal_connect_object (question->required, "changed", G_CALLBACK (on_required_changed),
                               dialog, G_CONNECT_DEFAULT);
      on_required_changed (question->required, dialog);
      gtk_widget_grab_focus (GTK_WIDGET (question->required));
    }
  else if (question->accept != NULL)
    gtk_widget_grab_focus (gtk_window_get_default_widget (GTK_WINDOW (dialog)));
}

void
lw_dialogs_show_error (GtkWindow *parent, const char *heading, const GError *error)
{
  g_autofree char *body = g_utf8_make_valid (error->message, -1);
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (parent, heading, body));

  adw_message_dialog_add_response (dialog, "close", _ ("_Close"));
  adw_message_dialog_set_default_response (dialog, "close");
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
on_chooser_response (GtkFileChooser *chooser, int response, Reply *reply)
{
  g_autoptr (GFile) file = response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (chooser)
                                                           : NULL;
  GtkWindow *parent = reply->parent;
  LwChosenFunc chosen = reply->chosen;

  g_object_set_data (G_OBJECT (parent), "chooser", NULL);
  chosen (parent, file);
}

/* A native dialog is no widget, so its parent has to own it. */
static void
show_chooser (GtkFileChooserNative *chooser, GtkWindow *parent, LwChosenFunc chosen)
{
  g_object_set_data_full (G_OBJECT (parent), "chooser", chooser, g_object_unref);
  g_signal_connect (chooser, "response", G_CALLBACK (on_chooser_response),
                    attach_reply (chooser, (Reply){ parent, .chosen = chosen }));
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

void
lw_dialogs_choose_folder (GtkWindow *parent, const char *title, const char *accept,
                          LwChosenFunc chosen)
{
  GtkFileChooserNative *chooser = gtk_file_chooser_native_new (
      title, parent, GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, accept, NULL);
  g_autoptr (GFile) home = g_file_new_for_path (g_get_home_dir ());

  /* It would start on Recent, which lists no folders. */
  gtk_file_chooser_set_current_folder (GTK_FILE_CHOOSER (chooser), home, NULL);
  show_chooser (chooser, parent, chosen);
}

void
lw_dialogs_choose_file (GtkWindow *parent, const char *title, LwFileKinds kinds,
                        LwChosenFunc chosen)
{
  /* By the bits of LwFileKinds. */
  static const char *const suffixes[][10] = {
    { "yaml", "yml" },
    { "txt", "des", "tmx", "tmj", "json", "ldtk", "ldtkl", "xp", "map" },
    { "jsonl", "ndjson", "json", "log" },
  };
  GtkFileChooserNative *chooser = gtk_file_chooser_native_new (
      title, parent, GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);
  g_autoptr (GtkFileFilter) usual = gtk_file_filter_new ();
  g_autoptr (GtkFileFilter) any = gtk_file_filter_new ();

  for (guint kind = 0; kind < G_N_ELEMENTS (suffixes); kind++)
    for (const char *const *suffix = suffixes[kind]; kinds & 1U << kind && *suffix != NULL;
         suffix++)
      gtk_file_filter_add_suffix (usual, *suffix);
  gtk_file_filter_set_name (usual, _ ("Supported Files"));
  gtk_file_filter_set_name (any, _ ("All Files"));
  gtk_file_filter_add_pattern (any, "*");
  gtk_file_chooser_add_filter (GTK_FILE_CHOOSER (chooser), usual);
  gtk_file_chooser_add_filter (GTK_FILE_CHOOSER (chooser), any);
  show_chooser (chooser, parent, chosen);
}

void
lw_dialogs_choose_new_file (GtkWindow *parent, const char *title, const char *name,
                            LwChosenFunc chosen)
{
  GtkFileChooserNative *chooser = gtk_file_chooser_native_new (
      title, parent, GTK_FILE_CHOOSER_ACTION_SAVE, NULL, NULL);

  gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (chooser), name);
  show_chooser (chooser, parent, chosen);
}

void
lw_dialogs_show_about (GtkWindow *parent)
{
  adw_show_about_window (parent, "application-name", "Lurkwright", "application-icon", APP_ID,
                         "version", PACKAGE_VERSION, "comments",
                         _ ("Design levels and monster minds for turn-based grid games."),
                         /* Translators: say who, or what, made the translation. */
                         "translator-credits", _ ("translator-credits"), NULL);
}

void
lw_dialogs_show_shortcuts (GtkWindow *parent)
{
  g_autoptr (GtkBuilder)
      builder = gtk_builder_new_from_resource (RESOURCE_PATH "/shell/lw-shortcuts.ui");
  GtkWindow *window = GTK_WINDOW (gtk_builder_get_object (builder, "shortcuts"));

  gtk_window_set_transient_for (window, parent);
  gtk_window_set_destroy_with_parent (window, TRUE);
  gtk_window_present (window);
}

void
lw_dialogs_show_manual (GtkWindow *parent)
{
  const char *path = g_getenv ("LURKWRIGHT_MANUAL");
  g_autoptr (GFile) file = g_file_new_for_path (path != NULL ? path : MANUAL_FILE);
  g_autofree char *uri = g_file_get_uri (file);
  g_autofree char *name = g_file_get_parse_name (file);
  g_autoptr (GError) error = NULL;

  if (g_app_info_launch_default_for_uri (uri, NULL, &error))
    return;
  g_prefix_error (&error, "%s\n\n", name);
  lw_dialogs_show_error (parent, _ ("Could Not Open the Manual"), error);
}

G_GNUC_END_IGNORE_DEPRECATIONS
