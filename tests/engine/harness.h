/* Plays small levels, and tells what happened in a form short enough to compare as one string. */
#pragma once

#include "core/sim/lw-run.h"

typedef struct
{
  LwModel *model;
  LwRun *run;
  LwTrace *trace;
  const LwTraceHeader *header;
  GPtrArray *turns; /* of LwTurn, from turn 0 */
} Play;

/* A level in brief.
 * @map: its rows, with "/" between them.
 * @cast: "ID X,Y key: value; key: value" for each actor, with " / " between them. All but `player`
 *   get a monster of their own, which takes the keys that a placement does not have.
 * @yaml: any other top-level keys, or NULL. The preset is reflex unless this starts with another.
 * The test fails on any problem, even a warning. */
LwModel *sketch_level (const char *map, const char *cast, const char *yaml);

/* Plays the script, then waits, for @n_turns or until the run ends. */
Play *play_new (LwModel *model, gint64 seed, int n_turns);
void play_free (Play *play);

const LwTurn *play_turn (const Play *play, int turn);

/* The index of the actor with this id, who must exist. */
int play_actor (const Play *play, const char *id);

/* Answers "WHO ASPECT" for each turn from 1, with " | " between turns and "; " between records.
 * WHO is an id, or "*" for everyone, each record then starting with its actor's id.
 *
 * These aspects are told of each record, or of each decision:
 *   log       "close_in moved 3,1", "flee refused leash", "waited", "gate asleep", "damage 2"
 *   verdicts  "cast no_spells, shoot FIRED, strike -"; failed clauses as "wait guard 0=5 1=none"
 *   why       the reason of the rule that fired, or else of the last
 *   rule_set, path, area, or the name of a percept field
 *
 * These are told as the turn ends:
 *   cell, health
 *   view      rows of "o" for seen and "-" for unseen
 *   map       rows of terrain tokens */
char *play_tell (const Play *play, const char *question);
void assert_tells (const Play *play, const char *question, const char *answer);

/* A sketched level, played for as many turns as @answer has. */
typedef struct
{
  const char *name;
  const char *map, *cast, *yaml;
  const char *question, *answer;
} Scene;

/* For a scene's `yaml`: a preset, alone or with one list of rules for every monster. */
#define SKIRMISH "preset: skirmish\n"
#define WILDS "preset: wilds\n"
#define WILDS_WITH(settings, rules)                                                           \
  WILDS "settings: {default_mind: own, " settings "}\nrule_sets: [{name: own, rules: [" rules \
        "]}]\n"
#define WILDS_RULES(rules) WILDS_WITH ("", rules)

/* Adds a test called @prefix/NAME for each scene. */
void add_scenes (const char *prefix, const Scene *scenes, gsize n_scenes);

#define ADD_SCENES(prefix, scenes) add_scenes (prefix, scenes, G_N_ELEMENTS (scenes))

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Play, play_free)
