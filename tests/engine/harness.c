#include "tests/engine/harness.h"

#include "core/format/lw-load.h"
#include "core/model/lw-schema.h"
#include "core/study/lw-words.h"
#include "core/trace/lw-frame.h"

typedef struct
{
  GString *player, *monsters, *actors;
} Sections;

static void
sketch_actor (Sections *sections, const char *line)
{
  g_auto (GStrv) words = g_strsplit (line, " ", 3);
  g_auto (GStrv) pairs = g_strsplit (words[2] != NULL ? words[2] : "", "; ", -1);
  gboolean is_player = g_str_equal (words[0], "player");

  if (is_player)
    g_string_append_printf (sections->player, "  at: [%s]\n", words[1]);
  else
    {
      g_string_append_printf (sections->monsters, "- name: %s\n", words[0]);
      g_string_append_printf (sections->actors, "- id: %s\n  monster: %s\n  at: [%s]\n", words[0],
                              words[0], words[1]);
    }
  for (char **pair = pairs; *pair != NULL; pair++)
    {
      g_autofree char *key = g_strndup (*pair, strcspn (*pair, ":"));
      GString *section = lw_schema_find (&lw_placement_schema, key) != NULL ? sections->actors
                                                                            : sections->monsters;

      g_string_append_printf (is_player ? sections->player : section, "  %s\n", *pair);
    }
}

LwModel *
sketch_level (const char *map, const char *cast, const char *yaml)
{
  g_autoptr (GString) player = g_string_new ("player:\n");
  g_autoptr (GString) monsters = g_string_new ("monsters:\n");
  g_autoptr (GString) actors = g_string_new ("actors:\n");
  g_autoptr (GString) text = g_string_new (map);
  g_autoptr (LwDiagnostics) problems = lw_diagnostics_new ();
  g_auto (GStrv) lines = g_strsplit (cast, " / ", -1);
  LwModel *model;

  for (char **line = lines; *line != NULL; line++)
    sketch_actor (&(Sections){ player, monsters, actors }, *line);
  g_string_replace (text, "/", "\n  ", 0);
  g_string_prepend (text, "map: |2\n  ");
  g_string_append_printf (text, "\n%s%s%s%s\n", player->str, monsters->str, actors->str,
                          yaml != NULL ? yaml : "");
  if (yaml == NULL || !g_str_has_prefix (yaml, "preset:"))
    g_string_append (text, "preset: reflex\n");

  model = lw_load_text ("level.yaml", text->str, problems);
  if (lw_diagnostics_get_length (problems) > 0)
    g_error ("line %u: %s\n%s", lw_diagnostics_get (problems, 0)->span.line,
             lw_diagnostics_get (problems, 0)->message, text->str);
  return model;
}

Play *
play_new (LwModel *model, gint64 seed, int n_turns)
{
  Play *play = g_new0 (Play, 1);
  guint next = 0;

  play->model = lw_model_ref (model);
  play->run = lw_run_new (model, seed, LW_RUN_RECORD);
  play->trace = lw_run_get_trace (play->run);
  play->header = lw_trace_get_header (play->trace);
  play->turns = g_ptr_array_new_with_free_func ((GDestroyNotify) lw_turn_free);
  do
    {
      LwTurn *turn = lw_trace_unpack (play->trace, lw_run_get_turn (play->run));

      g_assert_nonnull (turn);
      g_ptr_array_add (play->turns, turn);
    }
  while (lw_run_get_turn (play->run) < n_turns
         && lw_run_play_script (play->run, &model->level.script, &next, TRUE));
  return play;
}

void
play_free (Play *play)
{
  g_ptr_array_unref (play->turns);
  lw_run_free (play->run);
  lw_model_unref (play->model);
  g_free (play);
}

const LwTurn *
play_turn (const Play *play, int turn)
{
  g_assert_cmpint (turn, <, (int) play->turns->len);
  return play->turns->pdata[turn];
}

int
play_actor (const Play *play, const char *id)
{
  int actor = lw_trace_header_find_actor (play->header, id);

  g_assert_cmpint (actor, !=, LW_NOBODY);
  return actor;
}

static void
tell_event (GString *text, const Play *play, const LwEvent *event)
{
  g_string_append (text, lw_event_names[event->type]);
  if (event->type == LW_EVENT_DAMAGE || event->type == LW_EVENT_HEALED
      || event->type == LW_EVENT_WEAKENED)
    g_string_append_printf (text, " %d", event->amount);
  else if (event->type == LW_EVENT_STATUS_GAINED || event->type == LW_EVENT_STATUS_LOST)
    g_string_append_printf (text, " %s", lw_status_names[event->value]);
  else if (event->type == LW_EVENT_TERRAIN)
    g_string_append_printf (text, " %s", play->header->terrains.items[event->value].name);
}

static void
tell_deed (GString *text, const Play *play, const LwRecord *record)
{
  const LwDeed *deed = &record->deed;

  if (record->kind == LW_RECORD_DECISION && record->thought.rule >= 0)
    g_string_append_printf (text, "%s ",
                            lw_trace_header_fired (play->header, &record->thought)->name);
  g_string_append (text, lw_outcome_names[deed->outcome]);
  if (deed->outcome == LW_OUTCOME_REFUSED)
    g_string_append_printf (text, " %s", lw_reasons[deed->refusal.code].name);
  else if (deed->outcome != LW_OUTCOME_WAITED)
    g_string_append_printf (text, " %d,%d", deed->action.at.x, deed->action.at.y);
}

static void
tell_failures (GString *text, const LwVerdict *verdict)
{
  g_string_append (text, "guard");
  for (guint i = 0; i < verdict->failures.len; i++)
    {
      const LwFailure *failure = &verdict->failures.items[i];

      if (failure->seen == LW_ABSENT)
        g_string_append_printf (text, " %d=none", failure->clause);
      else
        g_string_append_printf (text, " %d=%" G_GINT64_FORMAT, failure->clause, failure->seen);
    }
}

static void
tell_verdicts (GString *text, const Play *play, const LwThought *thought)
{
  for (guint i = 0; i < thought->verdicts.len; i++)
    {
      const LwVerdict *verdict = &thought->verdicts.items[i];

      g_string_append_printf (
          text, "%s%s ", i > 0 ? ", " : "",
          play->header->rule_sets.items[thought->rule_set].phases[thought->phase].items[i].name);
      if (verdict->type == LW_VERDICT_GUARD_FAILED)
        tell_failures (text, verdict);
      else if (verdict->type == LW_VERDICT_DECLINED)
        g_string_append (text, lw_reasons[verdict->reason.code].name);
      else
        g_string_append (text, verdict->type == LW_VERDICT_FIRED ? "FIRED" : "-");
    }
}

static void
tell_why (GString *text, const LwThought *thought)
{
  guint rule = thought->rule >= 0 ? (guint) thought->rule : thought->verdicts.len - 1;

  g_string_append (text, lw_reasons[thought->verdicts.items[rule].reason.code].name);
}

static void
tell_cells (GString *text, LwCells cells)
{
  for (guint i = 0; i < cells.len; i++)
    g_string_append_printf (text, "%s%d,%d", i > 0 ? " " : "", cells.items[i].x, cells.items[i].y);
}

static void
tell_field (GString *text, const Play *play, const LwThought *thought, const char *name)
{
  int field = lw_trace_header_find_field (play->header, lw_field_find (name));
  g_autofree char *value = NULL;

  g_assert_cmpint (field, >=, 0);
  value = lw_words_field (play->header, thought, field);
  g_string_append (text, value);
}

static void
tell_record (GString *text, const Play *play, const LwRecord *record, const char *aspect)
{
  if (record->kind == LW_RECORD_GATE)
    g_string_append_printf (text, "gate %s", lw_gate_names[record->gate]);
  else if (record->kind == LW_RECORD_EVENT)
    tell_event (text, play, &record->event);
  else if (g_str_equal (aspect, "log"))
    tell_deed (text, play, record);
  else if (g_str_equal (aspect, "verdicts"))
    tell_verdicts (text, play, &record->thought);
  else if (g_str_equal (aspect, "why"))
    tell_why (text, &record->thought);
  else if (g_str_equal (aspect, "rule_set"))
    g_string_append (text, play->header->rule_sets.items[record->thought.rule_set].name);
  else if (g_str_equal (aspect, "path"))
    tell_cells (text, record->deed.path);
  else if (g_str_equal (aspect, "area"))
    tell_cells (text, record->deed.area);
  else
    tell_field (text, play, &record->thought, aspect);
}

static void
tell_records (GString *text, const Play *play, const LwTurn *turn, const char *who,
              const char *aspect)
{
  gboolean everyone = g_str_equal (who, "*");
  const char *separator = "";

  for (guint i = 0; i < turn->records.len; i++)
    {
      const LwRecord *record = &turn->records.items[i];

      if ((!everyone && record->actor != play_actor (play, who))
          || (record->kind != LW_RECORD_DECISION && !g_str_equal (aspect, "log")))
        continue;
      g_string_append (text, separator);
      if (everyone && record->actor != LW_NOBODY)
        g_string_append_printf (text, "%s ", play->header->cast.items[record->actor].id);
      tell_record (text, play, record, aspect);
      separator = "; ";
    }
}

static void
tell_view (GString *text, const Play *play, const LwTurn *turn)
{
  gsize start = text->len;
  gsize stride = play->header->width + 1;

  for (gsize i = 1; i < stride * play->header->height; i++)
    g_string_append_c (text, i % stride == 0 ? '/' : '-');
  for (guint i = 0; i < turn->view.len; i++)
    text->str[start + turn->view.items[i].y * stride + turn->view.items[i].x] = 'o';
}

static void
tell_map (GString *text, const Play *play, int turn)
{
  g_autoptr (LwFrame) frame = lw_frame_new (play->trace);
  const LwTraceHeader *header = play->header;

  g_assert_true (lw_frame_seek (frame, turn, LW_WHOLE_TURN));
  for (int i = 0; i < header->width * header->height; i++)
    g_string_append_printf (text, "%s%s", i > 0 && i % header->width == 0 ? "/" : "",
                            header->terrains.items[frame->cells[i]].token);
}

char *
play_tell (const Play *play, const char *question)
{
  g_auto (GStrv) words = g_strsplit (question, " ", 2);
  GString *text = g_string_new (NULL);

  for (int number = 1; number < (int) play->turns->len; number++)
    {
      const LwTurn *turn = play_turn (play, number);

      g_string_append (text, number > 1 ? " | " : "");
      if (g_str_equal (words[1], "view"))
        tell_view (text, play, turn);
      else if (g_str_equal (words[1], "map"))
        tell_map (text, play, number);
      else if (g_str_equal (words[1], "cell"))
        tell_cells (text, (LwCells){ &turn->actors.items[play_actor (play, words[0])].at, 1 });
      else if (g_str_equal (words[1], "health"))
        g_string_append_printf (text, "%d", turn->actors.items[play_actor (play, words[0])].hp);
      else
        tell_records (text, play, turn, words[0], words[1]);
    }
  return g_string_free (text, FALSE);
}

void
assert_tells (const Play *play, const char *question, const char *answer)
{
  g_autofree char *told = play_tell (play, question);

  if (!g_str_equal (told, answer))
    g_test_fail_printf ("%s: “%s”, not “%s”", question, told, answer);
}

static void
test_scene (gconstpointer data)
{
  const Scene *scene = data;
  g_auto (GStrv) turns = g_strsplit (scene->answer, "|", -1);
  g_autoptr (LwModel) model = sketch_level (scene->map, scene->cast, scene->yaml);
  g_autoptr (Play) play = play_new (model, model->level.seed, MAX (1, (int) g_strv_length (turns)));

  assert_tells (play, scene->question, scene->answer);
}

void
add_scenes (const char *prefix, const Scene *scenes, gsize n_scenes)
{
  for (gsize i = 0; i < n_scenes; i++)
    {
      g_autofree char *path = g_strconcat (prefix, "/", scenes[i].name, NULL);

      g_test_add_data_func (path, &scenes[i], test_scene);
    }
}
