/* Completion and help for YAML that is being typed, from the tables of core/model. */
#pragma once

#include "core/model/lw-schema.h"

typedef struct
{
  const char *text;
  const char *file;
  const LwModel *model;      /* where names come from; may be NULL, or older than the text */
  const char *const *levels; /* may be NULL */
} LwDraft;

typedef struct
{
  char *word;
  char *inserted; /* the word with any quotes or colon that it needs */
  char *help;     /* translated; may be NULL */
} LwProposal;

/* The LwProposals that fit at the byte @offset and hold what is typed there, those that start with
 * it first. One replaces the text from *@start to @offset. */
GPtrArray *lw_assist_complete (const LwDraft *draft, gsize offset, gsize *start);

/* The help for the key, name or field at the byte @offset, or NULL. */
char *lw_assist_describe (const LwDraft *draft, gsize offset);
