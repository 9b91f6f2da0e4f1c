/* One entry of a script. */
#include "core/format/lw-reader.h"

gboolean
lw_read_input (LwReader *reader, const LwNode *node, LwInput *input)
{
  const char *words[LW_N_DIRECTIONS + 2] = { [LW_N_DIRECTIONS] = "wait" };
  int word;

  memcpy (words, lw_direction_names, LW_N_DIRECTIONS * sizeof *words);
  if (!lw_read_choice (node, "script", words, &word, reader->diagnostics))
    return FALSE;

  *input = word < LW_N_DIRECTIONS ? (LwInput){ LW_INPUT_STEP, word } : (LwInput){ LW_INPUT_WAIT };
  return TRUE;
}
