#include "tests/bench/inputs.h"

#include "tests/packing.h"

#define MIB (1 << 20)
#define WIDTH 2000
#define TRACE_START "{\"type\":\"start\",\"map\":[\"........\"]}\n"

static void
repeat (GString *text, const char *piece, int count)
{
  for (int i = 0; i < count; i++)
    g_string_append (text, piece);
}

/* Hostile */

static void
write_brackets (GString *text, int count)
{
  g_string_append (text, "{\"a\": ");
  repeat (text, "[", count);
}

static void
write_tags (GString *text, int count)
{
  g_string_append (text, "<map>");
  repeat (text, "<group>", count);
}

static void
write_late_tags (GString *text, int count)
{
  g_string_append (text, "<map>");
  repeat (text, "<a/>", count);
  repeat (text, "<group>", count / 1000);
}

static void
write_late_brackets (GString *text, int count)
{
  g_string_append (text, "a: [");
  repeat (text, "1,", count);
  repeat (text, "[", count / 1000);
}

static void
write_aliases (GString *text, int count)
{
  g_string_append (text, "a0: &a0 [x, x]\n");
  for (int i = 1; i < count; i++)
    g_string_append_printf (text, "a%d: &a%d [*a%d, *a%d]\n", i, i, i - 1, i - 1);
}

static void
write_cycle (GString *text, int count)
{
  g_string_append (text, "monsters: &a [*a]\n");
}

static void
write_include_loop (GString *text, int count)
{
  g_string_append (text, "include: [");
  repeat (text, "a.yaml, ", count);
  g_string_append (text, "]\n");
}

static void
write_nodes (GString *text, int count)
{
  g_string_append (text, "{\"a\": [");
  repeat (text, "0,", count);
  g_string_append (text, "0]}");
}

static void
write_comments (GString *text, int count)
{
  repeat (text, "# fifteen bytes\n", count);
}

static void
write_entities (GString *text, int count)
{
  g_string_append (text, "<!DOCTYPE map [<!ENTITY e0 'xx'>");
  for (int i = 1; i <= count; i++)
    g_string_append_printf (text, "<!ENTITY e%d '&e%d;&e%d;'>", i, i - 1, i - 1);
  g_string_append_printf (text, "]><map>&e%d;</map>", count);
}

static void
write_huge_size (GString *text, int count)
{
  g_string_append_printf (text, "<map width='%d' height='%d'/>", count, count);
}

static void
write_empty_layers (GString *text, int count)
{
  g_string_append (text, "<map width='2048' height='2048'>");
  repeat (text, "<layer/>", count);
  g_string_append (text, "</map>");
}

static GBytes *
pack_zeros (const char *method, int mebibytes)
{
  g_autofree guint8 *zeros = g_malloc0_n (mebibytes, MIB);

  return packing_compress (method, zeros, (gsize) mebibytes * MIB);
}

static void
write_zstd_bomb (GString *text, int count)
{
  g_autoptr (GBytes) packed = pack_zeros ("zstd", count);
  g_autofree char *data = g_base64_encode (g_bytes_get_data (packed, NULL),
                                           g_bytes_get_size (packed));

  g_string_append_printf (
      text,
      "<map width='2048' height='2048'><layer><data encoding='base64' compression='zstd'>%s</data></layer></map>",
      data);
}

static void
write_gzip_bomb (GString *text, int count)
{
  g_autoptr (GBytes) packed = pack_zeros ("gzip", count);

  g_string_append_len (text, g_bytes_get_data (packed, NULL), (gssize) g_bytes_get_size (packed));
}

const Input hostile_inputs[] = {
  { "YAML nested a million deep", "a.yaml", "check", write_brackets, 1000000 },
  { "JSON nested a million deep", "a.tmj", "import --list", write_brackets, 1000000 },
  { "XML nested a million deep", "a.tmx", "import --list", write_tags, 1000000 },
  { "XML too deep after 4.5 million nodes", "a.tmx", "import --list", write_late_tags, 4500000 },
  { "YAML too deep after as many", "a.yaml", "check", write_late_brackets, 4500000 },
  { "a trace nested a million deep", "a.jsonl", "trace", write_brackets, 1000000 },
  { "alias bomb", "a.yaml", "check", write_aliases, 100 },
  { "alias cycle", "a.yaml", "check", write_cycle, 1 },
  { "include loop", "a.yaml", "check", write_include_loop, 100 },
  { "15 million YAML nodes", "a.yaml", "check", write_nodes, 15000000 },
  { "15 million JSON nodes", "a.tmj", "import --list", write_nodes, 15000000 },
  { "a file of 64 MiB", "a.yaml", "check", write_comments, 4 * MIB },
  { "entity bomb", "a.tmx", "import --list", write_entities, 60 },
  { "a billion cells a side", "a.tmx", "import --list", write_huge_size, 1000000000 },
  { "1,000 of the largest layers", "a.tmx", "import --list", write_empty_layers, 1000 },
  { "1 GiB of zstd", "a.tmx", "import --list", write_zstd_bomb, 1024 },
  { "1 GiB of gzip", "a.xp", "import --list", write_gzip_bomb, 1024 },
  { NULL },
};

/* Honest */

static void
write_rows (GString *text, const char *margin, int count)
{
  for (int y = 0; y < count; y++)
    {
      g_string_append (text, margin);
      repeat (text, y % 2 == 0 ? "...." : ".##.", WIDTH / 4);
      g_string_append_c (text, '\n');
    }
}

static void
write_level (GString *text, int count)
{
  g_string_append (text, "player: {at: [0, 0]}\nmap: |\n");
  write_rows (text, "  ", count);
}

static void
write_monsters (GString *text, int count)
{
  g_string_append (text, "monsters:\n");
  for (int i = 0; i < count; i++)
    g_string_append_printf (text, "- {name: m%d, token: m, hp: 3, speed: 0.5}\n", i);
}

static void
write_actors (GString *text, int count)
{
  write_level (text, 100);
  g_string_append (text, "monsters: [{name: Imp}]\nactors:\n");
  for (int i = 0; i < count; i++)
    g_string_append_printf (text, "- {monster: Imp, at: [%d, %d]}\n", i % WIDTH, 2 + i / WIDTH * 2);
}

static void
write_drawing (GString *text, int count)
{
  write_rows (text, "", count);
}

static void
write_vaults (GString *text, int count)
{
  repeat (text, "name:Pit\nD:#####\nD:#.2.#\nD:#####\n", count);
}

static void
write_tmx (GString *text, int count)
{
  g_string_append_printf (text, "<map width='%d' height='%d'><layer><data encoding='csv'>", WIDTH,
                          count);
  repeat (text, "1,2,", WIDTH / 2 * count - 1);
  g_string_append (text, "1,2</data></layer></map>");
}

static void
write_tmj (GString *text, int count)
{
  g_string_append_printf (
      text, "{\"width\":%d,\"height\":%d,\"layers\":[{\"type\":\"tilelayer\",\"data\":[", WIDTH,
      count);
  repeat (text, "1,2,", WIDTH / 2 * count - 1);
  g_string_append (text, "1,2]}]}");
}

static void
write_ldtk (GString *text, int count)
{
  g_string_append_printf (
      text,
      "{\"levels\":[{\"pxWid\":%d,\"pxHei\":%d,\"layerInstances\":[{\"__type\":\"IntGrid\",\"__gridSize\":1,\"__cWid\":%d,\"__cHei\":%d,\"intGridCsv\":[",
      WIDTH, count, WIDTH, count);
  repeat (text, "0,1,", WIDTH / 2 * count - 1);
  g_string_append (text, "0,1]}]}]}");
}

static void
write_trace (GString *text, int count)
{
  g_string_append (text, TRACE_START);
  for (int i = 0; i < count; i++)
    g_string_append_printf (
        text,
        "{\"type\":\"decision\",\"turn\":%d,\"actor\":\"w%d\",\"at\":[%d,0],\"rule\":\"track\",\"percept\":{\"scent\":%d}}\n",
        1 + i / 8, i % 8, i % 8, i);
}

const Input honest_inputs[] = {
  { "a level of 2000×2000", "a.yaml", "check", write_level, 2000 },
  { "16,000 monsters", "a.yaml", "check", write_monsters, 16000 },
  { "60,000 actors", "a.yaml", "check", write_actors, 60000 },
  { "text of 2000×2000", "a.txt", "import -o out", write_drawing, 2000 },
  { "10,000 vaults", "a.txt", "import --list", write_vaults, 10000 },
  { "TMX of 2000×2000", "a.tmx", "import -o out", write_tmx, 2000 },
  { "TMJ of 2000×2000", "a.tmj", "import -o out", write_tmj, 2000 },
  { "LDtk of 2000×2000", "a.ldtk", "import -o out", write_ldtk, 2000 },
  { "a trace of 200,000 decisions", "a.jsonl", "trace --quiet", write_trace, 200000 },
  { NULL },
};
