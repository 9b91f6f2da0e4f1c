/* A YAML file as a tree whose nodes know their place in the text, so that problems can be
 * located and edits can touch nothing else. */
#pragma once

#include "core/base/lw-arena.h"
#include "core/base/lw-diagnostics.h"

typedef enum
{
  LW_NODE_SCALAR,
  LW_NODE_SEQUENCE,
  LW_NODE_MAPPING,
  LW_NODE_ALIAS,
} LwNodeKind;

typedef enum
{
  LW_STYLE_PLAIN,   /* a bare scalar */
  LW_STYLE_QUOTED,  /* in single or double quotes */
  LW_STYLE_LITERAL, /* after | */
  LW_STYLE_FOLDED,  /* after > */
  LW_STYLE_BLOCK,   /* a collection laid out by indentation */
  LW_STYLE_FLOW,    /* a collection in brackets or braces, or the `a: 1` of `[a: 1]` */
} LwNodeStyle;

typedef struct _LwNode LwNode;

typedef struct
{
  const LwNode *key;   /* a scalar */
  const LwNode *value; /* may be an alias */
  gboolean inherited;  /* through a << merge */
} LwEntry;

struct _LwNode
{
  LwNodeKind kind;
  LwNodeStyle style;

  /* From the anchor or tag, if any, to the last character of the content: never a trailing
   * comment, blank line or line break. An empty scalar has an empty span. */
  LwSpan span;
  const char *anchor; /* or NULL */
  const char *tag;    /* or NULL */

  const char *text;                  /* scalar: its value */
  const LwNode *target;              /* alias: the anchored node */
  LW_LIST (const LwNode *) children; /* as written: items, or keys and values in turn */
  LW_LIST (LwEntry) entries;         /* mapping: its own, then those that it inherits */
  guint weight;                      /* the number of nodes with aliases expanded */
};

typedef struct
{
  LwArena *arena;
  GBytes *text;
  const LwNode *root; /* NULL if the file holds only comments and blanks */
} LwYaml;

/* NULL if @text is no YAML or is past a limit. @file names it in spans. */
LwYaml *lw_yaml_parse (const char *file, GBytes *text, LwDiagnostics *diagnostics);
void lw_yaml_free (LwYaml *yaml);

/* @node itself, or what it is an alias of. NULL stays NULL. */
static inline const LwNode *
lw_node_resolve (const LwNode *node)
{
  return node != NULL && node->kind == LW_NODE_ALIAS ? node->target : node;
}

/* The entry whose key is the keyword @key in any letter case. NULL if there is none, or if
 * @mapping is NULL or no mapping. */
const LwEntry *lw_node_find (const LwNode *mapping, const char *key);

/* The resolved value of that entry, or NULL. */
const LwNode *lw_node_get (const LwNode *mapping, const char *key);

/* Whether @node is missing, empty, `~` or `null`. */
gboolean lw_node_is_null (const LwNode *node);

/* Where a list is wanted, nothing is an empty one and any other value is a list of one. */
guint lw_node_count_items (const LwNode *list);

/* The resolved item at @index of such a list. */
const LwNode *lw_node_item (const LwNode *list, guint index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwYaml, lw_yaml_free)
