#include "core/edit/lw-yaml-edit.h"

#include "core/edit/lw-project-private.h"
#include "core/edit/lw-quote.h"
#include "core/edit/lw-yaml-layout.h"
#include "core/edit/lw-yaml-sharing.h"

#include <glib/gi18n.h>

struct _LwYamlEdit
{
  LwProject *project;
  char *file;
  LwDraft draft;
  LwYaml *yaml;
  guint n_parsed; /* how many of the draft's splices `yaml` has seen */
  GError *error;
};

/* Where a path ends: in a collection that is written out there, and not reached by an alias. */
typedef struct
{
  const LwNode *parent;
  guint member;
  const LwNode *value; /* as written; NULL if the parent has no such member of its own */
} Slot;

LwYamlEdit *
lw_yaml_edit_new (LwProject *project, const char *file)
{
  LwYamlEdit *edit = g_new0 (LwYamlEdit, 1);
  GBytes *text = lw_project_get_text (project, file, &edit->error);

  edit->project = project;
  edit->file = g_strdup (file);
  edit->draft = (LwDraft){ g_string_new (NULL), lw_splice_array_new () };
  if (text != NULL)
    g_string_append_len (edit->draft.text, g_bytes_get_data (text, NULL),
                         (gssize) g_bytes_get_size (text));
  if (text != NULL && project->last_edited != NULL
      && g_str_equal (project->last_edited->root->span.file, file)
      && g_bytes_equal (project->last_edited->text, text))
    edit->yaml = g_steal_pointer (&project->last_edited);
  return edit;
}

void
lw_yaml_edit_free (LwYamlEdit *edit)
{
  g_clear_pointer (&edit->yaml, lw_yaml_free);
  g_clear_error (&edit->error);
  g_string_free (edit->draft.text, TRUE);
  g_array_unref (edit->draft.splices);
  g_free (edit->file);
  g_free (edit);
}

void
lw_yaml_edit_refuse (LwYamlEdit *edit)
{
  if (edit->error == NULL)
    g_set_error (
        &edit->error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
        _ ("The way “%s” is written does not allow this change; make it in the text instead"),
        edit->file);
}

/* The top mapping of the draft as it is now, or NULL after a refusal. */
static const LwNode *
get_root (LwYamlEdit *edit)
{
  if (edit->error == NULL && (edit->yaml == NULL || edit->n_parsed != edit->draft.splices->len))
    {
      g_autoptr (LwDiagnostics) diagnostics = lw_diagnostics_new ();
      g_autoptr (GBytes) text = g_bytes_new (edit->draft.text->str, edit->draft.text->len);

      g_clear_pointer (&edit->yaml, lw_yaml_free);
      edit->yaml = lw_yaml_parse (edit->file, text, diagnostics);
      edit->n_parsed = edit->draft.splices->len;
      if (lw_diagnostics_get_n_errors (diagnostics) > 0 || edit->yaml->root == NULL
          || edit->yaml->root->kind != LW_NODE_MAPPING)
        lw_yaml_edit_refuse (edit);
    }
  return edit->error == NULL ? edit->yaml->root : NULL;
}

static const LwNode *
get_child (const LwNode *parent, const char *step)
{
  guint64 index;

  if (parent == NULL || parent->kind != LW_NODE_SEQUENCE)
    {
      const LwEntry *entry = lw_node_find (parent, step);

      return entry != NULL ? entry->value : NULL;
    }
  index = g_ascii_strtoull (step, NULL, 10);
  return g_ascii_isdigit (*step) && index < parent->children.len ? parent->children.items[index]
                                                                 : NULL;
}

const LwNode *
lw_yaml_edit_get (LwYamlEdit *edit, const char *path)
{
  g_auto (GStrv) steps = g_strsplit (path, "/", -1);
  const LwNode *node = get_root (edit);

  for (guint i = 0; steps[i] != NULL; i++)
    node = lw_node_resolve (get_child (node, steps[i]));
  return node;
}

char
lw_yaml_edit_get_quote (LwYamlEdit *edit, const char *path)
{
  const LwNode *node = lw_yaml_edit_get (edit, path);

  if (node == NULL || node->style != LW_STYLE_QUOTED)
    return '\0';
  return edit->draft.text->str[lw_draft_skip_properties (&edit->draft, node->span.start)];
}

static Slot
find_slot (const LwNode *parent, const char *step)
{
  const LwNode *child = get_child (parent, step);

  for (guint i = 0; i < lw_layout_count (parent); i++)
    if (lw_layout_value (parent, i) == child)
      return (Slot){ parent, i, child };
  return (Slot){ parent, lw_layout_count (parent) - 1, NULL };
}

static void
write_slot (LwYamlEdit *edit, Slot slot, const char *key, const char *value)
{
  g_autofree char *pair = g_strconcat (key, *value != '\0' ? ": " : ":", value, NULL);

  if (slot.value != NULL)
    lw_layout_replace (&edit->draft, slot.parent, slot.member, value);
  else if (slot.parent->kind == LW_NODE_MAPPING)
    lw_layout_insert (&edit->draft, slot.parent, slot.member, pair);
  else
    lw_yaml_edit_refuse (edit);
}

/* Whether @slot holds a collection of its own. If not, it is brought a step closer to that. */
static gboolean
open_slot (LwYamlEdit *edit, Slot slot, const char *key)
{
  const LwNode *seen = lw_node_resolve (get_child (slot.parent, key));
  g_autofree char *text = NULL;

  if (lw_node_is_null (seen))
    {
      write_slot (edit, slot, key, "{}");
    }
  else if (seen->kind == LW_NODE_SCALAR)
    {
      lw_yaml_edit_refuse (edit);
    }
  else if (slot.value == NULL)
    {
      lw_sharing_override (&edit->draft, slot.parent, lw_node_find (slot.parent, key));
    }
  else if (slot.value != seen)
    {
      text = seen->kind == LW_NODE_MAPPING ? g_strdup_printf ("{<<: *%s}", seen->anchor)
                                           : lw_sharing_copy (seen);
      write_slot (edit, slot, key, text);
    }
  else
    {
      return TRUE;
    }
  return FALSE;
}

typedef enum
{
  REACH_SLOT,   /* only the way there is needed */
  REACH_VALUE,  /* the value is to be replaced, so nobody may share any of it */
  REACH_INSIDE, /* the value is a collection that is to gain or lose members */
} Reach;

/* One attempt, which fails when it had to change the draft. */
static gboolean
try_to_reach (LwYamlEdit *edit, GStrv steps, Reach reach, Slot *slot)
{
  const LwNode *root = edit->yaml->root;

  *slot = (Slot){ NULL, 0, root };
  for (guint i = 0; steps[i] != NULL; i++)
    {
      *slot = find_slot (slot->value, steps[i]);
      if (slot->value == NULL && slot->parent->anchor != NULL
          && (steps[i + 1] != NULL || reach != REACH_SLOT)
          && lw_sharing_shield_one (&edit->draft, root, slot->parent, steps[i]))
        return FALSE;
      if ((steps[i + 1] != NULL || reach == REACH_INSIDE) && !open_slot (edit, *slot, steps[i]))
        return FALSE;
    }
  return reach == REACH_SLOT
         || !lw_sharing_detach_one (&edit->draft, root,
                                    slot->value != NULL ? slot->value : slot->parent,
                                    reach == REACH_VALUE && slot->value != NULL);
}

static gboolean
reach_path (LwYamlEdit *edit, const char *path, Reach reach, Slot *slot)
{
  g_auto (GStrv) steps = g_strsplit (path, "/", -1);

  while (get_root (edit) != NULL)
    if (try_to_reach (edit, steps, reach, slot))
      return TRUE;
  return FALSE;
}

/* Finds what was just written at @path. Odd text around it may have swallowed it. */
static gboolean
reach_written (LwYamlEdit *edit, const char *path, Slot *slot)
{
  if (reach_path (edit, path, REACH_SLOT, slot) && slot->value == NULL)
    lw_yaml_edit_refuse (edit);
  return edit->error == NULL;
}

static const char *
last_step (const char *path)
{
  const char *slash = strrchr (path, '/');

  return slash != NULL ? slash + 1 : path;
}

/* An override is spelled like the key that it inherits, since YAML merges by exact keys. */
static const char *
key_for (Slot slot, const char *path)
{
  const LwEntry *entry = lw_node_find (slot.parent, last_step (path));

  return entry != NULL ? entry->key->text : last_step (path);
}

/* @value in the kind of quotes that @old has, if both are texts. A bare number or keyword would
 * change its type in quotes. */
static char *
match_quotes (LwYamlEdit *edit, const LwNode *old, const char *value)
{
  g_autoptr (LwDiagnostics) ignored = lw_diagnostics_new ();
  g_autoptr (GBytes) text = g_bytes_new (value, strlen (value));
  g_autoptr (LwYaml) yaml = NULL;
  g_autofree char *as_text = NULL;

  if (lw_node_is_null (old) || old->kind != LW_NODE_SCALAR)
    return g_strdup (value);
  yaml = lw_yaml_parse ("", text, ignored);
  if (yaml == NULL || yaml->root == NULL || yaml->root->kind != LW_NODE_SCALAR)
    return g_strdup (value);
  as_text = lw_quote_like (yaml->root->text, '\0');
  if (yaml->root->style != LW_STYLE_QUOTED && !g_str_equal (as_text, value))
    return g_strdup (value);
  return lw_quote_like (
      yaml->root->text,
      edit->draft.text->str[lw_draft_skip_properties (&edit->draft, old->span.start)]);
}

void
lw_yaml_edit_set (LwYamlEdit *edit, const char *path, const char *value)
{
  g_autofree char *matched = NULL;
  Slot slot;

  if (!reach_path (edit, path, REACH_VALUE, &slot))
    return;
  matched = match_quotes (edit, slot.value, value);
  write_slot (edit, slot, key_for (slot, path), matched);
}

void
lw_yaml_edit_set_rows (LwYamlEdit *edit, const char *path, const char *const *rows,
                       const char *after)
{
  Slot slot;

  if (reach_path (edit, path, REACH_VALUE, &slot) && slot.value == NULL)
    {
      if (after != NULL)
        slot.member = find_slot (slot.parent, after).member;
      write_slot (edit, slot, key_for (slot, path), "~");
      reach_written (edit, path, &slot);
    }
  if (edit->error == NULL)
    lw_layout_set_rows (&edit->draft, slot.parent, slot.member, rows);
}

static void
add_member (LwYamlEdit *edit, const char *path, LwNodeKind kind, const char *text)
{
  Slot slot;

  if (!reach_path (edit, path, REACH_INSIDE, &slot))
    return;
  if (slot.value->kind == kind)
    lw_layout_insert (&edit->draft, slot.value, lw_layout_count (slot.value) - 1, text);
  else
    lw_yaml_edit_refuse (edit);
}

void
lw_yaml_edit_add_key (LwYamlEdit *edit, const char *path, const char *key, const char *value)
{
  g_autofree char *quoted = lw_quote (key);
  g_autofree char *pair = g_strconcat (quoted, ": ", value, NULL);

  add_member (edit, path, LW_NODE_MAPPING, pair);
}

/* A first item gets a line of its own, unless it is within braces. */
static void
start_list (LwYamlEdit *edit, const char *path, const char *item)
{
  g_autofree char *text = NULL;
  Slot slot;

  if (!reach_path (edit, path, REACH_VALUE, &slot))
    return;

  if (slot.parent->style == LW_STYLE_FLOW)
    {
      text = g_strdup_printf ("[%s]", item);
      write_slot (edit, slot, key_for (slot, path), text);
      return;
    }

  text = g_strconcat ("- ", item, NULL);
  write_slot (edit, slot, key_for (slot, path), "");
  if (reach_written (edit, path, &slot))
    lw_draft_add_line (&edit->draft, slot.value->span.end,
                       lw_layout_indent (&edit->draft, slot.parent) + LW_INDENT, text);
}

void
lw_yaml_edit_make_list (LwYamlEdit *edit, const char *path)
{
  const LwNode *item = lw_yaml_edit_get (edit, path);
  g_autofree char *copy = NULL;
  g_autofree char *list = NULL;
  Slot slot;

  if (lw_node_is_null (item) || item->kind == LW_NODE_SEQUENCE
      || !reach_path (edit, path, REACH_SLOT, &slot))
    return;

  if (slot.value != NULL
      && (slot.value->style != LW_STYLE_BLOCK
          || lw_draft_starts_line (&edit->draft, slot.value->span.start)))
    {
      lw_layout_wrap (&edit->draft, slot.parent, slot.member);
      return;
    }
  copy = lw_sharing_copy (lw_yaml_edit_get (edit, path));
  list = g_strdup_printf ("[%s]", copy);
  lw_yaml_edit_set (edit, path, list);
}

/* Whether @list is missing, or is brackets with not even a comment between them. */
static gboolean
is_blank (const LwYamlEdit *edit, const LwNode *list)
{
  return lw_node_is_null (list)
         || (list->children.len == 0
             && memchr (edit->draft.text->str + list->span.start, '#',
                        list->span.end - list->span.start)
                    == NULL);
}

void
lw_yaml_edit_append (LwYamlEdit *edit, const char *path, const char *item)
{
  lw_yaml_edit_make_list (edit, path);
  if (is_blank (edit, lw_yaml_edit_get (edit, path)))
    start_list (edit, path, item);
  else
    add_member (edit, path, LW_NODE_SEQUENCE, item);
}

void
lw_yaml_edit_append_all (LwYamlEdit *edit, const char *path, const char *const *items,
                         guint n_items)
{
  Slot slot;

  if (n_items > 0)
    lw_yaml_edit_append (edit, path, items[0]);
  if (n_items < 2 || !reach_path (edit, path, REACH_INSIDE, &slot))
    return;

  /* From the last, so that one parse serves them all. */
  for (guint i = n_items - 1; i > 0; i--)
    lw_layout_insert (&edit->draft, slot.value, lw_layout_count (slot.value) - 1, items[i]);
}

void
lw_yaml_edit_append_copy (LwYamlEdit *edit, const char *path, const LwNode *mapping)
{
  g_autofree char *one_line = lw_sharing_copy (mapping);
  g_auto (GStrv) lines = lw_sharing_copy_lines (mapping);
  Slot slot;

  /* The one line makes the list if there is none, and shows what kind it is. */
  lw_yaml_edit_append (edit, path, one_line);
  if (!reach_path (edit, path, REACH_INSIDE, &slot) || slot.value->style != LW_STYLE_BLOCK
      || lines[0] == NULL)
    return;

  lw_layout_append_lines (&edit->draft, slot.value, (const char *const *) lines);
  lw_layout_remove (&edit->draft, slot.value, lw_layout_count (slot.value) - 1);
}

void
lw_yaml_edit_move_item (LwYamlEdit *edit, const char *path, guint from, guint to)
{
  Slot slot;

  if (from == to || !reach_path (edit, path, REACH_INSIDE, &slot))
    return;
  if (slot.value->kind != LW_NODE_SEQUENCE || MAX (from, to) >= lw_layout_count (slot.value))
    lw_yaml_edit_refuse (edit);
  else if (MIN (from, to) == 0)
    lw_layout_unfold (&edit->draft, slot.value);
  if (reach_path (edit, path, REACH_INSIDE, &slot))
    lw_layout_move (&edit->draft, slot.value, from, to);
}

void
lw_yaml_edit_rewrite (LwYamlEdit *edit, const LwSpan *span, const char *text)
{
  gsize start = lw_draft_skip_properties (&edit->draft, span->start);
  g_autofree char *quoted = lw_quote_like (text, edit->draft.text->str[start]);

  lw_draft_replace (&edit->draft, start, span->end, quoted);
}

void
lw_yaml_edit_rewrite_as (LwYamlEdit *edit, const LwSpan *span, const char *value)
{
  lw_draft_replace (&edit->draft, lw_draft_skip_properties (&edit->draft, span->start), span->end,
                    value);
}

static gboolean
check_removable (LwYamlEdit *edit, const LwNode *collection, const guint *members, guint n_members)
{
  g_autoptr (GPtrArray) doomed = g_ptr_array_new ();
  const LwNode *orphan;

  for (guint i = 0; i < n_members; i++)
    {
      g_return_val_if_fail (members[i] < lw_layout_count (collection), FALSE);
      g_ptr_array_add (doomed, (gpointer) lw_layout_value (collection, members[i]));
    }

  orphan = lw_sharing_find_orphan (edit->yaml->root, doomed);
  if (orphan != NULL)
    g_set_error (&edit->error, G_IO_ERROR, G_IO_ERROR_BUSY,
                 _ ("This cannot be removed while line %u of “%s” uses its anchor “&%s”"),
                 orphan->span.line, edit->file, orphan->target->anchor);
  return orphan == NULL;
}

void
lw_yaml_edit_remove_key (LwYamlEdit *edit, const char *path)
{
  Slot slot;

  if (lw_yaml_edit_get (edit, path) == NULL || !reach_path (edit, path, REACH_SLOT, &slot))
    return;

  if (slot.value != NULL && check_removable (edit, slot.parent, &slot.member, 1)
      && reach_path (edit, path, REACH_VALUE, &slot))
    lw_layout_remove (&edit->draft, slot.parent, slot.member);
  if (!lw_node_is_null (lw_yaml_edit_get (edit, path)))
    lw_yaml_edit_set (edit, path, "null");
}

void
lw_yaml_edit_remove_items (LwYamlEdit *edit, const char *path, const guint *indexes,
                           guint n_indexes)
{
  Slot slot;

  if (n_indexes == 0)
    return;

  lw_yaml_edit_make_list (edit, path);
  if (!reach_path (edit, path, REACH_INSIDE, &slot)
      || !check_removable (edit, slot.value, indexes, n_indexes))
    return;

  /* From the last, so that one parse serves them all. */
  for (guint i = n_indexes; i > 0; i--)
    lw_layout_remove (&edit->draft, slot.value, indexes[i - 1]);
}

const char *
lw_yaml_edit_get_text (LwYamlEdit *edit)
{
  return edit->draft.text->str;
}

gboolean
lw_yaml_edit_check (LwYamlEdit *edit, GError **error)
{
  if (get_root (edit) == NULL)
    g_propagate_error (error, g_error_copy (edit->error));
  return edit->error == NULL;
}

gboolean
lw_yaml_edit_commit (LwYamlEdit *edit, const char *label, GError **error)
{
  if (!lw_yaml_edit_check (edit, error))
    return FALSE;

  lw_project_begin_step (edit->project, label);
  for (guint i = 0; i < edit->draft.splices->len; i++)
    {
      const LwSplice *splice = &g_array_index (edit->draft.splices, LwSplice, i);

      lw_project_splice (edit->project, edit->file, splice->offset, splice->n_removed,
                         splice->inserted);
    }
  lw_project_end_step (edit->project);
  g_clear_pointer (&edit->project->last_edited, lw_yaml_free);
  edit->project->last_edited = g_steal_pointer (&edit->yaml);
  return TRUE;
}
