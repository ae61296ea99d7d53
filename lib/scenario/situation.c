#include "scenario/situation.h"

#include "record/clock.h"
#include "scenario/battle_file.h"
#include "scenario/forces.h"
#include "scenario/survey.h"
#include "sets/stands.h"

const struct names roles = { .list = LIST("attacker", "defender") };

double mission_share(const struct roster *roster, const char *side)
{
	json_t *ratio = json_object_get(record_value(roster->game, &field_mission), "ratio");
	double share = json_number_value(value_named(ratio, side));
	return share > 0 ? share : 1;
}

const struct row *roll_on(struct play *play, const char *name, const char *label)
{
	return play_rolled_row(play, play_table(play, "scenario/%s", name), label);
}

const struct row *choose_on(struct play *play, const char *name, const char *result)
{
	const struct table *table = play_table(play, "scenario/%s", name);
	AUTO_FREE const char **list = allocate(table->count + 1, sizeof *list);
	for (size_t i = 0; i < table->count; i++)
		list[i] = row_text(&table->rows[i], "result");
	int place = names_parse(&(struct names){ .list = list }, result, STATUS_USAGE, play->error);
	return &table->rows[most_of(place, 0)];
}

/* The row that an option names, or a rolled one if it was not given. */
static const struct row *choose_or_roll(struct play *play, const char *name, const char *option,
					const char *result)
{
	if (!result || failed(play->error))
		return roll_on(play, name, word("the %s", option).chars);
	const struct row *row = choose_on(play, name, result);
	error_place(play->error, "--%s", option);
	return row;
}

void keep_condition(json_t *layout, const char *name, const struct row *row)
{
	set_text(layout, name, row_text(row, "result"));
	set_text(layout, word("%s_says", name).chars, row_text(row, "says"));
}

int usual_turn_minutes(struct play *play)
{
	return row_whole(play_table(play, "scenario/clock")->rows, "minutes");
}

int role_cell(const struct row *mission, enum role role, const char *column)
{
	return row_whole(mission, word("%s_%s", roles.list[role], column).chars);
}

/* Returns the attacker's place among the sides, and gives each its share of the points. */
static int choose_attacker(struct game *game, const struct armies *present,
			   const struct row *mission, struct situation_request request,
			   double *shares)
{
	for (int i = 0; i < ROLES; i++)
		shares[i] = request.keeps_forces
				    ? (double)points_of_army(&game->play, &present->each[i],
							     game_scale(game))
				    : 1;
	if (request.ratio)
		ratio_read(request.ratio, shares, ROLES, &game->error);
	if (request.attacker && !roster_check_side(&game->roster, request.attacker, &game->error))
		error_place(&game->error, "--attacker");
	int attacker = request.attacker ? is_on_side(present->each[1].members[0], request.attacker)
		       : shares[0] != shares[1] ? shares[1] > shares[0]
						: dice_total(&game->dice, 1, 6, "who attacks") > 3;
	/* The dice have no umpire to spring an ambush, so they walk into it. */
	if (!request.attacker && shares[0] == shares[1] &&
	    role_cell(mission, ROLE_DEFENDER, "hides") > 1 && player_side(&game->roster))
		attacker = is_enemy(&game->roster, present->each[1].members[0]);
	for (int role = 0; role < ROLES && !request.ratio && !request.keeps_forces; role++)
		shares[attacker ^ role] = most_of(1, role_cell(mission, role, "share"));
	return attacker;
}

static json_t *new_briefing(const struct row *mission, enum role role, const json_t *layout,
			    bool defends_north)
{
	const char *aim = row_text(mission, word("%s_aim", roles.list[role]).chars);
	const json_t *prize = json_array_get(json_object_get(layout, "objectives"), 0);
	bool is_road = row_name(mission, "feature", &key_features) == KEY_ROAD;
	AUTO_TEXT filled = { 0 };
	while (*aim)
		if (skip(&aim, "{objective}"))
			text_add(&filled, "%s%s (%s)", is_road ? "the " : "",
				 text_at(prize, "name"), text_at(prize, "square"));
		else
			text_put_char(&filled, *aim++);
	bool is_north = defends_north == (role == ROLE_DEFENDER);
	return json_pack("{ss,so,ss,si}", "role", roles.list[role], "aim",
			 json_text(text_string(&filled)), "edge", is_north ? "north" : "south",
			 "depth",
			 (int)divide_nearest((long long)role_cell(mission, role, "depth") *
						     whole_at(layout, "depth"),
					     USUAL_DEPTH));
}

static void set_unless_given(struct record *head, const struct field *field, json_t *value)
{
	record_set(record_has(head, field) ? NULL : head, field, value);
}

/* Returns whether the defender has the north. */
static bool roll_ground(struct game *game, const struct row *mission, json_t *layout,
			struct point table)
{
	const struct row *country = roll_on(&game->play, "ground", "the ground");
	struct land_survey land = survey_land(&game->play, country,
					      row_name(mission, "feature", &key_features), table);
	struct stream shapes;
	stream_key(&shapes, seed_in_use(game, NULL), "scenario-country", "");
	stream_seek(&shapes, 1);
	set_number(layout, "width", table.x);
	set_number(layout, "depth", table.y);
	keep_condition(layout, "ground", country);
	lay_country(layout, &land, &shapes);
	set_unless_given(failed(&game->error) ? NULL : game->roster.game, &field_title,
			 json_text(land.sites->name.chars));
	free(land.sites);
	return land.defends_north;
}

static void roll_day(struct game *game, const struct row *mission, json_t *layout,
		     const char *weather)
{
	struct record *head = game->roster.game;
	keep_condition(layout, "weather",
		       choose_or_roll(&game->play, "weather", "weather", weather));
	const struct row *clock = roll_on(&game->play, "clock", "the hour");
	if (failed(&game->error))
		return;
	set_unless_given(head, &field_turn_minutes, json_integer(row_whole(clock, "minutes")));
	set_unless_given(head, &field_last_turn,
			 json_integer(most_of(1, row_whole(mission, "turns"))));
	int length = (record_whole(head, &field_last_turn) - 1) *
		     record_whole(head, &field_turn_minutes);
	set_unless_given(head, &field_start_time,
			 json_text(clock_time(most_of(60 * row_whole(clock, "result"),
						      60 * row_whole(clock, "ends") - length))
					   .chars));
}

static void roll_for(struct game *game, const struct armies *present,
		     struct situation_request request)
{
	struct record *head = game->roster.game;
	const struct row *mission =
		choose_or_roll(&game->play, "missions", "mission", request.mission);
	struct point table = { USUAL_WIDTH, USUAL_DEPTH };
	if (request.table && !failed(&game->error) &&
	    !table_size_read(request.table, &table, LARGEST_TABLE, &game->error)) {
		game->error.status = STATUS_USAGE;
		error_place(&game->error, "--table");
	}
	double shares[ROLES];
	int attacker = choose_attacker(game, present, mission, request, shares);
	json_auto_t *battlefield = json_object(), *kept = json_object(), *briefings = json_object();
	bool defends_north = roll_ground(game, mission, battlefield, table);
	roll_day(game, mission, battlefield, request.weather);
	if (failed(&game->error))
		return;
	set_text(kept, "name", row_text(mission, "result"));
	set_text(kept, "title", row_text(mission, "title"));
	if (request.players)
		set_whole(kept, "players", request.players);
	for (int i = 0; i < ROLES; i++) {
		const char *side = army_side(&present->each[i]);
		enum role role = i == attacker ? ROLE_ATTACKER : ROLE_DEFENDER;
		set_text(kept, roles.list[role], side);
		set_number(object_at(kept, "ratio"), side, shares[i]);
		json_object_set_new(briefings, side,
				    new_briefing(mission, role, battlefield, defends_north));
	}
	record_set(head, &field_mission, json_incref(kept));
	record_set(head, &field_battlefield, json_incref(battlefield));
	record_set(head, &field_briefings, json_incref(briefings));
	aim_by_mission(game);
	tell(&game->play, "%s: %s, with %s attacking. %s %d turns", record_text(head, &field_title),
	     row_text(mission, "title"), capitalized(text_at(kept, "attacker")).chars,
	     text_at(battlefield, "weather_says"), record_whole(head, &field_last_turn));
	answer_word(game, row_text(mission, "result"));
}

void roll_situation(struct game *game, struct situation_request request)
{
	AUTO_ARMIES present = sides_of(&game->roster);
	if (record_has(game->roster.game, &field_mission) || layout_of(game->roster.game)) {
		note_to(game_reporter(game), "the game has its situation, and keeps it");
		return;
	}
	for (size_t i = 0; i < present.count; i++)
		if (!*army_side(&present.each[i]))
			fail(&game->error, STATUS_DATA, "%s has no side",
			     name_of(present.each[i].members[0]));
	if (present.count != ROLES)
		fail(&game->error, STATUS_DATA, "a scenario has two sides, and the roster has %zu",
		     present.count);
	if (failed(&game->error))
		return;
	game_take_seed(game);
	event_begin(game, RULE_SITUATION, NULL);
	roll_for(game, &present, request);
	event_end(game);
}
