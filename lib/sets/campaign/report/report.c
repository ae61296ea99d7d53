/* A player's report: what has happened, what he must decide, how he stands, and his orders form. */
#include "sets/campaign/report/reporting.h"

const struct column *known_column(const struct reporting *report, const struct record *force)
{
	if (report->knowledge)
		EACH_COLUMN(column, report->knowledge->map)
			if (column->record == force)
				return column;
	return NULL;
}

money income_expected(const struct reporting *report)
{
	return report->knowledge ? report->knowledge->revenue
				 : record_money(report->nation, &field_income);
}

static struct word to_hundredths(money amount)
{
	enum { HUNDREDTH = 10000 };
	return money_text(amount - amount % HUNDREDTH);
}

static void list_relations(const struct reporting *report, const char *lead, enum relation relation)
{
	AUTO_TEXT list = { 0 };
	EACH_MEMBER(other, &report->front->game->roster)
		if (other->type == RECORD_NATION && other != report->nation &&
		    relation_between(report->nation, other) == relation)
			text_add_part(&list, ", ", "%s", id_of(other));
	if (list.length)
		doc_item(report->doc, lead, "%s", list.chars);
}

static void put_state(const struct reporting *report, bool is_brief)
{
	struct game *game = report->front->game;
	struct record *nation = report->nation;
	AUTO_TEXT cities = { 0 };
	const char *key;
	json_t *value;
	doc_heading(report->doc, "Your nation");
	doc_item(report->doc, "Treasury",
		 "%s points. As the year ends, %s comes in and %s goes in upkeep",
		 to_hundredths(record_money(nation, &field_treasury)).chars,
		 to_hundredths(income_expected(report)).chars,
		 to_hundredths(bill_of(&game->play, nation)).chars);
	list_relations(report, "At war with", AT_WAR);
	list_relations(report, "Allied to", ALLIED);
	json_object_foreach(record_value(nation, &field_cities), key, value)
		text_add_part(&cities, ", ", "%s",
			      json_string_length(value) ? json_string_value(value) : key);
	if (cities.length && !is_brief)
		doc_item(report->doc, "Cities", "%s", cities.chars);
}

static void put_condition(struct text *out, struct record *force)
{
	int shattered = 0, unsteady = 0, coming = 0;
	EACH_UNIT_IN_PLAY(unit, force) {
		coming += record_whole(unit, &field_replacements);
		shattered += record_has(unit, &field_raised_as);
		unsteady += unit != force && record_has(unit, &field_state);
	}
	if (unsteady)
		text_add(out, ", with %d unit%s unsteady", unsteady, plural(unsteady));
	if (record_text(force, &field_state))
		text_add(out, ", %s", record_text(force, &field_state));
	if (shattered)
		text_add(out, ", with %d unit%s shattered", shattered, plural(shattered));
	if (coming)
		text_add(out, ", with %s replacements to come", with_commas(coming).chars);
	if (record_flag(force, &field_garrison))
		text_put(out, ", in garrison");
	if (record_text(force, &field_ready))
		text_add(out, ", ready in %s",
			 month_in_words(month_of(record_text(force, &field_ready))).chars);
	if (record_has(force, &field_besieging))
		text_add(out, ", in month %d of a siege",
			 record_whole(force, &field_siege_months) + 1);
}

static void put_station(struct text *out, const struct reporting *report,
			const struct column *column)
{
	const struct front *front = report->front;
	const struct standing_orders *orders = &column->orders;
	const struct provision *provision = provision_of(report->knowledge, column);
	text_add(out, ". At %s", place_of(front, column->hex).chars);
	if (is_dug_in(report->knowledge->map, column) && !column->is.in_garrison)
		text_put(out, ", dug in");
	if (orders->stop_count)
		text_add(out, ", %s %s",
			 orders->quarry		 ? "in pursuit to"
			 : column->is_retreating ? "retreating to"
						 : "marching to",
			 place_of(front, destination_of(column)).chars);
	if (orders->sails_to != NOWHERE)
		text_add(out, ", to sail for %s", place_of(front, orders->sails_to).chars);
	if (!column->is.has_troops)
		return;
	if (orders->stance)
		text_add(out, ". Its stance is to %s", stances.list[orders->stance]);
	if (orders->falls_back_on != NOWHERE)
		text_add(out, ". It would fall back on %s",
			 place_of(front, orders->falls_back_on).chars);
	if (record_flag(report->nation, &field_war))
		text_add(out, ". %s, %s",
			 provision->is_provided_for ? "In supply" : "OUT OF SUPPLY",
			 supply_in_words(report->knowledge->map, column, provision).chars);
	if (orders->next_base != NOWHERE)
		text_add(out, ". Its depot is moving to %s",
			 place_of(front, orders->next_base).chars);
}

static void put_forces(const struct reporting *report)
{
	if (report->nation->first_child)
		doc_heading(report->doc, "Your forces");
	EACH_CHILD(force, report->nation) {
		const struct column *column = known_column(report, force);
		const char *commander = record_text(force, &field_commander);
		int kind = record_choice(force, is_unit(force) ? &field_item : &field_supplied_as);
		AUTO_TEXT line = { 0 };
		text_add(&line, "%s of %s men%s%s",
			 as_title(kind < 0 ? "army" : items.list[kind]).chars,
			 with_commas(men_in_force(force)).chars, commander ? " under " : "",
			 or_empty(commander));
		put_condition(&line, force);
		if (column)
			put_station(&line, report, column);
		doc_item(report->doc, name_of(force), "%s.", line.chars);
	}
}

static void put_sightings(const struct reporting *report)
{
	bool any = false;
	doc_heading(report->doc, "Foreign forces");
	EACH_COLUMN(column, report->knowledge->map) {
		if (!is_sighting(column))
			continue;
		doc_item(report->doc, nation_name(report->front, column->nation), "%s, %s, at %s.",
			 capitalized(name_as_seen(column).chars).chars,
			 strength_as_known(column).chars,
			 place_of(report->front, column->hex).chars);
		any = true;
	}
	if (!any)
		doc_paragraph(report->doc, "None is near your forces or your cities.");
}

/* His largest army, or else the middle of his country. */
static int centre_of(const struct knowledge *knowledge)
{
	const struct column *chief = NULL;
	struct window own = window_on_nation(knowledge);
	EACH_COLUMN(column, knowledge->map)
		if (!is_sighting(column) && column->is.has_troops &&
		    (!chief || column->is.men > chief->is.men))
			chief = column;
	return chief ? chief->hex
		     : hex_at((struct square){ (own.west + own.east) / 2,
					       (own.north + own.south) / 2 });
}

static void put_map(const struct reporting *report)
{
	const struct knowledge *knowledge = report->knowledge;
	AUTO_TEXT lines = { 0 };
	doc_heading(report->doc, "The map");
	if (report->doc->format == FORMAT_HTML) {
		map_picture(report->doc->out, knowledge, window_on_nation(knowledge),
			    report->first);
		return;
	}
	map_excerpt(&lines, knowledge,
		    window_around(report->front->atlas, centre_of(knowledge), SCREEN_COLUMNS,
				  SCREEN_ROWS),
		    report->first);
	doc_lines(report->doc, text_string(&lines));
}

void campaign_report(struct document *doc, struct game *game, struct record *nation,
		     const char *since, bool is_brief)
{
	AUTO_FRONT front = front_of(game);
	AUTO_KNOWLEDGE knowledge = front.theatre
					   ? knowledge_on(&front, nation_number(&front, nation))
					   : (struct knowledge){ 0 };
	const struct reporting report = { doc,
					  &front,
					  nation,
					  front.theatre ? &knowledge : NULL,
					  since ? game->roster.first : last_round(game),
					  since ? month_given(game, since) : 0 };
	if (failed(&game->error))
		return;
	page_begin(doc,
		   word("%.90s, %s", id_of(nation), month_in_words(month_now(nation)).chars).chars);
	put_journal(&report);
	put_decisions(&report);
	put_forces(&report);
	if (report.knowledge)
		put_sightings(&report);
	if (report.knowledge && !is_brief && !doc->parts)
		put_map(&report);
	put_state(&report, is_brief);
	if (!is_brief)
		put_orders_given(&report);
	if (!is_brief && !record_has(nation, &field_week))
		put_orders_form(&report);
	page_end(doc);
}
