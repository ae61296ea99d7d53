#include "cli/officer.h"
#include "verbs.h"

#define RULE "game-next"

/* The turns that are left after this one, or -1 if nothing was being counted. */
static int count_down(json_t *record, const char *key)
{
	int left = most_of(whole_at(record, key), 0) - 1;
	if (left > 0)
		set_whole(record, key, left);
	else
		json_object_del(record, key);
	return left;
}

static void tend_officer(struct call *call, struct record *record)
{
	int left = count_down(record->json, "officer_turns");
	if (left > 0)
		announce(call, RULE, record, "officer-out", "The officer is out for %d more turn%s",
			 left, plural(left));
	if (left == 0)
		announce(call, RULE, record, "officer-back",
			 "The officer gives his benefits again");
	if (has_wounded_officer(record) &&
	    whole_at(record->json, "wound_rolled") != current_turn(call))
		look_up(call, "combat-wound", record, roll_for_wound);
	else if (left == 0 && !has_wounded_officer(record))
		json_object_del(record->json, "officer");
}

static void end_turn_for(struct call *call)
{
	struct record *record = call->record;
	tend_officer(call, record);
	int left = count_down(record->json, "clearing");
	if (left > 0)
		announce(call, RULE, record, "clearing",
			 "The crew needs %d more turn%s to clear the slope", left, plural(left));
	if (left == 0)
		announce(call, RULE, record, "cleared",
			 "The slope is cleared, and the guns may fire");
	/* Whichever side goes first, a unit has had its next move by the end of the following turn.
	 */
	if (whole_at(record->json, "retired_turn") < current_turn(call)) {
		json_object_del(record->json, "retired_turn");
		json_object_del(record->json, "retired");
	}
	json_object_del(record->json, "sight");
	if (json_object_del(record->json, "smoke") == 0)
		announce(call, RULE, record, "smoke-lifts", "The smoke lifts");
}

static void next(struct call *call)
{
	EACH_IN_CHAIN(record, &call->roster)
		if (is_in_play(record))
			work_on(call, record, end_turn_for);
	int turn = current_turn(call) + 1;
	set_whole(call->roster.game->json, "turn", turn);
	check_fields(call->roster.game->json, game_fields, &call->error);
	event_begin(call, RULE, NULL);
	tell(&call->play, "Turn %d begins", turn);
	answer_number(call, turn);
	event_end(call);
}

const struct verb next_verb = {
	.name = "next",
	.summary = "End the turn: count down timers, roll for wounds and lift the smoke",
	.example = NEW_GAME "wg-game next -g game.jsonl",
	.kind = VERB_PHASE,
	.needs_game = true,
	.run = next,
};
