/* A label for each stand or brigade, and each leader, at a true size. */
#include "base/encoding.h"
#include "page/markup.h"
#include "record/presence.h"
#include "scenario/forces.h"
#include "show/strength.h"

enum { USUAL_LABEL_WIDTH = 25, USUAL_LABEL_HEIGHT = 10 };

/* A label too low for three lines keeps the name and the id. */
static int lines_on(struct style style)
{
	return style.label_height >= 7 ? 3 : 2;
}

/* There is room for a commander's rank and surname, or for a unit's rating and personality. */
static void put_details(struct text *out, const struct roster *roster, const struct record *record,
			struct style style)
{
	const struct schema *schema = roster->schema;
	const struct record *led = is_open(roster, style, record, &field_commander)
					   ? nearest_with(record, &field_commander)
					   : NULL;
	const char *rank = record_text(led, &field_rank);
	struct word rating = shown_as(schema, record, SHOWN_AS_RATING),
		    more = shown_as(schema, record, SHOWN_AS_PERSONALITY);
	if (!*more.chars)
		more = unobvious_kind(schema, record);
	if (style.shows_secrets && is_unit(record) && (*rating.chars || *more.chars))
		text_add(out, "%s%s%s", rating.chars, *rating.chars && *more.chars ? ", " : "",
			 more.chars);
	else if (rank && surname_of(led))
		text_add(out, "%s %s", rank, surname_of(led));
	else if (led)
		put_commander(out, led);
	else
		text_put(out, unobvious_kind(schema, record).chars);
}

struct labeller {
	struct text *out;
	const struct roster *roster;
	struct style style;
	const char *colour;
};

static void put_label(const struct labeller *labels, const struct record *record,
		      const char *corner)
{
	enum { ROOMY_NAME = 14 };
	struct text *out = labels->out;
	AUTO_TEXT title = { 0 }, details = { 0 };
	put_details(&details, labels->roster, record, labels->style);
	text_add(out, "<div class=\"label%s\" style=\"border-left-color: %s; color: %s\">",
		 is_unit(record) ? "" : " leader", labels->colour, labels->colour);
	put_title(&title, labels->roster->schema, record);
	int length = display_width(text_string(&title));
	put_element(out,
		    length > ROOMY_NAME ? word("b style=\"font-size: %d%%\"",
					       most_of(60, 100 * ROOMY_NAME / length))
						  .chars
					: "b",
		    title.chars);
	if (lines_on(labels->style) > 2)
		put_element(out, "span", details.chars);
	text_put(out, "<small>");
	put_element(out, "i", id_of(record));
	put_element(out, "i", corner);
	text_put(out, "</small></div>\n");
}

static void put_labels_of(const struct labeller *labels, const struct record *record, int scale)
{
	int stands = is_unit(record) && is_in_play(record) ? stands_of(record, scale) : 0;
	bool is_leader = !is_unit(record) && record_text(record, &field_commander);
	if (labels->style.labels_by_brigade
		    ? is_leader || is_brigade_level(record) || (stands && is_battery(record))
		    : is_leader)
		put_label(labels, record, "");
	for (int stand = 1; stand <= stands && !labels->style.labels_by_brigade; stand++)
		put_label(labels, record, stands > 1 ? word("%d/%d", stand, stands).chars : "");
}

bool check_label_count(const struct roster *roster, struct style style, struct error *error)
{
	enum { LABEL_LIMIT = 200000 };
	struct totals totals = { 0 };
	int scale = men_per_stand(roster, style);
	EACH_MEMBER(record, roster)
		totals_add(&totals, record, scale);
	return style.labels_by_brigade || totals.stands <= LABEL_LIMIT ||
	       fail(error, STATUS_DATA, "%lld stands are over the limit of 200,000 labels",
		    totals.stands);
}

void show_labels(struct text *out, const struct roster *roster, struct style style)
{
	int scale = men_per_stand(roster, style);
	AUTO_ARMIES present = sides_of(roster);
	style.label_width = style.label_width > 0 ? style.label_width : USUAL_LABEL_WIDTH;
	style.label_height = style.label_height > 0 ? style.label_height : USUAL_LABEL_HEIGHT;
	double by_height = style.label_height / (lines_on(style) + 0.4),
	       by_width = style.label_width / 10;
	html_begin(out, "Stand labels", LIST("labels"));

	text_add(out,
		 "<p>Labels of %g × %g mm. Print at 100%%, and this measures 50 mm: <span "
		 "class=\"ruler\"></span></p>\n<div class=\"labels\" "
		 "style=\"--width: %gmm; --height: %gmm; --lettering: %.2fmm\">\n",
		 style.label_width, style.label_height, style.label_width, style.label_height,
		 by_height < by_width ? by_height : by_width);
	for (size_t side = 0; side < present.count; side++) {
		const struct army *army = &present.each[side];
		const struct labeller labels = {
			out, roster, style, side_colour(army_side(army), side + style.first_side)
		};
		for (size_t i = 0; i < army->count; i++)
			put_labels_of(&labels, army->members[i], scale);
	}
	text_put(out, "</div>\n");
	html_end(out);
}
