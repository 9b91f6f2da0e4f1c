#include "core/edit/lw-splice.h"

static gboolean
is_boundary (const char *text, gsize size, gsize offset)
{
  if (offset == 0 || offset == size)
    return TRUE;
  return ((guchar) text[offset] & 0xc0) != 0x80
         && !(text[offset - 1] == '\r' && text[offset] == '\n');
}

LwSplice
lw_splice_between (const char *before, gsize before_size, const char *after, gsize after_size)
{
  gsize shorter = MIN (before_size, after_size);
  gsize head = 0, tail = 0;

  while (head < shorter && before[head] == after[head])
    head++;
  while (!is_boundary (before, before_size, head) || !is_boundary (after, after_size, head))
    head--;

  while (head + tail < shorter && before[before_size - tail - 1] == after[after_size - tail - 1])
    tail++;
  while (!is_boundary (before, before_size, before_size - tail)
         || !is_boundary (after, after_size, after_size - tail))
    tail--;

  return (LwSplice){ head, before_size - head - tail,
                     g_strndup (after + head, after_size - head - tail) };
}

static void
clear_splice (gpointer splice)
{
  g_free (((LwSplice *) splice)->inserted);
}

GArray *
lw_splice_array_new (void)
{
  GArray *splices = g_array_new (FALSE, FALSE, sizeof (LwSplice));

  g_array_set_clear_func (splices, clear_splice);
  return splices;
}

GBytes *
lw_text_take (GString *text)
{
  gsize size = text->len;
  char *data = g_string_free (text, FALSE);

  return g_bytes_new_with_free_func (data, size, g_free, data);
}

gboolean
lw_text_equal (GBytes *a, GBytes *b)
{
  return a == b || (a != NULL && b != NULL && g_bytes_equal (a, b));
}
