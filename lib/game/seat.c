#include "game/seat.h"

#include "game/rule_set.h"

static bool has_seat(const struct seats *seats, const char *name)
{
	for (size_t i = 0; i < seats->count; i++)
		if (same_name(field_canonical(&field_side, seats->each[i].name),
			      field_canonical(&field_side, name)))
			return true;
	return false;
}

static bool has_human(const struct game *game, struct record *member)
{
	const char *enemy = record_text(game->roster.game, &field_enemy);
	EACH_SET(set, game)
		if ((*set)->plays_itself && (*set)->plays_itself(member))
			return false;
	return *side_of(member) && !(enemy && is_on_side(member, enemy));
}

struct seats seats_of(const struct game *game)
{
	const struct roster *roster = &game->roster;
	struct seats seats = { 0 };
	bool is_solo = record_has(roster->game, &field_enemy), has_machine = false;
	APPEND(seats.each, seats.count, (struct seat){ .name = SEAT_UMPIRE });
	for (int is_player = 0; is_player <= 1; is_player++)
		EACH_MEMBER(member, roster) {
			const char *player = is_player ? record_text(member, &field_player) : NULL,
				   *name = is_player		   ? player
					   : record_nation(member) ? id_of(record_nation(member))
								   : side_of(member);
			if (name && has_human(game, member) && !has_seat(&seats, name))
				APPEND(seats.each, seats.count,
				       (struct seat){ name, side_of(member), player,
						      .is_solo = is_solo });
			has_machine |= *side_of(member) && !has_human(game, member);
		}
	bool has_rivals = false;
	for (size_t i = 1; i < seats.count; i++)
		has_rivals |= !same_name(seats.each[i].side, seats.each[1].side);
	for (size_t i = 1; i < seats.count; i++)
		seats.each[i].has_no_rival = has_machine && !has_rivals;
	return seats;
}

void take_seat(struct game *game, const char *name)
{
	struct seats seats = seats_of(game);
	struct seat found = { 0 };
	AUTO_TEXT list = { 0 };
	for (size_t i = 0; i < seats.count; i++) {
		found = has_seat(&(struct seats){ &seats.each[i], 1 }, name) ? seats.each[i]
									     : found;
		text_add_part(&list, ", ", "%s", seats.each[i].name);
	}
	if (!found.name)
		fail(&game->error, STATUS_USAGE,
		     "\"%.60s\" has no seat at this game; there are %.500s", name, list.chars);
	free(seats.each);
	game->seat = found;
	game->roster.viewer = found.side;
	game->is_for_player = found.side;
}

bool may_command(const struct roster *roster, struct seat seat, struct record *member)
{
	if (!seat.side)
		return true;
	if (!is_on_side(member, seat.side))
		return seat.is_solo && !is_unseen(roster, member);
	EACH_WITHIN(each, member)
		if (!is_on_side(each, seat.side) ||
		    (seat.player && !same_name(or_empty(player_of(each)), seat.player)))
			return false;
	return true;
}
