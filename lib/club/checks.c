/* The checks of the articles that fall due around a roll on a club's chart. */
#include "club/bout.h"
#include "game/carried.h"
#include "sets/links.h"
#include "sets/stands.h"

void check_smoke(struct game *game, struct record *unit)
{
	struct typed *typed = game->dice.typed;
	if (failed(&game->error) || !roster_plays(&game->roster, &johnny_reb))
		return;
	count_fire_for_smoke(UNIT(game, unit));
	if (!is_smoke_check_due(UNIT(game, unit)))
		return;
	game->dice.typed = NULL;
	event_begin(game, RULE_SMOKE, unit);
	johnny_reb_smoke(UNIT(game, unit), 0);
	event_end(game);
	game->dice.typed = typed;
}

static bool empties_boxes(const struct effect *effect)
{
	return !effect->is_targets && same_name(effect->key, field_out_of_ammo.key);
}

void check_misfire(const struct bout *bout, struct throw throw, struct effects *effects)
{
	enum { MISFIRE = 2 };
	struct game *game = bout->game;
	bool is_misfire = throw.natural == MISFIRE;
	size_t kept = 0;
	for (size_t i = 0; i < effects->count; i++)
		is_misfire |= throw.total <= MISFIRE && empties_boxes(&effects->each[i]);
	if (!is_misfire || !throw.is_of_2d6 || !is_fire(bout) ||
	    !roster_plays(&game->roster, &johnny_reb))
		return;
	look_up(UNIT(game, leader_of(&bout->own)), RULE_MISFIRE, &action_ask, johnny_reb_misfire);
	bool hits_friends = names_find(&misfires, json_string_value(game->answer.result)) ==
			    MISFIRE_FRIENDLY_FIRE;
	for (size_t i = 0; i < effects->count; i++)
		if (!empties_boxes(&effects->each[i]) &&
		    !(hits_friends && effects->each[i].is_targets))
			effects->each[kept++] = effects->each[i];
	effects->count = kept;
}

int losses_of(const struct game *game, const struct record *unit)
{
	if (!unit || !count_of(unit))
		return 0;
	struct strength strength = strength_in(unit, count_of(unit), game_scale(game));
	return strength.start - strength.left;
}

/* The chart that follows is told the cause, and whatever it asks for that the first one was told.
 */
static void roll_next(const struct bout *bout, const struct record *chart, struct record *unit,
		      struct situation cause)
{
	json_auto_t *told = json_object();
	EACH_CLAUSE(asked, bout->rules, chart_name(chart), CLAUSE_ASK) {
		struct word key = told_key(asked->text);
		json_object_set(told, key.chars, json_object_get(bout->own.told, key.chars));
		json_object_set(told, key.chars, json_object_get(bout->target.told, key.chars));
	}
	set_flag(told, told_key("first_loss").chars, cause.first_kill);
	set_flag(told, told_key("artillery_hit").chars, cause.artillery_hit);
	set_flag(told, told_key("officer_fell").chars, cause.witnessed != SAW_NOTHING);
	set_flag(told, told_key("officer_killed").chars, cause.witnessed == SAW_DEATH);
	follow_with(&(struct bout){ bout->game,
				    bout->rules,
				    chart,
				    chart_name(chart),
				    { { &unit, 1 }, told },
				    .named = bout->named,
				    .cause = cause.witnessed != SAW_NOTHING ? "its officer's fall"
					     : cause.first_kill		    ? "its first loss"
					     : cause.artillery_hit	    ? "the guns' hit"
									    : NULL });
}

static void check_morale(const struct bout *bout, struct record *unit, struct situation cause)
{
	struct game *game = bout->game;
	const struct record *chart = chart_in(&game->roster, THEN_MORALE);
	if (chart) {
		roll_next(bout, chart, unit, cause);
	} else if (roster_plays(&game->roster, &richmond) && record_has(unit, &field_quality)) {
		event_begin(game, RULE_MORALE_CHECK, unit);
		richmond_check(UNIT(game, unit), 0, INTENT_UNDECLARED);
		event_end(game);
	} else if (roster_plays(&game->roster, &johnny_reb)) {
		event_begin(game, RULE_MORALE_MODIFIERS, unit);
		johnny_reb_modifiers(UNIT(game, unit), cause);
		event_end(game);
	} else {
		announce(game, RULE_CHART, unit, "check-due", "A morale check is due");
	}
}

/* A regiment's officer is its brigadier. Returns what the unit has seen. */
static enum witnessed check_officer(const struct bout *bout, struct record *unit)
{
	struct game *game = bout->game;
	double range = is_fire(bout) ? range_of(bout, leader_of(&bout->own)) : 0;
	while (unit->parent && !record_has(unit, &field_commander) && !ranks_as_brigade(unit))
		unit = unit->parent;
	if (!any_officer.fits(unit))
		return SAW_NOTHING;
	if (range < 0) {
		announce(game, RULE_CHART, unit, "check-due",
			 "Its officer may be hit; roll for him at the range");
		return SAW_NOTHING;
	}
	event_begin(game, RULE_OFFICER, unit);
	enum witnessed seen = johnny_reb_officer(UNIT(game, unit), range);
	event_end(game);
	return seen;
}

static void check_unit(const struct bout *bout, const struct effects *effects, bool on_target,
		       struct record *unit, struct situation cause)
{
	struct game *game = bout->game;
	bool is_called_for = false;
	for (size_t i = 0; i < effects->count && !failed(&game->error); i++) {
		const struct effect effect = effects->each[i];
		if (effect.is_targets != on_target || !same_name(effect.key, EFFECT_THEN))
			continue;
		if (same_name(effect.value, THEN_MORALE))
			is_called_for = true;
		else if (chart_in(&game->roster, effect.value))
			roll_next(bout, chart_in(&game->roster, effect.value), unit, cause);
		else if (unit == leader_of(on_target ? &bout->target : &bout->own))
			cause.witnessed = check_officer(bout, unit);
	}
	is_called_for |= cause.first_kill || cause.artillery_hit ||
			 (cause.witnessed != SAW_NOTHING && record_has(unit, &field_training));
	if (is_called_for && !failed(&game->error) && !is_barred(game, unit, &action_answer))
		check_morale(bout, unit, cause);
}

void make_checks(const struct bout *bout, const struct effects *effects, bool on_target,
		 int lost_before)
{
	const struct army *units = on_target ? &bout->target.units : &bout->own.units;
	bool has_guns = false;
	for (size_t i = 0; i < bout->own.units.count; i++)
		has_guns |= is_battery(bout->own.units.members[i]);
	for (size_t i = 0; i < units->count; i++) {
		struct record *unit = units->members[i];
		bool is_hit = !i && losses_of(bout->game, unit) > lost_before &&
			      record_has(unit, &field_training) &&
			      roster_plays(&bout->game->roster, &johnny_reb);
		check_unit(bout, effects, on_target, unit,
			   (struct situation){ .chargers = NOT_GIVEN,
					       .witnessed = SAW_NOTHING,
					       .first_kill =
						       is_hit && !lost_before &&
						       !record_flag(unit, &field_first_kill_exempt),
					       .artillery_hit = is_hit && on_target &&
								is_fire(bout) && has_guns });
	}
}
