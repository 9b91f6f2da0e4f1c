/* A tiny game that writes a trace for Lurkwright. It needs only the C library:
 *
 *   cc trace-writer.c -o trace-writer && ./trace-writer > hunt.jsonl && lurkwright hunt.jsonl
 *
 * Its wolf has a flaw for the detectors to find: it never walks round a wall. */
#include <stdio.h>
#include <stdlib.h>

#define HEIGHT 5
#define TURNS 20
#define NOSE 12

static const char *const map[HEIGHT] = {
  "##############", "#......#.....#", "#......#.....#", "#............#", "##############",
};

typedef struct
{
  const char *id, *name;
  int x, y, hp;
} Actor;

static int
sign (int number)
{
  return (number > 0) - (number < 0);
}

/* Names that hold a quote, a backslash or a control character would need escaping. */
static void
write_start (void)
{
  printf ("{\"type\":\"start\",\"map\":[");
  for (int y = 0; y < HEIGHT; y++)
    printf ("%s\"%s\"", y > 0 ? "," : "", map[y]);
  printf ("]}\n");
}

static void
write_turn (int turn, const Actor *actors, int count)
{
  printf ("{\"type\":\"turn\",\"turn\":%d,\"actors\":[", turn);
  for (int i = 0; i < count; i++)
    printf ("%s{\"id\":\"%s\",\"name\":\"%s\",\"at\":[%d,%d],\"hp\":%d}", i > 0 ? "," : "",
            actors[i].id, actors[i].name, actors[i].x, actors[i].y, actors[i].hp);
  printf ("]}\n");

  /* Lurkwright follows the file, and shows what has been flushed. */
  fflush (stdout);
}

static void
think (int turn, Actor *wolf, const Actor *prey)
{
  int distance = abs (prey->x - wolf->x) + abs (prey->y - wolf->y);
  int dx = sign (prey->x - wolf->x), dy = sign (prey->y - wolf->y);
  int is_blocked = map[wolf->y + dy][wolf->x + dx] == '#';

  printf (
      "{\"type\":\"decision\",\"turn\":%d,\"actor\":\"%s\",\"at\":[%d,%d],"
      "\"percept\":{\"scent\":%d,\"prey_at\":[%d,%d],\"mood\":\"hungry\"},"
      "\"rules\":[{\"rule\":\"bite\",\"verdict\":\"declined\",\"reason\":\"the prey is %d away\"}],"
      "\"rule\":\"track\",\"why\":\"straight along the scent\","
      "\"action\":{\"type\":\"step\",\"by\":[%d,%d]},\"path\":[[%d,%d]],%s}\n",
      turn, wolf->id, wolf->x, wolf->y, NOSE - distance, prey->x, prey->y, distance, dx, dy,
      prey->x, prey->y,
      is_blocked ? "\"outcome\":\"refused\",\"reason\":\"a wall\"" : "\"outcome\":\"moved\"");
  if (!is_blocked)
    {
      wolf->x += dx;
      wolf->y += dy;
    }
}

int
main (void)
{
  Actor actors[] = { { "player", "Shepherd", 11, 1, 10 }, { "w1", "Wolf", 1, 2, 6 } };

  write_start ();
  write_turn (0, actors, 2);
  for (int turn = 1; turn <= TURNS; turn++)
    {
      think (turn, &actors[1], &actors[0]);
      write_turn (turn, actors, 2);
    }
  printf ("{\"type\":\"end\"}\n");
  return EXIT_SUCCESS;
}
