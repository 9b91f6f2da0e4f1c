/* One part of the picture. lw-canvas.c lists the layers from the bottom up. */
#pragma once

#include "ui/canvas/lw-scene.h"

typedef struct
{
  /* @cache is what `create_cache` made for this canvas, or NULL for a layer that keeps nothing. */
  void (*draw) (LwScene *scene, gpointer cache);
  const char *toggle; /* the toolbox's property that shows it, or NULL for always */
  gpointer (*create_cache) (void);
  GDestroyNotify free_cache;
} LwLayer;

extern const LwLayer lw_terrain_layer;
extern const LwLayer lw_breakpoint_layer;
extern const LwLayer lw_item_layer;
extern const LwLayer lw_percept_layer;
extern const LwLayer lw_path_layer;
extern const LwLayer lw_refusal_layer;
extern const LwLayer lw_diff_layer;
extern const LwLayer lw_target_layer;
extern const LwLayer lw_rule_layer;
extern const LwLayer lw_actor_layer;
extern const LwLayer lw_tool_layer;
extern const LwLayer lw_pointer_layer;
extern const LwLayer lw_field_layer;
extern const LwLayer lw_future_layer;
extern const LwLayer lw_flash_layer;
extern const LwLayer lw_evidence_layer;
extern const LwLayer lw_change_layer;
extern const LwLayer lw_patrol_layer;
extern const LwLayer lw_mark_layer;
extern const LwLayer lw_meeting_layer;
extern const LwLayer lw_aim_layer;
extern const LwLayer lw_feedback_layer;
