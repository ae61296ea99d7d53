#include "nation.h"
#include "show/grid.h"
#include "verbs.h"

static const struct field item = { OPTION("item"), ONE_OF(items),
				   .help = "What to price; with none, the whole list" };
static const struct field purchase = {
	OPTION("action"), ONE_OF(purchases), .fallback = "raise",
	.help = "Raise it for the field or for garrison, or mobilize its garrison"
};
static const struct field levee = { OPTION("levee"), FLAG,
				    .help = "In the year of the levée en masse" };
static const struct field elite = { OPTION("elite"), FLAG,
				    .help = "Elite troops, the same as --class elite" };
const struct field all_infantry = { OPTION("all-infantry"), FLAG,
				    .help = "An expeditionary army with no cavalry or guns" };

static void add_figures(json_t *json, const char *points, struct price price)
{
	if (points)
		set_money(json, points, price.points);
	set_money(json, "upkeep", price.upkeep);
	set_whole(json, "manpower", price.manpower);
}

static void tell_terms(struct play *play, struct terms terms)
{
	if (terms.troop_class != CLASS_REGULAR)
		tell(play, ", %s", classes.list[terms.troop_class]);
	if (terms.industry)
		tell(play, ", with %d industrial centre%s", terms.industry, plural(terms.industry));
	if (terms.levee)
		tell(play, ", in the levée");
}

static void price_item(struct call *call, enum item wanted)
{
	static const char *const doings[] = { "raised", "raised in garrison", "mobilized" };
	struct play *play = &call->play;
	enum purchase bought = fact_name(call, &purchase);
	struct terms terms = { fact_whole(call, &field_industry), fact_flag(call, &levee),
			       fact_flag(call, &elite) ? CLASS_ELITE
						       : fact_name(call, &field_class) };
	struct price price = price_of(play, wanted, bought, terms);
	set_text(call->event, "item", items.list[wanted]);
	set_text(call->event, "action", purchases.list[bought]);
	add_figures(call->event, NULL, price);
	set_whole(call->event, "months", price.months);
	tell(play, "%s %s", capitalized(spoken(items.list[wanted]).chars).chars, doings[bought]);
	tell_terms(play, terms);
	conclude(play, "costs %s, with upkeep %s; %s men, %d months",
		 money_text(price.points).chars, money_text(price.upkeep).chars,
		 with_commas(price.manpower).chars, price.months);
	if (is_standard_army(wanted)) {
		struct play quiet = *play;
		quiet.trace = NULL;
		struct force force = standard_army(play, wanted,
						   fact_flag(call, &all_infantry) &&
							   wanted == ITEM_EXPEDITIONARY_ARMY);
		struct price parts = price_of_parts(&quiet, &force, bought, terms);
		add_figures(object_at(call->event, "parts"), "points", parts);
		remark(play, "its parts come to %s, with upkeep %s and %s men",
		       money_text(parts.points).chars, money_text(parts.upkeep).chars,
		       with_commas(parts.manpower).chars);
		cite(play, "army-prices");
	} else if (!row_has(item_row(play, wanted), "months")) {
		cite(play, "building-times");
	}
	answer_value(call, money_json(price.points));
}

/* The list is an event for each item, and the look-up's own is the last of them. */
static void price(struct call *call)
{
	refuse_both(call, &elite, &field_class);
	if (fact_given(call, &all_infantry) && fact_given(call, &item))
		standard_army(&call->play, fact_name(call, &item), true);
	if (fact_given(call, &option_odds) || fact_given(call, &item)) {
		price_item(call, fact_name(call, &item));
		return;
	}
	for (enum item each = 0; each < ITEM_GRAND_ARMY; each++) {
		if (fact_name(call, &purchase) == BUY_MOBILIZATION && !is_standard_army(each) &&
		    duty_of(&call->play, each) == DUTY_WORKS)
			continue;
		price_item(call, each);
		event_end(call);
		event_begin(call, "campaign-price", NULL);
	}
	price_item(call, ITEM_GRAND_ARMY);
}

static void put_figures(struct grid *grid, const char *name, const json_t *figures,
			const char *points)
{
	grid_row(grid);
	grid_put(grid, 0, name);
	grid_put(grid, 1, money_text(money_at(figures, points)).chars);
	grid_put(grid, 2, money_text(money_at(figures, "upkeep")).chars);
	grid_put(grid, 3, with_commas(whole_at(figures, "manpower")).chars);
	grid_put(grid, 4, count_or_blank(whole_at(figures, "months")).chars);
}

static void show_prices(struct text *out, const struct roster *roster, struct style style)
{
	struct grid grid = { .style = style };
	size_t count = 0;
	EACH_RECORD(record, roster)
		count += !record->removed;
	if (count == 1) {
		show_records(out, roster, style);
		return;
	}
	grid_columns(&grid, LIST("Item", ">Points", ">Upkeep", ">Men", ">Months"));
	EACH_RECORD(record, roster) {
		if (record->removed)
			continue;
		put_figures(&grid, text_at(record->json, "item"), record->json, "result");
		if (value_at(record->json, "parts"))
			put_figures(&grid, "  the sum of its parts",
				    value_at(record->json, "parts"), "points");
	}
	grid_print(out, &grid);
	put_folded(out, style, 0, "The months for single units are our own rule: building-times.");
}

const struct verb price_verb = {
	.name = "price",
	.summary = "What a unit, fortification or standard army costs",
	.example = "wg-campaign price field-army --action mobilize --industry 2\nwg-campaign price",
	.kind = VERB_LOOK_UP,
	.arguments = FIELDS(&item),
	.options = FIELDS(&purchase, &field_industry, &levee, &elite, &field_class, &all_infantry),
	.run = price,
	.show = show_prices,
};
