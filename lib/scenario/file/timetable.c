/* The lines that hold units back: "arrive" and "wait". */
#include "record/clock.h"
#include "scenario/file/reader.h"

static const struct names wakings = { .list = LIST("attacked") };

const struct field way_by = { .key = "by", TEXT("WAY") },
		   way_edge = { .key = "edge", ONE_OF(edges) };
static const struct field turn = { .key = "turn", WHOLE(1, TURN_LIMIT) },
			  hour = { .key = "time", TEXT("TIME") },
			  roll = { .key = "roll", TEXT("5+") },
			  until = { .key = "until", ONE_OF(wakings) },
			  range = { .key = "within", NUMBER(0, LARGEST_TABLE) };

static bool choose_end(struct battle_reader *reader, struct keyword_line *line, int own_edge,
		       bool is_nearer, struct way *way)
{
	const struct ground *ground = &reader->battle.ground;
	double best = INFINITY;
	bool is_tied = false;
	struct point end;
	for (enum edge edge = 0; edge < EDGES; edge++) {
		if (!ends_at_edge(ground, way->feature, edge, &end))
			continue;
		double apart = own_edge == NO_EDGE ? 0
						   : distance_to_edge(ground, end, own_edge) *
							     (is_nearer ? 1 : -1);
		/* Only a good lead for one end shows which is meant. */
		is_tied = fabs(apart - best) < SQUARE;
		way->edge = apart < best ? (int)edge : way->edge;
		best = lesser(best, apart);
	}
	if (way->edge == NO_EDGE)
		return FAULT(reader, line, "by: %s has no end at an edge of the table",
			     way->feature->name);
	return !is_tied || FAULT(reader, line, "by: %s has two ends; say which, as in edge=%s",
				 way->feature->name, edges.list[way->edge]);
}

bool read_way(struct battle_reader *reader, struct keyword_line *line, int side, bool is_nearer,
	      struct way *way)
{
	const struct ground *ground = &reader->battle.ground;
	const char *name = record_text(&line->fields, &way_by);
	int own_edge = side == BOTH_SIDES ? NO_EDGE : reader->battle.postings[side].edge;
	*way = (struct way){ feature_named(ground, name), record_choice(&line->fields, &way_edge) };
	if (name && !way->feature && names_find(&edges, name) >= 0)
		way->edge = names_find(&edges, name);
	else if (name && !(way->feature = place_meant(reader, line, name)))
		return false;
	if (!name && way->edge == NO_EDGE)
		way->edge = own_edge;
	if (!way->feature ||
	    (way->feature->look != LOOK_ROAD && way->feature->look != LOOK_RAILROAD))
		return true;
	if (way->edge == NO_EDGE)
		return choose_end(reader, line, own_edge, is_nearer, way);
	return ends_at_edge(ground, way->feature, way->edge, &(struct point){ 0 }) ||
	       FAULT(reader, line, "edge: %s has no end at the %s edge", way->feature->name,
		     edges.list[way->edge]);
}

/* A time between two turns belongs to the later. 0 on a fault, or if neither is given. */
static int read_turn(struct battle_reader *reader, struct keyword_line *line)
{
	const char *typed = record_text(&line->fields, &hour);
	int number = record_whole(&line->fields, &turn),
	    last = record_whole(reader->head, &field_last_turn),
	    start = minutes_in(record_text(reader->head, &field_start_time));
	if (typed && number)
		return FAULT(reader, line, "give turn= or time=, not both");
	if (typed && minutes_typed(typed) < 0)
		return FAULT(reader, line, "time: give a time such as 8:00, 14:30 or 2:30pm");
	if (typed && start < 0)
		return reader->title && !reader->title->is_faulty &&
		       FAULT(reader, line, "time: the battle line needs start=");
	if (typed)
		number = turn_at(reader->head, minutes_typed(typed));
	if (number > last && typed)
		return FAULT(
			reader, line, "time: the turns run from %s to %s, and %s is not among them",
			time_of(reader->head, 1).chars, time_of(reader->head, last).chars, typed);
	return number <= last ? number : FAULT(reader, line, "turn: the last is %d", last);
}

static struct army members_named(struct battle_reader *reader, struct keyword_line *line)
{
	AUTO_TEXT names = line_words(line, 1, SIZE_MAX);
	struct army named = { 0 };
	/* A name may have a comma of its own. */
	bool is_one = !strchr(names.chars, ',') ||
		      roster_find(&reader->game->roster, names.chars, &(struct error){ 0 });
	if (!names.length)
		FAULT(reader, line, "it needs the units' ids or names, with commas between");
	for (char *rest = names.length ? names.chars : NULL;
	     rest && named.count <= TYPED_LINE_LIMIT &&
	     reader->file.fault_count < TYPED_LINE_LIMIT;) {
		struct record *member =
			member_meant(reader, line, trim(strsep(&rest, is_one ? "" : ",")));
		if (member)
			army_add(&named, member);
	}
	return named;
}

static int read_roll(struct battle_reader *reader, struct keyword_line *line, int first_turn)
{
	const char *typed = record_text(&line->fields, &roll);
	if (!typed)
		return 0;
	if (*typed < '1' || *typed > '6' || (typed[1] && !equal(typed + 1, "+")))
		return FAULT(reader, line, "roll: give what a d6 must show, from 1+ to 6+");
	return first_turn != 1 ? *typed - '0'
			       : FAULT(reader, line, "roll: the first roll can be in turn 2");
}

static void read_arrival(struct battle_reader *reader, struct keyword_line *line, json_t *seen)
{
	line_take(&reader->file, line, FIELDS(&turn, &hour, &way_by, &way_edge, &roll));
	AUTO_ARMY named = members_named(reader, line);
	int number = read_turn(reader, line), needed = read_roll(reader, line, number);
	struct way way = { NULL, NO_EDGE };
	if (!line_gives(line, &turn) && !line_gives(line, &hour))
		FAULT(reader, line, "it needs turn= or time=");
	bool names_way = line_gives(line, &way_by) || line_gives(line, &way_edge);
	int side = named.count ? side_number(&reader->battle, army_side(&named)) : NO_SIDE;
	if ((side != NO_SIDE || record_has(&line->fields, &way_by)) &&
	    (side != NO_SIDE ||
	     !feature_named(&reader->battle.ground, record_text(&line->fields, &way_by))))
		read_way(reader, line, side == 1, true, &way);
	for (size_t i = 0; i < named.count; i++) {
		struct record *member = named.members[i];
		if (value_at(seen, id_of(member)))
			FAULT(reader, line, "%s already arrives on line %d", name_of(member),
			      whole_at(seen, id_of(member)));
		else if (!same_name(side_of(member), army_side(&named)))
			FAULT(reader, line, "%s is of the other side, and needs a line of its own",
			      name_of(member));
		set_whole(seen, id_of(member), line->number);
		if (line->is_faulty)
			number = most_of(number, 2);
		record_set_number(member, &field_arrives, number);
		/* On the board, a unit's own place comes before its side's edge. */
		if (is_way(way) && (names_way || !reader->request.is_board || !has_spot(member)))
			set_entry(member, &reader->battle.ground, way);
		if (needed)
			set_whole(record_open(member, &field_entry_plan), "roll", needed);
		if (needed && named.count > 1)
			set_text(record_open(member, &field_entry_plan), "with",
				 id_of(*named.members));
	}
}

static void read_wait(struct battle_reader *reader, struct keyword_line *line)
{
	/* "until turn=4" and "until within=12" are as without that word, and "until=9:00" is a
	 * time. */
	if (line->words.count > 2 &&
	    strcasecmp(line->words.each[line->words.count - 1], until.key) == 0)
		*line->words.each[line->words.count - 1] = '\0';
	for (size_t i = 0; i < line->keys.count; i++)
		if (same_name(line->keys.each[i], until.key) &&
		    minutes_typed(line->texts.each[i]) >= 0) {
			free(line->keys.each[i]);
			line->keys.each[i] = copy_string(hour.key);
		}
	line_take(&reader->file, line, FIELDS(&until, &turn, &hour, &range));
	AUTO_ARMY named = members_named(reader, line);
	int number = read_turn(reader, line);
	if (!line->keys.count)
		FAULT(reader, line, "it needs until=attacked, turn= or within=");
	for (size_t i = 0; i < named.count; i++) {
		if (record_has(&line->fields, &until))
			record_set_flag(named.members[i], &field_waits_for_attack, true);
		if (number > 1)
			record_set_number(named.members[i], &field_waits_for_turn, number);
		if (record_has(&line->fields, &range))
			record_set_number(named.members[i], &field_waits_for_range,
					  record_number(&line->fields, &range));
	}
}

void read_timetable(struct battle_reader *reader)
{
	json_auto_t *seen = json_object(); /* the line on which each member arrives */
	EACH_TYPED_LINE(line, &reader->file)
		if (line_is(line, "arrive"))
			read_arrival(reader, line, seen);
		else if (line_is(line, "wait"))
			read_wait(reader, line);
}
