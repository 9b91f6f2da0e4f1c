/* The one kind of change that every edit comes down to. */
#pragma once

#include <glib.h>

/* Replaces @n_removed bytes at @offset of a text with @inserted. */
typedef struct
{
  gsize offset;
  gsize n_removed;
  char *inserted;
} LwSplice;
