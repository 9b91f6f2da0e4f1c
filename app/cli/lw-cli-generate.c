#include "app/cli/lw-cli.h"
#include "core/edit/lw-template.h"
#include "core/format/lw-presets.h"
#include "core/generate/lw-generate.h"

typedef struct
{
  LwRecipe recipe;
  char *preset;
  GStrv items;
  char *output;
} Options;

static void
options_clear (Options *options)
{
  g_free (options->preset);
  g_strfreev (options->items);
  g_free (options->output);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Options, options_clear)

static gboolean
parse_size (const char *text, LwRecipe *recipe)
{
  g_auto (GStrv) sides = g_regex_split_simple ("[xX×]", text, 0, 0);
  gint64 width, height;

  if (sides == NULL || g_strv_length (sides) != 2
      || !g_ascii_string_to_signed (sides[0], 10, 0, G_MAXINT, &width, NULL)
      || !g_ascii_string_to_signed (sides[1], 10, 0, G_MAXINT, &height, NULL))
    {
      lw_cli_misuse (_ ("--size must be a width and a height, as in 80x24"));
      return FALSE;
    }
  recipe->width = (int) width;
  recipe->height = (int) height;
  return TRUE;
}

static gboolean
parse_options (const LwCommand *command, GStrv *arguments, Options *options)
{
  g_autofree char *size = NULL;
  g_autofree char *seed = NULL;
  g_autofree char *depth_text = NULL;
  g_autofree char *layout_name = NULL;
  g_auto (GStrv) presets = lw_presets_list ();
  const GOptionEntry entries[] = {
    { "preset", 0, 0, G_OPTION_ARG_FILENAME, (gpointer) &options->preset,
      N_ ("Use this preset, not PATH’s or the default"), N_ ("NAME") },
    { "size", 0, 0, G_OPTION_ARG_FILENAME, (gpointer) &size,
      N_ ("The width and height; 64x28 by default"), N_ ("WxH") },
    { "seed", 0, 0, G_OPTION_ARG_FILENAME, (gpointer) &seed,
      N_ ("What the level derives from; 1 by default"), "S" },
    { "depth", 0, 0, G_OPTION_ARG_FILENAME, (gpointer) &depth_text,
      N_ ("How deep it lies; 1 by default"), "N" },
    { "layout", 0, 0, G_OPTION_ARG_FILENAME, (gpointer) &layout_name,
      N_ ("rooms, the default, or cave"), N_ ("LAYOUT") },
    { "with", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, (gpointer) &options->items,
      N_ ("Lay an item that is generated only on request"), N_ ("ITEM") },
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, (gpointer) &options->output,
      N_ ("Write to this new file, not to standard output"), N_ ("FILE") },
    { NULL },
  };
  gint64 depth = 1;
  int layout = LW_LAYOUT_ROOMS;

  if (!lw_cli_parse (command, entries, arguments, 0, 1)
      || (size != NULL && !parse_size (size, &options->recipe))
      || !lw_cli_parse_number ("--seed", seed, 0, LW_MAX_SEED, &options->recipe.seed)
      || !lw_cli_parse_number ("--depth", depth_text, 1, LW_MAX_DEPTH, &depth)
      || (options->preset != NULL
          && lw_cli_parse_choice ("--preset", options->preset, (const char *const *) presets) < 0))
    return FALSE;
  if (layout_name != NULL)
    layout = lw_cli_parse_choice ("--layout", layout_name, lw_layout_names);
  options->recipe.depth = (int) depth;
  options->recipe.layout = layout;
  return layout >= 0;
}

static gboolean
find_requested (const LwModel *model, GStrv names, gboolean *requested)
{
  for (guint i = 0; names != NULL && names[i] != NULL; i++)
    {
      int item = g_utf8_validate (names[i], -1, NULL)
                     ? lw_model_find (model, LW_KIND_ITEM, names[i])
                     : -1;

      if (item < 0)
        {
          lw_cli_fail (_ ("there is no item “%s” to generate"), names[i]);
          return FALSE;
        }
      requested[item] = TRUE;
    }
  return TRUE;
}

static LwExit
write_level (const LwCliFile *file, const LwModel *generated, const Options *options)
{
  g_autoptr (GFile) output = g_file_new_for_path (options->output != NULL ? options->output : "-");
  g_autoptr (GFile) folder = g_file_get_parent (output);
  g_autofree char *sources = lw_cli_write_sources (file, options->preset != NULL,
                                                   folder != NULL ? folder : output);
  g_autoptr (GString) text = lw_template_generated (generated, sources);
  return lw_cli_write_new (options->output, text->str);
}

LwExit
lw_cli_generate (const LwCommand *command, GStrv *arguments)
{
  g_auto (Options) options = { { LW_RECIPE_WIDTH, LW_RECIPE_HEIGHT, .seed = 1 } };
  g_auto (LwCliFile) file = { 0 };
  g_autoptr (LwModel) generated = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree gboolean *requested = NULL;

  if (!parse_options (command, arguments, &options))
    return LW_EXIT_USAGE;
  if (!lw_cli_load_definitions (&file, (*arguments)[1], options.preset))
    return LW_EXIT_PROBLEM;

  options.recipe.requested = requested = g_new0 (gboolean, file.model->items.len);
  if (!find_requested (file.model, options.items, requested))
    return LW_EXIT_PROBLEM;

  generated = lw_generate (file.model, &options.recipe, &error);
  return generated != NULL ? write_level (&file, generated, &options)
                           : lw_cli_fail ("%s", error->message);
}
