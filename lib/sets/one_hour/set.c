#include "sets/one_hour/set.h"

#include "sets/one_hour/board/match.h"

const struct field field_troop = { STORED("troop", TOPIC_IDENTITY),
				   ONE_OF(troops),
				   FOR_UNITS,
				   PUBLIC(6),
				   .makes_id = true,
				   .shown = SHOWN_AS_UNIT_KIND,
				   .help = "The type of troops" };
const struct field field_hits = { STORED("hits", TOPIC_CONDITION),
				  WHOLE(0, 100000),
				  FOR_UNITS,
				  PUBLIC(14),
				  MARKER(5, "hits %", COLOUR_NONE),
				  .help = "All the hits that it has taken" };
const struct field field_retired = { STORED("retired", TOPIC_CONDITION),
				     DAILY,
				     FLAG,
				     FOR_UNITS,
				     PUBLIC(13),
				     MARKER(7, "retired", COLOUR_NONE),
				     MENDABLE,
				     .help = "It has just retired" };
const struct field field_retired_turn = { STORED("retired_turn", TOPIC_CONDITION), DAILY,
					  WHOLE(0, 1000000) };
const struct field field_led = { STORED("led", TOPIC_CONDITION), FLAG, FOR_UNITS,
				 .help = "A commander is with it" };
const struct field field_variants = { KEPT_AS("variants", TOPIC_DICE), SOME_OF(variants) };

const struct field option_locked = { OPTION("locked"), FLAG,
				     .help = "The two are in melee already" };

const struct field field_attacked_turn = { KEPT_AS("attacked_turn", TOPIC_CONDITION), DAILY,
					   WHOLE(0, 1000000) };

const struct field field_orders_given = { KEPT_AS("orders_given", TOPIC_ORDERS),
					  .kind = FIELD_OBJECT };

const struct field event_played_by = DETAIL("played_by", TEXT);
const struct field event_positions = DETAIL("positions", OBJECT);
const struct field field_troop_type = { STORED("troop_type", TOPIC_IDENTITY), TEXT("NAME"),
					ON_BOARD(43), .shown = SHOWN_AS_UNIT_KIND };

const struct field field_locked_with = { KEPT_AS("locked_with", TOPIC_CONDITION), TEXT("UNIT"),
					 ON_BOARD(44) };
static const struct names deployers = { .list = LIST("computer", "player") };
const struct field field_deployed_by = { KEPT_AS("deployed_by", TOPIC_ORDERS), ONE_OF(deployers),
					 ON_BOARD(45) };

const struct action action_shoot = { .needs_men = true, .needs_order = true, .is_fire = true };
const struct action action_charge = { .needs_men = true, .needs_order = true };

const struct action action_stand_test = { .needs_men = true };

static bool has_fatal_hits(const struct unit *unit)
{
	int hits = record_whole(unit->record, &field_hits);
	return hits > 0 && hits >= ohw_fatal_hits(&unit->game->play, variants_of(unit));
}

static struct bar barred(const struct unit *unit, const struct action *action)
{
	int turn = game_turn(unit->game);
	bool attacks = action == &action_shoot || action == &action_charge;
	/* Odds, which have no trace, change nothing and may be asked for. */
	if (unit->record && has_board(unit->game) && unit->game->play.trace &&
	    (attacks || action->is_fire || action == &action_stand_test))
		return BAR("board", "the board measures and tests for itself, by wg-board turn");
	if (action->needs_order && (attacks || roster_plays(&unit->game->roster, &one_hour)) &&
	    has_fatal_hits(unit))
		return BAR("elimination", "its %d hits eliminate it",
			   record_whole(unit->record, &field_hits));
	if (attacks && turn && record_whole(unit->record, &field_attacked_turn) == turn)
		return BAR("one-attack",
			   "its attack is spent for this turn, which wg-game next ends");
	if (action == &action_charge && unit->record && !fact_stated(unit, &option_locked) &&
	    !troop_of(unit).charges)
		return BAR("charge", "%s cannot charge", troop_of(unit).name);
	if (action == &action_charge && fact_flag(unit, &field_retired) &&
	    ohw_plays(variants_of(unit), VARIANT_RETIRE_IS_MOVE))
		return BAR("retire-is-move", "retiring was its move");
	return NO_BAR;
}

static const char *ends_turn_by(const struct game *game)
{
	return has_board(game) ? "wg-board turn" : NULL;
}

static void tell_side(struct text *out, const struct record *event, const char *side)
{
	(void)side;
	if (has_rule(event, RULE_COMBAT_TURN))
		json_write_plain(out, record_value(event, &event_text));
}

/* Whichever side goes first, a unit has had its next move by the end of the following turn. */
static void end_turn(const struct unit *unit)
{
	record_clear(unit->record, &field_attacked_turn);
	if (record_whole(unit->record, &field_retired_turn) < game_turn(unit->game)) {
		record_clear(unit->record, &field_retired_turn);
		record_clear(unit->record, &field_retired);
	}
}

static void read_deed(struct deed *deed, const struct record *event)
{
	deed->destroys |= has_rule(event, RULE_MORALE_TEST) && has_result(event, "eliminated");
}

static const struct reference references[] = {
	{ "troops",
	  LIST("Troops", "{name}", "Move", "{move}", "Range", "{range}", "To shooting", "{shoot}",
	       "At close range", "{close}", "Charges", "{charges}", "To melee", "{melee}", "Armour",
	       "{armour}", "Also enters", "{enters}", "Is barred from", "{barred}") },
	{ "terrain",
	  LIST("Terrain", "{name}", "Infantry", "{infantry}", "Grenadiers", "{grenadier}",
	       "Skirmishers", "{skirmisher}", "Cavalry", "{cavalry}", "Artillery", "{artillery}") },
	{ "numbers", LIST("Rule", "{name}", "Number", "{value}", "Meaning", "{note}") },
	{ 0 },
};

const struct rule_set one_hour = {
	.name = "one-hour",
	.fields = FIELDS(&field_troop, &field_hits, &field_retired, &field_retired_turn, &field_led,
			 &field_attacked_turn, &field_x, &field_y, &field_facing, &field_troop_type,
			 &field_locked_with, &field_deployed_by),
	.game_fields = FIELDS(&field_variants, &field_board, &field_to_move, &field_orders_given),
	.take_options = one_hour_take_options,
	.barred = barred,
	.is_wiped_out = has_fatal_hits,
	.ends_turn_by = ends_turn_by,
	.find_holders = board_find_holders,
	.tell_side = tell_side,
	.end_turn = end_turn,
	.read_deed = read_deed,
	.references = references,
};
