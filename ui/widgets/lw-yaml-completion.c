#include "ui/widgets/lw-yaml-completion.h"

#include "ui/widgets/lw-file-buffer.h"

#define MAX_SHOWN 100

#define LW_TYPE_YAML_PROPOSAL (lw_yaml_proposal_get_type ())
G_DECLARE_FINAL_TYPE (LwYamlProposal, lw_yaml_proposal, LW, YAML_PROPOSAL, GObject)

struct _LwYamlProposal
{
  GObject parent_instance;
  GPtrArray *all; /* owns the proposal */
  const LwProposal *proposal;
  int start; /* the character from which it replaces the text up to the cursor */
};

G_DEFINE_FINAL_TYPE_WITH_CODE (LwYamlProposal, lw_yaml_proposal, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (GTK_SOURCE_TYPE_COMPLETION_PROPOSAL, NULL))

static void
lw_yaml_proposal_finalize (GObject *object)
{
  g_ptr_array_unref (LW_YAML_PROPOSAL (object)->all);
  G_OBJECT_CLASS (lw_yaml_proposal_parent_class)->finalize (object);
}

static void
lw_yaml_proposal_class_init (LwYamlProposalClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lw_yaml_proposal_finalize;
}

static void
lw_yaml_proposal_init (LwYamlProposal *self)
{
}

struct _LwYamlCompletion
{
  GObject parent_instance;
};

static GtkTextIter
cursor_of (GtkTextBuffer *buffer)
{
  GtkTextIter cursor;

  gtk_text_buffer_get_iter_at_mark (buffer, &cursor, gtk_text_buffer_get_insert (buffer));
  return cursor;
}

static void
refilter (GtkSourceCompletionProvider *provider, GtkSourceCompletionContext *context,
          GListModel *model)
{
  GtkTextBuffer *buffer = GTK_TEXT_BUFFER (gtk_source_completion_context_get_buffer (context));
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GPtrArray) all = NULL;
  g_autofree char *typed = NULL;
  GtkTextIter cursor = cursor_of (buffer);
  GtkTextIter start;

  all = lw_file_buffer_complete (LW_FILE_BUFFER (buffer), &cursor, &start);
  typed = gtk_text_iter_get_text (&start, &cursor);
  for (guint i = 0; i < MIN (all->len, MAX_SHOWN); i++)
    {
      const LwProposal *proposal = all->pdata[i];
      LwYamlProposal *item;

      if (all->len == 1 && g_str_equal (proposal->inserted, typed))
        break;
      item = g_object_new (LW_TYPE_YAML_PROPOSAL, NULL);
      item->all = g_ptr_array_ref (all);
      item->proposal = proposal;
      item->start = gtk_text_iter_get_offset (&start);
      g_ptr_array_add (items, item);
    }
  g_list_store_splice (G_LIST_STORE (model), 0, g_list_model_get_n_items (model), items->pdata,
                       items->len);
}

static GListModel *
populate (GtkSourceCompletionProvider *provider, GtkSourceCompletionContext *context,
          GError **error)
{
  GListModel *model = G_LIST_MODEL (g_list_store_new (LW_TYPE_YAML_PROPOSAL));

  if (LW_IS_FILE_BUFFER (gtk_source_completion_context_get_buffer (context))
      && gtk_text_view_get_editable (
          GTK_TEXT_VIEW (gtk_source_completion_context_get_view (context))))
    refilter (provider, context, model);
  return model;
}

static void
display (GtkSourceCompletionProvider *provider, GtkSourceCompletionContext *context,
         GtkSourceCompletionProposal *item, GtkSourceCompletionCell *cell)
{
  const LwProposal *proposal = LW_YAML_PROPOSAL (item)->proposal;
  GtkSourceCompletionColumn column = gtk_source_completion_cell_get_column (cell);
  g_autofree char *text = NULL;

  if (column == GTK_SOURCE_COMPLETION_COLUMN_TYPED_TEXT)
    text = g_strdup (proposal->word);
  else if (column == GTK_SOURCE_COMPLETION_COLUMN_COMMENT && proposal->help != NULL)
    text = g_strndup (proposal->help, strcspn (proposal->help, "\n"));
  else if (column == GTK_SOURCE_COMPLETION_COLUMN_DETAILS)
    text = g_strdup (proposal->help);
  gtk_source_completion_cell_set_text (cell, text);
}

static void
activate (GtkSourceCompletionProvider *provider, GtkSourceCompletionContext *context,
          GtkSourceCompletionProposal *item)
{
  GtkTextBuffer *buffer = GTK_TEXT_BUFFER (gtk_source_completion_context_get_buffer (context));
  GtkTextIter cursor = cursor_of (buffer);
  GtkTextIter start;

  gtk_text_buffer_get_iter_at_offset (buffer, &start, LW_YAML_PROPOSAL (item)->start);
  gtk_text_buffer_begin_user_action (buffer);
  gtk_text_buffer_delete (buffer, &start, &cursor);
  gtk_text_buffer_insert (buffer, &start, LW_YAML_PROPOSAL (item)->proposal->inserted, -1);
  gtk_text_buffer_end_user_action (buffer);
}

static void
provider_init (GtkSourceCompletionProviderInterface *provider)
{
  provider->populate = populate;
  provider->refilter = refilter;
  provider->display = display;
  provider->activate = activate;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (LwYamlCompletion, lw_yaml_completion, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (GTK_SOURCE_TYPE_COMPLETION_PROVIDER,
                                                      provider_init))

static void
lw_yaml_completion_class_init (LwYamlCompletionClass *klass)
{
}

static void
lw_yaml_completion_init (LwYamlCompletion *self)
{
}
