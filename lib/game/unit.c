#include "game/unit.h"

#include "dice/typed.h"

bool fact_stated(const struct unit *unit, const struct field *field)
{
	return arg_given(unit->args, field);
}

bool fact_known(const struct unit *unit, const struct field *field)
{
	return fact_stated(unit, field) || record_has(unit->record, field);
}

static void ask_for(const struct unit *unit, const struct field *field)
{
	struct word how = field->source ? word("; run %s first", field->source) : NO_WORD;
	if (arg_for(unit->args, field))
		how = word("%s%s give %s", how.chars, field->source ? ", or" : ";",
			   arg_title(unit->args, field).chars);
	fail(&unit->game->error, STATUS_DATA, "%s: missing%s", field_key(field), how.chars);
}

double fact_number(const struct unit *unit, const struct field *field)
{
	json_t *stored = record_value(unit->record, field);
	if (failed(&unit->game->error))
		return field->least;
	if (fact_stated(unit, field) ? !stored || !unit->args->are_defaults
				     : !unit->record && unit->args)
		return arg_number(unit->args, field);
	if (!stored && !field_is_optional(field))
		ask_for(unit, field);
	/* A rule may need a narrower value than the record can hold, such as a Civil War year. */
	return check_fields(unit->record, FIELDS(field), &unit->game->error)
		       ? field_number(field, stored)
		       : field->least;
}

int fact_whole(const struct unit *unit, const struct field *field)
{
	return (int)fact_number(unit, field);
}

bool fact_flag(const struct unit *unit, const struct field *field)
{
	return fact_whole(unit, field);
}

int fact_choice(const struct unit *unit, const struct field *field)
{
	return fact_whole(unit, field);
}

int fact_or(const struct unit *unit, const struct field *field, int absent)
{
	return fact_known(unit, field) ? fact_whole(unit, field) : absent;
}

struct record *writable(const struct unit *unit)
{
	return unit->game->dice.exact || failed(&unit->game->error) ? NULL : unit->record;
}

void blame_record(struct game *game, struct record *record)
{
	/* A seat has no use for the name of the game's file. */
	if (game->error.status == STATUS_DATA && game->seat.name)
		error_place(&game->error, "%s", id_of(record));
	else if (game->error.status == STATUS_DATA)
		record_reject(record, game_reporter(game), &game->error);
	else if (failed(&game->error) && typed_failed(game->dice.typed))
		record->faulty = !error_place(&game->error, "%s", id_of(record));
}

void work_on(const struct unit *unit, unit_function *work)
{
	if (failed(&unit->game->error) || !is_member(unit->record))
		return;
	work(unit);
	blame_record(unit->game, unit->record);
}
