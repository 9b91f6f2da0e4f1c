#include "core/format/lw-read-definitions.h"

#include "core/base/lw-text.h"
#include "core/format/lw-sources.h"

#include <glib/gi18n.h>

typedef struct
{
  const char *file;
  const LwNode *node;
  const char *name;
  LwKind kind;
  int index; /* shared by all definitions of one name */
} Declaration;

static const char *
read_name (LwReader *reader, const LwNode *node, LwKind kind)
{
  const LwNode *name = lw_node_get (node, "name");
  const char *text = NULL;

  if (name == NULL)
    lw_diagnostics_error (reader->diagnostics, &node->span, _ ("each item of “%s” needs a “name”"),
                          lw_kinds[kind].section);
  else if (lw_read_text (name, "name", reader->diagnostics) != NULL)
    lw_read_scalar (reader, name, lw_schema_find (&lw_definition_schema, "name"), (gpointer) &text);
  return text;
}

/* Returns how many definitions the model needs room for. A preset's are not held to the limit. */
static guint
declare_kind (LwReader *reader, GArray *sources, LwKind kind, GArray *declarations)
{
  guint count = kind == LW_KIND_TERRAIN ? LW_VOID + 1 : 0;
  guint n_own = 0;

  for (guint s = 0; s < sources->len; s++)
    {
      const LwParsedSource *source = &g_array_index (sources, LwParsedSource, s);
      const LwNode *list = lw_node_get (source->yaml->root, lw_kinds[kind].section);

      for (guint i = 0; i < lw_node_count_items (list); i++)
        {
          const LwNode *node = lw_node_item (list, i);
          Declaration declaration = { source->name, node, NULL, kind };

          if (kind != LW_KIND_ITEM || !lw_node_places_item (node))
            declaration.name = read_name (reader, node, kind);

          if (declaration.name == NULL)
            continue;

          declaration.index = lw_reader_lookup (reader, kind, declaration.name);
          if (declaration.index < 0)
            {
              if (!g_str_has_prefix (source->name, LW_PRESET_PREFIX)
                  && ++n_own > lw_kinds[kind].limit)
                {
                  lw_diagnostics_error (reader->diagnostics, &node->span,
                                        _ ("“%s” has more definitions than the limit of %u"),
                                        lw_kinds[kind].section, lw_kinds[kind].limit);
                  return count;
                }
              declaration.index = (int) count++;
              g_hash_table_insert (reader->names[kind], lw_name_fold (declaration.name),
                                   GINT_TO_POINTER (declaration.index));
            }
          g_array_append_val (declarations, declaration);
        }
    }
  return count;
}

static LwDefinition *
definition_of (LwModel *model, const Declaration *declaration)
{
  return (LwDefinition *) lw_model_definition (model, declaration->kind, declaration->index);
}

static void
read_declaration (LwReader *reader, LwModel *model, const Declaration *declaration)
{
  const LwSchema *schema = lw_kinds[declaration->kind].schema;
  LwDefinition *definition = definition_of (model, declaration);
  LwDefinition before = *definition;

  if (before.origin.file == declaration->file)
    lw_diagnostics_warn (
        reader->diagnostics, &declaration->node->span,
        _ ("this replaces the “%s” on line %u; rename one of the two to keep both"), before.name,
        before.origin.line);

  reader->file = declaration->file;
  lw_reader_mention (reader,
                     (LwMention){ lw_node_get (declaration->node, "name")->span, declaration->kind,
                                  declaration->index, LW_MENTION_DEFINES });
  memcpy (definition, schema->defaults, schema->size);
  /* Its own keys may refer to it, or be compared with its name for a guess. */
  definition->name = before.name;
  definition->symbol = before.symbol;
  lw_read_record (reader, declaration->node, schema, definition);
  lw_note_own_keys (reader, declaration->file, declaration->node, schema, NULL, definition);
  definition->name = before.name;
}

/* Of the terrains that want one token, the last to be defined has it. */
static void
share_out_tokens (LwModel *model, GArray *declarations)
{
  g_autoptr (GHashTable) owners = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < declarations->len; i++)
    {
      const Declaration *declaration = &g_array_index (declarations, Declaration, i);
      LwTerrain *terrain = (LwTerrain *) definition_of (model, declaration);

      if (declaration->kind == LW_KIND_TERRAIN && terrain->token != NULL)
        g_hash_table_insert (owners, (gpointer) terrain->token, terrain);
    }

  for (guint i = LW_VOID + 1; i < model->terrains.len; i++)
    {
      LwTerrain *terrain = &model->terrains.items[i];

      if (terrain->token != NULL && g_hash_table_lookup (owners, terrain->token) != terrain)
        {
          terrain->glyph = terrain->glyph != NULL ? terrain->glyph : terrain->token;
          terrain->token = NULL;
        }
    }
}

static void
make_void (LwReader *reader, LwTerrain *terrain)
{
  *terrain = (LwTerrain){
    .def = { .origin.file = "", .name = "void", .symbol = lw_reader_intern (reader, "void") },
    .glyph = " ",
    .background = LW_NO_COLOR,
    .blocks = LW_BLOCKS_SIGHT | LW_BLOCKS_SHOTS | LW_BLOCKS_CORNERS,
    .flood = LW_FLOOD_NONE,
    .emits = -1,
    .decays = -1,
    .opens = -1,
    .closes = -1,
  };
}

void
lw_read_definitions (LwReader *reader, GArray *sources, LwModel *model)
{
  g_autoptr (GArray) declarations = g_array_new (FALSE, FALSE, sizeof (Declaration));

  lw_list_init (model->terrains, model->arena,
                declare_kind (reader, sources, LW_KIND_TERRAIN, declarations));
  lw_list_init (model->spells, model->arena,
                declare_kind (reader, sources, LW_KIND_SPELL, declarations));
  lw_list_init (model->rule_sets, model->arena,
                declare_kind (reader, sources, LW_KIND_RULE_SET, declarations));
  lw_list_init (model->monsters, model->arena,
                declare_kind (reader, sources, LW_KIND_MONSTER, declarations));
  lw_list_init (model->items, model->arena,
                declare_kind (reader, sources, LW_KIND_ITEM, declarations));
  make_void (reader, &model->terrains.items[LW_VOID]);

  for (guint i = 0; i < declarations->len; i++)
    {
      const Declaration *declaration = &g_array_index (declarations, Declaration, i);

      definition_of (model, declaration)->name = declaration->name;
      definition_of (model, declaration)->symbol = lw_reader_intern (reader, declaration->name);
    }
  for (guint i = 0; i < declarations->len; i++)
    read_declaration (reader, model, &g_array_index (declarations, Declaration, i));

  share_out_tokens (model, declarations);
  for (guint i = 0; i < model->monsters.len; i++)
    {
      LwMonster *monster = &model->monsters.items[i];

      if (monster->token == NULL)
        monster->token = lw_token_dup_first (model->arena, monster->def.name);
    }
  for (guint i = 0; i < model->items.len; i++)
    if (model->items.items[i].token == NULL)
      model->items.items[i].token = lw_token_dup_first (model->arena,
                                                        model->items.items[i].def.name);
}
