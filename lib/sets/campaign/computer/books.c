/* A nation's own books, as its staff is given them. */
#include "sets/campaign/computer/computer.h"
#include "sets/campaign/forces.h"
#include "sets/campaign/map/mapper.h"
#include "sets/campaign/nation.h"
#include "sets/campaign/offers.h"
#include "sets/campaign/order.h"

static void add_draft(struct play *play, struct outlay *outlay, const struct record *unit,
		      struct unit_draft draft)
{
	if (draft.item == ITEM_NONE)
		return;
	outlay->points += draft.points;
	census_count(&outlay->men, duty_of(play, item_of(unit)), class_of(unit), -men_to_be(unit));
	census_count(&outlay->men, duty_of(play, draft.item), class_of(unit),
		     men_to_be(unit) + draft.men);
}

static struct force_books read_force(struct play *play, const struct column *column,
				     money *full_bill)
{
	struct record *force = column->record;
	struct force_books books = { column, .is_army = !is_unit(force),
				     .has_great_captain =
					     record_flag(force, &field_great_captain) };
	long long full = 1, missing = 0;
	bool has_panicked = false;
	if (column->is.in_garrison)
		books.mobilizing.points = mobilization_of(play, force).points;
	EACH_UNIT_IN_PLAY(unit, force) {
		struct unit_draft replacements = draft_to_replace(play, unit);
		add_draft(play, &books.replacing, unit, replacements);
		add_draft(play, &books.rebuilding, unit, draft_to_rebuild(play, unit, false));
		full += full_strength(play, item_of(unit));
		missing += replacements.men;
		has_panicked |= is_panicked(unit);
		books.has_engineers |= duty_of(play, item_of(unit)) == DUTY_ENGINEERS;
		books.divisions +=
			item_of(unit) == ITEM_INFANTRY_DIVISION && !record_has(unit, &field_ready);
		*full_bill += price_of(play, item_of(unit), BUY_FOR_FIELD,
				       terms_for(force->parent, class_of(unit)))
				      .upkeep;
	}
	books.short_percent = (int)(100 * missing / full);
	books.can_march = is_present(column) && column->is.has_troops && can_take_field(column) &&
			  !has_panicked;
	return books;
}

/* An offer that is too long to be kept whole is taken for none. */
static struct offer read_offer(const struct front *front, struct record *from, struct record *to,
			       const struct record *planner)
{
	const struct peace_terms terms = terms_offered(from, to);
	int what = offer_between(from, to);
	struct offer offer = { what == DECLARE_PEACE	  ? PROPOSES_PEACE
			       : what == DECLARE_ALLIANCE ? PROPOSES_ALLIANCE
							  : PROPOSES_NOTHING,
			       terms.giver == planner && has_terms(&terms),
			       .payment = terms.payment };
	for (size_t i = 0; i < json_array_size(terms.cities); i++) {
		int hex = land_in(front, json_string_value(json_array_get(terms.cities, i)));
		if (hex == NOWHERE || offer.city_count == CESSION_LIMIT)
			return (struct offer){ 0 };
		offer.cities[offer.city_count++] = hex;
	}
	return offer;
}

struct nation_books books_of(const struct front *front, struct record *nation,
			     const struct knowledge *knowledge)
{
	struct play quiet = play_quietly(&front->game->play);
	int temper = record_choice(nation, &field_temper);
	struct nation_books books = { temper < 0 ? TEMPER_STEADY : (enum nation_temper)temper,
				      take_census(front->game, nation),
				      terms_for(nation, CLASS_REGULAR),
				      .bill = bill_of(&quiet, nation) };
	EACH_COLUMN(column, knowledge->map)
		if (!is_sighting(column))
			APPEND(books.forces, books.force_count,
			       read_force(&quiet, column, &books.full_bill));
	for (size_t i = 0; i < front->nations.count; i++) {
		struct record *other = front->nations.members[i];
		int since = month_of(text_at(record_value(nation, &field_since), id_of(other)));
		books.dealings[i] = (struct dealings){ since < 0 ? -1 : month_now(nation) - since,
						       read_offer(front, nation, other, nation),
						       read_offer(front, other, nation, nation) };
	}
	return books;
}
