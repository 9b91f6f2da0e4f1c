#include "core/model/lw-model.h"

#include "core/base/lw-text.h"

const char *const lw_faction_names[LW_N_FACTIONS + 1] = { "monster", "ally", "player" };

const char *const lw_input_names[LW_N_INPUTS] = { "wait", "think", "step", "shoot", "cast",
                                                  "open", "close", "hide", "grant", "revoke",
                                                  "move", "hp",    "roll" };

const char *const lw_layout_names[LW_N_LAYOUTS + 1] = { "rooms", "cave" };

const char *const lw_known_words[LW_N_KNOWN_WORDS] = { "walk", "fly", "swim", "room" };

LwModel *
lw_model_new (void)
{
  LwModel *model = g_atomic_rc_box_new0 (LwModel);

  model->arena = lw_arena_create ();
  return model;
}

LwModel *
lw_model_new_variant (LwModel *lender)
{
  LwModel *model = g_atomic_rc_box_dup (sizeof *lender, lender);

  model->arena = lw_arena_create ();
  model->lender = lw_model_ref (lender);
  return model;
}

LwModel *
lw_model_new_borrowing (LwModel *lender)
{
  LwModel *model = lw_model_new_variant (lender);

  model->next_file = NULL;
  model->level = (LwLevel){ .origin.file = "" };
  return model;
}

LwModel *
lw_model_ref (LwModel *model)
{
  return g_atomic_rc_box_acquire (model);
}

static void
clear_model (gpointer data)
{
  LwModel *model = data;

  for (guint i = 0; i < lw_model_count_sources (model) && model->lender == NULL; i++)
    g_bytes_unref (lw_model_source (model, i)->text);
  g_clear_pointer (&model->lender, lw_model_unref);
  lw_arena_free (model->arena);
}

void
lw_model_unref (LwModel *model)
{
  g_atomic_rc_box_release_full (model, clear_model);
}

/* With its terminator, so that no two sequences of texts run together alike. */
static void
digest_text (GChecksum *checksum, const char *text)
{
  g_checksum_update (checksum, (const guchar *) text, (gssize) strlen (text) + 1);
}

char *
lw_model_digest (const LwModel *model)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);

  digest_text (checksum, model->project_file != NULL ? model->project_file : "");
  digest_text (checksum, model->file);
  for (guint i = 0; i < lw_model_count_sources (model); i++)
    {
      const LwSource *source = lw_model_source (model, i);
      g_autofree char *digest = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, source->text);

      digest_text (checksum, source->name);
      digest_text (checksum, digest);
    }
  return g_strdup (g_checksum_get_string (checksum));
}

guint
lw_model_count (const LwModel *model, LwKind kind)
{
  const guint counts[LW_N_KINDS] = { model->terrains.len, model->spells.len, model->rule_sets.len,
                                     model->monsters.len, model->items.len };

  return counts[kind];
}

const LwDefinition *
lw_model_definition (const LwModel *model, LwKind kind, int index)
{
  switch (kind)
    {
    case LW_KIND_TERRAIN:
      return &model->terrains.items[index].def;
    case LW_KIND_SPELL:
      return &model->spells.items[index].def;
    case LW_KIND_RULE_SET:
      return &model->rule_sets.items[index].def;
    case LW_KIND_ITEM:
      return &model->items.items[index].def;
    default:
      return &model->monsters.items[index].def;
    }
}

int
lw_model_find (const LwModel *model, LwKind kind, const char *name)
{
  g_autofree char *wanted = lw_name_fold (name);

  /* Backwards, so that a designer's terrain called "void" is found before the padding. */
  for (int i = (int) lw_model_count (model, kind) - 1; i >= 0; i--)
    {
      g_autofree char *folded = lw_name_fold (lw_model_definition (model, kind, i)->name);

      if (g_str_equal (folded, wanted))
        return i;
    }
  return -1;
}

int
lw_model_find_actor (const LwModel *model, const char *id)
{
  for (guint i = 0; i < model->level.actors.len; i++)
    if (g_str_equal (model->level.actors.items[i].id, id))
      return (int) i;
  return LW_NOBODY;
}

const LwMonster *
lw_model_body (const LwModel *model, const LwPlacement *placement)
{
  return placement->monster < 0 ? &model->player : &model->monsters.items[placement->monster];
}

const char *
lw_model_token_for (const LwModel *model, int terrain)
{
  const char *token = model->terrains.items[terrain].token;

  for (guint i = 0; i < model->level.legend.len; i++)
    {
      const LwLegendEntry *entry = &model->level.legend.items[i];

      if (entry->terrain == terrain)
        return entry->token;
      if (g_strcmp0 (entry->token, token) == 0)
        token = NULL;
    }
  return token;
}

gboolean
lw_rule_answers_to (const LwRule *rule, const char *name)
{
  g_autofree char *wanted = lw_name_fold (name);
  g_autofree char *own = lw_name_fold (rule->name);

  return g_str_equal (own, wanted) || g_str_equal (lw_primitive_names[rule->primitive], wanted);
}

static char *
quoted (const char *name)
{
  GString *text = g_string_new (name);

  g_string_replace (text, "'", "''", 0);
  return g_string_free (g_string_append_c (g_string_prepend_c (text, '\''), '\''), FALSE);
}

static char *
cheat_to_string (const LwInput *input)
{
  g_autofree char *actor = input->target != NULL ? quoted (input->target) : NULL;
  GString *text = g_string_new (NULL);

  g_string_printf (text, "{%s: ", lw_input_names[input->type]);
  if (input->type == LW_INPUT_MOVE)
    g_string_append_printf (text, "[%d, %d]", input->at.x, input->at.y);
  else if (input->type == LW_INPUT_HP || input->type == LW_INPUT_ROLL)
    g_string_append_printf (text, "%" G_GINT64_FORMAT, input->number);
  else
    g_string_append (text, lw_status_names[input->status]);
  if (actor != NULL)
    g_string_append_printf (text, ", actor: %s", actor);
  return g_string_free (g_string_append_c (text, '}'), FALSE);
}

char *
lw_input_to_string (const LwInput *input)
{
  const char *verb = lw_input_names[input->type];
  g_autofree char *target = NULL;
  g_autofree char *spell = NULL;

  if (input->type == LW_INPUT_STEP)
    return g_strdup (lw_direction_names[input->direction]);
  if (lw_input_is_cheat (input))
    return cheat_to_string (input);
  if (input->type >= LW_INPUT_OPEN && input->direction != LW_N_DIRECTIONS)
    return g_strdup_printf ("{%s: %s}", verb, lw_direction_names[input->direction]);

  if (input->target != NULL)
    target = quoted (input->target);
  else if (input->has_cell)
    target = g_strdup_printf ("[%d, %d]", input->at.x, input->at.y);
  if (input->type != LW_INPUT_CAST)
    return target != NULL ? g_strdup_printf ("{%s: %s}", verb, target) : g_strdup (verb);

  spell = quoted (input->spell);
  return target != NULL ? g_strdup_printf ("{%s: %s, at: %s}", verb, spell, target)
                        : g_strdup_printf ("{%s: %s}", verb, spell);
}

char *
lw_inputs_to_string (LwInputs inputs)
{
  GString *text = g_string_new ("[");

  for (guint i = 0; i < inputs.len; i++)
    {
      g_autofree char *entry = lw_input_to_string (&inputs.items[i]);

      g_string_append_printf (text, "%s%s", i > 0 ? ", " : "", entry);
    }
  return g_string_free (g_string_append_c (text, ']'), FALSE);
}
