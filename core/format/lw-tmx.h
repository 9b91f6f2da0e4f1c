/* Tiled's XML files, read into the shape of its JSON files so that one importer serves both. */
#pragma once

#include "core/format/lw-json-read.h"

/* A map, a tileset or a template, whose "type" says which. All values are texts, and tile data is
 * one text even where it was written as elements. Nothing outside @text is read, and a file that
 * declares entities is refused. Otherwise as lw_json_parse(). */
JsonNode *lw_tmx_parse (const char *text, gsize length, guint *line, GError **error);
