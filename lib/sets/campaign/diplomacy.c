#include "sets/campaign/diplomacy.h"

#include "sets/campaign/acts.h"
#include "sets/campaign/map/cities.h"

static const struct field term_giver = DETAIL("giver", TEXT);
static const struct field term_cities = DETAIL("cede", NAMES);
static const struct field term_payment = DETAIL("pay", NUMBER);

/* Each of two nations keeps the same word for how they stand. */
static const struct names relations = { .list = LIST("neutral", "war", "alliance") };

enum relation relation_between(const struct record *nation, const struct record *other)
{
	const char *named = text_at(record_value(nation, &field_relations), id_of(other));
	return nation == other ? ALLIED
	       : named	       ? most_of(NEUTRAL, names_find(&relations, named))
			       : NEUTRAL;
}

void set_footing(struct record *nation, bool at_war)
{
	if (at_war && !record_flag(nation, &field_war)) {
		record_set_flag(nation, &field_war, true);
		record_set_flag(nation, &field_green, true);
	} else if (!at_war) {
		record_set_flag(nation, &field_war, false);
		record_clear(nation, &field_green);
		record_clear(nation, &field_hopeless);
	}
}

static void drop_offer(struct record *nation, const struct record *other)
{
	EACH_FIELD(field, &field_offers, &field_terms)
		json_object_del(record_value(nation, *field), id_of(other));
}

static void relate(struct record *nation, const struct record *other, enum relation relation)
{
	bool was_at_war = relation_between(nation, other) == AT_WAR, has_war = false;
	const char *name;
	json_t *each;
	drop_offer(nation, other);
	set_text(record_open(nation, &field_since), id_of(other), date_of(month_now(nation)).chars);
	if (relation)
		set_text(record_open(nation, &field_relations), id_of(other),
			 relations.list[relation]);
	else
		json_object_del(record_value(nation, &field_relations), id_of(other));
	json_object_foreach(record_value(nation, &field_relations), name, each)
		has_war = has_war || equal(json_string_value(each), relations.list[AT_WAR]);
	if (was_at_war)
		set_text(record_open(nation, &field_last_peace), id_of(other),
			 date_of(month_now(nation)).chars);
	if (relation == AT_WAR || was_at_war)
		set_footing(nation, has_war);
}

static bool may_declare(struct game *game, const struct record *nation, enum declaration what,
			const struct record *other)
{
	enum relation now = relation_between(nation, other);
	const char *fault = nation == other	    ? "are one nation"
			    : what == DECLARE_WAR   ? (now == AT_WAR ? "are at war already" : NULL)
			    : what == DECLARE_PEACE ? (now != AT_WAR ? "are not at war" : NULL)
			    : what == DECLARE_NEUTRALITY ? (now != ALLIED ? "are not allies" : NULL)
			    : now == AT_WAR		 ? "are at war, and must make peace first"
			    : now == ALLIED		 ? "are allies already"
							 : NULL;
	return !fault ||
	       fail(&game->error, STATUS_DATA, "%s and %s %s", id_of(nation), id_of(other), fault);
}

bool has_terms(const struct peace_terms *terms)
{
	return terms->payment || json_array_size(terms->cities);
}

void put_terms(struct text *out, const struct front *front, const struct peace_terms *terms)
{
	size_t count = json_array_size(terms->cities);
	if (has_terms(terms))
		text_add(out, ", with %s", id_of(terms->giver));
	for (size_t i = 0; i < count && front->atlas; i++) {
		int hex = land_in(front, json_string_value(json_array_get(terms->cities, i)));
		text_add(out, "%s%s",
			 !i		 ? " ceding "
			 : i + 1 < count ? ", "
					 : " and ",
			 label_or_number(front->atlas, most_of(0, hex)).chars);
	}
	if (terms->payment)
		text_add(out, "%s paying %s", count ? ", and" : "",
			 money_text(terms->payment).chars);
}

static void declare_to(struct front *front, struct record *nation, enum declaration what,
		       struct record *other, const char *terms)
{
	enum relation relation = what == DECLARE_WAR	    ? AT_WAR
				 : what == DECLARE_ALLIANCE ? ALLIED
							    : NEUTRAL;
	if (!may_declare(front->game, nation, what, other))
		return;
	relate(nation, other, relation);
	relate(other, nation, relation);
	front_read_nations(front);
	record_set_text(announce_dated(front->game, RULE_DECLARE, nation, declarations.list[what],
				       "%s %s%s",
				       what == DECLARE_WAR	  ? "Declares war on"
				       : what == DECLARE_PEACE	  ? "Makes peace with"
				       : what == DECLARE_ALLIANCE ? "Makes an alliance with"
								  : "Ends its alliance with",
				       id_of(other), terms),
			&entry_other, id_of(other));
}

/* The event is that of the nation which concludes it, and that may be either. */
static void make_peace(struct front *front, struct record *nation, const struct peace_terms *terms)
{
	AUTO_TEXT words = { 0 };
	if (may_declare(front->game, terms->taker, DECLARE_PEACE, terms->giver))
		check_cessions(front, terms);
	if (failed(&front->game->error))
		return;
	/* The list may be that of an offer, which the peace clears away. */
	json_auto_t *cities = json_incref(terms->cities);
	put_terms(&words, front, terms);
	declare_to(front, nation, DECLARE_PEACE,
		   nation == terms->giver ? terms->taker : terms->giver, text_string(&words));
	if (terms->payment)
		campaign_pay(front->game, terms->giver, terms->payment, "Indemnity", terms->taker);
	if (front->atlas && !failed(&front->game->error))
		map_make_peace(front, &(struct peace_terms){ terms->taker, terms->giver,
							     .cities = cities });
}

void campaign_treaty(struct game *game, struct treaty treaty)
{
	AUTO_FRONT front = front_of(game);
	json_auto_t *cities = cities_named(&front, treaty.cities);
	make_peace(&front, treaty.taker,
		   &(struct peace_terms){ treaty.taker, treaty.giver, cities, treaty.payment });
}

bool declare_between(struct front *front, struct record *nation, enum declaration what,
		     struct record *other)
{
	struct game *game = front->game;
	bool any = false;
	if (other && what > DECLARE_PEACE && what < DECLARE_ALLIANCE)
		fail(&game->error, STATUS_USAGE, "%s concerns no other nation",
		     declarations.list[what]);
	else if (other && what == DECLARE_PEACE)
		make_peace(front, nation, &(struct peace_terms){ nation, .giver = other });
	else if (other)
		declare_to(front, nation, what, other, "");
	else if (what >= DECLARE_ALLIANCE)
		fail(&game->error, STATUS_USAGE, "%s needs --with, and another nation",
		     declarations.list[what]);
	AUTO_ARMY nations = nations_by_name(game);
	for (size_t i = 0; i < nations.count && !other && what == DECLARE_PEACE; i++)
		if (relation_between(nation, nations.members[i]) == AT_WAR)
			any = declare_between(front, nation, what, nations.members[i]);
	return any || other || failed(&game->error);
}

int offer_between(const struct record *nation, const struct record *other)
{
	return names_find(&declarations,
			  text_at(record_value(nation, &field_offers), id_of(other)));
}

struct peace_terms terms_offered(struct record *nation, struct record *other)
{
	const struct record kept = { .json = value_at(record_value(nation, &field_terms),
						      id_of(other)) };
	bool gives = equal(record_text(&kept, &term_giver), id_of(nation));
	money payment = record_money(&kept, &term_payment);
	return (struct peace_terms){ gives ? other : nation, gives ? nation : other,
				     record_value(&kept, &term_cities), payment > 0 ? payment : 0 };
}

static bool are_same_terms(const struct peace_terms *one, const struct peace_terms *other)
{
	bool are_same = one->payment == other->payment &&
			json_array_size(one->cities) == json_array_size(other->cities) &&
			(one->giver == other->giver || !has_terms(one));
	for (size_t i = 0; i < json_array_size(one->cities); i++)
		are_same = are_same &&
			   place_in_array(other->cities,
					  json_string_value(json_array_get(one->cities, i))) >= 0;
	return are_same;
}

static void make_offer(const struct front *front, struct record *nation, enum declaration what,
		       struct record *other, const struct peace_terms *terms)
{
	AUTO_TEXT words = { 0 };
	check_cessions(front, terms);
	put_terms(&words, front, terms);
	set_text(record_open(nation, &field_offers), id_of(other), declarations.list[what]);
	json_object_del(record_value(nation, &field_terms), id_of(other));
	if (has_terms(terms)) {
		struct record kept = { .json = object_at(record_open(nation, &field_terms),
							 id_of(other)) };
		record_set_text(&kept, &term_giver, id_of(terms->giver));
		record_set(&kept, &term_cities,
			   terms->cities ? json_copy(terms->cities) : json_array());
		record_set(&kept, &term_payment, money_json(terms->payment));
	}
	record_set_text(announce_dated(front->game, RULE_DECLARE, nation, "offered",
				       "Offers %s to %s%s",
				       what == DECLARE_PEACE ? "peace" : "an alliance",
				       id_of(other), text_string(&words)),
			&entry_other, id_of(other));
}

/* The one who accepts is not refused for it, as that would tell him what is in another's treasury.
 */
static void let_offer_lapse(struct game *game, struct record *nation, struct record *other)
{
	withdraw_offer(game, other, nation);
	announce_dated(game, RULE_DECLARE, nation, "lapsed",
		       "Would make peace, but %s can no longer pay what it offered", id_of(other));
}

void propose(struct front *front, struct record *nation, enum declaration what,
	     const struct peace_terms *terms)
{
	struct record *other = terms->taker == nation ? terms->giver : terms->taker;
	const struct peace_terms theirs = terms_offered(other, nation);
	bool is_agreed =
		offer_between(other, nation) == (int)what && are_same_terms(terms, &theirs);
	/* Two players may well declare war on each other in the same month. */
	if (what == DECLARE_WAR && relation_between(nation, other) == AT_WAR)
		announce_dated(front->game, RULE_DECLARE, nation, "at-war",
			       "Is at war with %s already", id_of(other));
	else if (what == DECLARE_PEACE && is_agreed && terms->giver == other && terms->payment &&
		 terms->payment > record_money(other, &field_treasury))
		let_offer_lapse(front->game, nation, other);
	else if (what == DECLARE_PEACE && is_agreed)
		make_peace(front, nation, terms);
	else if (is_agreed || (what != DECLARE_PEACE && what != DECLARE_ALLIANCE))
		declare_to(front, nation, what, other, "");
	else if (may_declare(front->game, nation, what, other))
		make_offer(front, nation, what, other, terms);
}

void decline_offer(struct game *game, struct record *nation, struct record *other)
{
	record_set_text(announce_dated(game, RULE_DECLARE, nation, "declined",
				       "Declines the %s that %s offers",
				       declarations.list[offer_between(other, nation)],
				       id_of(other)),
			&entry_other, id_of(other));
	drop_offer(other, nation);
}

void withdraw_offer(struct game *game, struct record *nation, const struct record *other)
{
	if (offer_between(nation, other) < 0)
		fail(&game->error, STATUS_DATA, "%s has no offer open to %s", id_of(nation),
		     id_of(other));
	drop_offer(nation, other);
	record_set_text(announce_dated(game, RULE_DECLARE, nation, "withdrawn",
				       "Withdraws its offer to %s", id_of(other)),
			&entry_other, id_of(other));
}
