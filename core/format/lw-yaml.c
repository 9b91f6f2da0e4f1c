#include "core/format/lw-yaml.h"

#include "core/base/lw-limits.h"
#include "core/base/lw-text.h"
#include "core/format/lw-yaml-errors.h"

#include <glib/gi18n.h>
#include <yaml.h>

/* Past this many nodes the rest are counted first, so that a file past a limit takes little
 * memory. */
#define NODES_ON_TRUST 700000

typedef struct
{
  LwYaml *yaml;
  LwDiagnostics *diagnostics;
  const char *file;
  const char *text;
  gsize size;
  gsize cursor_index, cursor_offset; /* one place, in libyaml's characters and in bytes */
  GHashTable *anchors;
  LwNode *open[LW_MAX_NESTING];      /* the collections being read, outermost first */
  guint first_child[LW_MAX_NESTING]; /* where the children of each begin in `pending` */
  int depth;
  GPtrArray *pending;
  gsize n_nodes; /* with aliases expanded */
  gsize n_built;
  gboolean failed;
} Builder;

/* libyaml counts characters. Marks arrive nearly in order, so a cursor converts them cheaply. */
static guint
byte_offset (Builder *builder, gsize index)
{
  const char *place = builder->text + builder->cursor_offset;

  for (; builder->cursor_index < index && place < builder->text + builder->size;
       builder->cursor_index++)
    place = g_utf8_next_char (place);
  for (; builder->cursor_index > index; builder->cursor_index--)
    place = g_utf8_prev_char (place);
  builder->cursor_offset = (gsize) (place - builder->text);
  return (guint) builder->cursor_offset;
}

static LwSpan
span_between (Builder *builder, yaml_mark_t start, yaml_mark_t end)
{
  LwSpan span = { builder->file, byte_offset (builder, start.index), 0, start.line + 1,
                  start.column + 1 };

  span.end = byte_offset (builder, end.index);
  return span;
}

static char *
copy_optional (Builder *builder, const yaml_char_t *text)
{
  return text != NULL ? lw_arena_strdup (builder->yaml->arena, (const char *) text) : NULL;
}

static LwNode *
new_node (Builder *builder, const yaml_event_t *event, LwNodeKind kind, const yaml_char_t *anchor,
          const yaml_char_t *tag)
{
  LwNode *node = lw_arena_new (builder->yaml->arena, LwNode, 1);

  node->kind = kind;
  node->span = span_between (builder, event->start_mark, event->end_mark);
  node->anchor = copy_optional (builder, anchor);
  node->tag = copy_optional (builder, tag);
  node->weight = 1;
  return node;
}

static void
refuse (Builder *builder, const LwSpan *span, char *message)
{
  lw_diagnostics_error (builder->diagnostics, span, "%s", message);
  builder->failed = TRUE;
  g_free (message);
}

static void
refuse_nesting (Builder *builder, LwSpan span)
{
  refuse (builder, &span,
          g_strdup_printf (_ ("the nesting is deeper than the limit of %d"), LW_MAX_NESTING));
}

/* Reads the whole text without building anything, and refuses it if it is nested too deep. Returns
 * whether it has too many nodes. */
static gboolean
look_ahead (Builder *builder)
{
  yaml_parser_t parser;
  yaml_event_t event;
  gsize n_nodes = 0;
  int depth = 0;

  yaml_parser_initialize (&parser);
  yaml_parser_set_input_string (&parser, (const guchar *) builder->text, builder->size);
  while (n_nodes <= LW_MAX_NODES && !builder->failed && yaml_parser_parse (&parser, &event)
         && event.type != YAML_NO_EVENT)
    {
      gboolean opens = event.type == YAML_SEQUENCE_START_EVENT
                       || event.type == YAML_MAPPING_START_EVENT;

      n_nodes += opens || event.type == YAML_SCALAR_EVENT || event.type == YAML_ALIAS_EVENT;
      depth += opens
               - (event.type == YAML_SEQUENCE_END_EVENT || event.type == YAML_MAPPING_END_EVENT);
      if (depth > LW_MAX_NESTING)
        refuse_nesting (builder, span_between (builder, event.start_mark, event.end_mark));
      yaml_event_delete (&event);
    }
  yaml_parser_delete (&parser);
  return n_nodes > LW_MAX_NODES;
}

/* An anchor counts only once its node is complete, which rules out cycles. */
static void
finish_node (Builder *builder, LwNode *node, gsize n_new)
{
  if (node->anchor != NULL)
    g_hash_table_insert (builder->anchors, (gpointer) node->anchor, node);

  if (builder->depth == 0)
    builder->yaml->root = node;
  else
    g_ptr_array_add (builder->pending, node);

  builder->n_nodes += n_new;
  if (builder->n_nodes > LW_MAX_NODES
      || (++builder->n_built == NODES_ON_TRUST && look_ahead (builder)))
    refuse (builder, &node->span,
            g_strdup_printf (
                ngettext ("the file has more than the limit of %d node, with aliases expanded",
                          "the file has more than the limit of %d nodes, with aliases expanded",
                          LW_MAX_NODES),
                LW_MAX_NODES));
}

static void
add_scalar (Builder *builder, const yaml_event_t *event)
{
  static const LwNodeStyle styles[] = {
    [YAML_SINGLE_QUOTED_SCALAR_STYLE] = LW_STYLE_QUOTED,
    [YAML_DOUBLE_QUOTED_SCALAR_STYLE] = LW_STYLE_QUOTED,
    [YAML_LITERAL_SCALAR_STYLE] = LW_STYLE_LITERAL,
    [YAML_FOLDED_SCALAR_STYLE] = LW_STYLE_FOLDED,
  };
  LwNode *node = new_node (builder, event, LW_NODE_SCALAR, event->data.scalar.anchor,
                           event->data.scalar.tag);
  guint end = node->span.end;

  node->style = styles[event->data.scalar.style];
  node->text = copy_optional (builder, event->data.scalar.value);

  /* A block runs on over blank lines; end it with its last row, trailing spaces included. */
  if (node->style == LW_STYLE_LITERAL || node->style == LW_STYLE_FOLDED)
    {
      while (g_ascii_isspace (builder->text[end - 1]))
        end--;
      while (end < node->span.end && builder->text[end] != '\r' && builder->text[end] != '\n')
        end++;
      node->span.end = end;
    }
  finish_node (builder, node, 1);
}

static void
add_alias (Builder *builder, const yaml_event_t *event)
{
  const char *anchor = (const char *) event->data.alias.anchor;
  LwNode *node = new_node (builder, event, LW_NODE_ALIAS, NULL, NULL);

  node->target = g_hash_table_lookup (builder->anchors, anchor);
  if (node->target == NULL)
    {
      refuse (
          builder, &node->span,
          g_strdup_printf (
              _ ("the alias “*%s” has no finished anchor before it; an alias cannot form a cycle"),
              anchor));
      return;
    }
  node->weight = node->target->weight;
  finish_node (builder, node, node->weight);
}

static void
open_collection (Builder *builder, LwNode *node, gboolean flow)
{
  if (builder->depth == LW_MAX_NESTING)
    {
      refuse_nesting (builder, node->span);
      return;
    }
  node->style = flow ? LW_STYLE_FLOW : LW_STYLE_BLOCK;
  builder->open[builder->depth] = node;
  builder->first_child[builder->depth++] = builder->pending->len;
}

static gboolean
is_merge_key (const LwNode *key)
{
  return key->kind == LW_NODE_SCALAR && key->style == LW_STYLE_PLAIN
         && g_str_equal (key->text, "<<");
}

static void
inherit (Builder *builder, const LwNode *written, GHashTable *keys, GArray *entries)
{
  const LwNode *source = lw_node_resolve (written);

  if (source->kind != LW_NODE_MAPPING)
    lw_diagnostics_error (builder->diagnostics, &written->span,
                          _ ("“<<” merges a mapping, or a list of mappings"));

  for (guint i = 0; i < source->entries.len; i++)
    {
      LwEntry entry = source->entries.items[i];

      entry.inherited = TRUE;
      if (g_hash_table_add (keys, (gpointer) entry.key->text))
        g_array_append_val (entries, entry);
    }
}

static void
index_entries (Builder *builder, LwNode *mapping)
{
  g_autoptr (GHashTable) keys = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (LwEntry));
  const LwNode *merged = NULL;

  for (guint i = 0; i + 1 < mapping->children.len; i += 2)
    {
      const LwSpan *place = &mapping->children.items[i]->span;
      LwEntry entry = { lw_node_resolve (mapping->children.items[i]),
                        mapping->children.items[i + 1], FALSE };

      if (entry.key->kind != LW_NODE_SCALAR)
        lw_diagnostics_error (builder->diagnostics, place,
                              _ ("a key must be a single word or text"));
      else if (!g_hash_table_add (keys, (gpointer) entry.key->text))
        lw_diagnostics_error (builder->diagnostics, place,
                              _ ("duplicate key “%s”; keep one of the two"), entry.key->text);
      else if (is_merge_key (entry.key))
        merged = entry.value;
      else
        g_array_append_val (entries, entry);
    }

  if (merged != NULL && lw_node_resolve (merged)->kind == LW_NODE_SEQUENCE)
    for (guint i = 0; i < lw_node_resolve (merged)->children.len; i++)
      inherit (builder, lw_node_resolve (merged)->children.items[i], keys, entries);
  else if (merged != NULL)
    inherit (builder, merged, keys, entries);

  mapping->entries.len = entries->len;
  mapping->entries.items = lw_arena_copy (builder->yaml->arena, entries->data, entries->len,
                                          sizeof (LwEntry));
}

static void
close_collection (Builder *builder, const yaml_event_t *event)
{
  LwNode *node = builder->open[--builder->depth];
  guint first = builder->first_child[builder->depth];

  lw_list_init (node->children, builder->yaml->arena, builder->pending->len - first);
  for (guint i = 0; i < node->children.len; i++)
    {
      node->children.items[i] = builder->pending->pdata[first + i];
      node->weight += node->children.items[i]->weight;
      node->span.end = node->children.items[i]->span.end;
    }
  g_ptr_array_set_size (builder->pending, (int) first);

  /* Only a closing bracket has a width. Other ends are marked at whatever comes next. */
  if (event->end_mark.index > event->start_mark.index)
    node->span.end = byte_offset (builder, event->end_mark.index);
  if (node->kind == LW_NODE_MAPPING)
    index_entries (builder, node);
  finish_node (builder, node, 1);
}

static void
handle_event (Builder *builder, const yaml_event_t *event)
{
  switch (event->type)
    {
    case YAML_SCALAR_EVENT:
      add_scalar (builder, event);
      break;
    case YAML_ALIAS_EVENT:
      add_alias (builder, event);
      break;
    case YAML_SEQUENCE_START_EVENT:
      open_collection (builder,
                       new_node (builder, event, LW_NODE_SEQUENCE,
                                 event->data.sequence_start.anchor, event->data.sequence_start.tag),
                       event->data.sequence_start.style == YAML_FLOW_SEQUENCE_STYLE);
      break;
    case YAML_MAPPING_START_EVENT:
      open_collection (builder,
                       new_node (builder, event, LW_NODE_MAPPING, event->data.mapping_start.anchor,
                                 event->data.mapping_start.tag),
                       event->data.mapping_start.style == YAML_FLOW_MAPPING_STYLE);
      break;
    case YAML_SEQUENCE_END_EVENT:
    case YAML_MAPPING_END_EVENT:
      g_return_if_fail (builder->depth > 0);
      close_collection (builder, event);
      break;
    default:
      break;
    }
}

static void
report_syntax (Builder *builder, const yaml_parser_t *parser)
{
  LwSyntaxError error = { builder->file, builder->text, builder->size, parser->problem, 0, -1 };

  if (parser->error == YAML_READER_ERROR)
    error.offset = parser->problem_offset;
  else
    error.offset = byte_offset (builder, parser->problem_mark.index);
  if (parser->context != NULL)
    error.context_offset = byte_offset (builder, parser->context_mark.index);
  lw_yaml_report_syntax (&error, builder->diagnostics);
  builder->failed = TRUE;
}

/* A `---` or `...` at the end of a file starts an empty document, which loses nothing. */
static void
check_extra_document (Builder *builder, const yaml_event_t *event)
{
  LwSpan span = span_between (builder, event->start_mark, event->end_mark);

  if (event->type == YAML_SEQUENCE_START_EVENT || event->type == YAML_MAPPING_START_EVENT
      || (event->type == YAML_SCALAR_EVENT && event->data.scalar.length > 0))
    refuse (builder, &span,
            g_strdup (_ ("a second YAML document starts here; remove the “---” line above it")));
}

static void
build (Builder *builder)
{
  yaml_parser_t parser;
  gboolean finished = FALSE;

  yaml_parser_initialize (&parser);
  yaml_parser_set_input_string (&parser, (const guchar *) builder->text, builder->size);
  while (!finished && !builder->failed)
    {
      yaml_event_t event;

      if (!yaml_parser_parse (&parser, &event))
        {
          report_syntax (builder, &parser);
          break;
        }
      if (lw_node_is_null (builder->yaml->root))
        handle_event (builder, &event);
      else
        check_extra_document (builder, &event);
      finished = event.type == YAML_STREAM_END_EVENT;
      yaml_event_delete (&event);
    }
  yaml_parser_delete (&parser);
}

LwYaml *
lw_yaml_parse (const char *file, GBytes *text, LwDiagnostics *diagnostics)
{
  g_autoptr (LwYaml) yaml = g_new0 (LwYaml, 1);
  g_autoptr (GHashTable) anchors = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GPtrArray) pending = g_ptr_array_new ();
  Builder builder = {
    .yaml = yaml, .diagnostics = diagnostics, .anchors = anchors, .pending = pending
  };

  yaml->arena = lw_arena_create ();
  yaml->text = g_bytes_ref (text);
  builder.file = lw_arena_strdup (yaml->arena, file);
  builder.size = g_bytes_get_size (text);
  builder.text = builder.size > 0 ? g_bytes_get_data (text, NULL) : "";
  if (!lw_yaml_check_text (file, builder.text, builder.size, diagnostics))
    return NULL;

  /* Marks do not count a byte order mark. */
  if (builder.size >= strlen (LW_BOM) && memcmp (builder.text, LW_BOM, strlen (LW_BOM)) == 0)
    builder.cursor_offset = strlen (LW_BOM);

  build (&builder);
  if (lw_node_is_null (yaml->root))
    yaml->root = NULL;
  return builder.failed ? NULL : g_steal_pointer (&yaml);
}

void
lw_yaml_free (LwYaml *yaml)
{
  lw_arena_free (yaml->arena);
  g_bytes_unref (yaml->text);
  g_free (yaml);
}

const LwEntry *
lw_node_find (const LwNode *mapping, const char *key)
{
  mapping = lw_node_resolve (mapping);
  for (guint i = 0; mapping != NULL && i < mapping->entries.len; i++)
    if (g_ascii_strcasecmp (mapping->entries.items[i].key->text, key) == 0)
      return &mapping->entries.items[i];
  return NULL;
}

const LwNode *
lw_node_get (const LwNode *mapping, const char *key)
{
  const LwEntry *entry = lw_node_find (mapping, key);

  return entry != NULL ? lw_node_resolve (entry->value) : NULL;
}

gboolean
lw_node_is_null (const LwNode *node)
{
  node = lw_node_resolve (node);
  return node == NULL
         || (node->kind == LW_NODE_SCALAR && node->style == LW_STYLE_PLAIN
             && (*node->text == '\0' || g_str_equal (node->text, "~")
                 || g_ascii_strcasecmp (node->text, "null") == 0));
}

guint
lw_node_count_items (const LwNode *list)
{
  list = lw_node_resolve (list);
  if (list == NULL || (lw_node_is_null (list) && list->tag == NULL))
    return 0;
  return list->kind == LW_NODE_SEQUENCE ? list->children.len : 1;
}

const LwNode *
lw_node_item (const LwNode *list, guint index)
{
  list = lw_node_resolve (list);
  return list->kind == LW_NODE_SEQUENCE ? lw_node_resolve (list->children.items[index]) : list;
}
