/* A campaign's armies as the few pieces of the board. */
#include "ground/ground.h"
#include "record/lines.h"
#include "scenario/campaign/encounter.h"

enum { ARMS = DUTY_ARTILLERY + 1 };

enum duty duty_on_board(enum duty duty)
{
	return duty == DUTY_GARRISON ? DUTY_INFANTRY : duty;
}

static int pieces_for(const struct encounter *encounter, enum victor side)
{
	const struct battle_army *armies = encounter->engagement.battle.armies;
	long long most = armies[ATTACKER].men > armies[DEFENDER].men ? armies[ATTACKER].men
								     : armies[DEFENDER].men;
	int least = table_number(encounter, "board-least"),
	    stronger = clamp(least + (int)(most / table_number(encounter, "board-men")), least,
			     table_number(encounter, "board-most"));
	return most_of(1, (int)divide_nearest(stronger * armies[side].men, most));
}

/*
 * The pieces are shared out by the units' values, as seats are by votes: each goes to the arm that
 * has most for the pieces that it has so far.
 */
struct board_line_up line_up_for_board(const struct encounter *encounter, enum victor side)
{
	struct play quiet = play_quietly(&encounter->front->game->play);
	int branches = encounter->engagement.camps[side].count * ARMS;
	AUTO_FREE long long *values = allocate(branches, sizeof *values),
			    *had = allocate(branches, sizeof *had);
	struct board_line_up line_up = { 0 };
	for (int place = 0; place < branches / ARMS; place++)
		EACH_FIGHTER(unit, army_in(&encounter->engagement.battle.armies[side], place)) {
			enum duty duty = duty_on_board(duty_of(&quiet, unit->item));
			if (duty <= DUTY_ARTILLERY)
				values[place * ARMS + duty] +=
					1000LL * row_whole(item_row(&quiet, unit->item), "value") *
					unit->men / unit->full_strength;
		}
	for (int count = pieces_for(encounter, side); count > 0; count--) {
		int next = 0;
		for (int arm = 1; arm < branches; arm++)
			next = values[arm] * (2 * had[next] + 1) > values[next] * (2 * had[arm] + 1)
				       ? arm
				       : next;
		had[next]++;
	}
	for (int arm = 0; arm < branches; arm++)
		for (; had[arm] > 0; had[arm]--, line_up.count++) {
			line_up.pieces[line_up.count].army = arm / ARMS;
			line_up.pieces[line_up.count].duty = (enum duty)(arm % ARMS);
		}
	return line_up;
}

/* A great captain is with the first piece of his army. */
void put_board_forces(struct text *out, const struct encounter *encounter, enum victor side)
{
	static const char *const troops[ARMS] = { "infantry", "skirmisher", "cavalry",
						  "artillery" };
	const struct board_line_up line_up = line_up_for_board(encounter, side);
	const struct field_of_battle field = field_for(encounter, true);
	text_put_char(out, '\n');
	for (int i = 0; i < line_up.count; i++) {
		int army = line_up.pieces[i].army,
		    edge = edge_of_arrival(encounter, &field, side, army);
		bool is_led = army_in(&encounter->engagement.battle.armies[side], army)
				      ->traits.factors.great_captain &&
			      (!i || line_up.pieces[i - 1].army != army);
		text_add(out, "unit %s", table_id(side, i, -1).chars);
		put_typed_pair(out, "side", side_of(nation_leading(encounter, side)));
		text_add(out, " troop=%s%s\n", troops[line_up.pieces[i].duty],
			 is_led ? " led=yes" : "");
		if (edge != NO_EDGE && army != line_up.pieces[0].army)
			text_add(out, "arrive %s turn=%d by=%s\n", table_id(side, i, -1).chars,
				 table_number(encounter, "board-friends-turn"), edges.list[edge]);
	}
}
