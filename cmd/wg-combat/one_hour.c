/* One-Hour Wargames: one unit moves, shoots or charges. */
#include "verbs.h"

static const struct field terrain = { OPTION("terrain"), ONE_OF(terrains), .fallback = "clear",
				      .help = "What it enters or crosses" };
static const struct field through = { OPTION("through"), ONE_OF(troops), .label = "TROOP",
				      .help = "A unit in its way" };

static void move(struct call *call)
{
	struct march march = { .troop = troop_fact(call) };
	march.terrain = fact_name(call, &terrain);
	march.through = fact_or(call, &through, TROOP_NONE);
	march.has_fired = fact_flag(call, &field_has_fired);
	march.has_retired = fact_flag(call, &field_retired);
	struct move allowed = ohw_move_allowed(&call->play, version_facts(call), march);
	if (allowed.is_barred) {
		answer_word(call, "barred");
		return;
	}
	set_flag(call->event, "full_move", allowed.takes_whole_move);
	set_flag(call->event, "may_stop", allowed.may_stop);
	answer_number(call, allowed.inches);
}

const struct verb move_verb = {
	.name = "move",
	.summary = "How far troops move, if they may",
	.example = "wg-combat move cavalry --terrain stream",
	.kind = VERB_LOOK_UP,
	.subject = &any_troops,
	.arguments = FIELDS(&field_troop),
	.options = FIELDS(&terrain, &through, &field_has_fired, &field_retired, &option_variant),
	.run = move,
};

const struct field range = { OPTION("range"), INCHES, .help = "The range to the target" };
const struct field angle = { OPTION("angle"), NUMBER(0, 180), .label = "DEGREES", .fallback = "0",
			     .help = "How far the target is off the unit's front" };
const struct field cover = { OPTION("cover"), FLAG, .help = "The target is in woods or a town" };
const struct field from_town = { OPTION("from-town"), FLAG, .help = "The shooter is in a town" };
const struct field moved = { OPTION("moved"), FLAG,
			     .help = "The shooter moved or pivoted this turn" };
const struct field overhead = { OPTION("overhead"), FLAG,
				.help = "Other units are in the line of fire" };
const struct field on_hill = { OPTION("on-hill"), FLAG, .help = "The shooter is on a hill" };

void shoot_once(struct call *call)
{
	struct shot shot = { .troop = troop_fact(call) };
	shot.range = fact_number(call, &range);
	shot.angle = fact_number(call, &angle);
	shot.cover = fact_flag(call, &cover);
	shot.from_town = fact_flag(call, &from_town);
	shot.moved = fact_flag(call, &moved);
	shot.retired = fact_flag(call, &field_retired);
	shot.overhead = fact_flag(call, &overhead);
	shot.on_hill = fact_flag(call, &on_hill);
	int hits = ohw_shoot(&call->play, version_facts(call), shot);
	if (hits == CANNOT_FIRE) {
		answer_word(call, "cannot-fire");
		return;
	}
	set_flag(lasting(call), "has_fired", true);
	set_flag(call->event, "bayonet", ohw_may_use_bayonet(&call->play, shot.troop, shot.range));
	answer_number(call, hits);
}

const struct verb shoot_verb = {
	.name = "shoot",
	.summary = "The hits from shooting",
	.example = "wg-combat shoot grenadier --range 5 --cover",
	.kind = VERB_LOOK_UP,
	.subject = &any_troops,
	.arguments = FIELDS(&field_troop),
	.options = FIELDS(&range, &cover, &from_town, &moved, &angle, &overhead, &on_hill,
			  &field_retired, &option_variant),
	.run = shoot_once,
};

const struct field uphill = { OPTION("uphill"), FLAG, .help = "The target of a charge is uphill" };
const struct field flank = { OPTION("flank"), FLAG,
			     .help = "The charge strikes its flank or rear" };

static bool is_cavalry(const struct record *record)
{
	return any_unit.fits(record) &&
	       name_at(record->json, value_at(record->json, "troop") ? "troop" : "arm", &troops) ==
		       TROOP_CAVALRY;
}

void charge_once(struct call *call)
{
	int hits = ohw_charge(&call->play, version_facts(call), fact_number(call, &angle),
			      fact_flag(call, &uphill), fact_flag(call, &flank));
	if (hits == CANNOT_FIRE)
		answer_word(call, "cannot-charge");
	else
		answer_number(call, hits);
}

const struct verb charge_verb = {
	.name = "charge",
	.summary = "The hits from a cavalry charge",
	.example = "wg-combat charge --flank",
	.kind = VERB_LOOK_UP,
	.subject = &(const struct subject){ "cavalry in play", is_cavalry },
	.options = FIELDS(&uphill, &flank, &angle, &option_variant),
	.run = charge_once,
};
