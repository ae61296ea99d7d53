/* A label for each stand and each leader, at a true size. */
#include "show/describe.h"
#include "show/html.h"

static const char *const css[] = {
	"body { font-family: 'Helvetica Neue', Arial, sans-serif }",
	"p { font-size: 8pt; margin: 0 0 3mm }",
	".ruler { display: inline-block; width: 50mm; height: 2mm; border: .2mm solid #000; "
	"border-top: 0 }",
	".labels { font-size: 0; line-height: 0 }",
	".label { display: inline-flex; flex-direction: column; justify-content: center; "
	"vertical-align: top; padding: 0 .8mm; overflow: hidden; border: .1mm solid #999; "
	"line-height: 1.15; break-inside: avoid }",
	".label > * { flex: none; white-space: nowrap; overflow: hidden; text-overflow: ellipsis }",
	".label span { font-size: .8em }",
	".label small { display: flex; justify-content: space-between; font-size: .8em }",
	".label i { font-style: normal }",
	".leader { border-left: 1mm solid #000 }",
	NULL,
};

/* A label too low for three lines keeps the name and the id. */
static int lines_on(struct style style)
{
	return style.label_height >= 7 ? 3 : 2;
}

/* There is room for a leader's rank and surname, or for a unit's rating and personality. */
static void put_details(struct text *out, const struct schema *schema, const struct record *record)
{
	const char *rank = record_text(record, &field_rank),
		   *commander = record_text(record, &field_commander);
	struct word rating = shown_as(schema, record, SHOWN_AS_RATING),
		    more = shown_as(schema, record, SHOWN_AS_PERSONALITY);
	if (!*more.chars)
		more = unobvious_kind(schema, record);
	if (is_unit(record))
		text_add(out, "%s%s%s", rating.chars, *rating.chars && *more.chars ? ", " : "",
			 more.chars);
	else if (rank && strchr(commander, ' '))
		text_add(out, "%s%s", rank, strrchr(commander, ' '));
	else
		put_commander(out, record);
}

static void put_label(struct text *out, const struct schema *schema, const struct record *record,
		      struct style style, const char *corner)
{
	AUTO_TEXT title = { 0 }, details = { 0 };
	put_details(&details, schema, record);
	text_add(out, "<div class=\"label%s\">", is_unit(record) ? "" : " leader");
	put_title(&title, schema, record);
	put_element(out, "b", title.chars);
	if (lines_on(style) > 2)
		put_element(out, "span", details.chars);
	text_put(out, "<small>");
	put_element(out, "i", id_of(record));
	put_element(out, "i", corner);
	text_put(out, "</small></div>\n");
}

bool check_label_count(const struct roster *roster, struct style style, struct error *error)
{
	enum { LABEL_LIMIT = 200000 };
	struct totals totals = { 0 };
	int scale = men_per_stand(roster, style);
	EACH_MEMBER(record, roster)
		totals_add(&totals, record, scale);
	return totals.stands <= LABEL_LIMIT ||
	       fail(error, STATUS_DATA, "%lld stands are over the limit of 200,000 labels",
		    totals.stands);
}

void show_labels(struct text *out, const struct roster *roster, struct style style)
{
	int scale = men_per_stand(roster, style);
	double by_height = style.label_height / (lines_on(style) + 0.4),
	       by_width = style.label_width / 10;
	html_begin(out, "Stand labels", css);
	text_add(out, "<style>.label { width: %gmm; height: %gmm; font-size: %.2fmm }</style>\n",
		 style.label_width, style.label_height,
		 by_height < by_width ? by_height : by_width);
	text_add(out,
		 "<p>Labels of %g × %g mm. Print at 100%%, and this measures 50 mm: <span "
		 "class=\"ruler\"></span></p>\n<div class=\"labels\">\n",
		 style.label_width, style.label_height);
	EACH_IN_CHAIN(record, roster) {
		int stands = is_unit(record) && is_in_play(record) ? stands_of(record, scale) : 0;
		if (!is_unit(record) && record_text(record, &field_commander))
			put_label(out, roster->schema, record, style, "");
		for (int stand = 1; stand <= stands; stand++)
			put_label(out, roster->schema, record, style,
				  stands > 1 ? word("%d/%d", stand, stands).chars : "");
	}
	text_put(out, "</div>\n");
	html_end(out);
}
