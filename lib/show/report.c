/* The after-action report. */
#include "page/canvas.h"
#include "record/clock.h"
#include "scenario/story.h"
#include "show/describe.h"
#include "show/map.h"
#include "show/score.h"

struct reporting {
	struct document *doc;
	const struct record *head;
	struct story story;
};

static struct word side_name(const struct reporting *report, size_t side)
{
	const char *name = army_side(&report->story.sides.each[side]);
	return capitalized(*name ? name : "the force");
}

static struct tally tally_of_side(const struct story *story, size_t side)
{
	struct tally sum = { 0 };
	const struct army *army = &story->sides.each[side];
	for (size_t i = 0; i < army->count; i++) {
		if (!is_unit(army->members[i]))
			continue;
		struct tally part = tally_of(story, army->members[i]);
		sum = (struct tally){ sum.start + part.start, sum.left + part.left,
				      sum.guns_lost + part.guns_lost };
	}
	return sum;
}

static struct word percent_lost(struct tally tally)
{
	return tally.start && tally.start > tally.left
		       ? word("%lld%%",
			      divide_nearest(100 * (tally.start - tally.left), tally.start))
		       : NO_WORD;
}

static struct word when(const struct reporting *report, const struct chapter *chapter,
			bool with_time)
{
	struct word turn = with_time ? turn_and_time(report->head, chapter->turn)
				     : word("turn %d", chapter->turn);
	if (!chapter->turn)
		return word("Night %d", chapter->day - 1);
	return day_of(report->head) > 1 ? word("Day %d, %s", chapter->day, turn.chars)
					: capitalized(turn.chars);
}

static void tell_forces(const struct reporting *report)
{
	const struct story *story = &report->story;
	const json_t *mission = record_value(report->head, &field_mission);
	const char *weather =
		text_at(record_value(report->head, &field_battlefield), "weather_says");
	if (text_at(mission, "title") && text_at(mission, "attacker"))
		doc_paragraph(report->doc, "%s, with %s attacking. %s", text_at(mission, "title"),
			      capitalized(text_at(mission, "attacker")).chars, or_empty(weather));
	for (size_t side = 0; side < story->sides.count; side++) {
		struct tally tally = tally_of_side(story, side);
		AUTO_TEXT line = { 0 };
		const struct record *top = story->sides.each[side].members[0];
		text_add(&line, "%s %s", with_commas(tally.start).chars, measure_name(story));
		if (!is_unit(top) &&
		    tally_of(story, story->sides.each[side].members[0]).start == tally.start)
			text_add(&line, " of %s", name_of(top));
		text_put(&line,
			 tally.start > tally.left || tally.guns_lost ? ". Lost " : ". Lost none");
		if (tally.start > tally.left)
			text_add(&line, "%s (%s)%s", with_commas(tally.start - tally.left).chars,
				 percent_lost(tally).chars, tally.guns_lost ? ", and " : "");
		if (tally.guns_lost)
			text_add(&line, "%lld gun%s", tally.guns_lost, plural(tally.guns_lost));
		doc_item(report->doc, side_name(report, side).chars, "%s.", line.chars);
	}
}

static long long lost_in(const struct story *story, const struct chapter *chapter)
{
	long long lost = 0;
	for (size_t side = 0; side < story->sides.count; side++)
		lost += chapter->lost[side];
	return lost;
}

/* Only the weightiest few of a turn are told, in their order. */
static void put_moments(struct text *out, const struct chapter *chapter)
{
	enum { MOST_TOLD = 6 };
	int least = -1;
	size_t weightier = chapter->moment_count, room;
	while (weightier > MOST_TOLD && least < DISASTER) {
		least++;
		weightier = 0;
		for (size_t i = 0; i < chapter->moment_count; i++)
			weightier += chapter->moments[i].weight > least;
	}
	room = weightier < MOST_TOLD ? MOST_TOLD - weightier : 0;
	for (const struct moment *each = chapter->moments;
	     each < END_OF(chapter->moments, chapter->moment_count); each++)
		if (each->weight > least || (each->weight == least && room && room--))
			text_add_part(out, " ", "%s", each->sentence);
}

static void tell_course(const struct reporting *report)
{
	const struct story *story = &report->story;
	const struct chapter *end = END_OF(story->chapters, story->chapter_count),
			     *bloodiest = story->chapters;
	int bloody = 0, told = 0;
	for (const struct chapter *chapter = story->chapters; chapter < end; chapter++) {
		bloody += lost_in(story, chapter) > 0;
		bloodiest =
			lost_in(story, chapter) > lost_in(story, bloodiest) ? chapter : bloodiest;
	}
	for (const struct chapter *chapter = story->chapters; chapter < end; chapter++) {
		AUTO_TEXT line = { 0 };
		long long lost = lost_in(story, chapter);
		put_moments(&line, chapter);
		if (chapter == bloodiest && bloody > 1)
			text_add_part(&line, " ", "It was the bloodiest turn, with %s %s lost.",
				      with_commas(lost).chars, measure_name(story));
		if (!chapter->turn && lost < 0)
			text_add_part(&line, " ", "Stragglers made good %s %s.",
				      with_commas(-lost).chars, measure_name(story));
		if (line.length && !told++)
			doc_heading(report->doc, "How it went");
		if (line.length)
			doc_item(report->doc, when(report, chapter, true).chars, "%s", line.chars);
	}
}

static long long worst_loss(const struct story *story)
{
	long long worst = 0;
	for (size_t i = 0; i < story->chapter_count; i++)
		for (size_t side = 0; side < story->sides.count; side++)
			worst = story->chapters[i].lost[side] > worst
					? story->chapters[i].lost[side]
					: worst;
	return worst;
}

static void draw_losses(const struct reporting *report, long long worst)
{
	enum { WIDTH = 700, LEFT = 50, TOP = 30, BASE = 160, FOOT = 34, MOST_NUMBERED = 36 };
	const struct story *story = &report->story;
	const struct lettering small = { 11, .is_bare = true };
	struct canvas canvas = { .taken_count = 0 };
	double slot = (double)(WIDTH - LEFT) / (double)story->chapter_count,
	       count = (double)story->sides.count, bar = lesser(slot, 70) * 0.8 / count, key = LEFT;
	for (int half = 0; half <= 2; half += worst % 2 ? 2 : 1) {
		double y = BASE - half * (BASE - TOP) / 2.0;
		pen_through(&canvas, (struct point[]){ { LEFT, y }, { WIDTH, y } }, 2, false);
		canvas_paint(&canvas, "stroke=\"%s\"", half ? "#ccc" : "#000");
		canvas_text(&canvas, (struct point){ LEFT - 5, y },
			    (struct lettering){ 11, .alignment = ALIGN_RIGHT },
			    with_commas(worst * half / 2).chars);
	}
	for (size_t side = 0; side < story->sides.count; side++) {
		const char *colour = side_colour(army_side(&story->sides.each[side]), side);
		pen_box(&canvas, box_around((struct point){ key + 6, 12 }, 6, 6));
		canvas_text(&canvas, (struct point){ key + 18, 12 },
			    (struct lettering){ 11, .alignment = ALIGN_LEFT },
			    side_name(report, side).chars);
		key += 40 + lettering_width(small, side_name(report, side).chars);
		for (size_t i = 0; i < story->chapter_count; i++) {
			double left = LEFT + slot * ((double)i + 0.5) +
				      bar * ((double)side - count / 2),
			       height = (double)story->chapters[i].lost[side] * (BASE - TOP) /
					(double)worst;
			if (height > 0)
				pen_box(&canvas, (struct box){ { left, BASE - height },
							       { left + bar, BASE } });
		}
		/* Every other side is pale, so that they differ in black and white. */
		canvas_paint(&canvas, "fill=\"%s\" stroke=\"%s\" fill-opacity=\"%s\"", colour,
			     colour, side % 2 ? ".35" : "1");
	}
	for (size_t i = 0; i < story->chapter_count; i += 1 + story->chapter_count / MOST_NUMBERED)
		canvas_text(&canvas, (struct point){ LEFT + slot * ((double)i + 0.5), BASE + 10 },
			    small,
			    story->chapters[i].turn ? word("%d", story->chapters[i].turn).chars
						    : "night");
	canvas_text(&canvas, (struct point){ (WIDTH + LEFT) / 2.0, BASE + 26 }, small, "Turn");
	canvas_finish(&canvas, report->doc->out, "Losses by turn",
		      (struct point){ WIDTH, BASE + FOOT });
}

static void add_losses(json_t *rows, const struct story *story, const char *label,
		       const long long *lost, long long worst)
{
	enum { BAR = 16 };
	json_t *row = rows_add(rows, LIST(label));
	bool any = false;
	for (size_t side = 0; side < story->sides.count; side++) {
		AUTO_TEXT bar = { 0 };
		text_repeat(&bar, "█",
			    worst && lost[side] > 0
				    ? clamp((int)divide_nearest(lost[side] * BAR, worst), 1, BAR)
				    : 0);
		append_text(row, count_or_blank(lost[side]).chars);
		append_text(row, text_string(&bar));
		any = any || lost[side];
	}
	if (!any)
		json_array_remove(rows, json_array_size(rows) - 1);
}

static void tell_losses_by_turn(const struct reporting *report)
{
	const struct story *story = &report->story;
	long long worst = worst_loss(story);
	bool is_drawn = report->doc->format == FORMAT_HTML;
	if (!worst)
		return;
	AUTO_FREE long long *undated = allocate(story->sides.count, sizeof *undated);
	json_t *rows = json_array(), *headings = rows_add(rows, LIST("When"));
	for (size_t side = 0; side < story->sides.count; side++) {
		struct tally tally = tally_of_side(story, side);
		undated[side] = tally.start - tally.left;
		append_text(headings, side_name(report, side).chars);
		append_text(headings, "");
	}
	for (const struct chapter *chapter = story->chapters;
	     chapter < END_OF(story->chapters, story->chapter_count); chapter++) {
		add_losses(rows, story, when(report, chapter, false).chars, chapter->lost,
			   is_drawn ? 0 : worst);
		for (size_t side = 0; side < story->sides.count; side++)
			undated[side] -= chapter->lost[side];
	}
	add_losses(rows, story, "Not in the log", undated, 0);
	doc_heading(report->doc, "Losses by turn, in %s", measure_name(story));
	if (is_drawn)
		draw_losses(report, worst);
	doc_table(report->doc, rows, false);
}

static void add_tally(json_t *rows, const char *id, const char *name, struct tally tally,
		      const char *state)
{
	/* A battery may have only guns to count. */
	struct word (*count)(long long) = tally.start ? with_commas : count_or_blank;
	rows_add(rows,
		 LIST(id, name, count(tally.start).chars, count(tally.start - tally.left).chars,
		      count(tally.left).chars, percent_lost(tally).chars,
		      count_or_blank(tally.guns_lost).chars, or_empty(state)));
}

static void tell_return(const struct reporting *report, size_t side)
{
	const struct army *army = &report->story.sides.each[side];
	json_t *rows = json_array();
	rows_add(rows,
		 LIST("Id", "Command", "Start", "Lost", "Left", "Loss", "Guns lost", "State"));
	for (size_t i = 0; i < army->count; i++) {
		struct record *member = army->members[i];
		if (is_counted_apart(member) && record_choice(member, &field_state) != UNIT_MERGED)
			add_tally(rows, id_of(member), name_of(member),
				  tally_of(&report->story, member),
				  !state_of(member) && record_flag(member, &field_off_table)
					  ? "left the table"
					  : state_of(member));
	}
	add_tally(rows, "All", side_name(report, side).chars, tally_of_side(&report->story, side),
		  NULL);
	doc_keep_together(report->doc);
	doc_heading(report->doc, "%s return, in %s", side_name(report, side).chars,
		    measure_name(&report->story));
	doc_table(report->doc, rows, true);
	doc_let_go(report->doc);
}

static void tell_officers(const struct reporting *report)
{
	const struct story *story = &report->story;
	if (!story->fallen_count)
		return;
	json_t *rows = json_array();
	rows_add(rows, LIST("Officer", "Side", "Command", "Fate", "When"));
	for (const struct fallen *each = story->fallen;
	     each < END_OF(story->fallen, story->fallen_count); each++)
		rows_add(rows, LIST(each->name ? each->name : "Unnamed",
				    capitalized(side_of(each->command)).chars,
				    name_of(each->command), each->fate,
				    when(report, &story->chapters[each->chapter], false).chars));
	doc_heading(report->doc, "Officers hit");
	doc_table(report->doc, rows, false);
}

void show_report(struct text *out, const struct roster *roster, struct style style)
{
	struct document doc = { out, style.format, .terminal = style.terminal };
	struct reporting report = { &doc, roster->game, story_of(roster) };
	const char *name = record_text(roster->game, &field_title);
	AUTO_TEXT title = { 0 };
	text_add(&title, "%s%sfter-action report", or_empty(name), name ? ": a" : "A");
	page_begin(&doc, title.chars);
	tell_forces(&report);
	doc_map(&doc, roster);
	tell_course(&report);
	tell_losses_by_turn(&report);
	tell_officers(&report);
	for (size_t side = 0; side < report.story.sides.count; side++)
		tell_return(&report, side);
	doc_result(&doc, style.scores, roster->game);
	page_end(&doc);
	story_free(&report.story);
}
