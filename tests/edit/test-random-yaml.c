/* Random structural edits to YAML in many styles, checked against the same edits to a plain tree.
 */
#include "tests/edit/sandbox.h"

#include "core/edit/lw-quote.h"
#include "core/edit/lw-yaml-edit.h"

#define N_EDITS 25

/* Nothing under `keep` is edited, and every line that holds "keep" must outlive all edits. */
static const char *const styles[] = {
  "keep: 1\nlist:\n  - name: Gnat\n    hp: 3\n    tags:\n      - a\n      - 'b'\n  - name: \"Orc\"\n    deep:\n      x: 1\n"
  "      y: z\n  - plain\nmore:\n  a: 1\n",
  "list:\n- name: 'Gnat'\n  rules:\n  - if: a\n    do: b\n  - - x\n    - z\n  - do: c\n-\n  name: Orc\n  note: |\n    one\n\n    two\n"
  "- >-\n  folded\n  text\n- last\nkeep: 1\n",
  "{keep: 1,\n list: [{name: Gnat, tags: [a, 'b',]}, {name: \"Orc\",hp: 3}, [], x], more: {a: 1}}\n",
  "{\n  \"keep\": 1,\n  \"list\": [\n    {\"name\": \"Gnat\", \"tags\": [\"a\", \"b\"]}, # a\n    # b\n    {\n      \"name\": \"Orc\",\n"
  "      \"hp\": 3\n    },\n    \"x\" # c\n  ],\n  \"more\": {\"a\": 1}\n}\n",
  "# keep 1\n---\nlist:   # a\n  # b\n  - name: Gnat  # c\n    # d\n    tags: [ a , b ]  # e\n\n  # f\n  # g\n  - {name: 'Orc', hp: 3} # h\n"
  "  -   name: Elf\n      note: a long\n        sentence\n      hp:\n\nkeep: 2 # keep 3\nmore:\n    a: \"x\" # i\n    b: [x,\n        z]\n"
  "...\n# keep 4\n",
  "keep: &base {hp: 3, tags: [a, b]}\nlist: &all\n  - &first\n    name: &n Gnat\n    tags: &t [a, 'b']\n  - <<: *first\n    hp: 4\n"
  "  - {<<: [*base, *first], other: *n}\n  - *base\n  - tags: *t\nmore: *all\n",
};

static const char *const texts[] = { "word", "two words", "it's", "a: b, #c", "say \"x\"", "12",
                                     "é",    "true",      "2d6",  "[x]",      "- x",       "a\nb" };

/* A tree is a GNode of these. */
typedef struct
{
  LwNodeKind kind;
  const char *key; /* interned, as is the text; NULL in a list */
  const char *text;
} Item;

static GNode *
tree_new (const LwNode *node, const char *key)
{
  Item item;
  GNode *tree;

  node = lw_node_resolve (node);
  item = (Item){ node->kind, g_intern_string (key),
                 lw_node_is_null (node) ? NULL : g_intern_string (node->text) };
  tree = g_node_new (g_memdup2 (&item, sizeof item));
  for (guint i = 0; node->kind == LW_NODE_SEQUENCE && i < node->children.len; i++)
    g_node_append (tree, tree_new (node->children.items[i], NULL));
  for (guint i = 0; i < node->entries.len; i++)
    g_node_append (tree, tree_new (node->entries.items[i].value, node->entries.items[i].key->text));
  return tree;
}

static void
tree_free (GNode *tree)
{
  while (tree->children != NULL)
    tree_free (tree->children);
  g_free (tree->data);
  g_node_destroy (tree);
}

static LwYaml *
parse (const char *text)
{
  g_autoptr (LwDiagnostics) diagnostics = lw_diagnostics_new ();
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  LwYaml *yaml = lw_yaml_parse ("", bytes, diagnostics);

  g_assert_cmpuint (lw_diagnostics_get_n_errors (diagnostics), ==, 0);
  return yaml;
}

static GNode *
tree_parse (const char *text, const char *key)
{
  g_autoptr (LwYaml) yaml = parse (text);

  return tree_new (yaml->root, key);
}

static char *
path_of (GNode *tree)
{
  const Item *item = tree->data;
  g_autofree char *above = tree->parent != NULL ? path_of (tree->parent) : NULL;
  const char *slash = above != NULL && *above != '\0' ? "/" : "";

  if (above == NULL)
    return g_strdup ("");
  return item->key != NULL
             ? g_strconcat (above, slash, item->key, NULL)
             : g_strdup_printf ("%s%s%d", above, slash, g_node_child_position (tree->parent, tree));
}

static void
collect (GNode *tree, GPtrArray *nodes)
{
  if (g_strcmp0 (((Item *) tree->data)->key, "keep") != 0)
    g_ptr_array_add (nodes, tree);
  else
    return;
  for (GNode *child = tree->children; child != NULL; child = child->next)
    collect (child, nodes);
}

static int
compare_lines (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

/* Every value with its path. As for the loader, a null and an empty collection are nothing. */
static char *
flatten (GNode *tree)
{
  g_autoptr (GPtrArray) nodes = g_ptr_array_new ();
  g_autoptr (GPtrArray) lines = g_ptr_array_new_with_free_func (g_free);

  collect (tree, nodes);
  for (guint i = 0; i < nodes->len; i++)
    {
      const Item *item = ((GNode *) nodes->pdata[i])->data;
      g_autofree char *path = path_of (nodes->pdata[i]);

      if (item->text != NULL)
        g_ptr_array_add (lines, g_strconcat (path, "=", item->text, NULL));
    }
  g_ptr_array_sort (lines, compare_lines);
  g_ptr_array_add (lines, NULL);
  return g_strjoinv (" ", (GStrv) lines->pdata);
}

typedef struct
{
  LwYamlEdit *edit;
  GRand *random;
  GNode *node; /* to be edited */
  const char *path;
  const char *value;
  int touched; /* the one child that may be rewritten, or -1 */
} Trial;

static int
pick (GRand *random, guint n)
{
  return g_rand_int_range (random, 0, (int) n);
}

static GNode *
pick_child (Trial *trial)
{
  trial->touched = pick (trial->random, g_node_n_children (trial->node));
  return g_node_nth_child (trial->node, trial->touched);
}

static void
set_value (Trial *trial)
{
  GNode *child = pick_child (trial);
  g_autofree char *path = path_of (child);

  lw_yaml_edit_set (trial->edit, path, trial->value);
  g_node_insert_before (trial->node, child, tree_parse (trial->value, ((Item *) child->data)->key));
  tree_free (child);
}

static void
add_key (Trial *trial)
{
  g_autofree char *key = g_strdup_printf ("k%u", g_rand_int (trial->random));
  g_autofree char *path = path_of (g_node_append (trial->node, tree_parse (trial->value, key)));

  lw_yaml_edit_set (trial->edit, path, trial->value);
}

static void
remove_key (Trial *trial)
{
  GNode *child = pick_child (trial);
  g_autofree char *path = path_of (child);

  lw_yaml_edit_remove_key (trial->edit, path);
  tree_free (child);
}

static void
append (Trial *trial)
{
  lw_yaml_edit_append (trial->edit, trial->path, trial->value);
  g_node_append (trial->node, tree_parse (trial->value, NULL));
}

static void
append_copy (Trial *trial)
{
  g_autoptr (LwYaml)
      source = parse ("<<: {a: &a 'x: 1'}\nrules:\n- {if: [*a, b c], do: ~}\n- do: |\n    z\n");

  lw_yaml_edit_append_copy (trial->edit, trial->path, source->root);
  g_node_append (trial->node, tree_new (source->root, NULL));
}

static void
move_item (Trial *trial)
{
  int from = pick (trial->random, g_node_n_children (trial->node));
  int to = pick (trial->random, g_node_n_children (trial->node));
  GNode *child = g_node_nth_child (trial->node, from);

  lw_yaml_edit_move_item (trial->edit, trial->path, from, to);
  g_node_unlink (child);
  g_node_insert (trial->node, to, child);
}

static void
remove_items (Trial *trial)
{
  GNode *child = pick_child (trial);
  guint indexes[] = { trial->touched, g_node_n_children (trial->node) - 1 };
  guint n_indexes = child->next != NULL && g_rand_boolean (trial->random) ? 2 : 1;

  lw_yaml_edit_remove_items (trial->edit, trial->path, indexes, n_indexes);
  if (n_indexes == 2)
    tree_free (g_node_last_child (trial->node));
  tree_free (child);
}

static const struct
{
  const char *name;
  void (*run) (Trial *trial);
  LwNodeKind kind;
  guint least_children;
  guint least_depth; /* the top keeps its keys */
} edits[] = {
  { "set", set_value, LW_NODE_MAPPING, 1, 2 },   { "set", set_value, LW_NODE_SEQUENCE, 1, 2 },
  { "add", add_key, LW_NODE_MAPPING, 0, 1 },     { "remove", remove_key, LW_NODE_MAPPING, 1, 2 },
  { "append", append, LW_NODE_SEQUENCE, 0, 2 },  { "copy", append_copy, LW_NODE_SEQUENCE, 0, 2 },
  { "move", move_item, LW_NODE_SEQUENCE, 2, 2 }, { "drop", remove_items, LW_NODE_SEQUENCE, 1, 2 },
};

static const LwNode *
child_of (const LwNode *node, int index)
{
  return node->kind == LW_NODE_MAPPING ? node->entries.items[index].value
                                       : node->children.items[index];
}

/* The change lies within the lines of @node, and the other members are as they were written. */
static void
assert_local (const char *before, const char *after, const LwNode *node, int touched, int n_kept)
{
  gsize head = node->span.start;
  gsize end = node->span.end + strcspn (before + node->span.end, "\r\n");

  /* An empty list gives way to a block, and comments above the first item go with that. */
  while (head > 0 && before[head - 1] != ':' && before[head - 1] != '\n')
    head--;
  if (node->style == LW_STYLE_FLOW)
    g_assert_cmpmem (before, head, after, head);
  g_assert_true (g_str_has_suffix (after, before + end + strspn (before + end, "\r\n")));
  for (int i = 0; i < n_kept; i++)
    {
      const LwSpan *span = &child_of (node, i)->span;
      g_autofree char *written = g_strndup (before + span->start, span->end - span->start);

      g_assert_true (i == touched || strstr (after, written) != NULL);
    }
}

/* Only the scalar itself has changed, and it is still in its kind of quotes. */
static void
assert_one_value (const char *before, const char *after, const LwNode *old, const char *text)
{
  char quote = before[old->span.start];

  g_assert_cmpmem (before, old->span.start, after, old->span.start);
  g_assert_true (g_str_has_suffix (after, before + old->span.end));
  g_assert_cmpuint (old->span.start + strcspn (after + old->span.start, "\r\n"), >=,
                    strlen (after) - strlen (before + old->span.end));
  if (old->style == LW_STYLE_QUOTED && strchr (text, '\n') == NULL)
    g_assert_cmpint ((guchar) after[old->span.start], ==, (guchar) quote);
  else if (old->style == LW_STYLE_PLAIN && g_regex_match_simple ("word|it's|2d6", text, 0, 0))
    g_assert_cmpint ((guchar) after[old->span.start], ==, (guchar) *text);
}

static void
edit_once (LwProject *project, GRand *random)
{
  g_autofree char *before = g_strdup (text_of (project, LEVEL));
  g_autoptr (LwYamlEdit) edit = lw_yaml_edit_new (project, LEVEL);
  g_autoptr (LwYamlEdit) untouched = lw_yaml_edit_new (project, LEVEL);
  g_autoptr (GPtrArray) nodes = g_ptr_array_new ();
  g_autoptr (GError) error = NULL;
  const char *text = pick (random, 4) > 0 ? texts[pick (random, G_N_ELEMENTS (texts))] : NULL;
  g_autofree char *value = text != NULL ? lw_quote (text) : g_strdup ("{a: [1, 2], b: c}");
  g_autofree char *path = NULL, *wanted = NULL, *found = NULL;
  GNode *tree = tree_parse (before, NULL), *node;
  const LwNode *old;
  const char *after;
  Trial trial;
  int kind, n_children;

  collect (tree, nodes);
  do
    {
      node = nodes->pdata[pick (random, nodes->len)];
      kind = pick (random, G_N_ELEMENTS (edits));
      n_children = (int) g_node_n_children (node);
    }
  while (((Item *) node->data)->kind != edits[kind].kind
         || g_node_n_children (node) < edits[kind].least_children
         || g_node_depth (node) < edits[kind].least_depth);

  path = path_of (node);
  trial = (Trial){ edit, random, node, path, value, -1 };
  edits[kind].run (&trial);
  wanted = flatten (tree);
  tree_free (tree);
  lw_yaml_edit_commit (edit, "Edit", &error);
  after = text_of (project, LEVEL);
  if (g_test_verbose ())
    g_printerr ("%s at %s, member %d, %s:\n%s\n", edits[kind].name, path, trial.touched, value,
                after);
  if (error != NULL)
    {
      /* Only an anchor in use may stand in the way. It must stay, before its aliases, and a mapping
       * if it is merged. */
      g_assert_nonnull (strchr (before, '*'));
      g_assert_true (error->code == G_IO_ERROR_BUSY || edits[kind].run == move_item
                     || (edits[kind].run == set_value && text != NULL));
      g_assert_cmpstr (after, ==, before);
      return;
    }

  tree = tree_parse (after, NULL);
  found = flatten (tree);
  tree_free (tree);
  g_assert_cmpstr (found, ==, wanted);

  /* Those who share a changed value get copies, wherever they are. */
  if (strchr (before, '&') != NULL)
    return;
  old = lw_yaml_edit_get (untouched, path);
  assert_local (before, after, old, trial.touched, n_children - (edits[kind].run == remove_items));
  if (edits[kind].run == set_value && text != NULL
      && child_of (old, trial.touched)->style <= LW_STYLE_QUOTED
      && !lw_node_is_null (child_of (old, trial.touched)))
    assert_one_value (before, after, child_of (old, trial.touched), text);
}

static void
test_style (gconstpointer style)
{
  for (guint seed = 0; seed < (g_test_thorough () ? 800 : 32); seed++)
    {
      g_autoptr (GRand) random = g_rand_new_with_seed (seed);
      g_autofree char *original = vary_encoding (style, seed);
      g_autoptr (LwProject) project = sandbox_level (original);

      for (int i = 0; i < N_EDITS; i++)
        edit_once (project, random);
      assert_kept_and_undone (project, LEVEL, original);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (styles); i++)
    {
      g_autofree char *path = g_strdup_printf ("/random-yaml/style-%u", i);

      g_test_add_data_func (path, styles[i], test_style);
    }
  return g_test_run ();
}
