/* A step costs the same from whichever side a cell is entered, so the first value that reaches a
 * cell is final. Each cell is therefore queued once, in the bucket of the value it passes on. */
#include "core/grid/lw-field.h"

#include <string.h>

/* More than the highest cost, so that the buckets can go round. */
#define N_BUCKETS 256

/* A queued cell is its index, with the direction that entered it in the low bits. */
#define INDEX_SHIFT 3
#define DIRECTION_BITS (LW_N_DIRECTIONS - 1)

/* The neighbours that lie ahead of a step, or abreast of it. */
#define N_AHEAD 5

typedef struct
{
  int *cells;
  guint length, capacity;
} Bucket;

struct _LwField
{
  const LwGrid *grid;
  LwLegs legs;
  LwCell goal;
  guint32 *values;
  guint8 *open;           /* its cost for a cell that has no value yet, else 0 */
  int first_row, end_row; /* of the grid's arrays; other rows hold an earlier field's leavings */
  guint32 level;          /* every value up to this one has been given out */
  guint n_queued;
  /* From d on: what turns an entry into each of those ahead of d. */
  int fan[LW_N_DIRECTIONS + N_AHEAD - 1];
  Bucket buckets[N_BUCKETS];
  int n_spares;
  Bucket spares[N_BUCKETS];
};

LwField *
lw_field_new (const LwGrid *grid)
{
  LwField *field = g_new0 (LwField, 1);

  field->grid = grid;
  for (int d = 0; d < (int) G_N_ELEMENTS (field->fan); d++)
    {
      int direction = (d + LW_N_DIRECTIONS - N_AHEAD / 2) % LW_N_DIRECTIONS;

      field->fan[d] = grid->offsets[direction] * (1 << INDEX_SHIFT) + direction;
    }
  field->values = g_new (guint32, grid->size);
  field->open = g_malloc (grid->size);
  return field;
}

void
lw_field_free (LwField *field)
{
  for (int i = 0; i < N_BUCKETS; i++)
    g_free (field->buckets[i].cells);
  for (int i = 0; i < field->n_spares; i++)
    g_free (field->spares[i].cells);
  g_free (field->values);
  g_free (field->open);
  g_free (field);
}

gsize
lw_field_size_for (const LwGrid *grid)
{
  return sizeof (LwField) + grid->size * (sizeof (guint32) + sizeof (guint8));
}

static void
reserve (Bucket *bucket, guint capacity)
{
  if (G_UNLIKELY (capacity > bucket->capacity || bucket->cells == NULL))
    {
      bucket->capacity = MAX (capacity + capacity / 4, 16);
      bucket->cells = g_renew (int, bucket->cells, bucket->capacity);
    }
}

/* Few buckets are in use at once, so they hand their memory on instead of each keeping its own. */
static inline Bucket *
bucket_with_room (LwField *field, guint32 value, guint room)
{
  Bucket *bucket = &field->buckets[value % N_BUCKETS];

  if (bucket->cells == NULL && field->n_spares > 0)
    *bucket = field->spares[--field->n_spares];
  reserve (bucket, bucket->length + room);
  return bucket;
}

static void
empty_bucket (LwField *field, Bucket *bucket)
{
  field->n_queued -= bucket->length;
  if (bucket->cells != NULL)
    field->spares[field->n_spares++] = (Bucket){ bucket->cells, 0, bucket->capacity };
  *bucket = (Bucket){ 0 };
}

static void
enqueue (LwField *field, int entry, guint32 value)
{
  Bucket *bucket = bucket_with_room (field, value, 1);

  bucket->cells[bucket->length++] = entry;
  field->n_queued++;
}

static void
prepare_row (LwField *field, int row)
{
  gsize stride = field->grid->stride;

  memset (field->values + row * stride, LW_UNREACHED & 0xff, stride * sizeof (guint32));
  memcpy (field->open + row * stride, field->legs.costs + row * stride, stride);
}

/* A level reaches at most one row farther than the last, so a short flood clears few rows. */
static void
widen (LwField *field)
{
  if (field->first_row > 0)
    prepare_row (field, --field->first_row);
  if (field->end_row < field->grid->height + 2)
    prepare_row (field, field->end_row++);
}

void
lw_field_start (LwField *field, const LwLegs *legs, LwCell goal)
{
  int index = lw_grid_index (field->grid, goal);

  for (guint32 value = field->level + 1; field->n_queued > 0; value++)
    empty_bucket (field, &field->buckets[value % N_BUCKETS]);
  field->legs = *legs;
  field->goal = goal;
  field->level = 0;
  field->first_row = goal.y + 1;
  field->end_row = goal.y + 2;
  prepare_row (field, field->first_row);
  widen (field);

  field->values[index] = 0;
  field->open[index] = 0;
  enqueue (field, index << INDEX_SHIFT, 1);
}

/* One level of the flood, in locals that a write to the map cannot be taken to change. */
typedef struct
{
  guint8 *open;
  guint32 *values;
  guint32 level;
  int *cheap; /* the end of the next bucket, where the cells that cost 1 go */
} Wave;

static inline void
reach (LwField *field, Wave *wave, guint entry)
{
  guint cost = wave->open[entry >> INDEX_SHIFT];

  if (cost == 0)
    return;

  wave->open[entry >> INDEX_SHIFT] = 0;
  wave->values[entry >> INDEX_SHIFT] = wave->level;
  if (G_LIKELY (cost == 1))
    *wave->cheap++ = (int) entry;
  else
    enqueue (field, (int) entry, wave->level + cost);
}

static inline void
reach_neighbours (LwField *field, Wave *wave, int entry)
{
  guint legal = field->grid->exits[entry >> INDEX_SHIFT] & field->legs.directions;

#pragma GCC unroll 8
  for (int d = 0; d < LW_N_DIRECTIONS; d++)
    if (legal & 1 << d)
      reach (field, wave, (entry & ~DIRECTION_BITS) + field->fan[d + N_AHEAD / 2]);
}

/* Where every step is legal, the three cells behind were beside the one that it was entered from,
 * and have been seen to. */
static inline void
reach_ahead (LwField *field, Wave *wave, int entry)
{
  const int *fan = field->fan + (entry & DIRECTION_BITS);

#pragma GCC unroll 5
  for (int i = 0; i < N_AHEAD; i++)
    reach (field, wave, (entry & ~DIRECTION_BITS) + fan[i]);
}

static void
flood_one_level (LwField *field)
{
  Bucket *bucket = &field->buckets[++field->level % N_BUCKETS];
  Bucket *next = bucket_with_room (field, field->level + 1, bucket->length * LW_N_DIRECTIONS + 1);
  Wave wave = { field->open, field->values, field->level, next->cells + next->length };
  const int *entries = bucket->cells;
  guint count = bucket->length;

  widen (field);
  if (field->grid->diagonals == LW_DIAGONALS_FREE && field->legs.directions == LW_ALL_DIRECTIONS
      && field->level > 1)
    for (guint i = 0; i < count; i++)
      reach_ahead (field, &wave, entries[i]);
  else
    for (guint i = 0; i < count; i++)
      reach_neighbours (field, &wave, entries[i]);

  field->n_queued += wave.cheap - next->cells - next->length;
  next->length = wave.cheap - next->cells;
  empty_bucket (field, bucket);
}

void
lw_field_finish (LwField *field)
{
  while (field->n_queued > 0)
    flood_one_level (field);
  while (field->first_row > 0 || field->end_row < field->grid->height + 2)
    widen (field);
}

static inline guint32
value_so_far (const LwField *field, LwCell cell)
{
  return cell.y + 1 >= field->first_row && cell.y + 1 < field->end_row
             ? field->values[lw_grid_index (field->grid, cell)]
             : LW_UNREACHED;
}

static inline guint32
value_within (LwField *field, LwCell cell, guint32 limit)
{
  guint32 value;

  while ((value = value_so_far (field, cell)) == LW_UNREACHED && field->n_queued > 0
         && field->level < limit && field->legs.costs[lw_grid_index (field->grid, cell)] != 0)
    flood_one_level (field);
  return value;
}

guint32
lw_field_approach (LwField *field, LwCell cell)
{
  return value_within (field, cell, LW_UNREACHED);
}

/* The way out pays for this cell instead of for the goal. */
guint32
lw_field_threat (LwField *field, LwCell cell, guint32 limit)
{
  guint32 value = value_within (field, cell, limit);

  if (value == 0 || value == LW_UNREACHED)
    return MIN (value, limit);
  return MIN (value - 1 + field->legs.costs[lw_grid_index (field->grid, cell)], limit);
}

guint
lw_field_closer_steps (LwField *field, LwCell cell, guint allowed)
{
  const LwGrid *grid = field->grid;
  int index = lw_grid_index (grid, cell);
  guint32 own = lw_field_approach (field, cell);
  guint32 least = LW_UNREACHED;
  guint steps = 0;

  /* One who is stranded where it cannot stand may still step off. */
  if (own == LW_UNREACHED)
    lw_field_finish (field);

  allowed &= grid->exits[index] & field->legs.directions;
  for (int d = 0; d < LW_N_DIRECTIONS; d++)
    {
      guint32 value = field->values[index + grid->offsets[d]];
      guint32 total = value == 0 ? 1 : value + field->legs.costs[index + grid->offsets[d]];

      if ((allowed & 1 << d) && value < own && total <= least)
        {
          steps = (total == least ? steps : 0) | 1 << d;
          least = total;
        }
    }
  return steps;
}

/* For a cell whose value is known and above 1, so that the goal is no neighbour. */
static inline guint
steps_down (const LwField *field, int index)
{
  const LwGrid *grid = field->grid;
  guint32 own = field->values[index];
  guint steps = 0;

#pragma GCC unroll 8
  for (int d = 0; d < LW_N_DIRECTIONS; d++)
    steps |= (field->values[index + grid->offsets[d]] + field->legs.costs[index + grid->offsets[d]]
              == own)
             << d;
  return steps & grid->exits[index] & field->legs.directions;
}

guint
lw_field_best_steps (LwField *field, LwCell cell)
{
  guint32 own = lw_field_approach (field, cell);

  if (own > 1 && own != LW_UNREACHED)
    return steps_down (field, lw_grid_index (field->grid, cell));
  return lw_field_closer_steps (field, cell, LW_ALL_DIRECTIONS);
}

void
lw_field_follow (LwField *field, LwCell from, LwHand hand, guint limit, GArray *path)
{
  guint length = path->len;
  guint32 own = lw_field_approach (field, from);
  guint steps;

  /* No step costs less than 1, so the value bounds the length. */
  limit = MAX (length, MIN (limit, length + MIN (own, (guint32) field->grid->size)));
  g_array_set_size (path, limit);
  while (length < limit && (steps = lw_field_best_steps (field, from)) != 0)
    {
      from = lw_cell_add (from, lw_direction_steps[lw_hand_pick (hand, steps, from, field->goal)]);
      g_array_index (path, LwCell, length++) = from;
    }
  g_array_set_size (path, length);
}

guint8 *
lw_field_find_dead_ends (LwField *field, guint32 safe_distance)
{
  const LwGrid *grid = field->grid;
  guint8 *dead = g_malloc0 (grid->size);
  g_autofree int *stack = g_new (int, grid->size);
  int depth = 0;

  lw_field_finish (field);
  for (int index = 0; index < grid->size; index++)
    if (field->values[index] < safe_distance)
      dead[index] = TRUE;
    else if (field->values[index] != LW_UNREACHED)
      stack[depth++] = index;

  /* Whatever lies downhill from a way out has one too. */
  while (depth > 0)
    {
      int index = stack[--depth];

      for (int d = 0; d < LW_N_DIRECTIONS; d++)
        {
          int next = index + grid->offsets[d];

          if (dead[next] && field->values[next] < field->values[index]
              && (grid->exits[index] & field->legs.directions & 1 << d))
            {
              dead[next] = FALSE;
              stack[depth++] = next;
            }
        }
    }
  return dead;
}
