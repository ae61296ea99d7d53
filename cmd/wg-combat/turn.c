/* One-Hour Wargames: one side's shooting, then its charges, then the enemy's morale. */
#include "show/table.h"
#include "verbs.h"

static const struct field pairs = {
	OPTION("pair"), TEXT("SHOOTER:TARGET"), .repeats = true,
	.help = "An attack. Its own circumstances may follow, as in R1:B1:range=5,cover or "
		"R4:B2:flank; a bare number is the range. The options hold for every pair"
};
static const struct field blocked = { OPTION("blocked"), FLAG,
				      .help = "The target has no way to retire" };

#define CIRCUMSTANCES                                                                              \
	&range, &cover, &from_town, &moved, &angle, &overhead, &on_hill, &uphill, &flank, &blocked

struct attack {
	struct record *attacker, *target;
	json_t *options; /* the command's, with this pair's own added */
	bool is_charge, is_blocked, may_advance;
	int hits;
};

struct phase {
	struct call *call;
	struct attack *attacks;
	size_t count;
};

static struct record *find_fighter(struct call *call, const char *name)
{
	struct record *record =
		failed(&call->error) ? NULL : roster_find(&call->roster, name, &call->error);
	if (record && !is_in_play(record))
		fail(&call->error, STATUS_DATA, "%s is %s", id_of(record),
		     text_at(record->json, "state"));
	if (record && !any_troops.fits(record))
		fail(&call->error, STATUS_DATA, "%s is not %s", id_of(record), any_troops.what);
	return record;
}

static void read_pair(struct phase *phase, const char *typed)
{
	struct call *call = phase->call;
	char *copy = copy_string(typed), *rest = copy;
	struct attack attack = { .options = json_copy(call->options) };
	const char *attacker = strsep(&rest, ":"), *target = strsep(&rest, ":,@");
	if (!target)
		fail(&call->error, STATUS_USAGE, "not SHOOTER:TARGET");
	attack.attacker = find_fighter(call, attacker);
	attack.target = find_fighter(call, target);
	while (rest && !failed(&call->error)) {
		double inches;
		const char *item = strsep(&rest, ":,");
		fields_set(attack.options, FIELDS(CIRCUMSTANCES),
			   parse_decimal(item, &inches) ? word("range=%s", item).chars : item,
			   &call->error);
	}
	error_place(&call->error, "%s", typed);
	APPEND(phase->attacks, phase->count, attack);
	free(copy);
}

static void check_pair(struct phase *phase, struct attack *attack)
{
	struct call *call = phase->call;
	const char *side = side_of(phase->attacks[0].attacker);
	call->record = attack->attacker;
	attack->is_charge = troop_fact(call) == TROOP_CAVALRY;
	attack->is_blocked = flag_at(attack->options, blocked.name);
	if (!is_on_side(attack->attacker, side))
		fail(&call->error, STATUS_USAGE, "a turn is one side's, and this one is %s's",
		     side);
	if (attack->attacker == attack->target || (*side && is_on_side(attack->target, side)))
		fail(&call->error, STATUS_USAGE, "%s is on its own side", id_of(attack->target));
	if (!attack->is_charge && !value_at(attack->options, range.name))
		fail(&call->error, STATUS_USAGE, "needs a range, as in %s:%s:range=6 or --range 6",
		     id_of(attack->attacker), id_of(attack->target));
	if (attack->is_charge && flag_at(attack->attacker->json, "retired") &&
	    ohw_plays(version_facts(call), VARIANT_RETIRE_IS_MOVE))
		fail(&call->error, STATUS_DATA, "retiring was its move");
	for (const struct attack *earlier = phase->attacks; earlier < attack; earlier++)
		if (earlier->attacker == attack->attacker)
			fail(&call->error, STATUS_USAGE, "a unit attacks only once in a turn");
	error_place(&call->error, "%s", id_of(attack->attacker));
}

static void resolve(struct call *call, struct attack *attack)
{
	json_t *shared = call->options;
	call->options = attack->options;
	event_begin(call, attack->is_charge ? "combat-charge" : "combat-shoot", attack->attacker);
	set_text(call->event, "target", id_of(attack->target));
	tell(&call->play, "At %s. ", id_of(attack->target));
	(attack->is_charge ? charge_once : shoot_once)(call);
	json_t *event = event_end(call);
	call->options = shared;
	attack->hits = whole_at(event, "result");
	attack->is_charge = attack->is_charge && !text_at(event, "result");
	attack->may_advance = attack->hits && flag_at(event, "bayonet");
}

static void follow_up(struct phase *phase, const struct record *target)
{
	bool fell = !is_in_play(target), was_charged = false;
	for (const struct attack *each = phase->attacks; each < phase->attacks + phase->count;
	     each++)
		if (each->target == target && each->is_charge) {
			was_charged = true;
			if (fell)
				announce(phase->call, "combat-turn", each->attacker, "stays",
					 "The defender is gone, so the cavalry stay");
			else
				announce(phase->call, "combat-turn", each->attacker, "falls-back",
					 "The defender survives, so the cavalry retire %d inches",
					 ohw_number(&phase->call->play, "retire"));
		}
	for (const struct attack *each = phase->attacks;
	     fell && !was_charged && each < phase->attacks + phase->count; each++)
		if (each->target == target && each->may_advance) {
			announce(phase->call, "combat-turn", each->attacker, "may-advance",
				 "May go in with the bayonet, and take the place of %s",
				 id_of(target));
			return;
		}
}

/* A target tests once, for all that was done to it. */
static void test_target(struct phase *phase, const struct attack *first)
{
	struct call *call = phase->call;
	struct morale_test unit = { .american = is_american(first->target) };
	for (const struct attack *each = phase->attacks; each < phase->attacks + phase->count;
	     each++) {
		if (each->target != first->target)
			continue;
		if (each < first)
			return;
		unit.hits += each->hits;
		unit.charged |= each->is_charge;
		unit.blocked |= each->is_blocked;
	}
	if (unit.hits) {
		event_begin(call, "morale-test", first->target);
		unit.troop = troop_fact(call);
		unit.hits += fact_or(call, &field_hits, 0);
		unit.led = fact_flag(call, &field_led);
		settle_morale(call, unit);
		if (!event_end(call))
			error_place(&call->error, "%s", id_of(first->target));
	}
	follow_up(phase, first->target);
}

static void end_turn(struct call *call, const char *side)
{
	bool enemy_remains = !*side;
	EACH_MEMBER(record, &call->roster)
		if (is_on_side(record, side)) {
			/* A retreat is paid for in the side's next turn, which this was. */
			json_object_del(record->json, "retired");
		} else if (any_unit.fits(record)) {
			enemy_remains = true;
		}
	if (!enemy_remains)
		announce(call, "combat-turn", NULL, "victory",
			 "No enemy is left, and %s has the field", capitalized(side).chars);
}

static void remember_variants(struct call *call)
{
	json_t *chosen = json_object_get(call->options, option_variant.name);
	if (!chosen || !call->roster.game ||
	    json_equal(chosen, json_object_get(call->roster.game->json, "variants")))
		return;
	struct text names = { 0 };
	json_object_set(call->roster.game->json, "variants", chosen);
	put_cell(&names, chosen);
	note(call, "the game's variants are now: %s", names.chars);
	text_free(&names);
}

static void play_turn(struct call *call)
{
	struct phase phase = { .call = call };
	const char *typed;
	for (size_t i = 0; (typed = fact_item(call, &pairs, i)) && !failed(&call->error); i++)
		read_pair(&phase, typed);
	if (!phase.count)
		fail(&call->error, STATUS_USAGE, "needs SHOOTER:TARGET, such as R1:B1:range=6");
	for (size_t i = 0; i < phase.count && !failed(&call->error); i++)
		check_pair(&phase, &phase.attacks[i]);

	for (int charges = 0; charges <= 1; charges++)
		for (size_t i = 0; i < phase.count && !failed(&call->error); i++)
			if (phase.attacks[i].is_charge == charges)
				resolve(call, &phase.attacks[i]);
	for (size_t i = 0; i < phase.count && !failed(&call->error); i++)
		test_target(&phase, &phase.attacks[i]);

	if (phase.count && !failed(&call->error)) {
		end_turn(call, side_of(phase.attacks[0].attacker));
		remember_variants(call);
	}
	for (size_t i = 0; i < phase.count; i++)
		json_decref(phase.attacks[i].options);
	free(phase.attacks);
}

const struct verb turn_verb = {
	.name = "turn",
	.summary = "Resolve one side's shooting and charges, and the enemy's morale",
	.about = "Cavalry charge, and the others shoot. Units keep their hits.",
	.example = "wg-game new -g duel.jsonl "
		   "<<EOF\n{\"id\":\"R1\",\"side\":\"red\",\"troop\":\"infantry\"}\n{\"id\":\"B1\","
		   "\"side\":\"blue\",\"troop\":\"skirmisher\"}\nEOF\nwg-combat turn -g duel.jsonl "
		   "R1:B1:range=5,cover",
	.kind = VERB_PHASE,
	.arguments = FIELDS(&pairs),
	.options = FIELDS(CIRCUMSTANCES, &option_variant),
	.run = play_turn,
};
