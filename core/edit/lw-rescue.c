#include "core/edit/lw-rescue.h"

#include "core/edit/lw-disk.h"
#include "core/edit/lw-project-private.h"

#include <glib/gi18n.h>

/* Packed, a rescue is a line of MAGIC and the version, a line with the SHA-256 of the rest, and a
 * little-endian GVariant. Any change to the type needs a new version, and a reader for the old. */
#define MAGIC "Lurkwright draft "
#define VERSION 1
#define FILE_TYPE "(aymaymay)"
#define TYPE "(sayaya" FILE_TYPE ")"

G_STATIC_ASSERT (G_BYTE_ORDER == G_LITTLE_ENDIAN);

enum
{
  LOCATION,  /* a URI, or empty */
  LONE_FILE, /* its name, or empty in a project */
  LEVEL,
  FILES,
};

enum
{
  NAME,
  SAVED, /* the text that the changes were made to */
  TEXT,
};

static GFile *
locate (const LwProject *project)
{
  if (project->folder == NULL)
    return NULL;
  return project->has_project_file
             ? g_object_ref (project->folder)
             : g_file_resolve_relative_path (project->folder, project->opened_file);
}

static GVariant *
wrap_text (GBytes *text)
{
  return g_variant_new_maybe (
      G_VARIANT_TYPE_BYTESTRING,
      text != NULL ? g_variant_new_from_bytes (G_VARIANT_TYPE_BYTESTRING, text, TRUE) : NULL);
}

static GBytes *
unwrap_text (GVariant *file, gsize member)
{
  g_autoptr (GVariant) maybe = g_variant_get_child_value (file, member);
  g_autoptr (GVariant) text = g_variant_get_maybe (maybe);

  if (text == NULL)
    return NULL;
  return lw_text_take (
      g_string_new_len (g_variant_get_data (text), (gssize) g_variant_get_size (text)));
}

LwRescue *
lw_rescue_new (const LwProject *project, const char *level)
{
  g_autoptr (GFile) location = locate (project);
  g_autofree char *uri = location != NULL ? g_file_get_uri (location) : g_strdup ("");
  GVariantBuilder files;

  g_variant_builder_init (&files, G_VARIANT_TYPE ("a" FILE_TYPE));
  for (guint i = 0; i < project->files->len; i++)
    {
      const LwProjectFile *file = project->files->pdata[i];

      g_variant_builder_add (&files, "(^ay@may@may)", file->name, wrap_text (file->saved),
                             wrap_text (file->text));
    }
  return g_variant_ref_sink (g_variant_new ("(s^ay^aya" FILE_TYPE ")", uri,
                                            project->has_project_file ? "" : project->opened_file,
                                            level, &files));
}

static GString *
write_header (gconstpointer body, gsize size)
{
  g_autofree char *sum = g_compute_checksum_for_data (G_CHECKSUM_SHA256, body, size);
  GString *header = g_string_new (NULL);

  g_string_printf (header, MAGIC "%d\n%s\n", VERSION, sum);
  return header;
}

GBytes *
lw_rescue_pack (LwRescue *rescue)
{
  gconstpointer body = g_variant_get_data (rescue);
  gsize size = g_variant_get_size (rescue);

  return lw_text_take (g_string_append_len (write_header (body, size), body, (gssize) size));
}

LwRescue *
lw_rescue_unpack (GBytes *packed, GFile *origin, GError **error)
{
  g_autoptr (GString) blank = write_header ("", 0);
  gsize size;
  const char *data = g_bytes_get_data (packed, &size);
  g_autofree char *found = g_strndup (size > 0 ? data : "", MIN (size, blank->len));

  if (g_str_has_prefix (found, MAGIC)
      && g_ascii_strtoull (found + strlen (MAGIC), NULL, 10) > VERSION)
    {
      lw_disk_fail (error, G_IO_ERROR_NOT_SUPPORTED,
                    _ ("The unsaved work in “%s” needs a newer version of Lurkwright"), origin);
      return NULL;
    }
  if (size > blank->len)
    {
      g_autoptr (GBytes) body = g_bytes_new (data + blank->len, size - blank->len);
      g_autoptr (GString) header = write_header (data + blank->len, size - blank->len);

      if (g_str_equal (header->str, found))
        return g_variant_ref_sink (g_variant_new_from_bytes (G_VARIANT_TYPE (TYPE), body, FALSE));
    }
  lw_disk_fail (
      error, G_IO_ERROR_INVALID_DATA,
      _ ("The unsaved work in “%s” is damaged. A text editor may still find parts of it."), origin);
  return NULL;
}

GFile *
lw_rescue_get_location (LwRescue *rescue)
{
  g_autofree char *uri = NULL;

  g_variant_get_child (rescue, LOCATION, "s", &uri);
  return *uri != '\0' ? g_file_new_for_uri (uri) : NULL;
}

const char *
lw_rescue_get_level (LwRescue *rescue)
{
  const char *level;

  g_variant_get_child (rescue, LEVEL, "^&ay", &level);
  return level;
}

gboolean
lw_rescue_is_of (LwRescue *rescue, const LwProject *project)
{
  g_autoptr (GFile) ours = lw_rescue_get_location (rescue);
  g_autoptr (GFile) theirs = locate (project);

  return ours != NULL && theirs != NULL && g_file_equal (ours, theirs);
}

typedef void (*FileFunc) (LwProject *project, const char *name, GBytes *saved, GBytes *text);

static void
for_each_file (LwRescue *rescue, LwProject *project, FileFunc func)
{
  g_autoptr (GVariant) files = g_variant_get_child_value (rescue, FILES);

  for (gsize i = 0; i < g_variant_n_children (files); i++)
    {
      g_autoptr (GVariant) file = g_variant_get_child_value (files, i);
      g_autoptr (GBytes) saved = unwrap_text (file, SAVED);
      g_autoptr (GBytes) text = unwrap_text (file, TEXT);
      const char *name;

      g_variant_get_child (file, NAME, "^&ay", &name);

      func (project, name, saved, text);
    }
}

static void
restore_file (LwProject *project, const char *name, GBytes *saved, GBytes *text)
{
  LwProjectFile *file;

  if (lw_text_equal (saved, text)
      || lw_text_equal (lw_project_get_text (project, name, NULL), text))
    return;
  file = lw_project_ensure_file (project, name);
  lw_project_set_saved (file, saved);
  lw_project_set_text (project, file, text);
}

void
lw_rescue_restore (LwRescue *rescue, LwProject *project)
{
  lw_project_begin_step (project, _ ("Recover Unsaved Work"));
  for_each_file (rescue, project, restore_file);
  lw_project_end_step (project);
}

static void
keep_as_saved (LwProject *project, const char *name, GBytes *saved, GBytes *text)
{
  LwProjectFile *file = lw_project_ensure_file (project, name);

  file->text = saved != NULL ? g_bytes_ref (saved) : NULL;
  lw_project_set_saved (file, saved);
}

LwProject *
lw_rescue_open_project (LwRescue *rescue)
{
  g_autoptr (GFile) location = lw_rescue_get_location (rescue);
  g_autoptr (LwProject) opened = location != NULL ? lw_project_open (location, NULL) : NULL;
  LwProject *project;

  if (opened != NULL && lw_rescue_is_of (rescue, opened))
    return g_steal_pointer (&opened);

  project = lw_project_new_empty ();
  g_variant_get_child (rescue, LONE_FILE, "^ay", &project->opened_file);
  project->has_project_file = *project->opened_file == '\0';
  if (project->has_project_file)
    g_clear_pointer (&project->opened_file, g_free);
  for_each_file (rescue, project, keep_as_saved);
  return project;
}
