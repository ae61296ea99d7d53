/* A scenario in JSON lines, checked and made into a game record and its units. */
#include "sets/one_hour/board/match.h"

static const struct field width = { .key = "width", WHOLE(8, BOARD_LIMIT) },
			  depth = { .key = "depth", WHOLE(8, BOARD_LIMIT) },
			  turns = { .key = "turns", WHOLE(1, 200) },
			  first = { .key = "first", TEXT("SIDE") },
			  briefing = { .key = "briefing", TEXT("TEXT") },
			  kind = { .key = "kind", ONE_OF(terrains) },
			  x = { .key = "x", WHOLE(0, BOARD_LIMIT) },
			  y = { .key = "y", WHOLE(0, BOARD_LIMIT) },
			  across = { .key = "width", WHOLE(0, BOARD_LIMIT) },
			  deep = { .key = "depth", WHOLE(0, BOARD_LIMIT) },
			  title = { .key = "title", TEXT("TEXT") },
			  note = { .key = "note", TEXT("TEXT") };

struct checker {
	struct game *game;
	const char *name;
	struct record *head; /* the board's line */
	json_t *layout;
	struct match match; /* as far as it has been read */
	int faults;
};

/* Reports any error as a line's. True if there was none. */
static bool is_sound(struct checker *checker, const struct record *line)
{
	struct error *error = &checker->game->error;
	if (!failed(error))
		return true;
	if (line)
		error_place(error, "%s:%ld", checker->name, line->line_number);
	else
		error_place(error, "%s", checker->name);
	game_report(checker->game);
	checker->faults++;
	return false;
}

/* Whatever its author meant by it, the game would be played without it. */
static void refuse_key(const char *key, const char *const *known, struct error *error)
{
	const char *meant = names_nearest(known, key);
	if (meant && strlen(meant) > 2)
		fail(error, STATUS_DATA, "\"%s\" means nothing here; did you mean \"%s\"?", key,
		     meant);
	else
		fail(error, STATUS_DATA, "\"%s\" means nothing here; put a remark under \"note\"",
		     key);
}

static bool has_all(struct checker *checker, const struct record *line,
		    const struct field *const *needed, const struct field *const *optional)
{
	struct error *error = &checker->game->error;
	const char *known[FIELD_ROOM] = { 0 }, *key;
	json_t *value;
	size_t count = 0;
	EACH_FIELD(field, &field_type, &note)
		known[count++] = (*field)->key;
	for (const struct field *const *field = needed; *field; field++)
		known[count++] = (*field)->key;
	for (const struct field *const *field = optional; *field; field++)
		known[count++] = (*field)->key;
	json_object_foreach(line->json, key, value)
		if (!is_among(key, known))
			refuse_key(key, known, error);
	check_fields(line, needed, error);
	check_fields(line, optional, error);
	for (; *needed; needed++)
		if (!record_has(line, *needed))
			fail(error, STATUS_DATA, "it needs \"%s\"", (*needed)->key);
	return !failed(error);
}

static void check_on_table(struct checker *checker, struct spot spot)
{
	const struct arena *arena = checker->match.arena;
	if (!is_on_table(arena, spot))
		fail(&checker->game->error, STATUS_DATA,
		     "%d,%d is off the table, which is %d by %d inches", spot.x, spot.y,
		     arena->width, arena->depth);
}

static void add_to_layout(struct checker *checker, const struct record *line, const char *list,
			  size_t limit)
{
	json_t *kept = array_at(checker->layout, list);
	if (json_array_size(kept) == limit)
		fail(&checker->game->error, STATUS_DATA, "over the limit of %zu lines of its type",
		     limit);
	if (failed(&checker->game->error))
		return;
	json_t *copy = json_copy(line->json);
	json_object_del(copy, field_type.key);
	json_array_append_new(kept, copy);
}

static void take_terrain(struct checker *checker, struct record *line)
{
	if (!has_all(checker, line, FIELDS(&kind, &x, &y, &across, &deep), FIELDS(&field_name)))
		return;
	check_on_table(checker,
		       (struct spot){ record_whole(line, &x) + record_whole(line, &across),
				      record_whole(line, &y) + record_whole(line, &deep) });
	record_set_choice(line, &kind, record_choice(line, &kind));
	add_to_layout(checker, line, "terrain", FEATURE_LIMIT - GOAL_LIMIT);
}

static void take_objective(struct checker *checker, const struct record *line)
{
	if (!has_all(checker, line, FIELDS(&x, &y), FIELDS(&field_name)))
		return;
	check_on_table(checker, (struct spot){ record_whole(line, &x), record_whole(line, &y) });
	add_to_layout(checker, line, "objectives", GOAL_LIMIT);
}

static int take_side(struct checker *checker, const char *side)
{
	json_t *named = array_at(checker->layout, "sides");
	size_t place = 0;
	while (place < json_array_size(named) &&
	       !same_name(json_string_value(json_array_get(named, place)), side))
		place++;
	if (place > 1 || !may_name_side(side))
		fail(&checker->game->error, STATUS_DATA,
		     place > 1 ? "\"%s\" would be a third side"
			       : "\"%s\" cannot be the name of a side",
		     side);
	else if (place == json_array_size(named))
		append_text(named, side);
	return place == 1;
}

static void take_unit(struct checker *checker, struct record *line)
{
	const struct kind *troop =
		record_text(line, &field_troop) || record_text(line, &field_troop_type)
			? match_take_troop(&checker->match, line)
			: NULL;
	int side = record_has(line, &field_side) ? take_side(checker, side_of(line)) : 0;
	if (has_all(checker, line, FIELDS(&field_id, &field_side, &field_troop, &x, &y),
		    FIELDS(BOARD_UNIT_DETAILS)))
		match_add_unit(&checker->match, line, troop, side);
}

static bool is_of_type(const struct record *line, const char *type)
{
	return !line->faulty && same_name(record_text(line, &field_type), type);
}

static bool take_head(struct checker *checker, const struct roster *lines)
{
	struct arena *arena = checker->match.arena;
	EACH_RECORD(line, lines) {
		if (is_of_type(line, "board") && checker->head)
			fail(&checker->game->error, STATUS_DATA, "a second board");
		else if (is_of_type(line, "board"))
			checker->head = line;
		is_sound(checker, line);
	}
	if (!checker->head)
		fail(&checker->game->error, STATUS_DATA,
		     "no line is of the type \"board\"; see wg-board(1)");
	else
		has_all(checker, checker->head, FIELDS(&width, &depth),
			FIELDS(&title, &turns, &first, &briefing));
	if (!is_sound(checker, checker->head))
		return false;
	arena->width = record_whole(checker->head, &width);
	arena->depth = record_whole(checker->head, &depth);
	arena->turns = record_has(checker->head, &turns) ? record_whole(checker->head, &turns)
							 : arena->turns;
	EACH_FIELD(field, &briefing, &width, &depth)
		record_copy(&(struct record){ .json = checker->layout }, checker->head, *field);
	return true;
}

static void take_lines(struct checker *checker, const struct roster *lines)
{
	struct error *error = &checker->game->error;
	EACH_RECORD(line, lines) {
		checker->faults += line->faulty;
		if (is_of_type(line, "terrain"))
			take_terrain(checker, line);
		else if (is_of_type(line, "objective"))
			take_objective(checker, line);
		else if (!line->faulty && !is_unit(line) && !is_of_type(line, "board"))
			names_parse(&(struct names){ .list = LIST("board", "terrain", "objective",
								  "unit") },
				    or_empty(record_text(line, &field_type)), STATUS_DATA, error);
		is_sound(checker, line);
	}
	checker->match.battle.ground = ground_in(checker->layout);
	arena_lay_out(checker->match.arena, &checker->match.battle.ground);
	EACH_RECORD(line, lines)
		if (!line->faulty && is_unit(line) && checker->faults < PIECE_LIMIT) {
			take_unit(checker, line);
			is_sound(checker, line);
		}
	const json_t *named = array_at(checker->layout, "sides");
	const char *opens =
		record_has(checker->head, &first)
			? field_canonical(&field_side, record_text(checker->head, &first))
			: json_string_value(json_array_get(named, 0));
	size_t place = same_name(opens, json_string_value(json_array_get(named, 1)));
	if (json_array_size(named) < 2)
		fail(error, STATUS_DATA, "it needs units of two sides");
	else if (!same_name(opens, json_string_value(json_array_get(named, place))))
		fail(error, STATUS_DATA, "first: no unit is on the side \"%s\"", opens);
	else
		json_object_set(checker->layout, first.key, json_array_get(named, place));
	is_sound(checker, checker->head);
}

static void make_game(const struct checker *checker, const json_t *variants_named)
{
	struct game *game = checker->game;
	struct record *head = roster_game(&game->roster);
	record_set_text(head, &field_title,
			record_has(checker->head, &title) ? record_text(checker->head, &title)
							  : checker->name);
	record_set(head, &field_rules, json_pack("[s]", one_hour.name));
	record_set_number(head, &field_last_turn, checker->match.arena->turns);
	if (json_array_size(variants_named))
		record_set(head, &field_variants, json_deep_copy(variants_named));
	record_set_text(head, &field_to_move, text_at(checker->layout, first.key));
	aim_at_objectives(checker->layout);
	record_set(head, &field_board, json_incref(checker->layout));
	for (int unit = 0; unit < checker->match.board.count; unit++)
		json_object_update(roster_add(&game->roster, record_json("unit"))->json,
				   checker->match.records[unit]->json);
	game_take_seed(game);
	game_link(game);
}

bool scenario_parse(struct game *game, const char *name, const char *text,
		    const json_t *variants_named)
{
	struct roster lines = { .schema = &game->schema };
	struct reader reader;
	json_auto_t *layout = json_object();
	struct checker checker = {
		game, name, .layout = layout,
		.match = { game,
			   .arena = arena_new(&game->play, (unsigned)field_number(&field_variants,
										  variants_named)) }
	};
	checker.match.board.arena = checker.match.arena;
	reader_open_bytes(&reader, name, text, strlen(text));
	if (!failed(&game->error) &&
	    roster_read(&lines, &reader, game_reporter(game), &game->error) &&
	    take_head(&checker, &lines))
		take_lines(&checker, &lines);
	bool is_made = !checker.faults && !failed(&game->error);
	if (is_made)
		make_game(&checker, variants_named);
	reader_close(&reader);
	roster_free(&lines);
	match_free(&checker.match);
	return is_made;
}
