/* Typed access to one record of JSON Lines. What is missing, of another type or out of range marks
 * the record as unfit and reads as 0 or NULL, so a record is read straight through and checked
 * once. */
#pragma once

#include "core/base/lw-cell.h"

#include <json-glib/json-glib.h>

/* NULL if @text is no JSON, or is past the limit of nesting or of nodes. @line, unless it is NULL,
 * then gets the line of the trouble. */
JsonNode *lw_json_parse (const char *text, gsize length, guint *line, GError **error);

typedef struct
{
  JsonNode *root;
  gboolean is_unfit;
} LwJsonRecord;

LwJsonRecord lw_json_record_parse (const char *line, gsize length);
void lw_json_record_clear (LwJsonRecord *record);

/* Each gives NULL for null, for what is not there, and when @node is NULL. */
JsonNode *lw_json_member (JsonNode *node, const char *key);
JsonNode *lw_json_item (JsonNode *node, guint index);

/* For other programs' files, where most members may be missing. Each gives NULL, 0 or @fallback for
 * what is of another type. A number or a flag may be written as a text. */
guint lw_json_count (JsonNode *node);
const char *lw_json_as_text (JsonNode *node);
double lw_json_as_real (JsonNode *node, double fallback);
gboolean lw_json_as_flag (JsonNode *node, gboolean fallback);

#define lw_json_get_text(node, key) lw_json_as_text (lw_json_member (node, key))
#define lw_json_get_real(node, key, fallback) lw_json_as_real (lw_json_member (node, key), fallback)

/* Rounded down, and held to the range of an int. */
int lw_json_as_int (JsonNode *node, int fallback);

#define lw_json_get_int(node, key, fallback) lw_json_as_int (lw_json_member (node, key), fallback)

guint lw_json_read_length (LwJsonRecord *record, JsonNode *node, guint least, guint most);
gint64 lw_json_read_int (LwJsonRecord *record, JsonNode *node, gint64 least, gint64 most);
double lw_json_read_real (LwJsonRecord *record, JsonNode *node);
const char *lw_json_read_text (LwJsonRecord *record, JsonNode *node);

/* These take a NULL @node for NULL and LW_NO_CELL. */
const char *lw_json_read_optional_text (LwJsonRecord *record, JsonNode *node);
LwCell lw_json_read_cell (LwJsonRecord *record, JsonNode *node);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LwJsonRecord, lw_json_record_clear)
