/* A cave: noise, smoothed until it clumps, with its pockets tunnelled together. */
#include "core/generate/lw-site.h"

#define SMOOTHING_PASSES 4

/* A pocket of fewer cells is filled in, not worth a tunnel. */
#define SMALLEST_POCKET 12

/* Each cell becomes what most of the nine round it are. */
static void
smooth (LwSite *site)
{
  g_autofree guint8 *before = g_memdup2 (site->uses, (gsize) site->width * site->height);

  G_STATIC_ASSERT (LW_USE_WALL == 0 && LW_USE_FLOOR == 1);
  for (int y = 1; y < site->height - 1; y++)
    for (int i = y * site->width + 1; i < (y + 1) * site->width - 1; i++)
      {
        int open = 0;

        for (int row = i - site->width; row <= i + site->width; row += site->width)
          open += before[row - 1] + before[row] + before[row + 1];
        site->uses[i] = open >= 5;
      }
}

/* Lists the floor that is joined to @first and not yet @reached, nearest first, and marks it. */
static int
flood (const LwSite *site, int first, guint8 *reached, int *cells)
{
  const int offsets[] = { -site->width, 1, site->width, -1 };
  int count = 0;

  cells[count++] = first;
  reached[first] = TRUE;
  for (int i = 0; i < count; i++)
    for (gsize d = 0; d < G_N_ELEMENTS (offsets); d++)
      {
        int next = cells[i] + offsets[d];

        if (site->uses[next] == LW_USE_FLOOR && !reached[next])
          {
            reached[next] = TRUE;
            cells[count++] = next;
          }
      }
  return count;
}

/* Digs toward the start until it meets a cell that is @joined to it. */
static void
tunnel (LwSite *site, LwCell cell, const guint8 *joined)
{
  while (!joined[lw_site_index (site, cell)])
    {
      LwCell sign = lw_cell_toward (cell, site->start);

      site->uses[lw_site_index (site, cell)] = LW_USE_FLOOR;
      if (sign.y == 0 || (sign.x != 0 && lw_site_roll (site, 0, 1)))
        cell.x += sign.x;
      else
        cell.y += sign.y;
    }
}

static void
join_pockets (LwSite *site, int *cells)
{
  int n_cells = site->width * site->height;
  g_autofree guint8 *joined = g_malloc0 (n_cells);

  flood (site, lw_site_index (site, site->start), joined, cells);
  for (int i = 0; i < n_cells; i++)
    if (site->uses[i] == LW_USE_FLOOR && !joined[i])
      {
        int count = flood (site, i, joined, cells);

        for (int j = 0; j < count; j++)
          {
            joined[cells[j]] = FALSE;
            site->uses[cells[j]] = count < SMALLEST_POCKET ? LW_USE_WALL : LW_USE_FLOOR;
          }
        if (count >= SMALLEST_POCKET)
          {
            tunnel (site, (LwCell){ i % site->width, i / site->width }, joined);
            flood (site, i, joined, cells);
          }
      }
}

/* However the dice fall, there is as much floor as in the smallest room. */
static void
clear_start (LwSite *site)
{
  int side = site->settings->smallest_room;

  for (int y = 0; y < side; y++)
    memset (site->uses
                + lw_site_index (
                    site, (LwCell){ site->start.x - side / 2, site->start.y - side / 2 + y }),
            LW_USE_FLOOR, side);
}

void
lw_site_dig_cave (LwSite *site)
{
  gsize n_cells = (gsize) site->width * site->height;
  g_autofree int *cells = g_new (int, n_cells);
  g_autofree guint8 *reached = g_malloc0 (n_cells);
  int margin = site->settings->smallest_room / 2 + 1;
  int farthest;

  for (int y = 1; y < site->height - 1; y++)
    for (int x = 1; x < site->width - 1; x++)
      site->uses[y * site->width + x] = !lw_dice_percent (&site->dice, site->settings->cave_walls);
  for (int pass = 0; pass < SMOOTHING_PASSES; pass++)
    smooth (site);

  site->start.x = lw_site_roll (site, margin, MAX (margin, site->width / 4));
  site->start.y = lw_site_roll (site, margin, MAX (margin, site->height - 1 - margin));
  clear_start (site);
  join_pockets (site, cells);

  farthest = cells[flood (site, lw_site_index (site, site->start), reached, cells) - 1];
  site->stairs = (LwCell){ farthest % site->width, farthest / site->width };
}
