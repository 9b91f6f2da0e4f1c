/* The words that each kind of key can take. Private to lw-assist.c. */
#pragma once

#include "core/study/lw-assist.h"

typedef struct
{
  const char *word;
  const char *help;               /* translated */
  const LwKey *key;               /* if the word is one */
  const LwDefinition *definition; /* if the word names one */
  const char *suffix;             /* what follows it */
} LwOffer;

typedef struct
{
  const LwDraft *draft;
  GArray *list; /* LwOffer */
  GHashTable *words;
  GStringChunk *strings;
  const char *suffix; /* for those that are added next */
} LwOffers;

void lw_offers_init (LwOffers *offers, const LwDraft *draft);
void lw_offers_clear (LwOffers *offers);

/* A word is offered once, however often it is added. */
void lw_offers_add (LwOffers *offers, LwOffer offer);
void lw_offers_add_values (LwOffers *offers, const LwKey *key);

/* What may come next in a clause that starts with @typed. Returns how much of that is settled. */
gsize lw_offers_add_clause (LwOffers *offers, const char *typed);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LwOffers, lw_offers_clear)
