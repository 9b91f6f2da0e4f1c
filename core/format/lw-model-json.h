/* A model as JSON Lines: every key with the value that it ended up with, and no paths. */
#pragma once

#include "core/format/lw-json.h"
#include "core/model/lw-model.h"

/* One record for the settings and for each definition, then one for the level if there is one. */
void lw_model_json (const LwModel *model, LwLineFunc emit, gpointer user_data);

/* The same as members of the object that @json is in. */
void lw_model_json_add_definitions (JsonBuilder *json, const LwModel *model);
void lw_model_json_add_level (JsonBuilder *json, const LwModel *model);
