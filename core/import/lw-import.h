/* Another program's file, read into maps of signs. A sign is a glyph, a tile, a colour or a kind of
 * object; what each becomes is up to a table, in lw-import-table.h. */
#pragma once

#include "core/import/lw-sense.h"
#include "core/model/lw-model.h"

#include <gio/gio.h>

/* A part of an image file. */
typedef struct
{
  const char *path;        /* or NULL */
  int x, y, width, height; /* a width of 0 means all of it */
} LwSignPicture;

typedef struct
{
  const char *key;   /* what a saved table calls it */
  const char *label; /* what the format says that it is, translated; or NULL */
  const char *glyph; /* or NULL */
  const char *name;  /* a class or an identifier, which may name a definition; or NULL */
  LwSense sense;
  gboolean is_token; /* a definition whose token is the glyph counts for more than the sense */
  LwColor color;
  LwSignPicture picture;
} LwSign;

/* The index of no sign. */
#define LW_NO_SIGN 0

/* An object. Terrain fills its box; anything else goes on its anchor. */
typedef struct
{
  guint16 sign;
  LwCell anchor; /* on the map, as are the corners */
  LwCell low, high;
  const char *id; /* or NULL */
} LwImportMark;

typedef struct
{
  const char *name;
  int width, height;
  GPtrArray *layers; /* the lowest first; each has a guint16 sign for each cell, row by row */
  GArray *marks;     /* LwImportMark, over all layers */
  guint16 blank;     /* the sign of a cell that has none in any layer; LW_NO_SIGN for void */
  GPtrArray *notes;  /* what was left out, in translated sentences */
} LwImportMap;

typedef struct _LwImport LwImport;

typedef struct
{
  const char *name;
  const char *title;    /* untranslated */
  const char *suffixes; /* in lower case, each followed by a space */

  /* Whether a file with a suffix that decides nothing is of this format. May be NULL. */
  gboolean (*recognizes) (const char *text, gsize size);
  gboolean (*read) (LwImport *import, const char *text, gsize size);
} LwImportFormat;

/* Ends with a NULL name. */
extern const LwImportFormat lw_import_formats[];

/* The format whose files end in a dot and @suffix, in any letter case, or NULL. */
const LwImportFormat *lw_import_format_for_suffix (const char *suffix);

/* Read the members; only readers change them. */
struct _LwImport
{
  const LwImportFormat *format;
  GFile *file;
  const char *preset; /* the one that the file was exported from, or NULL */
  GArray *signs;      /* LwSign; the first is LW_NO_SIGN */
  GPtrArray *maps;    /* LwImportMap; at least one */
  GPtrArray *notes;   /* what was left out of the whole file */

  /* Private */
  LwArena *arena;
  GHashTable *signs_by_key;
  guint16 glyph_signs[128];
  gint64 expanded;
  GError *failure;
};

/* @format may be NULL, to go by the file's suffix and contents. Errors name the file. */
LwImport *lw_import_open (GFile *file, const LwImportFormat *format, GError **error);

/* The same for the @contents of @file, which a NUL must follow. Other files that it refers to are
 * looked for beside @file. */
LwImport *lw_import_read (GFile *file, GBytes *contents, const LwImportFormat *format,
                          GError **error);
void lw_import_free (LwImport *import);

static inline const LwSign *
lw_import_get_sign (const LwImport *import, guint sign)
{
  return &g_array_index (import->signs, LwSign, sign);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwImport, lw_import_free)
