/* What a player must decide, and the form on which he gives his orders. */
#include "base/strings.h"
#include "sets/campaign/offers.h"
#include "sets/campaign/post/post.h"
#include "sets/campaign/report/reporting.h"

static void list_offers(struct strings *list, const struct reporting *report)
{
	AUTO_ARMY nations = nations_by_name(report->front->game);
	for (size_t i = 0; i < nations.count; i++) {
		int offer = offer_between(nations.members[i], report->nation);
		const struct peace_terms terms = terms_offered(nations.members[i], report->nation);
		AUTO_TEXT words = { 0 };
		put_terms(&words, report->front, &terms);
		if (offer >= 0)
			strings_add(list,
				    "On offer: %s with %s%s. To take it, write: accept %s with %s",
				    declarations.list[offer], id_of(nations.members[i]),
				    text_string(&words), declarations.list[offer],
				    id_of(nations.members[i]));
	}
}

/* The largest enemy whom it can see, or NULL. */
static const struct column *threat_to(const struct theatre *map, const struct column *column)
{
	const struct column *chief = NULL;
	EACH_COLUMN(each, map)
		if (are_enemies(map, column->nation, each->nation) && each->is.has_troops &&
		    hexes_apart(column->hex, each->hex) <= map->numbers.sight &&
		    (!chief || each->is.men > chief->is.men))
			chief = each;
	return chief;
}

static void list_troubles(struct strings *list, const struct reporting *report,
			  const struct column *column)
{
	const struct theatre *map = report->knowledge->map;
	const struct column *threat = column->is.has_troops ? threat_to(map, column) : NULL;
	const char *name = name_of(column->record);
	if (!provision_of(report->knowledge, column)->is_provided_for)
		strings_add(list,
			    "%s is out of supply. Move its base to a city nearer, or bring it back",
			    name);
	if (column->is.has_troops && record_has(column->record, &field_state) &&
	    !is_sheltered(map, column))
		strings_add(list, "%s is %s. It will recover only in a friendly city or base", name,
			    record_text(column->record, &field_state));
	if (map->at[column->hex].is_besieged)
		strings_add(list, "%s is under siege at %s", name,
			    place_of(report->front, column->hex).chars);
	else if (threat)
		strings_add(
			list,
			"%s has an enemy near, with %s at %s. Will it attack, stand or give way?",
			name, strength_as_known(threat).chars,
			place_of(report->front, threat->hex).chars);
}

static void list_battles(struct strings *list, const struct reporting *report)
{
	EACH_COLUMN(column, report->front->theatre) {
		int nation = report->knowledge->nation;
		if (column->foe && (column->nation == nation || column->foe->nation == nation))
			strings_add(
				list, "%s has a battle to fight at %s",
				name_of((column->nation == nation ? column : column->foe)->record),
				place_of(report->front, column->foe->hex).chars);
	}
}

static void list_losses(struct strings *list, struct play *play, struct record *force)
{
	enum { WORTH_TELLING = 10 }; /* percent */
	long long full = 0, men = 0;
	EACH_UNIT_IN_PLAY(unit, force) {
		full += full_strength(play, item_of(unit));
		men += men_to_be(unit);
	}
	if ((full - men) * 100 >= full * WORTH_TELLING && full)
		strings_add(list, "%s is %s men short. The order \"replace\" calls them up",
			    name_of(force), with_commas(full - men).chars);
}

void put_decisions(const struct reporting *report)
{
	struct play *play = &report->front->game->play;
	money left = record_money(report->nation, &field_treasury) + income_expected(report) -
		     bill_of(play, report->nation);
	AUTO_STRINGS list = { 0 };
	if (report->knowledge)
		list_battles(&list, report);
	list_offers(&list, report);
	if (left < 0)
		strings_add(&list, "The treasury will be %s points short as the year ends",
			    money_text(-left).chars);
	EACH_CHILD(force, report->nation) {
		/* No orders are taken while a month is stopped. */
		if (record_has(report->nation, &field_week))
			break;
		if (report->knowledge && known_column(report, force))
			list_troubles(&list, report, known_column(report, force));
		list_losses(&list, play, force);
	}
	if (list.count)
		doc_heading(report->doc, "To decide");
	for (size_t i = 0; i < list.count; i++)
		doc_item(report->doc, NULL, "%s%s", list.each[i],
			 ends_with(list.each[i], "?") ? "" : ".");
}

/* Each line leaves its force doing what it does, so that the form may be sent back as it is. */
static void put_carrying_on(struct text *form, const struct reporting *report)
{
	EACH_CHILD(force, report->nation) {
		const struct column *column = known_column(report, force);
		const char *name = name_for_orders(force);
		AUTO_TEXT about = { 0 };
		if (!equal(name, name_of(force)))
			text_put(&about, name_of(force));
		if (column)
			text_add_part(&about, ", ", "at %s",
				      label_or_number(report->front->atlas, column->hex).chars);
		if (column && column->orders.stop_count)
			text_add(&about, ", bound for %s",
				 label_or_number(report->front->atlas, destination_of(column))
					 .chars);
		if (is_in_play(force))
			text_add(form, "%s: carry on%s%s\n", name, about.length ? "  # " : "",
				 text_string(&about));
	}
}

/* A page takes the orders alone, as one that was typed after END would not be read. */
void put_orders_form(const struct reporting *report)
{
	AUTO_TEXT orders = { 0 }, form = { 0 };
	text_put(&orders, or_empty(record_text(report->nation, &field_kept_post)));
	if (!orders.length)
		put_carrying_on(&orders, report);
	if (report->doc->parts) {
		doc_lines(report->doc, text_string(&orders));
		return;
	}
	text_add(&form, "ORDERS\n%sEND\n", text_string(&orders));
	doc_heading(report->doc, "Your orders for %s",
		    month_in_words(month_now(report->nation)).chars);
	doc_paragraph(
		report->doc,
		"Send the form back with your orders in it. What follows # or END is not read.");
	doc_lines(report->doc, form.chars);
}
