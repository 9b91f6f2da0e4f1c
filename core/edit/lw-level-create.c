/* New levels, and the definitions that they start with. */
#include "core/edit/lw-level-edit.h"

#include "core/base/lw-limits.h"
#include "core/edit/lw-level-files.h"
#include "core/edit/lw-project-private.h"
#include "core/edit/lw-template.h"
#include "core/format/lw-load.h"

#include <glib/gi18n.h>

#define LONGEST_STEM 48

/* A level has the last word on its preset, but without a map it is read before its includes. So
 * the preset is named again in a file that comes after them all. */
#define LAST_WORD LW_TEMPLATE_UNNAMED_LEVEL "-preset"

typedef struct
{
  LwProject *project;
  GBytes *opening;
  const char *preset;
} Texts;

static GBytes *
read_text (const char *name, gpointer user_data, GError **error)
{
  const Texts *texts = user_data;
  GBytes *text;

  if (g_str_equal (name, LAST_WORD))
    return lw_text_take (lw_template_opening (texts->preset, NULL));
  text = g_str_equal (name, LW_TEMPLATE_UNNAMED_LEVEL)
             ? texts->opening
             : lw_project_get_text (texts->project, name, error);
  return text != NULL ? g_bytes_ref (text) : NULL;
}

/* Takes @opening. @lone_preset is NULL unless the project has no project file. */
static LwModel *
load_opening (LwProject *project, GString *opening, const char *lone_preset, GError **error)
{
  g_autoptr (LwDiagnostics) diagnostics = lw_diagnostics_new ();
  g_autoptr (GBytes) text = lw_text_take (opening);
  Texts texts = { project, text, lone_preset };
  LwModel *model = lone_preset != NULL ? lw_load (LW_TEMPLATE_UNNAMED_LEVEL, LAST_WORD, read_text,
                                                  &texts, diagnostics)
                                       : lw_load (LW_PROJECT_FILE, LW_TEMPLATE_UNNAMED_LEVEL,
                                                  read_text, &texts, diagnostics);

  for (guint i = 0; model == NULL; i++)
    {
      const LwDiagnostic *problem = lw_diagnostics_get (diagnostics, i);

      if (problem->severity == LW_SEVERITY_ERROR)
        {
          g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                       _ ("Mend the error in %s first: %s"), problem->span.file, problem->message);
          break;
        }
    }
  return model;
}

static gboolean
reads (const LwModel *model, const char *file)
{
  for (guint i = 0; i < model->sources.len; i++)
    if (g_str_equal (model->sources.items[i].name, file))
      return TRUE;
  return FALSE;
}

LwModel *
lw_level_load_definitions (LwProject *project, const LwModel *open, const char *preset,
                           GError **error)
{
  const char *lone_preset = preset != NULL ? preset : open->preset;
  g_autoptr (LwModel) shared = NULL;

  if (open->project_file == NULL)
    return load_opening (project, lw_template_lone_opening (open, lone_preset), lone_preset, error);

  shared = load_opening (project, lw_template_opening (preset, NULL), NULL, error);
  if (shared == NULL || lw_model_has_map (open) || reads (shared, open->file))
    return g_steal_pointer (&shared);
  return load_opening (project, lw_template_opening (preset, open->file), NULL, error);
}

LwModel *
lw_level_preview_blank (LwModel *definitions, int width, int height)
{
  LwModel *model = lw_model_new_borrowing (definitions);
  LwLevel *level = &model->level;

  level->width = width;
  level->height = height;
  level->cells = lw_arena_new (model->arena, guint16, (gsize) width * height);
  level->dark = lw_arena_new (model->arena, guint8, (gsize) width * height);
  for (LwCell cell = { 0, 0 }; cell.y < height; cell.y++)
    for (cell.x = 0; cell.x < width; cell.x++)
      level->cells[cell.y * width + cell.x] = lw_template_blank_terrain (model, width, height,
                                                                         cell);
  lw_list_init (level->actors, model->arena, 1);
  level->actors.items[LW_PLAYER] = (LwPlacement){ .monster = -1, .at = { width / 2, height / 2 } };
  return model;
}

/* Only letters, digits and hyphens, so that no title leads out of the folder. */
char *
lw_level_make_stem (const char *title)
{
  g_autofree char *lower = g_utf8_strdown (title, -1);
  GString *stem = g_string_new (NULL);
  gboolean gap = FALSE;
  int length = 0;

  for (const char *place = lower; *place != '\0' && length < LONGEST_STEM;
       place = g_utf8_next_char (place))
    {
      gunichar character = g_utf8_get_char (place);
      gboolean kept = g_unichar_isalnum (character) || g_unichar_ismark (character);

      if (kept)
        {
          g_string_append_unichar (g_string_append (stem, gap && length > 0 ? "-" : ""), character);
          length++;
        }
      gap = !kept;
    }
  return g_string_free (g_string_append (stem, length == 0 ? "level" : ""), FALSE);
}

char *
lw_level_create_from_text (LwProject *project, const char *title, const char *text)
{
  g_autofree char *stem = lw_level_make_stem (title);
  char *file = g_strdup_printf (LW_LEVELS_FOLDER "/%s.yaml", stem);

  lw_project_begin_step (project, _ ("New Level"));
  for (guint number = 2; !lw_project_add_file (project, file, text, NULL); number++)
    {
      g_free (file);
      file = g_strdup_printf (LW_LEVELS_FOLDER "/%s-%u.yaml", stem, number);
    }
  lw_project_end_step (project);
  return file;
}

char *
lw_level_create_generated (LwProject *project, const LwModel *generated, const char *title)
{
  g_autoptr (GString) text = lw_template_generated (generated, NULL);

  return lw_level_create_from_text (project, title, text->str);
}

char *
lw_level_create (LwProject *project, const LwModel *model, const char *title, int width, int height,
                 GError **error)
{
  g_autoptr (GString) text = NULL;

  if (MIN (width, height) < LW_MIN_NEW_LEVEL_SIDE || MAX (width, height) > LW_MAX_MAP_SIDE)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
                   ngettext ("Each side of a new level must be from %d to %d cell long",
                             "Each side of a new level must be from %d to %d cells long",
                             LW_MAX_MAP_SIDE),
                   LW_MIN_NEW_LEVEL_SIDE, LW_MAX_MAP_SIDE);
      return NULL;
    }

  text = lw_template_level (model, width, height);
  return lw_level_create_from_text (project, title, text->str);
}
