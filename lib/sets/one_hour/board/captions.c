/* One side's move told as a story, with no inches and no dice. */
#include "sets/one_hour/board/match.h"

struct teller {
	struct strings *lines;
	const struct match *match;
	const struct episode *episode;
};

/* What some units do: "advance on" and "the ridge". */
struct phrase_of_story {
	const char *verb, *particle;
	struct word object;
};

static const char *called(const struct match *match, int unit)
{
	return name_of(match->records[unit]);
}

/* "Blue's cavalry (B6)", unless it has a name. */
static struct word described(const struct match *match, int unit)
{
	const struct piece *piece = &match->board.pieces[unit];
	return record_has(match->records[unit], &field_name)
		       ? word("%s", called(match, unit))
		       : word("%s %s %s", capitalized(match->sides[piece->side]).chars,
			      troop_of_piece(&match->board, piece)->name, id_at(match, unit));
}

static void put_verb(struct text *out, const char *verb, uint64_t units)
{
	text_add(out, "%s%s", verb,
		 units & (units - 1)				  ? ""
		 : ends_with(verb, "ch") || ends_with(verb, "ss") ? "es"
								  : "s");
}

static void put_subject(struct text *out, const struct match *match, uint64_t units)
{
	for (uint64_t rest = units; rest; rest &= rest - 1)
		text_add(out, "%s%s",
			 rest == units	     ? ""
			 : rest & (rest - 1) ? ", "
					     : " and ",
			 units & (units - 1) ? called(match, __builtin_ctzll(rest))
					     : described(match, __builtin_ctzll(rest)).chars);
	text_put(out, " ");
}

static void add_line(const struct teller *teller, const struct text *line)
{
	AUTO_TEXT sentence = { 0 };
	text_put_capitalized(&sentence, line->chars);
	text_put(&sentence, ends_with(line->chars, ".") ? "" : ".");
	strings_copy(teller->lines, sentence.chars);
}

/* The feature of one of these terrains that a spot is in or beside. */
static struct word name_near(const struct match *match, unsigned wanted, struct spot spot)
{
	const struct feature *nearest = NULL;
	EACH_FEATURE(feature, &match->battle.ground)
		if (wanted >> feature->look & 1 &&
		    (!nearest || shape_distance(&feature->shape, point_at(spot)) <
					 shape_distance(&nearest->shape, point_at(spot))))
			nearest = feature;
	return !nearest	       ? word("the water")
	       : nearest->name ? word("%s", nearest->name)
			       : word("the %s", nearest->kind);
}

static struct phrase_of_story phrase_for_move(const struct teller *teller,
					      const struct piece *piece, struct spot to)
{
	const struct match *match = teller->match;
	const struct arena *arena = match->arena;
	const struct piece *enemy = nearest_enemy(&teller->episode->before, piece->side, piece->at);
	unsigned entered = terrain_at(arena, to) & ~terrain_at(arena, piece->at) &
			   (arena->cover | 1 << LOOK_HILL);
	int gained = place_gained_on(arena, piece->at, to);
	double closed =
		enemy ? inches_between(piece->at, enemy->at) - inches_between(to, enemy->at) : 0;
	for (int goal = 0; goal < arena->goal_count; goal++)
		if (!arena->goals[goal].is_exit && is_at_goal(arena, goal, to) &&
		    !is_at_goal(arena, goal, piece->at))
			return (struct phrase_of_story){ "reach", "", goal_name(match, goal) };
	if (terrain_at(arena, to) & terrain_at(arena, piece->at) & ON_BANK &&
	    !is_straight_march(arena, kind_of_piece(&match->board, piece), piece->at, to))
		return (struct phrase_of_story){ "cross", "",
						 name_near(match, UNDER_CROSSINGS, to) };
	if (entered)
		return (struct phrase_of_story){ entered & arena->cover ? "take" : "climb",
						 entered & arena->cover ? "cover in " : "",
						 name_near(match, entered, to) };
	for (int goal = 0; goal < arena->goal_count; goal++)
		if (arena->goals[goal].sides >> piece->side & 1 &&
		    inches_between(to, arena->goals[goal].at) + 2 <
			    inches_between(piece->at, arena->goals[goal].at))
			return (struct phrase_of_story){ "make", "for ", goal_name(match, goal) };
	if (gained >= 0 && closed > -2)
		return (struct phrase_of_story){ "advance", "on ", goal_name(match, gained) };
	return closed >= 2    ? (struct phrase_of_story){ "close", "with ", word("the enemy") }
	       : closed <= -2 ? (struct phrase_of_story){ "draw", "", word("back") }
			      : (struct phrase_of_story){ "shift", "", word("ground") };
}

static struct phrase_of_story phrase_for_event(const struct teller *teller,
					       const struct record *event, int unit)
{
	const struct match *match = teller->match;
	const struct piece *piece = &teller->episode->before.pieces[unit];
	struct spot to = { clamp(record_whole(event, &field_x), 0, match->arena->width),
			   clamp(record_whole(event, &field_y), 0, match->arena->depth) };
	int way = match->board.pieces[unit].left_by;
	if (has_result(event, "move"))
		return phrase_for_move(teller, piece, to);
	if (has_result(event, "exit") && way < match->arena->goal_count)
		return (struct phrase_of_story){ "get", "away by ", goal_name(match, way) };
	if (has_result(event, "arrives"))
		return (struct phrase_of_story){ "come", "", word("up") };
	if (has_result(event, "advances"))
		return (struct phrase_of_story){ "follow", "", word("up with the bayonet") };
	return (struct phrase_of_story){ has_result(event, "wakes") ? "stand" : NULL, "",
					 word("to arms") };
}

/* Units that do the same are told together. Moves come before the fighting, and the rest after. */
static void tell_marches(const struct teller *teller, bool are_orders)
{
	struct phrase_of_story phrases[2 * PIECE_LIMIT];
	uint64_t doers[COUNT(phrases)] = { 0 };
	size_t count = 0;
	EACH_EVENT_OF(event, teller->episode) {
		int unit = unit_with_id(teller->match, record_text(event, &event_unit));
		if (unit < 0 || has_rule(event, RULE_BOARD_ORDER) != are_orders ||
		    count == COUNT(phrases))
			continue;
		phrases[count] = phrase_for_event(teller, event, unit);
		size_t same = 0;
		while (same < count &&
		       (!equal(phrases[same].verb, phrases[count].verb) ||
			!equal(phrases[same].object.chars, phrases[count].object.chars)))
			same++;
		doers[same] |= (uint64_t)(phrases[count].verb != NULL) << unit;
		count += same == count && phrases[count].verb;
	}
	for (size_t i = 0; i < count; i++) {
		AUTO_TEXT line = { 0 };
		put_subject(&line, teller->match, doers[i]);
		put_verb(&line, phrases[i].verb, doers[i]);
		text_add(&line, " %s%s", phrases[i].particle, phrases[i].object.chars);
		add_line(teller, &line);
	}
}

static const char *fate_of(const struct teller *teller, int target, int hits, bool is_charged)
{
	const struct match *match = teller->match;
	const struct piece *before = &teller->episode->before.pieces[target],
			   *after = &teller->episode->after.pieces[target];
	int fatal = ohw_fatal_hits(&(struct play){ 0 }, match->arena->played);
	if (after->presence != ON_TABLE)
		return before->hits + hits >= fatal ? "it is destroyed"
						    : "it breaks and flees the field";
	if (apart_squared(before->at, after->at))
		return "it is driven back";
	if (!hits)
		return "it is unscathed";
	if (3 * after->hits >= 2 * fatal)
		return "it holds, but is close to breaking";
	return is_charged && !match->arena->numbers[OHW_LOCKED] ? "it throws the charge back"
	       : 3 * hits >= fatal				? "it suffers heavily, but stands"
								: "it stands firm";
}

static void tell_attacks_on(const struct teller *teller, int target)
{
	enum { FIRE, CHARGE, CHARGE_FLANK, FIGHT, FIGHT_FLANK, WAYS };
	static const char *const verbs[WAYS][3] = { { "fire", " on", "" },
						    { "charge", "", "" },
						    { "charge", "", " in the flank" },
						    { "fight", " on against", "" },
						    { "press", "", " from the flank" } };
	const struct match *match = teller->match;
	uint64_t attackers[WAYS] = { 0 };
	int hits = 0;
	AUTO_TEXT line = { 0 };
	EACH_EVENT_OF(event, teller->episode) {
		int unit = unit_with_id(match, record_text(event, &event_unit));
		if (unit < 0 || !equal(record_text(event, &event_target), id_at(match, target)))
			continue;
		int way = has_rule(event, RULE_SHOOT)
				  ? FIRE
				  : (record_flag(event, &event_in_melee) ? FIGHT : CHARGE) +
					    record_flag(event, &event_flank);
		attackers[way] |= UINT64_C(1) << unit;
		hits += clamp(record_whole(event, &event_result), 0, 1000);
	}
	for (int way = FIRE; way < WAYS; way++) {
		bool is_first = !line.length;
		if (!attackers[way])
			continue;
		text_put(&line, is_first ? "" : ", and ");
		put_subject(&line, match, attackers[way]);
		put_verb(&line, verbs[way][0], attackers[way]);
		text_add(&line, "%s %s%s", verbs[way][1],
			 is_first ? described(match, target).chars : "it", verbs[way][2]);
	}
	if (!line.length)
		return;
	text_add(&line, ": %s",
		 fate_of(teller, target, hits, attackers[CHARGE] | attackers[CHARGE_FLANK]));
	add_line(teller, &line);
}

static void tell_places(const struct teller *teller)
{
	const struct match *match = teller->match;
	for (int goal = 0; goal < match->arena->goal_count; goal++) {
		unsigned was = sides_at(&teller->episode->before, goal),
			 now = sides_at(&teller->episode->after, goal);
		AUTO_TEXT line = { 0 };
		if (was == now || match->arena->goals[goal].is_exit)
			continue;
		if (holder_among(now) != NO_SIDE)
			text_add(&line, "%s now holds %s", match->sides[holder_among(now)],
				 goal_name(match, goal).chars);
		else
			text_add(&line, "%s is %s", goal_name(match, goal).chars,
				 now ? "disputed" : "left empty");
		add_line(teller, &line);
	}
}

/* These are in the words of the scenario, the verdict or the umpire. */
static void tell_news(const struct teller *teller)
{
	EACH_EVENT_OF(event, teller->episode) {
		const char *unit = record_text(event, &event_unit);
		AUTO_TEXT line = { 0 };
		if (has_result(event, "deployed"))
			text_put(&line,
				 or_empty(text_at(teller->match->battle.layout, "briefing")));
		else if (has_result(event, "victory") || has_rule(event, RULE_NOTE))
			text_put(&line, or_empty(record_text(event, &event_text)));
		else if (unit && (has_rule(event, RULE_SET) || has_result(event, "placed")))
			text_add(&line, "The umpire corrects %s", unit);
		if (line.length)
			add_line(teller, &line);
	}
}

void add_captions(struct strings *lines, const struct match *match, const struct episode *episode)
{
	const struct teller teller = { lines, match, episode };
	const char *side = record_text(episode->last, &event_played_by);
	size_t count = lines->count;
	tell_marches(&teller, true);
	for (int target = 0; target < match->board.count; target++)
		tell_attacks_on(&teller, target);
	if (side && lines->count == count)
		strings_add(lines, "%s stands and waits.", capitalized(side).chars);
	tell_marches(&teller, false);
	if (side)
		tell_places(&teller);
	tell_news(&teller);
}
