#include "sets/campaign/offers.h"

#include "sets/campaign/acts.h"

static const struct field term_giver = DETAIL("giver", TEXT);
static const struct field term_cities = DETAIL("cede", NAMES);
static const struct field term_payment = DETAIL("pay", NUMBER);
static const struct field term_changed = DETAIL("changed", TEXT);

int offer_between(const struct record *nation, const struct record *other)
{
	return names_find(&declarations,
			  text_at(record_value(nation, &field_offers), id_of(other)));
}

static struct record terms_kept(const struct record *nation, const struct record *other)
{
	return (struct record){ .json = value_at(record_value(nation, &field_terms),
						 id_of(other)) };
}

/* Whether they took the place of another offer this month. */
static bool has_changed_terms(const struct record *nation, const struct record *other)
{
	const struct record kept = terms_kept(nation, other);
	return equal(record_text(&kept, &term_changed), date_of(month_now(nation)).chars);
}

struct peace_terms terms_offered(struct record *nation, struct record *other)
{
	const struct record kept = terms_kept(nation, other);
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
	const struct peace_terms former = terms_offered(nation, other);
	bool is_open = offer_between(nation, other) >= 0;
	bool is_changed =
		is_open && (!are_same_terms(terms, &former) || has_changed_terms(nation, other));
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
		if (is_changed)
			record_set_text(&kept, &term_changed, date_of(month_now(nation)).chars);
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

/* Posts cross, so one may ask for what another has just brought about. */
static bool tell_if_settled(struct game *game, struct record *nation, int what,
			    const struct record *other)
{
	bool is_at_peace = what != DECLARE_ALLIANCE && has_become(nation, other, NEUTRAL),
	     is_allied = what != DECLARE_PEACE && has_become(nation, other, ALLIED);
	if (is_at_peace || is_allied)
		announce_dated(game, RULE_DECLARE, nation, "settled", "Has made %s with %s already",
			       is_allied ? "an alliance" : "peace", id_of(other));
	return is_at_peace || is_allied;
}

void propose(struct front *front, struct record *nation, enum declaration what,
	     const struct peace_terms *terms)
{
	struct record *other = terms->taker == nation ? terms->giver : terms->taker;
	const struct peace_terms theirs = terms_offered(other, nation);
	bool is_agreed =
		offer_between(other, nation) == (int)what && are_same_terms(terms, &theirs);
	if ((what == DECLARE_PEACE || what == DECLARE_ALLIANCE) &&
	    tell_if_settled(front->game, nation, what, other))
		return;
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

json_t *copy_offers(struct game *game)
{
	json_t *offers = json_object();
	EACH_NATION(nation, &game->roster) {
		struct record copy = { .json = object_at(offers, id_of(nation)) };
		EACH_FIELD(field, &field_offers, &field_terms)
			if (record_has(nation, *field))
				record_set(&copy, *field,
					   json_deep_copy(record_value(nation, *field)));
	}
	return offers;
}

static struct record offers_shown_of(const struct front *front, const struct record *nation)
{
	return (struct record){ .json = value_at(front->offers_shown, id_of(nation)) };
}

/* Two offers of peace that both stood had different terms, or they would have made it. */
static bool had_rival_terms(const struct front *front, const struct record *nation,
			    const struct record *other)
{
	const struct record own = offers_shown_of(front, nation),
			    theirs = offers_shown_of(front, other);
	return offer_between(&own, other) == DECLARE_PEACE &&
	       offer_between(&theirs, nation) == DECLARE_PEACE;
}

/* Puts back an offer that another post of the month has changed or withdrawn. Returns whether there
 * was one. */
static bool restore_offer(const struct front *front, struct record *nation,
			  const struct record *other)
{
	const struct record shown = offers_shown_of(front, nation);
	if (offer_between(&shown, other) < 0)
		return false;
	drop_offer(nation, other);
	EACH_FIELD(field, &field_offers, &field_terms) {
		json_t *part = value_at(record_value(&shown, *field), id_of(other));
		if (part)
			json_object_set(record_open(nation, *field), id_of(other), part);
	}
	return true;
}

void accept_offer(struct front *front, struct record *nation, int what, struct record *other)
{
	struct game *game = front->game;
	if (has_become(nation, other, NEUTRAL) && had_rival_terms(front, nation, other))
		fail(&game->error, STATUS_DATA,
		     "%s and %s each accept the other's terms; leave out one acceptance",
		     id_of(other), id_of(nation));
	if (failed(&game->error) || tell_if_settled(game, nation, what, other))
		return;
	int offered = !front->offers_shown || restore_offer(front, other, nation)
			      ? offer_between(other, nation)
			      : -1;
	what = what < 0 ? offered : what;
	const struct peace_terms terms = what == offered
						 ? terms_offered(other, nation)
						 : (struct peace_terms){ nation, .giver = other };
	AUTO_TEXT words = { 0 };
	put_terms(&words, front, &terms);
	if (what < 0)
		fail(&game->error, STATUS_DATA, "%s has no offer open to %s", id_of(other),
		     id_of(nation));
	else if (what == offered && has_changed_terms(other, nation))
		fail(&game->error, STATUS_DATA,
		     "%s has changed its terms this month; if you mean the new ones, write: accept "
		     "peace with %s%s",
		     id_of(other), id_of(other), text_string(&words));
	else
		propose(front, nation, what, &terms);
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
	if (offer_between(nation, other) < 0 && tell_if_settled(game, nation, -1, other))
		return;
	if (offer_between(nation, other) < 0)
		fail(&game->error, STATUS_DATA, "%s has no offer open to %s", id_of(nation),
		     id_of(other));
	drop_offer(nation, other);
	record_set_text(announce_dated(game, RULE_DECLARE, nation, "withdrawn",
				       "Withdraws its offer to %s", id_of(other)),
			&entry_other, id_of(other));
}
