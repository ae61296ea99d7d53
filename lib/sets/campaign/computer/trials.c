/* A campaign played many times by the computer. Each trial has its own seed, so threads change
 * nothing. */
#include <stdatomic.h>

#include "base/parallel.h"
#include "game/carried.h"
#include "game/odds.h"
#include "game/rolling.h"
#include "game/state.h"
#include "sets/campaign/acts.h"
#include "sets/campaign/computer/computer.h"
#include "sets/campaign/map/week.h"
#include "sets/campaign/nation.h"

#define RULE_TRIALS "campaign-trials"

/* What all the threads share. */
struct trial_run {
	const struct game *game;
	const char *seed;
	int months;
	struct trials trials;
	atomic_int begun, done;
};

struct trial_tally {
	int firsts[NATION_LIMIT + 1]; /* the last is for a tie */
	long long scores[NATION_LIMIT];
	int at_peace;
};

struct trial_thread {
	struct trial_run *run;
	bool shows_progress;
	struct trial_tally tally;
	struct error fault;
};

static void copy_game(struct game *copy, const struct trial_run *run, int number)
{
	struct stream luck;
	copy_state(copy, run->game);
	stream_key(&luck, run->seed, RULE_TRIALS, "");
	record_set_text(copy->roster.game, &field_seed,
			word("%08x%08x-%d", luck.key[0], luck.key[1], number).chars);
}

static bool is_kept(const struct record *record, const void *roster)
{
	(void)roster;
	return record->type != RECORD_EVENT && !record->removed;
}

/* Nobody reads a trial's events, which would fill the memory. */
static void play_month(struct front *front)
{
	enum steward stewards[NATION_LIMIT];
	for (int nation = 0; nation < NATION_LIMIT; nation++)
		stewards[nation] = STEWARD_COMPUTER;
	if (!weeks_passed(front))
		play_nations(front, stewards, NULL, NULL);
	pass_month(front, &(struct battling){ .fights = true }, DEBT_COSTS_TROOPS);
	roster_keep(&front->game->roster, is_kept, NULL);
	game_link(front->game);
	roster_free_dropped(&front->game->roster);
}

static void count_result(struct trial_tally *tally, const struct front *front)
{
	int first = NATION_LIMIT, best = INT_MIN;
	bool is_at_peace = true;
	for (int nation = 0; nation < front->theatre->nation_count; nation++) {
		int score = score_of_standing(
			&front->theatre->numbers,
			standing_of_nation(front, front->nations.members[nation]));
		first = score > best ? nation : score == best ? NATION_LIMIT : first;
		best = most_of(best, score);
		tally->scores[nation] += score;
		is_at_peace &= !front->theatre->powers[nation].enemies;
	}
	tally->firsts[first]++;
	tally->at_peace += is_at_peace;
}

/* One front serves all a thread's trials, and keeps the ways that it has found. */
static void *play_trials(void *context)
{
	struct trial_thread *thread = context;
	struct trial_run *run = thread->run;
	struct game game;
	game_open(&game, run->game->sets,
		  (struct listener){ .reporter = { keep_first_fault, &thread->fault, NULL } });
	copy_game(&game, run, 0);
	carried_tables_use(&game, false);
	struct front front = front_of(&game);
	for (int number; !failed(&game.error) && !failed(&thread->fault) &&
			 (number = run->begun++) < run->trials.count;) {
		copy_game(&game, run, number);
		front_read(&front);
		for (int month = 0; month < run->months && !failed(&game.error); month++)
			play_month(&front);
		count_result(&thread->tally, &front);
		int done = ++run->done;
		if (thread->shows_progress)
			run->trials.on_progress(run->trials.context, done, run->trials.count);
	}
	keep_first_fault(&thread->fault, &game.error);
	front_free(&front);
	game_close(&game);
	return NULL;
}

static void tell_tally(const struct front *front, const struct trial_tally *tally, int count,
		       int years)
{
	struct game *game = front->game;
	json_t *summary = json_pack("{ss,ss,si,si}", "type", "summary", "rule", RULE_TRIALS,
				    "trials", count, "years", years);
	AUTO_TEXT scores = { 0 };
	for (int nation = 0; nation < front->theatre->nation_count; nation++) {
		long long mean = divide_nearest(tally->scores[nation], count);
		json_t *odds = estimate_json(RULE_TRIALS, nation_name(front, nation),
					     tally->firsts[nation], count);
		set_text(odds, entry_nation.key, nation_name(front, nation));
		set_whole(odds, "mean_score", mean);
		game_emit(game, odds);
		text_add_part(&scores, ", ", "%s %lld", nation_name(front, nation), mean);
	}
	if (tally->firsts[NATION_LIMIT])
		game_emit(game,
			  estimate_json(RULE_TRIALS, "tie", tally->firsts[NATION_LIMIT], count));
	set_number(summary, "at_peace", (double)tally->at_peace / count);
	json_array_append_new(array_at(summary, event_report.key),
			      json_sprintf("The mean scores are %s.", scores.chars));
	append_text(array_at(summary, event_report.key),
		    word("After %d year%s, all are at peace in %s of %s trials.", years,
			 plural(years), with_commas(tally->at_peace).chars,
			 with_commas(count).chars)
			    .chars);
	game_emit(game, summary);
}

void campaign_trials(struct game *game, int years, struct trials trials)
{
	AUTO_ARMY nations = all_nations(game);
	AUTO_FRONT front = front_of(game);
	if (!nations.count || !needs_map(&front))
		return;
	carried_tables_update(game);
	int count = least_of(trials.count, trials.threads ? trials.threads : core_count());
	struct trial_run run = { game, seed_in_use(game, NULL), 12 * years, .trials = trials };
	AUTO_FREE struct trial_thread *threads = allocate(count, sizeof *threads);
	struct trial_tally all = { 0 };
	for (int i = 0; i < count; i++)
		threads[i] = (struct trial_thread){ &run, .shows_progress = !i };
	in_parallel(threads, count, sizeof *threads, play_trials);
	for (struct trial_thread *thread = threads; thread < threads + count; thread++) {
		keep_first_fault(&game->error, &thread->fault);
		for (int nation = 0; nation <= NATION_LIMIT; nation++)
			all.firsts[nation] += thread->tally.firsts[nation];
		for (int nation = 0; nation < NATION_LIMIT; nation++)
			all.scores[nation] += thread->tally.scores[nation];
		all.at_peace += thread->tally.at_peace;
	}
	if (!failed(&game->error))
		tell_tally(&front, &all, trials.count, years);
}
