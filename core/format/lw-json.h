/* Shorthand for building JSON records with json-glib. */
#pragma once

#include "core/model/lw-definitions.h"

#include <json-glib/json-glib.h>

/* Receives one record of JSON Lines, without its line break. */
typedef void (*LwLineFunc) (const char *line, gpointer user_data);

/* Starts an object whose "type" is @type, or that has none if @type is NULL. */
JsonBuilder *lw_json_begin_record (const char *type);

/* Each ends the object and frees @json. The text is one line. */
JsonNode *lw_json_end_object (JsonBuilder *json);
char *lw_json_end_text (JsonBuilder *json);
void lw_json_end_record (JsonBuilder *json, LwLineFunc emit, gpointer user_data);

/* Each adds a member called @key, or an item of an array when @key is NULL. */
void lw_json_begin_object (JsonBuilder *json, const char *key);
void lw_json_begin_array (JsonBuilder *json, const char *key);
void lw_json_int (JsonBuilder *json, const char *key, gint64 value);
void lw_json_real (JsonBuilder *json, const char *key, double value);
void lw_json_boolean (JsonBuilder *json, const char *key, gboolean value);
void lw_json_null (JsonBuilder *json, const char *key);
void lw_json_pair (JsonBuilder *json, const char *key, int first, int second);

/* These write null for NULL, LW_NO_CELL and LW_NO_COLOR. */
void lw_json_text (JsonBuilder *json, const char *key, const char *value);
void lw_json_cell (JsonBuilder *json, const char *key, LwCell cell);
void lw_json_color (JsonBuilder *json, const char *key, LwColor color);

/* An array of those of @names whose bits are set. */
void lw_json_bits (JsonBuilder *json, const char *key, guint bits, const char *const *names);
void lw_json_cells (JsonBuilder *json, const char *key, LwCells cells);

/* The members "map" and "dark", as rows of text. @tokens has one for each terrain, or NULL. */
void lw_json_map (JsonBuilder *json, int width, int height, const guint16 *cells,
                  const guint8 *dark, const char *const *tokens);
