#include "core/format/lw-reader.h"

#include "core/base/lw-text.h"

#include <glib/gi18n.h>

void
lw_reader_init (LwReader *reader, const LwModel *model, LwArena *arena, LwDiagnostics *diagnostics)
{
  *reader = (LwReader){ model, arena, diagnostics, "", g_ptr_array_new () };
  reader->mentions = g_array_new (FALSE, FALSE, sizeof (LwMention));
  reader->symbol_indexes = g_hash_table_new (g_str_hash, g_str_equal);

  reader->actors = g_hash_table_new (g_str_hash, g_str_equal);
  for (int word = 0; word < LW_N_KNOWN_WORDS; word++)
    lw_reader_intern (reader, lw_known_words[word]);

  for (LwKind kind = 0; kind < LW_N_KINDS; kind++)
    {
      reader->names[kind] = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
      for (int i = 0; i < (int) lw_model_count (model, kind); i++)
        g_hash_table_insert (reader->names[kind],
                             lw_name_fold (lw_model_definition (model, kind, i)->name),
                             GINT_TO_POINTER (i));
    }
}

void
lw_reader_clear (LwReader *reader)
{
  g_clear_pointer (&reader->actors, g_hash_table_unref);
  g_clear_pointer (&reader->symbols, g_ptr_array_unref);
  g_clear_pointer (&reader->mentions, g_array_unref);
  g_clear_pointer (&reader->symbol_indexes, g_hash_table_unref);
  for (LwKind kind = 0; kind < LW_N_KINDS; kind++)
    g_clear_pointer (&reader->names[kind], g_hash_table_unref);
}

static int
find_index (GHashTable *table, const char *key)
{
  gpointer index;

  return g_hash_table_lookup_extended (table, key, NULL, &index) ? GPOINTER_TO_INT (index) : -1;
}

int
lw_reader_intern (LwReader *reader, const char *text)
{
  int symbol = find_index (reader->symbol_indexes, text);

  if (symbol < 0)
    {
      symbol = (int) reader->symbols->len;
      g_ptr_array_add (reader->symbols, lw_arena_strdup (reader->arena, text));
      g_hash_table_insert (reader->symbol_indexes, reader->symbols->pdata[symbol],
                           GINT_TO_POINTER (symbol));
    }
  return symbol;
}

int
lw_reader_lookup (const LwReader *reader, LwKind kind, const char *name)
{
  g_autofree char *folded = lw_name_fold (name);

  return find_index (reader->names[kind], folded);
}

void
lw_reader_mention (LwReader *reader, LwMention mention)
{
  mention.span.file = reader->file;
  g_array_append_val (reader->mentions, mention);
}

int
lw_reader_resolve (LwReader *reader, LwKind kind, const char *name, const LwSpan *span)
{
  g_autofree char *message = NULL;
  LwGuess guess = { name };
  int index = lw_reader_lookup (reader, kind, name);

  if (index >= 0)
    {
      lw_reader_mention (reader, (LwMention){ *span, kind, index, LW_MENTION_REFERS });
      return index;
    }

  if (lw_reader_may_guess (reader))
    for (int i = kind == LW_KIND_TERRAIN; i < (int) lw_model_count (reader->model, kind); i++)
      lw_guess_offer (&guess, lw_model_definition (reader->model, kind, i)->name);

  if (kind == LW_KIND_TERRAIN)
    message = g_strdup_printf (_ ("unknown terrain “%s”"), name);
  else if (kind == LW_KIND_SPELL)
    message = g_strdup_printf (_ ("unknown spell “%s”"), name);
  else if (kind == LW_KIND_RULE_SET)
    message = g_strdup_printf (_ ("unknown rule set “%s”"), name);
  else if (kind == LW_KIND_ITEM)
    message = g_strdup_printf (_ ("unknown item “%s”"), name);
  else
    message = g_strdup_printf (_ ("unknown monster “%s”"), name);

  if (guess.best != NULL)
    lw_report_unknown (reader->diagnostics, LW_SEVERITY_ERROR, span, message, guess.best);
  else
    lw_diagnostics_error (reader->diagnostics, span, _ ("%s; define it under “%s”"), message,
                          lw_kinds[kind].section);
  return -1;
}

LwSpan
lw_reader_origin (const LwReader *reader, const LwNode *node)
{
  LwSpan origin = node->span;

  origin.file = reader->file;
  return origin;
}

/* "asleep", or "asleep: 3" for some turns. */
static gboolean
read_status (LwReader *reader, const LwNode *node, LwStartStatus *status)
{
  static const LwKey name = { "status", LW_KEY_CHOICE, .choices = lw_status_names };
  static const LwKey turns = { "status", LW_KEY_INT, .least = 1, .most = LW_MAX_AMOUNT };

  if (node->entries.len != 1)
    return lw_read_scalar (reader, node, &name, &status->status);

  return lw_read_scalar (reader, node->entries.items[0].key, &name, &status->status)
         && lw_read_scalar (reader, lw_node_resolve (node->entries.items[0].value), &turns,
                            &status->turns);
}

/* What a rule does decides which other keys it may have. */
static gboolean
read_rule (LwReader *reader, const LwNode *node, LwRule *rule)
{
  const LwNode *action = node->kind == LW_NODE_MAPPING ? lw_node_get (node, "do") : node;
  const LwSchema *schema = &lw_rule_schema;
  int primitive = 0;

  if (action != NULL)
    {
      if (!lw_read_choice (action, "do", lw_primitive_names, &primitive, reader->diagnostics))
        return FALSE;
      schema = lw_primitives[primitive].schema;
    }

  *rule = *(const LwRule *) schema->defaults;
  rule->origin = lw_reader_origin (reader, node);
  rule->primitive = primitive;
  rule->name = lw_primitive_names[primitive];
  if (action != node && !lw_read_record (reader, node, schema, rule))
    return FALSE;

  if (rule->farthest > 0 && rule->nearest > rule->farthest)
    {
      if (lw_node_find (node, "nearest") != NULL)
        lw_diagnostics_error (reader->diagnostics, &node->span,
                              _ ("“nearest” is more than “farthest”; swap the two"));
      rule->nearest = rule->farthest;
    }
  return TRUE;
}

static gboolean
read_value (LwReader *reader, const LwNode *node, const LwKey *key, gpointer value)
{
  switch (key->type)
    {
    case LW_KEY_CLAUSE:
      return lw_read_clause (reader, node, value);
    case LW_KEY_STATUS:
      return read_status (reader, node, value);
    case LW_KEY_INPUT:
      return lw_read_input (reader, node, value);
    case LW_KEY_ACTOR:
      return lw_read_actor_id (reader, node, key->name, value);
    case LW_KEY_PLACE:
      return lw_read_place (reader, node, key, value);
    case LW_KEY_RULE:
      return read_rule (reader, node, value);
    case LW_KEY_RECORD:
      memcpy (value, key->schema->defaults, key->schema->size);
      return lw_read_record (reader, node, key->schema, value);
    default:
      return lw_read_scalar (reader, node, key, value);
    }
}

static void
read_list (LwReader *reader, const LwNode *node, const LwKey *key, gpointer member)
{
  gsize size = lw_key_value_size (key);
  guint count = lw_node_count_items (node);
  LwAnyList list = { lw_arena_alloc (reader->arena, count, size), 0 };

  for (guint i = 0; i < count; i++)
    list.len += read_value (reader, lw_node_item (node, i), key,
                            (guint8 *) list.items + list.len * size);
  memcpy (member, &list, sizeof list);
}

static void
read_bits (LwReader *reader, const LwNode *node, const LwKey *key, int *bits)
{
  *bits = 0;
  for (guint i = 0; i < lw_node_count_items (node); i++)
    {
      int bit;

      if (lw_read_choice (lw_node_item (node, i), key->name, key->choices, &bit,
                          reader->diagnostics))
        *bits |= 1 << bit;
    }
}

static void
read_reactions (LwReader *reader, const LwNode *node, const LwKey *key, gpointer member)
{
  const LwKey effect = { key->name, LW_KEY_WORD };
  const LwKey becomes = { key->name, LW_KEY_REFERENCE, .kind = LW_KIND_TERRAIN };
  LwReaction *reactions = lw_arena_new (reader->arena, LwReaction, node->entries.len);
  LwAnyList list = { reactions, 0 };

  if (node->kind != LW_NODE_MAPPING && lw_node_count_items (node) > 0)
    lw_diagnostics_error (reader->diagnostics, &node->span,
                          _ ("“%s” gives each effect a terrain’s name, as in {fire: ash}"),
                          key->name);

  for (guint i = 0; i < node->entries.len; i++)
    list.len += lw_read_scalar (reader, node->entries.items[i].key, &effect,
                                &reactions[list.len].effect)
                && lw_read_scalar (reader, lw_node_resolve (node->entries.items[i].value), &becomes,
                                   &reactions[list.len].becomes);
  memcpy (member, &list, sizeof list);
}

static void
read_key (LwReader *reader, const LwNode *node, const LwKey *key, gpointer record)
{
  gpointer member = (guint8 *) record + key->offset;

  node = lw_node_resolve (node);
  if (key->type == LW_KEY_SECTION)
    return;

  if (key->type == LW_KEY_BITS)
    read_bits (reader, node, key, member);
  else if (key->type == LW_KEY_REACTIONS)
    read_reactions (reader, node, key, member);
  else if (key->is_list)
    read_list (reader, node, key, member);
  else
    read_value (reader, node, key, member);
}

static void
report_unknown_key (LwReader *reader, const LwNode *mapping, const LwEntry *entry,
                    const LwSchema *schema)
{
  const char *name = entry->key->text;
  g_autofree char *message = NULL;
  LwGuess guess = { name };

  /* Inside braces, "speed: 1,5" and "hp:5" are keys without values, and would be passed over. */
  if (lw_node_is_null (entry->value) && g_ascii_isdigit (*name))
    {
      lw_diagnostics_error (
          reader->diagnostics, &entry->key->span,
          _ ("“%s” stands alone after a comma; write a number with a decimal point and no commas, and a cell as [x, y]"),
          name);
      return;
    }
  if (lw_node_is_null (entry->value) && strchr (name, ':') != NULL)
    {
      lw_diagnostics_error (reader->diagnostics, &entry->key->span,
                            _ ("“%s” needs an ordinary space after its “:”"), name);
      return;
    }
  if (strstr (name, "\u00a0") != NULL)
    {
      lw_diagnostics_error (reader->diagnostics, &entry->key->span,
                            _ ("this is a no-break space; use an ordinary space"));
      return;
    }

  /* A key that is there already cannot be the one that was meant. */
  for (; schema != NULL; schema = schema->base)
    for (const LwKey *key = schema->keys; key->name != NULL; key++)
      {
        const LwEntry *present = lw_node_find (mapping, key->name);

        if (present == NULL || present->inherited)
          lw_guess_offer (&guess, key->name);
      }
  message = g_strdup_printf (_ ("unknown key “%s” is ignored"), name);
  lw_report_unknown (reader->diagnostics, LW_SEVERITY_WARNING, &entry->key->span, message,
                     guess.best);
}

static gboolean
check_required (LwReader *reader, const LwNode *node, const LwSchema *schema)
{
  gboolean complete = TRUE;

  for (; schema != NULL; schema = schema->base)
    for (const LwKey *key = schema->keys; key->name != NULL; key++)
      if (key->required && lw_node_find (node, key->name) == NULL)
        {
          lw_diagnostics_error (reader->diagnostics, &node->span, _ ("the key “%s” is missing"),
                                key->name);
          complete = FALSE;
        }
  return complete;
}

void
lw_note_own_keys (LwReader *reader, const char *file, const LwNode *node, const LwSchema *schema,
                  const char *except, LwDefinition *definition)
{
  const char **keys;

  if (node == NULL || g_str_has_prefix (file, LW_PRESET_PREFIX))
    return;
  keys = lw_arena_new (reader->model->arena, const char *,
                       definition->own_keys.len + node->entries.len);
  for (guint i = 0; i < definition->own_keys.len; i++)
    keys[i] = definition->own_keys.items[i];
  definition->own_keys.items = keys;
  for (guint i = 0; i < node->entries.len; i++)
    {
      const LwKey *key = lw_schema_find (schema, node->entries.items[i].key->text);

      if (key != NULL && g_strcmp0 (key->name, except) != 0)
        keys[definition->own_keys.len++] = key->name;
    }
}

gboolean
lw_read_record (LwReader *reader, const LwNode *node, const LwSchema *schema, gpointer record)
{
  if (node->kind != LW_NODE_MAPPING)
    {
      lw_diagnostics_error (reader->diagnostics, &node->span,
                            _ ("keys with values are expected here, such as “%s: …”"),
                            schema->keys[0].name);
      return FALSE;
    }

  *(LwSpan *) record = lw_reader_origin (reader, node);
  for (guint i = 0; i < node->entries.len; i++)
    {
      const LwEntry *entry = &node->entries.items[i];
      const LwKey *key = lw_schema_find (schema, entry->key->text);

      if (key == NULL)
        report_unknown_key (reader, node, entry, schema);
      else if (lw_node_find (node, key->name) == entry)
        read_key (reader, entry->value, key, record);
      else if (!entry->inherited)
        lw_diagnostics_error (reader->diagnostics, &entry->key->span,
                              _ ("duplicate key “%s”; keep one of the two"), entry->key->text);
    }
  return check_required (reader, node, schema);
}
