#include "sets/campaign/diplomacy.h"

#include "sets/campaign/acts.h"
#include "sets/campaign/map/cities.h"

/* Each of two nations keeps the same word for how they stand. */
static const struct names relations = { .list = LIST("neutral", "war", "alliance") };

enum relation relation_between(const struct record *nation, const struct record *other)
{
	const char *named = text_at(record_value(nation, &field_relations), id_of(other));
	return nation == other ? ALLIED
	       : named	       ? most_of(NEUTRAL, names_find(&relations, named))
			       : NEUTRAL;
}

bool has_become(const struct record *nation, const struct record *other, enum relation relation)
{
	return nation != other && relation_between(nation, other) == relation &&
	       equal(text_at(record_value(nation, relation ? &field_since : &field_last_peace),
			     id_of(other)),
		     date_of(month_now(nation)).chars);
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

void drop_offer(struct record *nation, const struct record *other)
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

bool may_declare(struct game *game, const struct record *nation, enum declaration what,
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

void declare_to(struct front *front, struct record *nation, enum declaration what,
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
void make_peace(struct front *front, struct record *nation, const struct peace_terms *terms)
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
