/* One entry of a script: a word, {shoot: TARGET}, {cast: SPELL, at: TARGET}, {open: DIRECTION}, or
 * a cheat such as {hp: 3, actor: ID}. */
#include "core/format/lw-reader.h"
#include "core/model/lw-ways.h"

#include <glib/gi18n.h>

/* The entry of @node that says what to do, or NULL if there is not just one. */
static const LwEntry *
find_verb (const LwNode *node)
{
  const LwEntry *entries = node->entries.items;

  if (node->entries.len == 2 && lw_node_get (node, "actor") != NULL)
    return &entries[g_strcmp0 (entries[0].key->text, "actor") == 0];
  return node->entries.len == 1 ? entries : NULL;
}

static gboolean
read_word (LwReader *reader, const LwNode *node, LwInput *input)
{
  const char *words[LW_N_DIRECTIONS + LW_N_INPUTS + 1] = { 0 };
  LwInputType types[G_N_ELEMENTS (words)] = { 0 };
  int count = 0;
  int word;

  for (; count < LW_N_DIRECTIONS; count++)
    {
      words[count] = lw_direction_names[count];
      types[count] = LW_INPUT_STEP;
    }
  for (LwInputType type = 0; type < LW_N_INPUTS; type++)
    if (type != LW_INPUT_STEP)
      {
        words[count] = lw_input_names[type];
        types[count++] = type;
      }

  if (!lw_read_choice (node, "script", words, &word, reader->diagnostics))
    return FALSE;
  *input = (LwInput){ types[word], MIN (word, LW_N_DIRECTIONS) };
  return TRUE;
}

/* It may be on a level below, so it cannot be checked against this one. */
static gboolean
read_unchecked_target (LwReader *reader, const LwNode *node, const char *what, LwInput *input)
{
  const LwKey coordinate = { what, LW_KEY_INT, .most = LW_MAX_MAP_SIDE - 1 };

  if (node->kind == LW_NODE_SEQUENCE)
    return input->has_cell =
               lw_read_scalar (reader, lw_node_item (node, 0), &coordinate, &input->at.x)
               && lw_read_scalar (reader, lw_node_item (node, 1), &coordinate, &input->at.y);

  input->target = g_intern_string (lw_read_text (node, what, reader->diagnostics));
  return input->target != NULL;
}

static gboolean
read_target (LwReader *reader, const LwNode *node, const char *what, LwInput *input)
{
  int actor;

  if (reader->leads_on && (node->kind != LW_NODE_SEQUENCE || node->children.len == 2))
    return read_unchecked_target (reader, node, what, input);

  if (node->kind == LW_NODE_SEQUENCE)
    return input->has_cell = lw_read_scalar (reader, node, &(LwKey){ what, LW_KEY_CELL },
                                             &input->at);
  if (!lw_read_actor_id (reader, node, what, &actor))
    return FALSE;

  input->target = g_intern_string (reader->model->level.actors.items[actor].id);
  return TRUE;
}

static gboolean
read_cast (LwReader *reader, const LwNode *node, LwInput *input)
{
  static const LwKey key = { "cast", LW_KEY_REFERENCE, .kind = LW_KIND_SPELL };
  const LwNode *name = lw_node_get (node, "cast");
  const LwNode *target = lw_node_get (node, "at");
  const LwIndexes *known = &reader->model->player.spells;
  int spell;

  if (name == NULL || node->entries.len != 1U + (target != NULL))
    {
      lw_diagnostics_error (reader->diagnostics, &node->span,
                            _ ("write a spell as {cast: SPELL}, or as {cast: SPELL, at: [x, y]}"));
      return FALSE;
    }
  if (!lw_read_scalar (reader, name, &key, &spell))
    return FALSE;
  if (!lw_indexes_contain (known, spell))
    lw_diagnostics_warn (
        reader->diagnostics, &name->span,
        _ ("the player does not know “%s”, so this is passed over; add it to the player’s “spells”"),
        name->text);

  *input = (LwInput){ LW_INPUT_CAST,
                      .spell = g_intern_string (reader->model->spells.items[spell].def.name) };
  return target == NULL || read_target (reader, target, "at", input);
}

static gboolean
read_change (LwReader *reader, const LwNode *value, LwInput *input)
{
  const char *verb = lw_input_names[input->type];
  const LwKey *key = lw_schema_find (&lw_input_schema, verb);
  int number;

  if (input->type == LW_INPUT_MOVE && reader->leads_on && value->kind == LW_NODE_SEQUENCE
      && value->children.len == 2)
    return read_unchecked_target (reader, value, verb, input);
  if (input->type == LW_INPUT_MOVE)
    return lw_read_scalar (reader, value, key, &input->at);
  if (input->type == LW_INPUT_ROLL)
    return lw_read_scalar (reader, value, key, &input->number);

  if (input->type == LW_INPUT_HP
          ? !lw_read_scalar (reader, value, key, &number)
          : !lw_read_choice (value, verb, lw_status_names, &number, reader->diagnostics))
    return FALSE;
  if (input->type == LW_INPUT_HP)
    input->number = number;
  else
    input->status = number;
  return TRUE;
}

static gboolean
read_cheat (LwReader *reader, const LwNode *node, LwInput *input)
{
  static const char *const examples[LW_N_INPUTS] = {
    [LW_INPUT_MOVE] = "[4, 2]", [LW_INPUT_HP] = "3", [LW_INPUT_ROLL] = "0"
  };
  const char *verb = lw_input_names[input->type];
  const LwNode *actor = lw_node_get (node, "actor");

  if (node->kind == LW_NODE_SCALAR && examples[input->type] == NULL)
    lw_diagnostics_error (reader->diagnostics, &node->span,
                          _ ("“%s” needs a status, as in {%s: invulnerable}"), verb, verb);
  else if (node->kind == LW_NODE_SCALAR || (input->type == LW_INPUT_ROLL && actor == NULL))
    lw_diagnostics_error (reader->diagnostics, &node->span, _ ("write “%s” as {%s: %s, actor: ID}"),
                          verb, verb, examples[input->type]);
  else if (actor != NULL && actor->kind != LW_NODE_SCALAR)
    lw_diagnostics_error (reader->diagnostics, &actor->span, _ ("“actor” must be an actor’s id"));
  else
    return read_change (reader, lw_node_resolve (find_verb (node)->value), input)
           && (actor == NULL || read_target (reader, actor, "actor", input));
  return FALSE;
}

gboolean
lw_read_input (LwReader *reader, const LwNode *node, LwInput *input)
{
  const LwEntry *verb = find_verb (node);
  const LwNode *value;
  int direction;

  if (lw_node_find (node, "cast") != NULL)
    return read_cast (reader, node, input);
  if (!read_word (reader, verb != NULL ? verb->key : node, input))
    return FALSE;
  if (lw_input_is_cheat (input))
    return read_cheat (reader, node, input);
  if (verb == NULL)
    return input->type != LW_INPUT_CAST || read_cast (reader, node, input);

  if (node->entries.len > 1)
    {
      lw_diagnostics_error (reader->diagnostics, &node->span,
                            _ ("only the player can be told to “%s”, so it takes no “actor”"),
                            verb->key->text);
      return FALSE;
    }

  value = lw_node_resolve (verb->value);
  if (input->type == LW_INPUT_SHOOT)
    return read_target (reader, value, "shoot", input);
  if (input->type <= LW_INPUT_STEP)
    {
      lw_diagnostics_error (reader->diagnostics, &node->span,
                            _ ("“%s” takes no value; write it once for each turn"),
                            node->entries.items->key->text);
      return FALSE;
    }
  if (!lw_read_choice (value, lw_input_names[input->type], lw_direction_names, &direction,
                       reader->diagnostics))
    return FALSE;

  input->direction = direction;
  return TRUE;
}
