#include "cli/progress.h"
#include "scenario/campaign/tabletop.h"
#include "sets/sets.h"
#include "verbs.h"

static const struct field attacking = {
	OPTION("attacking"), TEXT("FORCE"), .names = &items,
	.help = "The attacker: field-army, infantry-division:3,fort, men:40000, or forces of the "
		"game, with commas between"
};
static const struct field defending = { OPTION("defending"), TEXT("FORCE"), .names = &items,
					.help = "The defender, in any of those forms" };
static const struct field attacker = {
	OPTION("attacker"), TEXT("TRAITS"), .adds_up = true, .fallback = "",
	.help = "A list from great-captain, tech=N, green, elite, regular, volunteer, conscript, "
		"militia, shaken, panicked, retreated, reserve=PERCENT, press-on, no-pursuit, "
		"terrain=N, river=PERCENT, engineers and siege=MONTHS"
};
static const struct field defender = {
	OPTION("defender"), TEXT("TRAITS"), .adds_up = true, .fallback = "",
	.help = "Any of the attacker's traits, and dug-in and cornered"
};
static const struct field hit_on = { OPTION("hit-on"), WHOLE(1, 12),
				     .help = "The modified die that hits, in place of our 6" };
static const struct field minor = { OPTION("minor"), FLAG,
				    .help = "It is no major battle, so the troops stay green" };
static const struct field trials = {
	OPTION("trials"), WHOLE(1, 1000000000),
	.help = "Fight it so many times, for the odds, and change no game"
};
static const struct field each = { OPTION("each"), FLAG,
				   .help = "Print every trial, in place of the odds" };

static const struct field played = {
	OPTION("played"), PATH("GAME"),
	.help = "Take the result from this game, which was set up by scenario"
};
static const struct field winner = {
	OPTION("winner"), TEXT("WHO"), .names = &victors,
	.help = "Who won on the table: attacker, defender, draw, or a nation"
};
static const struct field losses = {
	OPTION("losses"), TEXT("A,D"), .help = "The attacker's and the defender's there, in percent"
};

static struct opponents opponents_in(const struct args *args)
{
	require(args, arg_given(args, &attacking) == arg_given(args, &defending),
		"name both sides, or neither for the battle that is waiting");
	return (struct opponents){ { arg_text_or(args, &attacking, NULL),
				     arg_text_or(args, &defending, NULL) } };
}

static void take_result(struct call *call)
{
	const struct args *args = call->args;
	const struct field *given = arg_given(args, &played) ? &played : &winner;
	const struct field *const of_dice[] = { &attacker, &defender, &field_model,
						&hit_on,   &trials,   &each };
	for (size_t i = 0; i < COUNT(of_dice); i++)
		refuse_both(args, given, of_dice[i]);
	refuse_both(args, &played, &winner);
	refuse_both(args, &played, &losses);
	require(args, arg_given(args, &winner) == arg_given(args, &losses),
		"--winner and --losses go together");
	require(args, arg_given(args, &option_game), "--%s needs -g, and the campaign",
		given->name);
	struct opponents opponents = opponents_in(args);
	if (!failed(args->error))
		take_table_result(call->game, opponents,
				  (struct table_report){ arg_text_or(args, &played, NULL),
							 arg_text_or(args, &winner, NULL),
							 arg_text_or(args, &losses, ""),
							 arg_flag(args, &minor) });
}

struct watcher {
	struct call *call;
	struct progress progress;
};

static void print_trial(void *context, json_t *event)
{
	struct call *call = ((struct watcher *)context)->call;
	if (!call->wants_text) {
		game_emit(call->game, event);
		return;
	}
	text_add(&call->out, "%s\n", text_at(event, event_text.key));
	flush_some(call);
	json_decref(event);
}

/* Trials that are listed on a terminal show their own progress. */
static void show_progress(void *context, int done, int all)
{
	struct watcher *watcher = context;
	if (!arg_flag(watcher->call->args, &each) || !watcher->call->style.terminal.width)
		progress_show(&watcher->progress, done, all);
}

static void battle(struct call *call)
{
	const struct args *args = call->args;
	struct watcher watcher = { call, progress_begin() };
	const struct record *reader = nation_given(call, &nation);
	call->viewer = reader ? side_of(reader) : NULL;
	if (arg_given(args, &played) || arg_given(args, &winner) || arg_given(args, &losses)) {
		take_result(call);
		return;
	}
	require(args, !arg_given(args, &each) || arg_given(args, &trials), "--each needs --trials");
	require(args, arg_given(args, &defending),
		reader ? "needs --played, or --winner and --losses"
		       : "needs two forces, such as field-army men:40000");
	refuse_both(args, &trials, &option_dice);
	struct battle_plan plan = {
		.forces = { arg_text(args, &attacking), arg_text(args, &defending) },
		.traits = { arg_text(args, &attacker), arg_text(args, &defender) },
		.model = arg_or(args, &field_model, -1),
		.hit_on = arg_or(args, &hit_on, 0),
		.is_minor = arg_flag(args, &minor),
		.trials = { arg_or(args, &trials, 0), arg_or(args, &option_threads, 0),
			    arg_flag(args, &each) ? print_trial : NULL, show_progress, &watcher },
	};
	call->is_dry_run = plan.trials.count;
	campaign_battle(call->game, &plan);
	progress_end(&watcher.progress);
}

const struct verb battle_verb = {
	.name = "battle",
	.summary = "Fight a battle, or many times over for its odds",
	.about = "Forces from the saved game keep their losses and their morale.",
	.example =
		"wg-campaign battle field-army men:40000 --defender dug-in --seed "
		"jena\nwg-campaign battle field-army men:40000 --model historical --trials 10000",
	.arguments = FIELDS(&attacking, &defending),
	.options = FIELDS(&attacker, &defender, &field_model, &hit_on, &minor, &played, &winner,
			  &losses, &nation, &trials, &each, &option_threads, &option_seed,
			  &option_dice, &option_game, &option_force),
	SOURCE(battle),
};

static const struct field rules = {
	OPTION("rules"), ONE_OF(table_top_sets), .label = "SET", .fallback = "fire-fury",
	.help = "The rules that it is to be fought by; one-hour is for wg-board"
};

static void scenario(struct call *call)
{
	struct opponents opponents = opponents_in(call->args);
	if (!failed(&call->game->error))
		write_table_battle(&call->out, call->game, opponents,
				   arg_choice(call->args, &rules));
	roster_keep_new(&call->game->roster);
}

const struct verb scenario_verb = {
	.name = "scenario",
	.summary = "Write a battle file for two sides in contact, to fight on a table",
	.about = "Name two forces or two nations; or none, for the battle that is waiting.",
	.example = IN_CONTACT "wg-campaign scenario -g europe.jsonl Fra1 Aus1 --rules one-hour",
	.game = GAME_READ,
	.arguments = FIELDS(&attacking, &defending),
	.options = FIELDS(&rules, &option_game),
	.text_first = true,
	SOURCE(scenario),
};
