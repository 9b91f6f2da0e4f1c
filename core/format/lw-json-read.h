/* Typed access to one record of JSON Lines. What is missing, of another type or out of range marks
 * the record as unfit and reads as 0 or NULL, so a record is read straight through and checked
 * once. */
#pragma once

#include "core/base/lw-cell.h"

#include <json-glib/json-glib.h>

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

guint lw_json_read_length (LwJsonRecord *record, JsonNode *node, guint least, guint most);
gint64 lw_json_read_int (LwJsonRecord *record, JsonNode *node, gint64 least, gint64 most);
double lw_json_read_real (LwJsonRecord *record, JsonNode *node);
const char *lw_json_read_text (LwJsonRecord *record, JsonNode *node);

/* These take a NULL @node for NULL and LW_NO_CELL. */
const char *lw_json_read_optional_text (LwJsonRecord *record, JsonNode *node);
LwCell lw_json_read_cell (LwJsonRecord *record, JsonNode *node);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LwJsonRecord, lw_json_record_clear)
