#include "sets/one_hour/set.h"

const struct field field_troop = { STORED("troop", TOPIC_IDENTITY),
				   ONE_OF(troops),
				   PUBLIC(6),
				   .makes_id = true,
				   .shown = SHOWN_AS_UNIT_KIND,
				   .help = "The type of troops" };
const struct field field_hits = { STORED("hits", TOPIC_CONDITION), WHOLE(0, 100000), PUBLIC(14),
				  MARKER(5, "hits %", COLOUR_NONE),
				  .help = "All the hits that it has taken" };
const struct field field_retired = { STORED("retired", TOPIC_CONDITION), FLAG, PUBLIC(13),
				     MARKER(7, "retired", COLOUR_NONE),
				     .help = "It has just retired" };
const struct field field_retired_turn = { STORED("retired_turn", TOPIC_CONDITION),
					  WHOLE(0, 1000000) };
const struct field field_led = { STORED("led", TOPIC_CONDITION), FLAG,
				 .help = "A commander is with it" };
const struct field field_variants = {
	OPTION("variant"), KEPT_AS("variants", TOPIC_DICE), SOME_OF(variants),
	.help = "Variants in play; a game keeps those of its last turn"
};

/* Whichever side goes first, a unit has had its next move by the end of the following turn. */
static void end_turn(const struct unit *unit)
{
	if (record_whole(unit->record, &field_retired_turn) < game_turn(unit->game)) {
		record_clear(unit->record, &field_retired_turn);
		record_clear(unit->record, &field_retired);
	}
}

const struct rule_set one_hour = {
	.name = "one-hour",
	.fields =
		FIELDS(&field_troop, &field_hits, &field_retired, &field_retired_turn, &field_led),
	.public_rules = LIST(RULE_COMBAT_TURN),
	.end_turn = end_turn,
};
