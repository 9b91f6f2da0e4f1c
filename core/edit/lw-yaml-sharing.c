#include "core/edit/lw-yaml-sharing.h"

#include "core/edit/lw-quote.h"
#include "core/edit/lw-yaml-layout.h"

static void append_copy (GString *text, const LwNode *node);

static void
append_scalar (GString *text, const LwNode *node)
{
  g_autofree char *quoted = NULL;

  /* A bare scalar stays bare where it can, so that a number is still a number. */
  if (node->style == LW_STYLE_PLAIN && strpbrk (node->text, ",:?[]{}\n") == NULL)
    {
      g_string_append (text, *node->text != '\0' ? node->text : "null");
      return;
    }
  quoted = lw_quote_always (node->text);
  g_string_append (text, quoted);
}

static void
append_entry (GString *text, const LwEntry *entry)
{
  append_scalar (text, entry->key);
  append_copy (g_string_append (text, ": "), entry->value);
}

static void
append_copy (GString *text, const LwNode *node)
{
  node = lw_node_resolve (node);
  if (node->kind == LW_NODE_SCALAR)
    {
      append_scalar (text, node);
    }
  else if (node->kind == LW_NODE_SEQUENCE)
    {
      g_string_append_c (text, '[');
      for (guint i = 0; i < node->children.len; i++)
        append_copy (g_string_append (text, i > 0 ? ", " : ""), node->children.items[i]);
      g_string_append_c (text, ']');
    }
  else
    {
      g_string_append_c (text, '{');
      for (guint i = 0; i < node->entries.len; i++)
        append_entry (g_string_append (text, i > 0 ? ", " : ""), &node->entries.items[i]);
      g_string_append_c (text, '}');
    }
}

char *
lw_sharing_copy (const LwNode *node)
{
  GString *text = g_string_new (NULL);

  append_copy (text, node);
  return g_string_free (text, FALSE);
}

void
lw_sharing_override (LwDraft *draft, const LwNode *mapping, const LwEntry *entry)
{
  g_autoptr (GString) text = g_string_new (NULL);

  append_entry (text, entry);
  lw_layout_insert (draft, mapping, lw_layout_count (mapping) - 1, text->str);
}

static gboolean
holds (const LwNode *outer, const LwNode *inner)
{
  return outer->span.start <= inner->span.start && inner->span.end <= outer->span.end;
}

static gboolean
is_merge (const LwNode *collection, guint member)
{
  return collection->kind == LW_NODE_MAPPING
         && g_strcmp0 (collection->children.items[(gsize) member * 2]->text, "<<") == 0;
}

gboolean
lw_sharing_detach_one (LwDraft *draft, const LwNode *root, const LwNode *node, gboolean with_parts)
{
  if (root == node)
    return FALSE;

  for (guint i = 0; i < root->entries.len; i++)
    if (root->entries.items[i].inherited && holds (root->entries.items[i].value, node))
      {
        lw_sharing_override (draft, root, &root->entries.items[i]);
        return TRUE;
      }

  for (guint i = 0; i < lw_layout_count (root); i++)
    {
      const LwNode *value = lw_layout_value (root, i);

      if (is_merge (root, i) && value->kind != LW_NODE_MAPPING)
        continue;
      if (value->kind == LW_NODE_ALIAS
          && (holds (value->target, node) || (with_parts && holds (node, value->target))))
        {
          g_autofree char *copy = lw_sharing_copy (value);

          lw_layout_replace (draft, root, i, copy);
          return TRUE;
        }
      if (lw_sharing_detach_one (draft, value, node, with_parts))
        return TRUE;
    }
  return FALSE;
}

static gboolean
merges (const LwNode *heir, const LwNode *mapping)
{
  for (guint i = 0; i < lw_layout_count (heir); i++)
    {
      const LwNode *sources = lw_node_resolve (lw_layout_value (heir, i));

      for (guint j = 0; is_merge (heir, i) && j < lw_node_count_items (sources); j++)
        if (lw_node_item (sources, j) == mapping || merges (lw_node_item (sources, j), mapping))
          return TRUE;
    }
  return FALSE;
}

gboolean
lw_sharing_shield_one (LwDraft *draft, const LwNode *root, const LwNode *mapping, const char *key)
{
  const LwEntry *entry = lw_node_find (root, key);
  g_autofree char *nothing = NULL;

  /* Heirs come after what they merge. The last goes first, while it still sees its old value. */
  for (guint i = root->children.len; i-- > 0;)
    if (lw_sharing_shield_one (draft, root->children.items[i], mapping, key))
      return TRUE;
  if ((entry != NULL && !entry->inherited) || !merges (root, mapping))
    return FALSE;

  nothing = g_strconcat (key, ": null", NULL);
  if (entry != NULL)
    lw_sharing_override (draft, root, entry);
  else
    lw_layout_insert (draft, root, lw_layout_count (root) - 1, nothing);
  return TRUE;
}

static gboolean
any_holds (const GPtrArray *nodes, const LwNode *inner)
{
  for (guint i = 0; i < nodes->len; i++)
    if (holds (g_ptr_array_index (nodes, i), inner))
      return TRUE;
  return FALSE;
}

const LwNode *
lw_sharing_find_orphan (const LwNode *root, const GPtrArray *doomed)
{
  const LwNode *orphan = NULL;

  if (root->kind == LW_NODE_ALIAS)
    return any_holds (doomed, root->target) && !any_holds (doomed, root) ? root : NULL;

  for (guint i = 0; orphan == NULL && i < root->children.len; i++)
    orphan = lw_sharing_find_orphan (root->children.items[i], doomed);
  return orphan;
}

static gboolean
lists_mappings (const LwNode *node)
{
  for (guint i = 0; node->kind == LW_NODE_SEQUENCE && i < node->children.len; i++)
    if (lw_node_item (node, i)->kind == LW_NODE_MAPPING)
      return TRUE;
  return FALSE;
}

GStrv
lw_sharing_copy_lines (const LwNode *mapping)
{
  GPtrArray *lines = g_ptr_array_new ();

  for (guint i = 0; i < mapping->entries.len; i++)
    {
      const LwNode *value = lw_node_resolve (mapping->entries.items[i].value);
      g_autofree char *key = lw_sharing_copy (mapping->entries.items[i].key);
      g_autofree char *copy = lists_mappings (value) ? NULL : lw_sharing_copy (value);

      g_ptr_array_add (lines, g_strconcat (key, copy != NULL ? ": " : ":", copy, NULL));
      for (guint item = 0; copy == NULL && item < value->children.len; item++)
        {
          g_autofree char *text = lw_sharing_copy (lw_node_item (value, item));

          g_ptr_array_add (lines, g_strconcat ("  - ", text, NULL));
        }
    }
  g_ptr_array_add (lines, NULL);
  return (GStrv) g_ptr_array_free (lines, FALSE);
}
