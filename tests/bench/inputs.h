/* Files for the command line to read: hostile ones, and honest ones of any size. */
#pragma once

#include <glib.h>

typedef struct
{
  const char *name;
  const char *file;
  const char *command; /* the words before the file's name */
  void (*write) (GString *text, int count);
  int count; /* of whatever it repeats */
} Input;

/* Each list ends in a row without a name. */
extern const Input hostile_inputs[];
extern const Input honest_inputs[];
