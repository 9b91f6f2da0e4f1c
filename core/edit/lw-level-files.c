#include "core/edit/lw-level-files.h"

#include "core/edit/lw-project-private.h"
#include "core/edit/lw-yaml-edit.h"
#include "core/format/lw-sources.h"

#include <glib/gi18n.h>

/* A `next` or an `include` that names the level. */
typedef struct
{
  char *file;
  LwSpan span;
  char *path; /* as written */
} Link;

typedef struct
{
  LwProject *project;
  const char *level;
  GPtrArray *files; /* grows as they are read */
  GArray *links;    /* by file, and last first within each */
} Search;

static void
clear_link (gpointer data)
{
  g_free (((Link *) data)->file);
  g_free (((Link *) data)->path);
}

static int
compare_links (gconstpointer a, gconstpointer b)
{
  const Link *first = a, *second = b;
  int order = strcmp (first->file, second->file);

  return order != 0
             ? order
             : (first->span.start < second->span.start) - (first->span.start > second->span.start);
}

static void
add_file (Search *search, const char *file)
{
  if (file != NULL && !g_ptr_array_find_with_equal_func (search->files, file, g_str_equal, NULL))
    g_ptr_array_add (search->files, g_strdup (file));
}

static void
follow (Search *search, const char *file, const LwNode *node,
        char *(*resolve) (const char *from, const char *path))
{
  g_autofree char *target = NULL;

  if (lw_node_is_null (node) || node->kind != LW_NODE_SCALAR)
    return;
  target = resolve (file, node->text);
  add_file (search, target);
  if (g_str_equal (target, search->level))
    {
      Link link = { g_strdup (file), node->span, g_strdup (node->text) };

      link.span.file = link.file;
      g_array_append_val (search->links, link);
    }
}

static char *
get_stem (const char *file)
{
  char *stem = g_path_get_basename (file);

  *strrchr (stem, '.') = '\0';
  return stem;
}

static gboolean
search_file (Search *search, const char *file, GError **error)
{
  g_autoptr (LwDiagnostics) ignored = lw_diagnostics_new ();
  GBytes *text = lw_project_get_text (search->project, file, NULL);
  g_autoptr (LwYaml) yaml = text != NULL ? lw_yaml_parse (file, text, ignored) : NULL;
  g_autofree char *stem = get_stem (search->level);

  if (yaml != NULL)
    {
      const LwNode *includes = lw_node_get (yaml->root, "include");

      follow (search, file, lw_node_get (yaml->root, "next"), lw_sources_resolve_next);
      for (guint i = 0; i < lw_node_count_items (includes); i++)
        follow (search, file, lw_node_item (includes, i), lw_sources_resolve);
    }
  else if (text != NULL && !g_str_equal (file, search->level)
           && strstr (g_bytes_get_data (text, NULL), stem) != NULL)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                   _ ("Mend the errors in “%s” first: it may lead to this level"), file);
      return FALSE;
    }
  return TRUE;
}

static GArray *
find_links (LwProject *project, const char *level, GError **error)
{
  g_auto (GStrv) levels = lw_project_list_levels (project);
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GArray) links = g_array_new (FALSE, FALSE, sizeof (Link));
  Search search = { project, level, files, links };

  g_array_set_clear_func (links, clear_link);
  add_file (&search, lw_project_get_project_file (project));
  add_file (&search, lw_project_get_opened_file (project));
  for (guint i = 0; levels[i] != NULL; i++)
    add_file (&search, levels[i]);
  for (guint i = 0; i < files->len; i++)
    if (!search_file (&search, files->pdata[i], error))
      return NULL;
  g_array_sort (links, compare_links);

  /* Aliases lead to one scalar more than once. */
  for (guint i = links->len; i-- > 1;)
    if (compare_links (&g_array_index (links, Link, i), &g_array_index (links, Link, i - 1)) == 0)
      g_array_remove_index (links, i);
  return g_steal_pointer (&links);
}

/* A copy of the level's text, if the project would still list it under another name. */
static char *
read_level (LwProject *project, const char *file, GError **error)
{
  GBytes *text = lw_project_get_text (project, file, error);

  if (text == NULL)
    return NULL;
  if (!g_str_has_prefix (file, LW_LEVELS_FOLDER "/") || !lw_project_is_yaml_name (file))
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                 _ ("“%s” is not in a project’s “levels” folder, so use a file manager for this"),
                 file);
  else if (strlen (g_bytes_get_data (text, NULL)) != g_bytes_get_size (text))
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, _ ("“%s” is not text in UTF-8"), file);
  else
    return g_strdup (g_bytes_get_data (text, NULL));
  return NULL;
}

/* @path with another stem. It keeps its folder, and its extension or its lack of one. */
static char *
replace_stem (const char *path, const char *stem)
{
  const char *slash = strrchr (path, '/');

  return g_strdup_printf ("%.*s%s%s", slash != NULL ? (int) (slash + 1 - path) : 0, path, stem,
                          lw_project_is_yaml_name (path) ? strrchr (path, '.') : "");
}

/* A name that is quoted as need be always takes the place of a scalar, so this cannot fail. */
static void
rewrite_link (LwProject *project, const char *file, const Link *link, const char *stem)
{
  g_autoptr (LwYamlEdit) edit = lw_yaml_edit_new (project, file);
  g_autofree char *path = replace_stem (link->path, stem);

  lw_yaml_edit_rewrite (edit, &link->span, path);
  lw_yaml_edit_commit (edit, _ ("Rename Level"), NULL);
}

char *
lw_level_rename (LwProject *project, const char *file, const char *title, GError **error)
{
  g_autofree char *text = read_level (project, file, error);
  g_autoptr (GArray) links = text != NULL ? find_links (project, file, error) : NULL;
  g_autofree char *stem = lw_level_make_stem (title);
  g_autofree char *name = replace_stem (file, stem);
  gboolean added;

  if (links == NULL)
    return NULL;
  if (g_str_equal (name, file))
    return g_steal_pointer (&name);

  lw_project_begin_step (project, _ ("Rename Level"));
  added = lw_project_add_file (project, name, text, error);
  if (added)
    {
      const LwProjectFile *old = lw_project_find_file (project, file);

      lw_project_find_file (project, name)->renamed_from = old->saved != NULL ? old->name
                                                                              : old->renamed_from;
      lw_project_remove_file (project, file, NULL);
    }
  for (guint i = 0; added && i < links->len; i++)
    {
      const Link *link = &g_array_index (links, Link, i);

      rewrite_link (project, g_str_equal (link->file, file) ? name : link->file, link, stem);
    }
  lw_project_end_step (project);
  return added ? g_steal_pointer (&name) : NULL;
}

char *
lw_level_duplicate (LwProject *project, const char *file, GError **error)
{
  g_autofree char *text = read_level (project, file, error);
  g_autofree char *stem = NULL;
  char *name = NULL;

  if (text == NULL)
    return NULL;

  stem = get_stem (file);
  lw_project_begin_step (project, _ ("Duplicate Level"));
  for (guint number = 2; name == NULL || !lw_project_add_file (project, name, text, NULL); number++)
    {
      g_autofree char *numbered = g_strdup_printf ("%s-%u", stem, number);

      g_free (name);
      name = replace_stem (file, numbered);
    }
  lw_project_end_step (project);
  return name;
}

gboolean
lw_level_delete (LwProject *project, const char *file, GError **error)
{
  g_autofree char *text = read_level (project, file, error);
  g_autoptr (GArray) links = text != NULL ? find_links (project, file, error) : NULL;
  g_autoptr (GString) places = g_string_new (NULL);
  g_autofree char *title = lw_project_level_title (file);

  if (links == NULL)
    return FALSE;
  for (guint i = 0; i < links->len; i++)
    {
      const Link *link = &g_array_index (links, Link, i);

      if (!g_str_equal (link->file, file))
        g_string_append_printf (places, "%s%s:%u", places->len > 0 ? ", " : "", link->file,
                                link->span.line);
    }
  if (places->len > 0)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_BUSY, _ ("“%s” is in use, in %s"), title,
                   places->str);
      return FALSE;
    }

  lw_project_begin_step (project, _ ("Delete Level"));
  lw_project_remove_file (project, file, NULL);
  lw_project_end_step (project);
  return TRUE;
}

char *
lw_level_path_between (const char *from, const char *to)
{
  GString *path = g_string_new (NULL);
  gsize shared = 0;

  for (gsize i = 0; from[i] != '\0' && from[i] == to[i]; i++)
    if (from[i] == '/')
      shared = i + 1;
  for (const char *rest = from + shared; *rest != '\0'; rest++)
    if (*rest == '/')
      g_string_append (path, "../");
  return g_string_free (g_string_append (path, to + shared), FALSE);
}
