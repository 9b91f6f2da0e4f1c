#include "core/mind/lw-atlas.h"

/* Past this, the field that has gone unused longest is flooded anew for the next goal. */
#define BUDGET_BYTES ((gsize) 96 * 1024 * 1024)
#define SPARE_FIELDS 4

typedef struct
{
  gint64 key; /* mobility and goal */
  guint revision;
  int used_on;
  LwField *field;
  GList link;
} Entry;

typedef struct
{
  LwEscape *escape;
  const LwMobility *foe;
  LwCell foe_at;
  guint revisions;
} EscapeEntry;

struct _LwAtlas
{
  const LwGrid *grid;
  gboolean caches;
  int turn;
  GHashTable *entries;
  GQueue by_use;   /* the latest first */
  GArray *escapes; /* one for each mobility */
  int n_mobilities;
  guint64 n_floods;
};

static void
clear_escape_entry (gpointer data)
{
  g_clear_pointer (&((EscapeEntry *) data)->escape, lw_escape_free);
}

static guint
hash_key (gconstpointer key)
{
  return (guint) (*(const gint64 *) key ^ *(const gint64 *) key >> 29);
}

LwAtlas *
lw_atlas_new (const LwGrid *grid, gboolean caches)
{
  LwAtlas *atlas = g_new0 (LwAtlas, 1);

  atlas->grid = grid;
  atlas->caches = caches;
  atlas->entries = g_hash_table_new (hash_key, g_int64_equal);
  atlas->escapes = g_array_new (FALSE, TRUE, sizeof (EscapeEntry));
  g_array_set_clear_func (atlas->escapes, clear_escape_entry);
  return atlas;
}

void
lw_atlas_free (LwAtlas *atlas)
{
  while (atlas->by_use.length > 0)
    {
      Entry *entry = g_queue_pop_head_link (&atlas->by_use)->data;

      lw_field_free (entry->field);
      g_free (entry);
    }
  g_hash_table_unref (atlas->entries);
  g_array_unref (atlas->escapes);
  g_free (atlas);
}

void
lw_atlas_begin_turn (LwAtlas *atlas)
{
  atlas->turn++;
}

/* However large the map, everyone must be able to hunt the player without evicting another. */
static gboolean
is_full (const LwAtlas *atlas)
{
  return atlas->by_use.length >= MAX (BUDGET_BYTES / lw_field_size_for (atlas->grid),
                                      (gsize) atlas->n_mobilities + SPARE_FIELDS);
}

static Entry *
take_entry (LwAtlas *atlas)
{
  Entry *entry = g_queue_peek_tail (&atlas->by_use);

  if (entry != NULL && (entry->used_on < atlas->turn - 1 || is_full (atlas)))
    {
      g_hash_table_remove (atlas->entries, entry);
      return entry;
    }

  entry = g_new0 (Entry, 1);
  entry->field = lw_field_new (atlas->grid);
  entry->link.data = entry;
  g_queue_push_head_link (&atlas->by_use, &entry->link);
  return entry;
}

LwField *
lw_atlas_field (LwAtlas *atlas, const LwMobility *mobility, LwCell goal)
{
  gint64 key = (gint64) mobility->number << 32 | lw_grid_index (atlas->grid, goal);
  Entry *entry = g_hash_table_lookup (atlas->entries, &key);
  gboolean is_good = entry != NULL && entry->revision == mobility->revision && atlas->caches;

  if (entry == NULL)
    {
      atlas->n_mobilities = MAX (atlas->n_mobilities, mobility->number + 1);
      entry = take_entry (atlas);
      entry->key = key;
      g_hash_table_add (atlas->entries, entry);
    }
  if (!is_good)
    {
      lw_field_start (entry->field, &mobility->legs, goal);
      entry->revision = mobility->revision;
      atlas->n_floods++;
    }

  entry->used_on = atlas->turn;
  g_queue_unlink (&atlas->by_use, &entry->link);
  g_queue_push_head_link (&atlas->by_use, &entry->link);
  return entry->field;
}

const LwEscape *
lw_atlas_escape (LwAtlas *atlas, const LwMobility *mobility, const LwMobility *foe, LwCell foe_at,
                 int safe_distance)
{
  guint revisions = mobility->revision + foe->revision;
  EscapeEntry *entry;

  g_array_set_size (atlas->escapes, MAX (atlas->escapes->len, (guint) mobility->number + 1));
  entry = &g_array_index (atlas->escapes, EscapeEntry, mobility->number);
  if (entry->foe != foe || !lw_cell_equal (entry->foe_at, foe_at) || entry->revisions != revisions
      || !atlas->caches)
    {
      clear_escape_entry (entry);
      *entry = (EscapeEntry){ lw_escape_new (atlas->grid, &mobility->legs,
                                             lw_atlas_field (atlas, foe, foe_at), foe_at,
                                             safe_distance),
                              foe, foe_at, revisions };
    }
  return entry->escape;
}

guint64
lw_atlas_count_floods (const LwAtlas *atlas)
{
  return atlas->n_floods;
}
