#include "core/study/lw-assist.h"

#include "core/base/lw-text.h"
#include "core/format/lw-spot.h"
#include "core/study/lw-offers.h"

#include <glib/gi18n.h>

#define FIELD_CHARACTERS G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_"

static const LwKey file_key = { "", LW_KEY_RECORD, .schema = &lw_file_schema };
static const LwKey terrain_key = { "", LW_KEY_REFERENCE, .kind = LW_KIND_TERRAIN };
static const LwKey effect_key = { "", LW_KEY_WORD, .hint = LW_HINT_EFFECT };

/* What may stand at one offset. */
typedef struct
{
  LwSpot spot;
  LwOffers offers;
  const LwKey *key; /* whose value it is, or NULL */
  gsize start;      /* of the word */
} Prospect;

static void
prospect_clear (Prospect *prospect)
{
  lw_spot_clear (&prospect->spot);
  lw_offers_clear (&prospect->offers);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Prospect, prospect_clear)

/* The keys of a @mapping that is a value of @key. It is NULL while it has none yet. */
static const LwSchema *
schema_of (const LwKey *key, const LwNest *mapping)
{
  if (key->type == LW_KEY_RULE)
    {
      const LwNestEntry *action = lw_nest_find (mapping, "do");
      int primitive = action != NULL && action->value != NULL
                          ? lw_keyword_find (lw_primitive_names, action->value)
                          : -1;

      return primitive >= 0 ? lw_primitives[primitive].schema : &lw_rule_schema;
    }
  if (key->hint == LW_HINT_ITEMS
      && (lw_nest_find (mapping, "item") != NULL || lw_nest_find (mapping, "at") != NULL))
    return &lw_placed_item_schema;
  return key->type == LW_KEY_INPUT ? &lw_input_schema : key->schema;
}

/* The row for the value of @name in @nest, or for its items. NULL where the format has none. */
static const LwKey *
key_in (const LwNest *nest, const char *name)
{
  const LwKey *own = nest->parent != NULL ? key_in (nest->parent, nest->key) : &file_key;

  if (own == NULL || nest->is_list)
    return own;
  if (own->type == LW_KEY_REACTIONS || own->hint == LW_HINT_LEGEND)
    return &terrain_key;
  return name != NULL ? lw_schema_find (schema_of (own, nest), name) : NULL;
}

static void
offer_schema (LwOffers *offers, const LwSchema *schema, const LwNest *mapping)
{
  if (schema == NULL)
    return;
  offer_schema (offers, schema->base, mapping);
  for (const LwKey *key = schema->keys; key->name != NULL; key++)
    if (lw_nest_find (mapping, key->name) == NULL)
      lw_offers_add (offers, (LwOffer){ key->name, .key = key });
}

static void
offer_keys (Prospect *prospect, const LwKey *key, const LwNest *mapping)
{
  LwOffers *offers = &prospect->offers;

  offers->suffix = prospect->spot.has_colon ? NULL : ": ";
  offer_schema (offers, schema_of (key, mapping), mapping);
  if (key->hint == LW_HINT_ITEMS && lw_nest_find (mapping, "name") == NULL)
    offer_schema (offers, &lw_placed_item_schema, mapping);
  else if (key->type == LW_KEY_REACTIONS)
    lw_offers_add_values (offers, &effect_key);
  else if (key->type == LW_KEY_STATUS)
    lw_offers_add_values (offers, key);
  offers->suffix = NULL;
}

static void
prospect_init (Prospect *prospect, const LwDraft *draft, gsize offset)
{
  const LwSpot *spot = &prospect->spot;
  const LwNest *nest;

  lw_spot_find (&prospect->spot, draft->text, offset);
  lw_offers_init (&prospect->offers, draft);
  nest = spot->nest;
  prospect->start = nest != NULL ? spot->start : offset;
  if (nest != NULL && spot->is_key)
    {
      const LwKey *own = nest->parent != NULL ? key_in (nest->parent, nest->key) : &file_key;

      if (own != NULL)
        offer_keys (prospect, own, nest);
      return;
    }

  prospect->key = nest != NULL ? key_in (nest, spot->key) : NULL;
  if (prospect->key == NULL)
    return;
  if (prospect->key->type == LW_KEY_CLAUSE)
    {
      g_autofree char *typed = g_strndup (draft->text + spot->start, offset - spot->start);

      prospect->start += lw_offers_add_clause (&prospect->offers, typed);
      return;
    }
  lw_offers_add_values (&prospect->offers, prospect->key);
  if (spot->may_open)
    offer_keys (prospect, prospect->key, NULL);
}

static char *
describe_key (const LwKey *key)
{
  g_autofree char *limits = NULL;

  if (key->most > key->least)
    {
      g_autofree char *least = g_strdup_printf ("%" G_GINT64_FORMAT, key->least);
      g_autofree char *most = g_strdup_printf ("%" G_GINT64_FORMAT, key->most);

      limits = g_strdup_printf (_ ("From %s to %s"), least, most);
    }
  else if (key->choices != NULL)
    {
      g_autofree char *choices = g_strjoinv (", ", (char **) key->choices);

      limits = g_strdup_printf (_ ("Choices: %s"), choices);
    }
  return g_strjoin ("\n", _ (key->help), limits, NULL);
}

static char *
describe_offer (const LwOffer *offer)
{
  const LwDefinition *definition = offer->definition;
  g_autofree char *origin = NULL;

  if (offer->key != NULL)
    return describe_key (offer->key);
  if (definition == NULL)
    return g_strdup (offer->help);
  origin = g_strdup_printf (_ ("Defined in %s, line %u"), definition->origin.file,
                            definition->origin.line);
  return definition->description != NULL
             ? g_strjoin ("\n", lw_prose (definition->description), origin, NULL)
             : g_steal_pointer (&origin);
}

static void
free_proposal (gpointer data)
{
  LwProposal *proposal = data;

  g_free (proposal->word);
  g_free (proposal->inserted);
  g_free (proposal->help);
  g_free (proposal);
}

static LwProposal *
propose (const Prospect *prospect, const LwOffer *offer)
{
  LwProposal *proposal = g_new (LwProposal, 1);
  GString *inserted = g_string_new (offer->word);

  if (!prospect->spot.is_quoted && prospect->start == prospect->spot.start
      && (strpbrk (offer->word, ",:#[]{}") != NULL
          || strchr ("&*!|>'\"%@`-?", *offer->word) != NULL))
    {
      g_string_replace (inserted, "'", "''", 0);
      g_string_append_c (g_string_prepend_c (inserted, '\''), '\'');
    }
  if (offer->suffix != NULL)
    g_string_append (inserted, offer->suffix);
  *proposal = (LwProposal){ g_strdup (offer->word), g_string_free (inserted, FALSE),
                            describe_offer (offer) };
  return proposal;
}

static char *
fold_stretch (const char *text, gsize start, gsize end)
{
  g_autofree char *stretch = g_utf8_make_valid (text + start, (gssize) (end - start));

  return lw_name_fold (stretch);
}

GPtrArray *
lw_assist_complete (const LwDraft *draft, gsize offset, gsize *start)
{
  GPtrArray *proposals = g_ptr_array_new_with_free_func (free_proposal);
  g_auto (Prospect) prospect = { 0 };
  g_autofree char *typed = NULL;
  int n_leading = 0;

  prospect_init (&prospect, draft, offset);
  *start = prospect.start;
  typed = fold_stretch (draft->text, prospect.start, offset);
  for (guint i = 0; i < prospect.offers.list->len; i++)
    {
      const LwOffer *offer = &g_array_index (prospect.offers.list, LwOffer, i);
      g_autofree char *word = lw_name_fold (offer->word);
      const char *found = strstr (word, typed);

      if (found != NULL)
        g_ptr_array_insert (proposals, found == word ? n_leading++ : -1,
                            propose (&prospect, offer));
    }
  return proposals;
}

char *
lw_assist_describe (const LwDraft *draft, gsize offset)
{
  g_auto (Prospect) prospect = { 0 };
  g_autofree char *scalar = NULL;
  g_autofree char *field = NULL;

  /* At the word's end, so that a clause is read up to it. */
  prospect_init (&prospect, draft, offset + strspn (draft->text + offset, FIELD_CHARACTERS));
  if (prospect.spot.nest == NULL)
    return NULL;
  scalar = g_strstrip (fold_stretch (draft->text, prospect.start, prospect.spot.end));
  if (prospect.key != NULL && prospect.key->type == LW_KEY_CLAUSE)
    field = g_strndup (scalar, strspn (scalar, FIELD_CHARACTERS));

  for (guint i = 0; i < prospect.offers.list->len; i++)
    {
      const LwOffer *offer = &g_array_index (prospect.offers.list, LwOffer, i);
      g_autofree char *word = lw_name_fold (offer->word);

      if (g_str_equal (word, scalar) || (offer->definition == NULL && g_strcmp0 (word, field) == 0))
        return describe_offer (offer);
    }
  return NULL;
}
