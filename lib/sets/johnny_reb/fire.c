/* Firing, and the smoke that comes of it. */
#include "sets/johnny_reb/set.h"

void johnny_reb_artillery(const struct unit *unit, struct artillery_fire fire)
{
	struct game *game = unit->game;
	if (unit_cannot_fire(unit, fire.range))
		return;
	fire.opening_volley = fact_flag(unit, &field_opening_volley);
	fire.clearing = record_whole(unit->record, &field_clearing) > 0;
	struct fire_effect effect = jr_artillery_fire(&game->play, fire);
	if (!effect.can_fire) {
		answer_word(game, "cannot-fire");
		return;
	}
	set_number(game->event, "multiplier", effect.multiplier);
	set_number(game->event, "casualty_multiplier", effect.casualty_multiplier);
	if (effect.casualties != NOT_GIVEN)
		set_whole(game->event, "casualties", effect.casualties);
	set_flag(game->event, "canister", effect.canister);
	set_flag(game->event, "smoothbore_saves", effect.smoothbore_saves);
	set_flag(game->event, "hit_forces_check", true);
	unit_fires(unit);
	answer_number(game, effect.modifier);
}

void johnny_reb_volley(const struct unit *unit, double range, bool close_range)
{
	if (unit_cannot_fire(unit, range))
		return;
	struct fire_effect effect = jr_small_arms_fire(
		&unit->game->play, fact_flag(unit, &field_opening_volley), close_range);
	set_number(unit->game->event, "multiplier", effect.multiplier);
	unit_fires(unit);
	answer_number(unit->game, effect.modifier);
}

void johnny_reb_clear(const struct unit *unit, double arc)
{
	int turns = jr_clearing_turns(&unit->game->play, arc);
	record_set_number(writable(unit), &field_clearing, turns);
	answer_number(unit->game, turns);
}

void johnny_reb_misfire(const struct unit *unit)
{
	enum misfire misfire = jr_misfire(&unit->game->play);
	if (misfire == MISFIRE_OUT_OF_AMMO)
		record_set_flag(writable(unit), &field_out_of_ammo, true);
	answer_choice(unit->game, &misfires, misfire);
}

static void keep_smoke(const struct unit *unit, struct smoke smoke)
{
	record_clear(writable(unit), &field_smoke);
	record_clear(writable(unit), &field_sight);
	if (smoke.density == SMOKE_NONE)
		return;
	record_set_choice(writable(unit), &field_smoke, smoke.density);
	record_set_number(writable(unit), &field_sight, smoke.sight);
	set_number(unit->game->event, "sight", smoke.sight);
}

static int count_turn_of_fire(const struct unit *unit)
{
	int fired = least_of(fact_or(unit, &field_turns_fired, 0) +
				     !fact_stated(unit, &field_turns_fired),
			     field_turns_fired.most);
	record_set_number(writable(unit), &field_turns_fired, fired);
	record_set_flag(writable(unit), &field_has_fired, true);
	set_whole(unit->game->event, "fired", fired);
	if (game_turn(unit->game))
		record_set_number(writable(unit), &field_fired_turn, game_turn(unit->game));
	return fired;
}

void johnny_reb_smoke(const struct unit *unit, int check)
{
	struct play *play = &unit->game->play;
	struct smoke smoke;
	int turn = game_turn(unit->game);
	if (check) {
		smoke = jr_smoke_check(play, check);
	} else if (turn && record_whole(unit->record, &field_fired_turn) == turn &&
		   !fact_stated(unit, &field_turns_fired)) {
		smoke = (struct smoke){ most_of(record_choice(unit->record, &field_smoke),
						SMOKE_NONE),
					record_number(unit->record, &field_sight) };
		tell(play, "This turn's fire is already counted, until wg-game next");
		conclude(play, "%s", smoke.density ? "the smoke stays" : "no smoke");
	} else {
		enum arm arm = fact_choice(unit, &field_arm);
		smoke = jr_smoke_after_firing(play, arm, count_turn_of_fire(unit));
	}
	keep_smoke(unit, smoke);
	answer_choice(unit->game, &densities, smoke.density);
}

void johnny_reb_sight(const struct unit *unit)
{
	struct smoke smoke = jr_smoke_sight(&unit->game->play);
	keep_smoke(unit, smoke);
	set_text(unit->game->event, "density", densities.list[smoke.density]);
	answer_number(unit->game, smoke.sight);
}
