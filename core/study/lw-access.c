#include "core/study/lw-access.h"

#include <glib/gi18n.h>

static guint
count_missing (const LwWay *way, const LwMonster *body)
{
  guint count = 0;

  for (guint i = 0; i < way->needs.len; i++)
    count += !lw_monster_has_ability (body, way->needs.items[i]);
  return count;
}

static gboolean
is_better (const LwWay *way, const LwWay *other)
{
  return (way->beside < 0) != (other->beside < 0) ? way->beside < 0 : way->cost < other->cost;
}

LwAccess
lw_access_judge (const LwTerrain *terrain, const LwMonster *body)
{
  LwAccess access = { NULL, -1 };
  guint fewest = G_MAXUINT;

  for (guint i = 0; i < terrain->ways.len; i++)
    {
      const LwWay *way = &terrain->ways.items[i];
      guint n_missing = count_missing (way, body);

      if (n_missing == 0 && (access.way == NULL || is_better (way, access.way)))
        access.way = way;
      if (n_missing < fewest)
        access.missing = lw_way_missing_ability (way, body);
      fewest = MIN (fewest, n_missing);
    }
  return access;
}

/* As in "swim / fly + dig": what it lacks for each way. */
static char *
list_wants (const LwModel *model, const LwTerrain *terrain, const LwMonster *body)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < terrain->ways.len; i++)
    {
      const LwIndexes *needs = &terrain->ways.items[i].needs;
      const char *separator = i > 0 ? " / " : "";

      for (guint j = 0; j < needs->len; j++)
        if (!lw_monster_has_ability (body, needs->items[j]))
          {
            g_string_append_printf (text, "%s%s", separator, model->symbols.items[needs->items[j]]);
            separator = " + ";
          }
    }
  return g_string_free (text, FALSE);
}

char *
lw_access_describe (const LwModel *model, const LwTerrain *terrain, const LwMonster *body)
{
  const LwWay *way = lw_access_judge (terrain, body).way;
  g_autofree char *wants = way == NULL ? list_wants (model, terrain, body) : NULL;
  GString *text;

  if (terrain->ways.len == 0)
    return g_strdup_printf (_ ("Nobody can enter %s."), terrain->def.name);
  if (way == NULL)
    return g_strdup_printf (_ ("%s cannot enter %s, for want of: %s."), body->def.name,
                            terrain->def.name, wants);

  text = g_string_new (NULL);
  g_string_printf (
      text, ngettext ("%s enters %s in %d action.", "%s enters %s in %d actions.", way->cost),
      body->def.name, terrain->def.name, way->cost);
  if (way->beside >= 0)
    g_string_append_printf (g_string_append_c (text, ' '), _ ("A neighbour must be tagged “%s”."),
                            model->symbols.items[way->beside]);
  if (way->becomes >= 0)
    g_string_append_printf (g_string_append_c (text, ' '), _ ("The cell becomes %s."),
                            model->terrains.items[way->becomes].def.name);
  return g_string_free (text, FALSE);
}
