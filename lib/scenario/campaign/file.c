/* The battle file for a campaign's battle. */
#include "ground/ground.h"
#include "record/lines.h"
#include "scenario/campaign/encounter.h"
#include "sets/campaign/nation.h"
#include "sets/sets.h"

static struct word name_of_field(const struct atlas *atlas, int hex)
{
	EACH_HEX_NEAR(near, atlas, hex)
		if (label_at(atlas, near))
			return word("%s%s", near == hex ? "" : "Near ", label_at(atlas, near));
	return word("Hex %04d", hex);
}

static void put_title(struct text *out, const struct encounter *encounter,
		      const struct field_of_battle *field, const char *rules)
{
	const struct record *attacker = nation_leading(encounter, ATTACKER);
	int hex = encounter->engagement.hex;
	bool is_turned = field->edges[ATTACKER] % 2;
	struct word month = month_in_words(month_now(attacker));
	text_put(out, "battle");
	put_typed_word(out, word("%.60s, %s",
				 hex == NOWHERE ? "A battle"
						: name_of_field(encounter->front->atlas, hex).chars,
				 month.chars)
				    .chars);
	text_add(out, " rules=%s table=%dx%d turns=%d year=%d", rules,
		 is_turned ? field->deep : field->across, is_turned ? field->across : field->deep,
		 table_number(encounter, field->is_board ? "board-turns" : "turns"),
		 least_of(year_now(attacker), 9999));
	put_typed_pair(out, "first", side_of(attacker));
	put_typed_pair(out, "otherwise", side_of(nation_leading(encounter, DEFENDER)));
	text_add(out, " aims=open campaign=%s\n\n", encounter_mark(encounter).chars);
}

static void put_arrivals(struct text *out, const struct encounter *encounter,
			 const struct field_of_battle *field, enum victor side)
{
	for (int army = 1; army < encounter->engagement.camps[side].count; army++) {
		int edge = edge_of_arrival(encounter, field, side, army);
		if (edge != NO_EDGE)
			text_add(out, "arrive %s turn=%d by=%s\n", table_id(side, army, -1).chars,
				 table_number(encounter, "friends-turn"), edges.list[edge]);
	}
}

static void put_encounter(struct text *out, const struct encounter *encounter, const char *rules)
{
	bool is_board = equal(rules, "one-hour");
	const struct field_of_battle field = field_for(encounter, is_board);
	text_put(out, "# Change anything here but campaign= and the units' ids, by which the "
		      "result goes back.\n");
	put_title(out, encounter, &field, rules);
	put_field(out, encounter, &field);
	for (enum victor side = ATTACKER; side <= DEFENDER; side++) {
		text_put(out, "\nside");
		put_typed_word(out, side_of(nation_leading(encounter, side)));
		text_add(out, " edge=%s setup=%d\n", edges.list[field.edges[side]],
			 setup_depth(encounter, &field, side));
		if (is_board) {
			put_board_forces(out, encounter, side);
		} else {
			put_table_forces(out, encounter, side, equal(rules, "johnny-reb"));
			put_arrivals(out, encounter, &field, side);
		}
	}
}

void write_table_battle(struct text *out, struct game *game, struct opponents opponents, int rules)
{
	AUTO_FRONT front = front_of(game);
	struct encounter encounter = encounter_of(&front, opponents);
	if (!failed(&game->error))
		put_encounter(out, &encounter, table_top_sets.list[rules]);
	engagement_free(&encounter.engagement);
}
