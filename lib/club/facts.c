/* What the words of a rules file come to for the units of a bout. */
#include <math.h>

#include "club/bout.h"
#include "club/reader.h"
#include "rules/fire_fury/strength.h"
#include "sets/stands.h"

struct word told_key(const char *name)
{
	AUTO_TEXT folded = { 0 };
	name_fold(&folded, name);
	return word("%s", text_string(&folded));
}

static json_t *range_for(const struct bout *bout, const struct record *unit)
{
	const json_t *ranges = json_object_get(bout->own.told, WORD_RANGE);
	size_t place = 0;
	if (json_array_size(ranges) < 2)
		return json_array_get(ranges, 0);
	while (place < bout->named->count && bout->named->members[place] != unit &&
	       !(!is_unit(bout->named->members[place]) &&
		 is_under(unit, bout->named->members[place])))
		place++;
	place = place < bout->named->count ? place : 0;
	return json_array_get(
		ranges, place < json_array_size(ranges) ? place : json_array_size(ranges) - 1);
}

static json_t *told_of(struct standpoint at, struct noun noun)
{
	if (same_name(noun.name, WORD_RANGE))
		return range_for(at.bout, at.unit ? at.unit : leader_of(&at.bout->own));
	return json_object_get(party_at(at, noun.is_targets)->told, told_key(noun.name).chars);
}

bool is_told(struct standpoint at, struct noun noun)
{
	return told_of(at, noun);
}

double range_of(const struct bout *bout, const struct record *unit)
{
	const json_t *range = range_for(bout, unit);
	return range ? json_number_value(range) : -1;
}

static double total_of(const struct game *game, const struct party *party,
		       const struct field *count)
{
	double total = 0;
	for (size_t i = 0; i < party->units.count; i++)
		total += strength_in(party->units.members[i], count, game_scale(game)).left;
	return total;
}

/* Guns are not to be set against men, so unlike parties are compared in stands. */
static json_t *odds_between(const struct game *game, const struct party *one,
			    const struct party *other)
{
	bool has_figures = count_of(leader_of(one)) == &field_figures && other->units.count &&
			   count_of(leader_of(other)) == &field_figures;
	const struct field *count = has_figures ? &field_figures : &field_stands;
	double against = total_of(game, other, count);
	return against > 0 ? json_real(total_of(game, one, count) / against) : NULL;
}

static bool is_in_condition(const struct game *game, const struct record *unit, const char *name)
{
	int wear = wear_now(game, unit);
	/* One that is spent is worn too. */
	return same_name(wears.list[wear], name) ||
	       (wear == WEAR_SPENT && same_name(name, wears.list[WEAR_WORN])) ||
	       same_name(or_empty(state_of(unit)), name);
}

static json_t *declared_value(const struct game *game, const struct record *unit,
			      const struct field *field)
{
	if (field == &field_stands)
		return json_integer(stands_of(unit, game_scale(game)));
	if (field == &field_arm && !record_has(unit, field))
		return json_string(arms.list[is_battery(unit) ? ARM_ARTILLERY : ARM_INFANTRY]);
	/* A regiment has no commander of its own. */
	json_t *value = record_value(field == &field_state	     ? state_holder(unit)
				     : field->topic == TOPIC_COMMAND ? nearest_with(unit, field)
								     : unit,
				     field);
	return value		 ? json_incref(value)
	       : field->fallback ? field_parse(field, field->fallback, &(struct error){ 0 })
				 : NULL;
}

json_t *fact_at(struct standpoint at, struct noun noun)
{
	const struct game *game = at.bout->game;
	const struct party *party = party_at(at, noun.is_targets);
	const struct record *unit = at.unit && !noun.is_targets ? at.unit : leader_of(party);
	const struct field *field = noun.field;
	if (told_of(at, noun) || !unit)
		return json_incref(told_of(at, noun));
	if (field == &derived_attacker || field == &derived_defender)
		return json_boolean((party == &at.bout->own) == (field == &derived_attacker));
	if (field == &derived_odds)
		return odds_between(game, party, party_at(at, !noun.is_targets));
	if (field == &derived_lost || field == &derived_natural)
		return json_integer(field == &derived_lost ? losses_of(game, unit)
							   : at.bout->natural);
	if (field == &derived_condition)
		return json_boolean(is_in_condition(game, unit, noun.name));
	if (field && field->topic == TOPIC_STRENGTH && (!at.unit || noun.is_targets))
		return json_real(total_of(game, party, field));
	if (field)
		return declared_value(game, unit, field);
	if (clause_naming(at.bout->rules, NULL, CLAUSE_MARKER, noun.name))
		return json_boolean(has_club_marker(unit, noun.name));
	return json_incref(value_named(unit->json, noun.name));
}

/* A spreadsheet's own columns may have come in as text. */
static bool as_number(const json_t *value, double *number)
{
	*number = json_is_true(value) ? 1 : json_number_value(value);
	return json_is_number(value) || json_is_boolean(value) ||
	       (json_is_string(value) && parse_amount(json_string_value(value), number));
}

double number_at(struct standpoint at, struct noun noun)
{
	json_auto_t *value = fact_at(at, noun);
	double number;
	return as_number(value, &number) ? within(number, -MEN_LIMIT, MEN_LIMIT) : 0;
}

static bool is_set(const json_t *value)
{
	double number;
	json_auto_t *flag = json_is_string(value)
				    ? field_parse(&(struct field){ FLAG }, json_string_value(value),
						  &(struct error){ 0 })
				    : NULL;
	return flag			   ? json_is_true(flag)
	       : as_number(value, &number) ? number != 0
					   : json_string_length(value) > 0;
}

/* Below 0, 0 or above it; or NAN, which fails every comparison. Names go by their order. */
static double lead_over(const struct field *field, const json_t *value, const json_t *mark)
{
	const double rounding = 1e-9;
	const char *name = json_string_value(value), *wanted = json_string_value(mark);
	double number;
	if (json_is_boolean(mark))
		return is_set(value) == json_is_true(mark) ? 0 : NAN;
	if (name && wanted && field && field->kind == FIELD_NAME)
		return names_find(field->names, name) - names_find(field->names, wanted);
	if (wanted)
		return name && same_name(name, wanted) ? 0 : NAN;
	if (!as_number(value, &number))
		return NAN;
	number -= json_number_value(mark);
	return fabs(number) < rounding ? 0 : number;
}

static bool holds(struct standpoint at, const struct proviso *condition)
{
	json_auto_t *value = fact_at(at, condition->noun);
	bool is_so = condition->comparison == IS_SET && is_set(value);
	json_t *mark;
	size_t i;
	json_array_foreach(condition->values, i, mark) {
		double lead = lead_over(condition->noun.field, value, mark);
		const bool by_comparison[] = {
			[IS_EQUAL] = lead == 0,
			[IS_LESS] = lead<0, [IS_AT_MOST] = lead <= 0, [IS_MORE] = lead> 0,
			[IS_AT_LEAST] = lead >= 0
		};
		is_so |= by_comparison[condition->comparison];
	}
	return is_so != condition->is_negated;
}

bool applies(struct standpoint at, const struct clause *clause)
{
	EACH_CONDITION(condition, clause)
		if (!holds(at, condition))
			return false;
	return true;
}

/* Against the dice, it is the enemy who has secrets. Between players, it is the target. */
static bool is_secret(struct standpoint at, struct noun noun)
{
	const struct roster *roster = &at.bout->game->roster;
	const struct party *party = party_at(at, noun.is_targets);
	const struct record *unit = leader_of(party);
	const struct field *field = noun.field;
	if (!noun.name || !unit || told_of(at, noun) ||
	    (record_has(roster->game, &field_enemy) ? !is_enemy(roster, unit)
						    : party == &at.bout->own))
		return false;
	if (!field)
		return !clause_naming(at.bout->rules, NULL, CLAUSE_MARKER, noun.name) &&
		       is_own_field(roster, noun.name);
	/* Markers lie on the table, and figures can be counted there. */
	return field->audience != SEEN_BY_ALL && !field->marker.label &&
	       field->topic != TOPIC_STRENGTH && !is_shown_by_fire(unit, field);
}

bool reads_secret(struct standpoint at, const struct clause *clause)
{
	bool reads = is_secret(at, clause->noun);
	EACH_CONDITION(condition, clause) {
		/* If what all can see rules the line out, there is nothing to hide. */
		if (!is_secret(at, condition->noun) && !holds(at, condition))
			return false;
		reads |= is_secret(at, condition->noun);
	}
	return reads;
}
