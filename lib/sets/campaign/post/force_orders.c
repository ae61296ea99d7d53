/* From a clause such as "marches to Vienna via Ulm" to the orders that it gives a force. */
#include "sets/campaign/diplomacy.h"
#include "sets/campaign/post/post.h"
#include "sets/campaign/siege.h"

static struct error *error_of(const struct post_reading *reading)
{
	return &reading->front->game->error;
}

static void give(struct post_reading *reading, struct record *force, struct force_order order,
		 struct record *other)
{
	if (!failed(error_of(reading)))
		give_order(reading->front, force, order, other);
}

/* What is left of an object without words such as "at once", "battle" and "there". The "New" and
 * the "City" of a place's name stay. */
static struct run substance_of(const struct post_reading *reading, struct run words)
{
	struct run past_place = words;
	while (has_words(words) && take_place(reading, &past_place) == NOWHERE &&
	       (is_filler(words.first) ||
		is_among(words.first->meaning, LIST("manner", "pronoun")) ||
		begins_with(words, LIST("all"))))
		past_place.first = ++words.first;
	while (words.end > past_place.first &&
	       (is_filler(words.end - 1) || equal(words.end[-1].meaning, "manner")))
		words.end--;
	return words;
}

static void refuse_more_words(const struct post_reading *reading, struct run words)
{
	if (has_words(substance_of(reading, words)))
		fail(error_of(reading), STATUS_DATA, "\"%s\" is not understood",
		     joined(substance_of(reading, words)).chars);
}

static void take_stance(struct post_reading *reading, struct record *force, enum stance stance)
{
	give(reading, force, (struct force_order){ ORDER_STANCE, .stance = stance }, NULL);
}

/* A force is told once in a post where it is to be. */
static void note_sent(const struct post_reading *reading, struct record *force, bool may_be_again)
{
	int earlier = whole_at(reading->sent, id_of(force));
	if (earlier && !may_be_again)
		fail(error_of(reading), STATUS_DATA,
		     "%s has its orders on line %d; for several places, write: march Ulm then "
		     "Vienna",
		     name_of(force), earlier);
	if (!failed(error_of(reading)))
		set_whole(reading->sent, id_of(force), reading->line);
}

/* Whether the clause says what to do at the end of a march that this post has ordered. */
static bool follows_march(const struct post_reading *reading, struct record *force,
			  struct order_clause clause)
{
	const struct column *column = column_of(reading->front, force);
	return clause.follows && column && column->orders.stop_count &&
	       whole_at(reading->sent, id_of(force));
}

static void march(struct post_reading *reading, struct record *force, struct order_clause clause)
{
	const struct column *column = column_of(reading->front, force);
	struct force_order order = { ORDER_MARCH, .is_retreat = equal(clause.verb, "retreat") };
	bool goes_on = follows_march(reading, force, clause), attacks = false;
	for (int i = 0; goes_on && i < column->orders.stop_count; i++)
		order.places[order.place_count++] = column->orders.stops[i];
	/* The route is read from its verb, which says whether it is an attack. */
	struct run route = { clause.object.first - is_among(clause.verb, LIST("attack", "besiege")),
			     clause.object.end };
	if (reading->front->atlas || has_words(without_fillers(clause.object)))
		attacks = read_route(reading, force, route, &order);
	note_sent(reading, force, goes_on);
	if (attacks && column && column->orders.stance > STANCE_ATTACK)
		take_stance(reading, force, STANCE_ATTACK);
	give(reading, force, order, NULL);
}

static void carry_on(const struct post_reading *reading, struct record *force)
{
	bool besieges = record_has(force, &field_besieging);
	announce_dated(reading->front->game, RULE_ORDER, force,
		       besieges ? "besieging" : "unchanged",
		       besieges ? "Keeps up its siege" : "Carries on as before");
}

/* To hold is not to lift a siege, as the referee's order to rest would. */
static void hold(struct post_reading *reading, struct record *force, struct order_clause clause)
{
	struct run place = substance_of(reading, clause.object);
	if (follows_march(reading, force, clause)) {
		refuse_more_words(reading, place);
		if (column_of(reading->front, force)->orders.stance <= STANCE_ATTACK)
			take_stance(reading, force, STANCE_USUAL);
		return;
	}
	if (has_words(place))
		check_is_at(reading, force, read_place(reading, place));
	note_sent(reading, force, clause.follows);
	if (record_has(force, &field_besieging))
		carry_on(reading, force);
	else
		give(reading, force, (struct force_order){ .kind = ORDER_REST }, NULL);
}

/* To defend a place is to go there first. */
static void defend(struct post_reading *reading, struct record *force, struct order_clause clause)
{
	const struct column *column = column_of(reading->front, force);
	struct run place = substance_of(reading, clause.object);
	int hex = has_words(place) ? read_place(reading, place) : NOWHERE;
	if (column && hex != NOWHERE && hex != column->hex) {
		march(reading, force,
		      (struct order_clause){ "march", place, .follows = clause.follows });
	} else if (follows_march(reading, force, clause)) {
		hold(reading, force, (struct order_clause){ .follows = true });
		return;
	} else if (column && is_on_the_march(column) &&
		   (hex != NOWHERE || !whole_at(reading->sent, id_of(force)))) {
		hold(reading, force, (struct order_clause){ 0 });
	}
	take_stance(reading, force, STANCE_DEFEND);
}

/* A force that is not yet beside the works marches there, and lays siege when it comes. */
static void besiege(struct post_reading *reading, struct record *force, struct order_clause clause)
{
	const struct column *column = column_of(reading->front, force);
	struct run place = substance_of(reading, clause.object);
	if (!has_words(place) && record_has(force, &field_besieging)) {
		carry_on(reading, force);
		return;
	}
	int hex = read_place(reading, past_enemy(reading, place));
	if (hex == NOWHERE)
		return;
	if (column &&
	    (hexes_apart(column->hex, hex) > 1 || follows_march(reading, force, clause))) {
		march(reading, force, clause);
		return;
	}
	struct record *works =
		works_at(reading->front, nation_number(reading->front, reading->nation), hex);
	if (lapses_with_peace(reading->front, force, works))
		return;
	if (!works || !column)
		fail(error_of(reading), STATUS_DATA, "no other nation has works at %s",
		     place_of(reading->front, hex).chars);
	note_sent(reading, force, false);
	give(reading, force, (struct force_order){ .kind = ORDER_BESIEGE }, works);
}

/* The nearest of the enemy's troops that he can see, at a hex unless that is NOWHERE; or NULL. */
static struct column *nearest_enemy(const struct post_reading *reading, const struct column *column,
				    int hex)
{
	const struct theatre *theatre = reading->front->theatre;
	struct column *nearest = NULL;
	EACH_COLUMN(each, theatre)
		if (each->is.has_troops && (hex == NOWHERE || each->hex == hex) &&
		    (each == chief_enemy_at(theatre, column->nation, each->hex) ||
		     has_become(reading->nation, reading->front->nations.members[each->nation],
				NEUTRAL)) &&
		    sees_force(theatre, column->nation, each) &&
		    (!nearest ||
		     hexes_apart(column->hex, each->hex) < hexes_apart(column->hex, nearest->hex)))
			nearest = each;
	return nearest;
}

static bool means_any_enemy(const struct post_reading *reading, struct run words)
{
	for (; has_words(words); words.first++)
		if (take_place(reading, &(struct run){ words.first, words.end }) != NOWHERE ||
		    (!is_filler(words.first) && !begins_as(words, "manner") &&
		     !begins_as(words, "pronoun") && !begins_as(words, "threat") &&
		     !is_foreign_word(reading, words.first)))
			return false;
	return true;
}

static void pursue(struct post_reading *reading, struct record *force, struct order_clause clause)
{
	const struct column *column = column_of(reading->front, force);
	struct run rest = substance_of(reading, clause.object);
	struct column *quarry = take_foreigner(reading, &rest);
	if (!quarry && names_force_plainly(reading, rest)) {
		fail(error_of(reading), STATUS_DATA,
		     "a force can follow only an enemy; give it places to march to");
		return;
	}
	if (column && (!quarry || has_words(rest)))
		quarry = nearest_enemy(
			reading, column,
			means_any_enemy(reading, clause.object)
				? NOWHERE
				: read_place(reading, past_enemy(reading, clause.object)));
	if (lapses_with_peace(reading->front, force, quarry ? quarry->record : NULL))
		return;
	if (!quarry) {
		error_of(reading)->status = STATUS_OK;
		fail(error_of(reading), STATUS_DATA,
		     "no such enemy is in sight; name him or his hex, as your report does");
		return;
	}
	note_sent(reading, force, false);
	if (equal(clause.verb, "attack") && column && column->orders.stance > STANCE_ATTACK)
		take_stance(reading, force, STANCE_ATTACK);
	give(reading, force, (struct force_order){ .kind = ORDER_PURSUE }, quarry->record);
}

/* "Attack any enemy" is a stance, and "attack the Austrians" a pursuit of the nearest. */
static void attack(struct post_reading *reading, struct record *force, struct order_clause clause)
{
	struct run object = substance_of(reading, clause.object);
	if (!has_words(object) ||
	    (means_any_enemy(reading, object) &&
	     first_word_of(clause.object, LIST("any", "anyone", "anything")) < clause.object.end))
		take_stance(reading, force, STANCE_ATTACK);
	else if (means_any_enemy(reading, object))
		pursue(reading, force, clause);
	else
		march(reading, force, clause);
}

static struct run up_to_next_part(struct run words)
{
	words.end = first_word_of(words, LIST("as"));
	for (const char *const *meaning = LIST("from", "named", "under"); *meaning; meaning++)
		words.end = first_meaning_of(words, *meaning);
	return words;
}

/* A report is by army, so a player names units by their kind. He gets the last. */
static void detach(struct post_reading *reading, struct record *force, struct run words)
{
	struct game *game = reading->front->game;
	const struct post_word *named = first_meaning_of(words, "named");
	named = named < words.end ? named : first_word_of(words, LIST("as"));
	const struct word name = new_name_in(up_to_next_part(after(named, words)), &game->error),
			  commander = new_name_in(
				  up_to_next_part(after(first_meaning_of(words, "under"), words)),
				  &game->error);
	struct force_order order = { ORDER_DETACH, .name = *name.chars ? name.chars : NULL,
				     .commander = *commander.chars ? commander.chars : NULL };
	struct run units = up_to_next_part(words),
		   army = without_fillers(
			   up_to_next_part(after(first_meaning_of(words, "from"), words)));
	if (has_words(army) && (take_own_force(reading, &army, NULL) != force || has_words(army)))
		refuse_more_words(reading, has_words(army) ? army : words);
	if (has_words(without_fillers(units)))
		order.units = parse_force(&game->play, units_in_words(game, units).chars);
	struct record *unit = NULL;
	if (units_in(&order.units) == 1 && !order.name && !order.commander)
		EACH_UNIT_IN_PLAY(each, force)
			unit = order.units.counts[item_of(each)] ? each : unit;
	give(reading, unit ? unit : force,
	     unit ? (struct force_order){ .kind = ORDER_DETACH } : order, NULL);
	reading->detached = unit		     ? unit
			    : units_in(&order.units) ? reading->nation->last_child
						     : force;
}

static void join(struct post_reading *reading, struct record *force, enum force_order_kind kind,
		 struct run words)
{
	/* A name such as "New Model Army" may itself begin with a filler. */
	struct run rest = words;
	while (has_words(rest) && is_filler(rest.first) && !names_force_plainly(reading, rest))
		rest.first++;
	struct record *other = take_own_force(reading, &rest, error_of(reading));
	struct run place = without_fillers(rest);
	if (other && take_place(reading, &place) != NOWHERE && !has_words(place)) {
		check_is_at(reading, force, read_place(reading, rest));
		rest = place;
	}
	if (has_words(without_fillers(rest)) || (!other && kind == ORDER_ATTACH))
		refuse_force(reading, words);
	bool attaches = other && is_unit(force) && !is_unit(other);
	give(reading, force, (struct force_order){ .kind = attaches ? ORDER_ATTACH : kind }, other);
}

/* "Of the Reserve to Metz" and "at Metz for the Reserve" name the force once more. */
static struct run without_owner(struct post_reading *reading, const struct record *force,
				struct run words)
{
	const struct post_word *link = first_word_of(words, LIST("of", "for"));
	struct run rest = after(link, words);
	if (link == words.end || take_own_force(reading, &rest, NULL) != force)
		return words;
	return link == words.first ? rest : has_words(rest) ? words : before(link, words);
}

/* Those whose object is just what the referee would type. */
static void obey_plainly(struct post_reading *reading, struct record *force,
			 enum force_order_kind kind, struct run words)
{
	struct force_order order = { .kind = kind };
	struct word object = joined(without_fillers(words));
	if (kind == ORDER_STANCE) {
		order.stance = names_parse(&stances, object.chars, STATUS_DATA, error_of(reading));
	} else if (kind == ORDER_MOBILIZE && *object.chars) {
		order.item = names_parse(&items, object.chars, STATUS_DATA, error_of(reading));
		order.has_item = true;
	} else if (kind == ORDER_FORAGE && !reading->front->atlas && *object.chars) {
		order.name = object.chars;
	} else if (kind == ORDER_BASE && same_name(object.chars, "there") &&
		   column_of(reading->front, force)) {
		const struct column *column = column_of(reading->front, force);
		order = order_to(kind,
				 column->orders.stop_count ? destination_of(column) : column->hex);
	} else if (kind == ORDER_BASE || kind == ORDER_SAIL || kind == ORDER_FORAGE ||
		   (kind == ORDER_FALL_BACK && *object.chars)) {
		if (kind == ORDER_SAIL)
			words = past_origin(reading, force, words);
		order = order_to(
			kind,
			read_place(reading,
				   substance_of(reading, without_owner(reading, force, words))));
	} else {
		refuse_more_words(reading, words);
	}
	if (kind == ORDER_SAIL)
		note_sent(reading, force, false);
	give(reading, force, order, NULL);
}

void obey(struct post_reading *reading, struct record *force, struct order_clause clause)
{
	struct run bare = without_fillers(clause.object);
	int kind = names_find(&force_orders, clause.verb);
	if (!is_member(force))
		fail(error_of(reading), STATUS_DATA, "%s is no more", name_of(force));
	else if (kind == ORDER_MARCH && begins_as(bare, "base"))
		obey_plainly(reading, force, ORDER_BASE, after(bare.first, clause.object));
	else if (kind == ORDER_REST && begins_as(bare, "defend"))
		defend(reading, force,
		       (struct order_clause){ "defend", after(bare.first, clause.object),
					      .follows = clause.follows });
	else if (clause.has_more && equal(clause.verb, "leave"))
		check_is_at(reading, force, read_place(reading, clause.object));
	else if (equal(clause.verb, "leave"))
		fail(error_of(reading), STATUS_DATA,
		     "it needs a place to go to, as in: ARMY march CITY");
	else if (kind == ORDER_MARCH || equal(clause.verb, "retreat"))
		march(reading, force, clause);
	else if (kind == ORDER_REST)
		hold(reading, force, clause);
	else if (kind == ORDER_BESIEGE)
		besiege(reading, force, clause);
	else if (kind == ORDER_PURSUE)
		pursue(reading, force, clause);
	else if (kind == ORDER_DETACH)
		detach(reading, force, clause.object);
	else if (kind == ORDER_MERGE && follows_march(reading, force, clause))
		fail(error_of(reading), STATUS_DATA,
		     "forces merge at once, in one hex; march there now, and merge next month");
	else if (kind == ORDER_ATTACH || kind == ORDER_MERGE)
		join(reading, force, kind, clause.object);
	else if (kind >= 0)
		obey_plainly(reading, force, kind, clause.object);
	else if (equal(clause.verb, "attack"))
		attack(reading, force, clause);
	else if (equal(clause.verb, "defend"))
		defend(reading, force, clause);
	else if (!means_any_enemy(reading, clause.object))
		refuse_more_words(reading, clause.object);
	else if (equal(clause.verb, "avoid"))
		take_stance(reading, force, STANCE_AVOID);
	else
		carry_on(reading, force);
	/* The order may have made or unmade a force. */
	if (kind >= ORDER_ATTACH && (kind <= ORDER_DISBAND || kind == ORDER_MERGE)) {
		json_decref(reading->names);
		reading->names = NULL;
	}
}

void obey_if(struct post_reading *reading, struct record *force, struct order_clause clause,
	     bool is_threat)
{
	struct run place = substance_of(reading, clause.object);
	bool stands = is_among(clause.verb, LIST("rest", "defend"));
	if (!is_among(clause.verb, LIST("retreat", "fall-back", "march", "avoid")) &&
	    !(stands && is_threat))
		fail(error_of(reading), STATUS_DATA,
		     "after a condition, a force can only stand or fall back; write: if attacked, "
		     "fall back on CITY");
	if (stands) {
		const struct column *column = column_of(reading->front, force);
		refuse_more_words(reading, place);
		if (column && column->orders.stance == STANCE_AVOID)
			take_stance(reading, force, STANCE_USUAL);
		return;
	}
	if (is_threat)
		take_stance(reading, force, STANCE_AVOID);
	if (has_words(place))
		give(reading, force, order_to(ORDER_FALL_BACK, read_place(reading, place)), NULL);
}
