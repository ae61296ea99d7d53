#include "sets/johnny_reb/set.h"

static const struct names officer_states = { .list = LIST("pinned", "stunned", "light-wound",
							  "wounded", "removed", "maimed",
							  "mortal-wound", "killed") };

const struct field field_training = { OPTION("level"), KEPT_AS("training", TOPIC_TRAITS),
				      ONE_OF(trainings), .shown = SHOWN_AS_RATING,
				      .help = "The unit's grade of morale" };
const struct field field_morale_point = { OPTION("point"), KEPT_AS("morale_point", TOPIC_TRAITS),
					  WHOLE(-20, 20), .help = "The unit's morale point" };
/* The colours are those of the article's pipe cleaners. */
const struct field field_out_of_ammo = { OPTION("out-of-ammo"),
					 KEPT_AS("out_of_ammo", TOPIC_CONDITION), FLAG,
					 MARKER(3, "out of ammo", COLOUR_YELLOW_ON_WHITE),
					 .help = "It is out of ammunition" };
const struct field field_opening_volley = { OPTION("opening-volley"),
					    KEPT_AS("opening_volley", TOPIC_CONDITION), FLAG,
					    MARKER(4, "opening volley", COLOUR_PURPLE),
					    .help = "This is its opening volley" };
const struct field field_turns_fired = { STORED("fired", TOPIC_BATTLE), WHOLE(0, 100000),
					 .help = "Turns that it has fired, with this one" };
const struct field field_fired_turn = { STORED("fired_turn", TOPIC_BATTLE), WHOLE(0, 1000000) };
const struct field field_smoke = { STORED("smoke", TOPIC_BATTLE), ONE_OF(densities), PUBLIC(15) };
const struct field field_sight = { STORED("sight", TOPIC_BATTLE), INCHES, PUBLIC(16),
				   MARKER(9, "smoke, sees %\"", COLOUR_NONE) };
const struct field field_clearing = { STORED("clearing", TOPIC_BATTLE), WHOLE(0, 1000000),
				      MARKER(10, "clearing for %", COLOUR_NONE) };
const struct field field_officer = { STORED("officer", TOPIC_BATTLE), ONE_OF(officer_states),
				     MARKER(11, "officer %", COLOUR_NONE) };
const struct field field_officer_turns = { STORED("officer_turns", TOPIC_BATTLE), WHOLE(0, 1000),
					   MARKER(12, "back in %", COLOUR_NONE) };
const struct field field_wound_turns = { STORED("wound_turns", TOPIC_BATTLE), WHOLE(0, 1000) };
const struct field field_wound_rolled = { STORED("wound_rolled", TOPIC_BATTLE), WHOLE(0, 1000000) };

static struct word barred(const struct unit *unit, struct attempt attempt)
{
	double sight = record_number(unit->record, &field_sight);
	if (attempt.action == ACTION_COMMAND && is_officer_out(unit->record))
		return word("Its officer is out of action");
	if (attempt.action == ACTION_FIRE && fact_flag(unit, &field_out_of_ammo))
		return word("It cannot fire until it has ammunition");
	if (attempt.action == ACTION_FIRE && record_has(unit->record, &field_sight) &&
	    attempt.range > sight)
		return word("It cannot fire beyond the %s that it sees through the smoke",
			    in_inches(sight).chars);
	return (struct word){ "" };
}

static void spend_opening_volley(const struct unit *unit)
{
	record_clear(writable(unit), &field_opening_volley);
}

/* The turns that are left after this one, or -1 if nothing was being counted. */
static int count_down(struct record *record, const struct field *timer)
{
	int left = most_of(record_whole(record, timer), 0) - 1;
	if (left > 0)
		record_set_number(record, timer, left);
	else
		record_clear(record, timer);
	return left;
}

static void tend_officer(const struct unit *unit)
{
	struct game *game = unit->game;
	struct record *record = unit->record;
	int left = count_down(record, &field_officer_turns);
	if (left > 0)
		announce(game, RULE_NEXT_TURN, record, "officer-out",
			 "The officer is out for %d more turn%s", left, plural(left));
	if (left == 0)
		announce(game, RULE_NEXT_TURN, record, "officer-back",
			 "The officer gives his benefits again");
	if (!any_wounded_officer.fits(record)) {
		if (left == 0)
			record_clear(record, &field_officer);
	} else if (record_whole(record, &field_wound_rolled) != game_turn(game)) {
		event_begin(game, RULE_WOUND, record);
		johnny_reb_wound(unit, 0);
		event_end(game);
	}
}

static void end_turn(const struct unit *unit)
{
	struct game *game = unit->game;
	struct record *record = unit->record;
	tend_officer(unit);
	int left = count_down(record, &field_clearing);
	if (left > 0)
		announce(game, RULE_NEXT_TURN, record, "clearing",
			 "The crew needs %d more turn%s to clear the slope", left, plural(left));
	if (left == 0)
		announce(game, RULE_NEXT_TURN, record, "cleared",
			 "The slope is cleared, and the guns may fire");
	record_clear(record, &field_sight);
	if (record_clear(record, &field_smoke))
		announce(game, RULE_NEXT_TURN, record, "smoke-lifts", "The smoke lifts");
}

const struct rule_set johnny_reb = {
	.name = "johnny-reb",
	.fields = FIELDS(&field_training, &field_morale_point, &field_out_of_ammo,
			 &field_opening_volley, &field_turns_fired, &field_fired_turn, &field_smoke,
			 &field_sight, &field_clearing, &field_officer, &field_officer_turns,
			 &field_wound_turns, &field_wound_rolled),
	.barred = barred,
	.after_firing = spend_opening_volley,
	.end_turn = end_turn,
};
