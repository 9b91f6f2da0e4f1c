#include "core/study/lw-offers.h"

#include "core/format/lw-color-names.h"
#include "core/format/lw-presets.h"

#include <glib/gi18n.h>

#define SIGN_CHARACTERS "<>=!"

static const char *const boolean_names[] = { "true", "false", NULL };

void
lw_offers_init (LwOffers *offers, const LwDraft *draft)
{
  *offers = (LwOffers){ draft, g_array_new (FALSE, FALSE, sizeof (LwOffer)),
                        g_hash_table_new (g_str_hash, g_str_equal), g_string_chunk_new (256) };
}

void
lw_offers_clear (LwOffers *offers)
{
  g_clear_pointer (&offers->list, g_array_unref);
  g_clear_pointer (&offers->words, g_hash_table_unref);
  g_clear_pointer (&offers->strings, g_string_chunk_free);
}

void
lw_offers_add (LwOffers *offers, LwOffer offer)
{
  offer.suffix = offers->suffix;
  if (g_hash_table_add (offers->words, (gpointer) offer.word))
    g_array_append_val (offers->list, offer);
}

/* Takes @text, and keeps it as long as the offers. */
static const char *
keep (LwOffers *offers, char *text)
{
  g_autofree char *taken = text;

  return text != NULL ? g_string_chunk_insert (offers->strings, taken) : NULL;
}

static void
add_choices (LwOffers *offers, const char *const *choices)
{
  for (int i = 0; choices[i] != NULL; i++)
    lw_offers_add (
        offers,
        (LwOffer){ choices[i], choices == lw_primitive_names ? _ (lw_primitives[i].help) : NULL });
}

static void
add_definitions (LwOffers *offers, LwKind kind)
{
  const LwModel *model = offers->draft->model;

  for (guint i = kind == LW_KIND_TERRAIN ? LW_VOID + 1 : 0;
       model != NULL && i < lw_model_count (model, kind); i++)
    {
      const LwDefinition *definition = lw_model_definition (model, kind, (int) i);

      lw_offers_add (offers, (LwOffer){ definition->name, .definition = definition });
    }
}

static void
add_actors (LwOffers *offers)
{
  const LwModel *model = offers->draft->model;

  for (guint i = 0; model != NULL && i < model->level.actors.len; i++)
    {
      const LwPlacement *actor = &model->level.actors.items[i];

      lw_offers_add (offers, (LwOffer){ actor->id, lw_model_body (model, actor)->def.name });
    }
}

static void
add_symbol (LwOffers *offers, int symbol)
{
  if (symbol >= 0)
    lw_offers_add (offers, (LwOffer){ offers->draft->model->symbols.items[symbol] });
}

static void
add_words_in (LwOffers *offers, LwHint hint, const LwSchema *schema, const guint8 *record)
{
  for (const LwKey *key = schema->keys; key->name != NULL; key++)
    {
      LwAnyList list = { (gpointer) (record + key->offset), 1 };

      if (key->is_list || key->type == LW_KEY_REACTIONS)
        memcpy (&list, record + key->offset, sizeof list);
      for (guint i = 0; i < list.len; i++)
        if (key->type == LW_KEY_RECORD)
          add_words_in (offers, hint, key->schema,
                        (const guint8 *) list.items + i * key->schema->size);
        else if (key->type == LW_KEY_WORD && key->hint == hint)
          add_symbol (offers, ((const int *) list.items)[i]);
        else if (key->type == LW_KEY_REACTIONS && hint == LW_HINT_EFFECT)
          add_symbol (offers, ((const LwReaction *) list.items)[i].effect);
    }
}

/* Words are never declared, so a vocabulary is whatever the definitions use. */
static void
add_words (LwOffers *offers, LwHint hint)
{
  const LwModel *model = offers->draft->model;

  for (int word = LW_WORD_WALK; hint == LW_HINT_ABILITY && word <= LW_WORD_SWIM; word++)
    lw_offers_add (offers, (LwOffer){ lw_known_words[word] });
  for (LwKind kind = 0; model != NULL && kind < LW_N_KINDS; kind++)
    for (guint i = kind == LW_KIND_TERRAIN ? LW_VOID + 1 : 0; i < lw_model_count (model, kind); i++)
      add_words_in (offers, hint, lw_kinds[kind].schema,
                    (const guint8 *) lw_model_definition (model, kind, (int) i));
}

static void
add_rules (LwOffers *offers)
{
  const LwModel *model = offers->draft->model;

  add_choices (offers, lw_primitive_names);
  for (guint set = 0; model != NULL && set < model->rule_sets.len; set++)
    for (LwPhase phase = 0; phase < LW_N_PHASES; phase++)
      for (guint i = 0; i < model->rule_sets.items[set].phases[phase].len; i++)
        {
          const LwRule *rule = &model->rule_sets.items[set].phases[phase].items[i];

          lw_offers_add (offers, (LwOffer){ rule->name, _ (lw_primitives[rule->primitive].help) });
        }
}

/* The path that leads from the folder of the file @from to @to. */
static char *
relative_path (const char *from, const char *to)
{
  GString *path = g_string_new (NULL);
  gsize shared = 0;

  for (gsize i = 0; from[i] != '\0' && from[i] == to[i]; i++)
    if (from[i] == '/')
      shared = i + 1;
  for (const char *slash = strchr (from + shared, '/'); slash != NULL;
       slash = strchr (slash + 1, '/'))
    g_string_append (path, "../");
  return g_string_free (g_string_append (path, to + shared), FALSE);
}

static void
add_levels (LwOffers *offers)
{
  const LwDraft *draft = offers->draft;

  for (guint i = 0; draft->levels != NULL && draft->levels[i] != NULL; i++)
    if (!g_str_equal (draft->levels[i], draft->file)
        && g_utf8_validate (draft->levels[i], -1, NULL))
      lw_offers_add (offers,
                     (LwOffer){ keep (offers, relative_path (draft->file, draft->levels[i])) });
}

static void
add_presets (LwOffers *offers)
{
  g_auto (GStrv) presets = lw_presets_list ();

  for (guint i = 0; presets[i] != NULL; i++)
    lw_offers_add (offers, (LwOffer){ keep (offers, g_strdup (presets[i])),
                                      keep (offers, lw_presets_describe (presets[i])) });
}

static void
add_inputs (LwOffers *offers)
{
  add_choices (offers, lw_direction_names);
  for (LwInputType type = 0; type < LW_N_INPUTS; type++)
    if (lw_input_may_stand_alone (type))
      {
        const LwKey *key = lw_schema_find (&lw_input_schema, lw_input_names[type]);

        lw_offers_add (offers,
                       (LwOffer){ lw_input_names[type], key != NULL ? _ (key->help) : NULL });
      }
}

void
lw_offers_add_values (LwOffers *offers, const LwKey *key)
{
  if (key->choices != NULL)
    add_choices (offers, key->choices);
  else if (key->type == LW_KEY_BOOLEAN)
    add_choices (offers, boolean_names);
  else if (key->type == LW_KEY_STATUS)
    add_choices (offers, lw_status_names);
  else if (key->type == LW_KEY_RULE)
    add_choices (offers, lw_primitive_names);
  else if (key->type == LW_KEY_COLOR)
    for (guint i = 0; lw_named_colors[i].name != NULL; i++)
      lw_offers_add (offers, (LwOffer){ lw_named_colors[i].name });
  else if (key->type == LW_KEY_REFERENCE)
    add_definitions (offers, key->kind);
  else if (key->type == LW_KEY_WORD)
    add_words (offers, key->hint);
  else if (key->type == LW_KEY_INPUT)
    add_inputs (offers);
  else if (key->type == LW_KEY_ACTOR || key->type == LW_KEY_PLACE)
    add_actors (offers);
  else if (key->hint == LW_HINT_RULE)
    add_rules (offers);
  else if (key->hint == LW_HINT_LEVEL)
    add_levels (offers);
  else if (key->hint == LW_HINT_PRESET)
    add_presets (offers);

  if (key->type == LW_KEY_PLACE)
    add_definitions (offers, LW_KIND_TERRAIN);
}

/* Those that compare as @type does, or all for LW_N_FIELD_TYPES. */
static void
add_fields (LwOffers *offers, LwFieldType type)
{
  for (const LwFieldInfo *field = lw_fields; field < lw_fields + LW_N_FIELDS; field++)
    if (type == LW_N_FIELD_TYPES || lw_field_compared_type (field) == type)
      lw_offers_add (offers, (LwOffer){ field->name, _ (field->help) });
}

static void
add_operands (LwOffers *offers, LwFieldType type)
{
  if (lw_field_type_is_name (type))
    {
      add_definitions (offers, type == LW_FIELD_TYPE_TERRAIN ? LW_KIND_TERRAIN : LW_KIND_RULE_SET);
      return;
    }
  if (type == LW_FIELD_TYPE_FLAG)
    add_choices (offers, boolean_names);
  add_fields (offers, type);
}

gsize
lw_offers_add_clause (LwOffers *offers, const char *typed)
{
  gsize sign = strcspn (typed, SIGN_CHARACTERS);
  g_autofree char *name = g_strstrip (g_strndup (typed, sign));
  int field = lw_field_find (name);

  if (typed[sign] != '\0')
    {
      gsize operand = sign + strspn (typed + sign, SIGN_CHARACTERS " ");

      if (field >= 0)
        add_operands (offers, lw_field_compared_type (&lw_fields[field]));
      return operand;
    }
  if (field >= 0 && g_str_has_suffix (typed, " "))
    {
      offers->suffix = " ";
      for (LwTest test = LW_TEST_LESS; test < LW_N_TESTS; test++)
        if (lw_field_compared_type (&lw_fields[field]) == LW_FIELD_TYPE_NUMBER
            || test == LW_TEST_EQUAL || test == LW_TEST_NOT_EQUAL)
          lw_offers_add (offers, (LwOffer){ lw_test_signs[test] });
      return sign;
    }

  add_fields (offers, LW_N_FIELD_TYPES);
  if (g_ascii_strncasecmp (typed, "not ", strlen ("not ")) == 0)
    return strlen ("not") + strspn (typed + strlen ("not"), " ");
  offers->suffix = " ";
  lw_offers_add (offers,
                 (LwOffer){ "not", _ ("Holds when the field after it is false, empty or absent") });
  return 0;
}
