/* A side's orders, or the umpire's notes on both. In HTML the sheets and charts follow. */
#include "ground/aim_words.h"
#include "page/markup.h"
#include "record/clock.h"
#include "record/presence.h"
#include "scenario/forces.h"
#include "scenario/situation.h"
#include "show/charts.h"
#include "show/describe.h"
#include "show/map.h"
#include "show/sheet.h"

struct briefer {
	struct document *doc;
	const struct roster *roster;
	struct style style;
	const struct battle *battle;
	struct armies sides; /* those that the reader may know */
	int scale;
};

/* A file that was edited by hand may lack anything. */
static const char *words_at(const json_t *object, const char *key)
{
	return or_empty(text_at(object, key));
}

static void tell_day(const struct briefer *brief)
{
	const struct record *head = brief->roster->game;
	int last = record_whole(head, &field_last_turn);
	AUTO_TEXT clock = { 0 };
	if (*time_of(head, 1).chars)
		text_add(&clock, "The first turn is at %s. ", time_of(head, 1).chars);
	if (record_has(head, &field_turn_minutes))
		text_add(&clock, "A turn is %d minutes. ", record_whole(head, &field_turn_minutes));
	if (last)
		text_add(&clock, "The day ends with %s.", turn_and_time(head, last).chars);
	if (clock.length)
		doc_item(brief->doc, "Clock", "%s", trim(clock.chars));
	const struct battle *battle = brief->battle;
	if (!battle->layout)
		return;
	if (text_at(battle->layout, "weather_says"))
		doc_item(brief->doc, "Weather", "%s", text_at(battle->layout, "weather_says"));
	AUTO_TEXT ground = { 0 };
	text_put(&ground, words_at(battle->layout, "ground_says"));
	text_add_part(&ground, " ", "The table is %g by %g inches.", battle->ground.width,
		      battle->ground.depth);
	if (*words_at(battle->layout, "first"))
		text_add(&ground, " %s moves first.",
			 capitalized(words_at(battle->layout, "first")).chars);
	doc_item(brief->doc, "Ground", "%s", ground.chars);
}

static void tell_aims_of(const struct briefer *brief, int side, const char *lead)
{
	AUTO_TEXT list = { 0 };
	EACH_AIM(aim, &brief->battle->aims)
		if (aim->side == side) {
			text_separate(&list, " ");
			put_aim(&list, &brief->battle->ground, aim,
				side == side_number(brief->battle, brief->style.view) ? "your"
										      : "its");
			text_add(&list, ": %s.", aim_worth(aim).chars);
		}
	if (list.length)
		doc_item(brief->doc, lead, "%s", list.chars);
}

static void tell_aims(const struct briefer *brief)
{
	const struct battle *battle = brief->battle;
	int viewer = side_number(battle, brief->style.view);
	AUTO_TEXT rule = { 0 };
	if (!*battle->sides[1])
		return;
	doc_heading(brief->doc, "What wins");
	if (viewer != NO_SIDE)
		tell_aims_of(brief, viewer, "Your aims");
	for (int side = 0; side < SIDES; side++)
		if (side != viewer)
			tell_aims_of(brief, side,
				     viewer == NO_SIDE ? capitalized(battle->sides[side]).chars
						       : "The enemy's");
	tell_aims_of(brief, BOTH_SIDES, "Either side");
	put_victory_rule(&rule, &battle->aims, battle->sides);
	doc_paragraph(brief->doc, "%s%s%s", rule.chars,
		      battle->ground.is_board
			      ? ""
			      : " The last side to have had a unit alone at a place holds it.",
		      viewer == NO_SIDE || battle->has_open_aims
			      ? ""
			      : " The enemy may have aims of his own.");
}

static void tell_players(const struct briefer *brief, const struct army *side)
{
	json_auto_t *commands = json_object();
	const char *player;
	json_t *names;
	for (size_t i = 0; i < side->count; i++)
		if ((player = record_text(side->members[i], &field_player)))
			append_text(
				array_at(commands, player),
				word("%s %s", id_of(side->members[i]), name_of(side->members[i]))
					.chars);
	json_object_foreach(commands, player, names) {
		AUTO_TEXT list = { 0 };
		json_write_readably(&list, names);
		doc_item(brief->doc,
			 brief->style.player ? "Your command" : capitalized(player).chars, "%s.",
			 list.chars);
	}
}

static void tell_side(const struct briefer *brief, const struct army *side)
{
	const json_t *own = briefing_in(brief->roster->game, army_side(side)),
		     *estimate = json_object_get(own, "estimate");
	const char *count = value_at(estimate, "men") ? "men" : "units";
	struct play play = { .tables = brief->style.tables, .error = &(struct error){ 0 } };
	AUTO_TEXT force = { 0 };
	put_totals(&force, totals_of_army(side, brief->scale));
	if (!brief->style.view) {
		doc_heading(brief->doc, "%s",
			    *army_side(side) ? capitalized(army_side(side)).chars : "Forces");
		text_add(&force, "; %s points",
			 with_commas(points_of_army(&play, side, brief->scale)).chars);
	}
	doc_paragraph(brief->doc, "%s", words_at(own, "aim"));
	doc_item(brief->doc, "Force", "%s.", force.chars);
	tell_players(brief, side);
	if (day_of(brief->roster->game) > 1)
		doc_item(brief->doc, "Set-up",
			 "This is day %d. The orders stand, and the troops are where night found "
			 "them.",
			 day_of(brief->roster->game));
	else if (text_at(own, "area"))
		doc_item(brief->doc, "Set-up", "In %s.", text_at(own, "area"));
	else if (value_at(own, "depth"))
		doc_item(brief->doc, "Set-up", "Within %s of the %s edge.",
			 in_inches(json_number_value(value_at(own, "depth"))).chars,
			 words_at(own, "edge"));
	if (estimate)
		doc_item(brief->doc, "The enemy",
			 "Scouts guess at %s %s%s in all, and may be well out.",
			 with_commas(whole_at(estimate, count)).chars, count,
			 whole_at(estimate, "guns")
				 ? word(" and %d guns", whole_at(estimate, "guns")).chars
				 : "");
}

/* Those under it who come later have lines of their own. */
static struct word size_of(const struct briefer *brief, struct record *member)
{
	struct totals totals = { 0 };
	EACH_UNIT_OF(unit, member)
		if (arrival_of(unit) == arrival_of(member))
			totals_add(&totals, unit, brief->scale);
	struct word guns = word("%lld gun%s", totals.guns, plural(totals.guns));
	return !totals.men ? word("%s", totals.guns ? guns.chars : "")
			   : word("%s men%s%s", with_commas(totals.men).chars,
				  totals.guns ? ", " : "", totals.guns ? guns.chars : "");
}

/* The turn that it is listed under: 0 for the hidden, and -1 if it goes with its formation. */
static int place_in_timetable(const struct record *member)
{
	if (!is_in_play(member))
		return -1;
	if (arrival_of(member) > most_of(1, arrival_of(member->parent)))
		return arrival_of(member);
	return is_hidden(member) && !is_hidden(member->parent) ? 0 : -1;
}

static int sooner(const void *one, const void *other)
{
	const struct record *a = *(const struct record *const *)one,
			    *b = *(const struct record *const *)other;
	int order = COMPARE(place_in_timetable(a), place_in_timetable(b));
	return order ? order : strverscmp(id_of(a), id_of(b));
}

static struct word id_and_name(const struct record *member)
{
	return equal(id_of(member), name_of(member))
		       ? word("%s", id_of(member))
		       : word("%s %s", id_of(member), name_of(member));
}

static void tell_timetable(const struct briefer *brief)
{
	AUTO_ARMY listed = { 0 };
	for (const struct army *side = brief->sides.each;
	     side < END_OF(brief->sides.each, brief->sides.count); side++)
		for (size_t i = 0; i < side->count; i++)
			if (place_in_timetable(side->members[i]) >= 0)
				army_add(&listed, side->members[i]);
	AUTO_TEXT waits = { 0 };
	EACH_IN_CHAIN(member, brief->roster)
		if (*wait_in_words(member).chars)
			text_add_part(&waits, " ", "%s takes no orders %s.",
				      id_and_name(member).chars, wait_in_words(member).chars);
	if (listed.count || waits.length || brief->battle->layout)
		doc_heading(brief->doc, "Timetable");
	if (waits.length)
		doc_item(brief->doc, "Waiting", "%s", waits.chars);
	if (!listed.count && brief->battle->layout)
		doc_paragraph(brief->doc,
			      "Everyone is on the table from the start, and no more will come.");
	if (!listed.count)
		return;
	qsort(listed.members, listed.count, sizeof(struct record *), sooner);
	for (size_t i = 0; i < listed.count; i++) {
		struct record *member = listed.members[i];
		const char *entry = record_text(nearest_with(member, &field_entry), &field_entry);
		int turn = place_in_timetable(member),
		    last = record_whole(brief->roster->game, &field_last_turn);
		int roll = turn ? whole_at(record_value(member, &field_entry_plan), "roll") : 0;
		struct word size = size_of(brief, member);
		doc_item(brief->doc,
			 turn ? capitalized(turn_and_time(brief->roster->game, turn).chars).chars
			      : "Hidden",
			 "%s%s%s%s%s%s.%s%s", id_and_name(member).chars, *size.chars ? " (" : "",
			 size.chars, *size.chars ? ")" : "", entry ? ", " : "", or_empty(entry),
			 roll ? word(" It needs %d or more on a d6, in that turn or a later one.",
				     roll)
					 .chars
			      : "",
			 last && turn > last ? " That is after the day has ended." : "");
	}
}

static void tell_commands(const struct briefer *brief, const struct army *side)
{
	json_t *rows = json_array();
	rows_add(rows, LIST("Id", "Command", "Men", "Guns", "Rating"));
	for (size_t i = 0; i < side->count; i++) {
		struct record *member = side->members[i];
		struct totals totals = totals_of(member, brief->scale);
		if (is_counted_apart(member) ||
		    (!is_unit(member) && !record_above(member, ECHELON_BRIGADE)))
			rows_add(rows, LIST(id_of(member), name_of(member),
					    count_or_blank(totals.men).chars,
					    count_or_blank(totals.guns).chars,
					    shown_as(brief->roster->schema, member, SHOWN_AS_RATING)
						    .chars));
	}
	doc_heading(brief->doc, "Your commands");
	doc_table(brief->doc, rows, false);
}

static void tell_mission(const struct briefer *brief)
{
	const struct record *head = brief->roster->game;
	const json_t *mission = record_value(head, &field_mission);
	const char *seed = record_text(head, &field_seed);
	if (text_at(mission, "attacker"))
		doc_paragraph(
			brief->doc,
			"%s, with %s attacking.%s%s%s Our own rules made it: scenarios, points.",
			words_at(mission, "title"),
			capitalized(words_at(mission, "attacker")).chars,
			seed ? " The seed is \"" : "", or_empty(seed), seed ? "\"." : "");
}

static void put_orders(const struct briefer *brief, const char *title)
{
	document_begin(brief->doc, title);
	doc_paragraph(brief->doc, "%s", words_at(brief->battle->layout, "briefing"));
	if (!brief->style.view) {
		tell_mission(brief);
		tell_day(brief);
	}
	for (size_t i = 0; i < brief->sides.count; i++)
		tell_side(brief, &brief->sides.each[i]);
	if (brief->style.view)
		tell_day(brief);
	tell_aims(brief);
	tell_timetable(brief);
	bool is_printed = brief->battle->layout && brief->style.format == FORMAT_HTML;
	if (is_printed) {
		document_end(brief->doc);
		document_begin(brief->doc, record_text(brief->roster->game, &field_title));
	}
	if (!brief->doc->parts)
		doc_map(brief->doc, brief->roster);
	if (is_printed)
		doc_turn_track(brief->doc, brief->roster);
	if (brief->style.view && brief->sides.count && brief->style.format != FORMAT_HTML &&
	    !brief->doc->parts)
		tell_commands(brief, brief->sides.each);
	document_end(brief->doc);
}

void show_briefing(struct text *out, const struct roster *roster, struct style style)
{
	struct document doc = { out, style.format, style.terminal, .parts = style.parts };
	AUTO_ARMIES present = sides_of(roster);
	AUTO_BATTLE battle = battle_of(roster->game);
	const struct briefer brief = { &doc,	roster,	 style,
				       &battle, present, men_per_stand(roster, style) };
	const char *name = record_text(roster->game, &field_title);
	AUTO_TEXT title = { 0 };
	text_add(&title, "%s%s%s briefing", or_empty(name), name ? ": " : "",
		 style.player		       ? capitalized(style.player).chars
		 : style.view && present.count ? capitalized(army_side(present.each)).chars
					       : "Umpire's");
	if (style.format == FORMAT_HTML)
		html_begin(out, title.chars, LIST("document", "sheet"));
	put_orders(&brief, title.chars);
	if (style.format != FORMAT_HTML)
		return;
	put_sheets(out, roster, style);
	doc_charts(&doc, roster, style);
	html_end(out);
}

void show_scenario(struct text *out, const struct roster *roster, struct style style)
{
	if (player_side(roster))
		text_put(out, "This is a game against the dice. Save it with -g, and see wg-show "
			      "briefing\n");
	else
		(next_member(roster->first) ? show_briefing : show_records)(out, roster, style);
}
