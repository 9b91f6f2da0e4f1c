#include "core/format/lw-tmx.h"

#include "core/base/lw-limits.h"

#include <glib/gi18n.h>
#include <libxml/SAX2.h>
#include <libxml/parser.h>

/* libxml2 gives an attribute as its name, prefix, namespace, and the two ends of its value. */
enum
{
  ATTRIBUTE_NAME,
  ATTRIBUTE_START = 3,
  ATTRIBUTE_END,
  ATTRIBUTE_SIZE
};

/* Where an element goes in its parent. One that is not listed becomes a member of its own name. */
static const struct
{
  const char *element;
  const char *list;
  const char *type;
} listed[] = {
  { "layer", "layers", "tilelayer" },
  { "objectgroup", "layers", "objectgroup" },
  { "imagelayer", "layers", "imagelayer" },
  { "group", "layers", "group" },
  { "tileset", "tilesets" },
  { "tile", "tiles" },
  { "object", "objects" },
  { "chunk", "chunks" },
  { "property", "properties" },
  { "wangset", "wangsets" },
  { "wangcolor", "colors" },
  { "wangtile", "wangtiles" },
};

/* These add to their parent, and are nothing themselves. */
static const char *const wrappers[] = { "data", "properties", "wangsets", NULL };

typedef struct
{
  xmlParserCtxt *context;
  JsonNode *root;
  JsonObject *open[LW_MAX_NESTING];
  int depth;
  int n_nodes;
  GString *data; /* of the layer or chunk being read, or NULL */
  char *trouble;
  guint line;
} Builder;

/* Takes @trouble. */
static void
refuse (Builder *builder, char *trouble)
{
  if (builder->trouble == NULL)
    {
      builder->trouble = g_steal_pointer (&trouble);
      builder->line = xmlSAX2GetLineNumber (builder->context);
    }
  g_free (trouble);
  xmlStopParser (builder->context);
}

static JsonObject *
add_to_list (JsonObject *parent, const char *list)
{
  JsonNode *member = json_object_get_member (parent, list);
  JsonObject *child = json_object_new ();

  if (member == NULL || !JSON_NODE_HOLDS_ARRAY (member))
    json_object_set_array_member (parent, list, json_array_new ());
  json_array_add_object_element (json_object_get_array_member (parent, list), child);
  return child;
}

static JsonObject *
add_child (Builder *builder, const char *element)
{
  JsonObject *parent = builder->depth > 0 ? builder->open[builder->depth - 1] : NULL;
  JsonObject *child;

  if (parent != NULL && g_strv_contains (wrappers, element))
    return parent;
  for (gsize i = 0; parent != NULL && i < G_N_ELEMENTS (listed); i++)
    if (g_str_equal (element, listed[i].element))
      {
        child = add_to_list (parent, listed[i].list);
        if (listed[i].type != NULL)
          json_object_set_string_member (child, "type", listed[i].type);
        return child;
      }

  child = json_object_new ();
  if (parent != NULL)
    json_object_set_object_member (parent, element, child);
  else
    {
      json_object_set_string_member (child, "type", element);
      json_node_take_object (builder->root, child);
    }
  return child;
}

static char *
dup_value (const xmlChar **attribute)
{
  GString *value = g_string_new_len ((const char *) attribute[ATTRIBUTE_START],
                                     attribute[ATTRIBUTE_END] - attribute[ATTRIBUTE_START]);

  /* A parser that substitutes no entities leaves this one for its caller. */
  g_string_replace (value, "&#38;", "&", 0);
  return g_string_free (value, FALSE);
}

static void
append_tile (GString *data, int n_attributes, const xmlChar **attributes)
{
  g_autofree char *gid = NULL;

  for (; n_attributes > 0 && gid == NULL; n_attributes--, attributes += ATTRIBUTE_SIZE)
    if (g_str_equal (attributes[ATTRIBUTE_NAME], "gid"))
      gid = dup_value (attributes);
  g_string_append_c (g_string_append (data, gid != NULL ? gid : "0"), ',');
}

/* NOLINTBEGIN(readability-function-size): libxml2 chooses the parameters */
static void
on_start (void *user_data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri,
          int n_namespaces, const xmlChar **namespaces, int n_attributes, int n_defaulted,
          const xmlChar **attributes)
{
  Builder *builder = user_data;
  const char *element = (const char *) name;
  JsonObject *object;

  if (builder->depth == LW_MAX_NESTING)
    {
      refuse (builder,
              g_strdup_printf (_ ("the nesting is deeper than the limit of %d"), LW_MAX_NESTING));
      return;
    }
  if (builder->data != NULL && g_str_equal (element, "tile"))
    {
      if (builder->root != NULL)
        append_tile (builder->data, n_attributes, attributes);
      builder->open[builder->depth] = builder->open[builder->depth - 1];
      builder->depth++;
      return;
    }

  object = builder->root != NULL ? add_child (builder, element) : NULL;
  builder->open[builder->depth++] = object;
  builder->n_nodes += 1 + n_attributes;
  for (; object != NULL && n_attributes > 0; n_attributes--, attributes += ATTRIBUTE_SIZE)
    {
      g_autofree char *value = dup_value (attributes);

      json_object_set_string_member (object, (const char *) attributes[ATTRIBUTE_NAME], value);
    }
  if (builder->data == NULL && (g_str_equal (element, "data") || g_str_equal (element, "chunk")))
    builder->data = g_string_new (NULL);
  if (builder->n_nodes > LW_MAX_NODES)
    refuse (builder, g_strdup_printf (ngettext ("the file has more than the limit of %d node",
                                                "the file has more than the limit of %d nodes",
                                                LW_MAX_NODES),
                                      LW_MAX_NODES));
}

/* NOLINTEND(readability-function-size) */

static void
on_end (void *user_data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri)
{
  Builder *builder = user_data;
  JsonObject *object = builder->open[--builder->depth];

  if (builder->data != NULL && (g_str_equal (name, "data") || g_str_equal (name, "chunk")))
    {
      if (object != NULL)
        json_object_set_string_member (object, "data", builder->data->str);
      g_string_free (g_steal_pointer (&builder->data), TRUE);
    }
}

static void
on_text (void *user_data, const xmlChar *text, int length)
{
  Builder *builder = user_data;

  if (builder->data != NULL && builder->root != NULL)
    g_string_append_len (builder->data, (const char *) text, length);
}

static void
on_entity (void *builder, const xmlChar *name, int type, const xmlChar *public_id,
           const xmlChar *system_id, xmlChar *content)
{
  refuse (builder, g_strdup (_ ("the file declares an XML entity; the limit is none")));
}

static void
on_error (void *user_data, const xmlError *error)
{
  Builder *builder = user_data;
  g_autofree char *words = g_utf8_make_valid (error->message != NULL ? error->message : "", -1);

  if (error->level < XML_ERR_ERROR || builder->trouble != NULL)
    return;
  words[strcspn (words, "\n")] = '\0';
  builder->trouble = g_strdup_printf (_ ("broken XML: %s"), words);
  builder->line = MAX (error->line, 1);
}

/* With no @root, it builds nothing and only checks. */
static gboolean
parse_into (JsonNode *root, const char *text, gsize length, guint *line, GError **error)
{
  /* libxml2 2.12 made the error const, so the cast serves both. */
  xmlSAXHandler handler = { .initialized = XML_SAX2_MAGIC,
                            .startElementNs = on_start,
                            .endElementNs = on_end,
                            .characters = on_text,
                            .cdataBlock = on_text,
                            .entityDecl = on_entity,
                            .serror = (xmlStructuredErrorFunc) on_error };
  Builder builder = { .root = root, .line = 1 };
  g_autofree char *trouble = NULL;
  gboolean is_whole;

  xmlInitParser ();
  builder.context = xmlCreatePushParserCtxt (&handler, &builder, NULL, 0, NULL);

  /* A large map's data is past libxml2's own limit for one text. Ours hold instead. */
  xmlCtxtUseOptions (builder.context, XML_PARSE_NONET | XML_PARSE_HUGE);

  /* Failures of conversion from another encoding come without a parser. */
  xmlSetStructuredErrorFunc (&builder, handler.serror);
  is_whole = xmlParseChunk (builder.context, text, (int) length, TRUE) == XML_ERR_OK;
  xmlSetStructuredErrorFunc (NULL, NULL);
  xmlFreeDoc (builder.context->myDoc);
  xmlFreeParserCtxt (builder.context);
  if (builder.data != NULL)
    g_string_free (builder.data, TRUE);

  trouble = builder.trouble;
  if (is_whole && trouble == NULL && builder.n_nodes > 0)
    return TRUE;
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                       trouble != NULL ? trouble : _ ("broken XML"));
  if (line != NULL)
    *line = builder.line;
  return FALSE;
}

JsonNode *
lw_tmx_parse (const char *text, gsize length, guint *line, GError **error)
{
  g_autoptr (JsonNode) root = json_node_new (JSON_NODE_OBJECT);

  /* Checked first, so that a file that breaks a limit at its end costs no memory before that. */
  return parse_into (NULL, text, length, line, error)
                 && parse_into (root, text, length, line, error)
             ? g_steal_pointer (&root)
             : NULL;
}
