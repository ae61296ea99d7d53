/* The roster sheet: a page for each army, with its chain of command and its morale tables. */
#include "record/army.h"
#include "rules/richmond/morale.h"
#include "show/describe.h"
#include "show/html.h"

enum { BOX_LIMIT = 200, ROOMY_ROWS = 34 };

static const char *const css[] = {
	"body { font: 8pt/1.2 Georgia, 'Times New Roman', serif }",
	"section + section { break-before: page }",
	"@media screen { section + section { margin-top: 15mm } }",
	"header { display: flex; justify-content: space-between; align-items: baseline; gap: 6mm; "
	"border-bottom: 3pt double #000; padding-bottom: 1mm }",
	"h1 { font-size: 16pt; font-variant: small-caps; letter-spacing: .04em; margin: 0 }",
	"h2 { font-size: 10pt; font-variant: small-caps; letter-spacing: .04em; margin: 4mm 0 0 }",
	"p { margin: 1mm 0 0 }",
	"table { width: 100%; border-collapse: collapse; margin-top: 1mm }",
	"th, td { padding: .3mm 1mm; text-align: left; border-bottom: .25pt solid #999 }",
	"thead th { font-size: 7pt; vertical-align: bottom; border-bottom: .75pt solid #000 }",
	".crowded th, .crowded td { padding-top: 0; padding-bottom: 0; line-height: 1.15 }",
	".crowded .boxes { line-height: 0 }",
	"tbody, .morale { break-inside: avoid }",
	"tr { break-inside: avoid }",
	".formation td { border-top: .75pt solid #000 }",
	".formation .name { font-weight: bold }",
	".name { overflow-wrap: anywhere; min-width: 28mm }",
	".battery .name { font-style: italic }",
	".id { font: 6.5pt Menlo, Consolas, 'DejaVu Sans Mono', monospace }",
	".number { text-align: right; white-space: nowrap }",
	".small { font-size: 7pt }",
	".boxes { min-width: 26mm; max-width: 42mm; line-height: 0 }",
	".box { display: inline-block; width: 2.6mm; height: 2.6mm; margin: .1mm .5mm .1mm 0; "
	"border: .5pt solid #000 }",
	".morale table { width: auto }",
	".morale td, .morale thead th { text-align: center; border-left: .25pt solid #999; width: "
	"16mm }",
	".morale td { white-space: nowrap }",
	".morale th:first-child { text-align: left; border-left: 0; width: 22mm; white-space: "
	"nowrap }",
	NULL,
};

enum column { RATING, ARMS, MORALE, COMMANDER, PROFILE, STATE, COLUMNS };

static const char *const titles[] = {
	"Rating", "Weapon", "Morale", "Commander", "Profile", "State"
};

static void describe(struct text *out, const struct record *record, enum column column)
{
	struct condition conditions[CONDITION_ROOM];
	struct word (*const words[])(const struct record *) = { rating_of, arms_of, personality_of,
								NULL, profile_of };
	text_cut(out, 0);
	if (column == COMMANDER)
		put_commander(out, record);
	else if (column != STATE)
		text_put(out, words[column](record).chars);
	for (int i = 0, count = column == STATE ? conditions_of(record, conditions) : 0; i < count;
	     i++)
		text_add(out, "%s%s", i ? ", " : "", conditions[i].text.chars);
}

/* A bit for each column that has anything to show. */
static unsigned columns_used(const struct army *army)
{
	unsigned used = 0;
	struct text cell = { 0 };
	for (size_t i = 0; i < army->count; i++)
		for (int column = 0; column < COLUMNS; column++) {
			describe(&cell, army->members[i], column);
			used |= (unsigned)(cell.length > 0) << column;
		}
	text_free(&cell);
	return used;
}

static void put_row(struct text *out, struct record *record, unsigned used, int scale)
{
	struct totals totals = totals_of(record, scale);
	struct text cell = { 0 };
	int depth = 0,
	    stands = is_unit(record) && is_in_play(record) ? stands_of(record, scale) : 0;
	EACH_ABOVE(above, record)
		depth++;
	text_add(out, "<tr class=\"%s\">",
		 is_battery(record) ? "battery"
		 : is_unit(record)  ? "unit"
				    : "formation");
	put_element(out, "td class=\"id\"", id_of(record));
	put_title(&cell, record);
	if (*unobvious_kind(record).chars)
		text_add(&cell, " (%s)", unobvious_kind(record).chars);
	put_element(out,
		    word("td class=\"name\" style=\"padding-left: %dmm\"", 1 + 2 * depth).chars,
		    cell.chars);
	put_element(out, "td class=\"number\"", count_or_blank(totals.men).chars);
	put_element(out, "td class=\"number\"", count_or_blank(totals.guns).chars);
	text_put(out, "<td class=\"boxes\">");
	text_repeat(out, "<span class=\"box\"></span>", stands <= BOX_LIMIT ? stands : 0);
	text_add(out, "%s</td>", stands > BOX_LIMIT ? with_commas(stands).chars : "");
	for (int column = 0; column < COLUMNS; column++)
		if (used >> column & 1) {
			describe(&cell, record, column);
			put_element(out, "td class=\"small\"", cell.chars);
		}
	text_put(out, "</tr>\n");
	text_free(&cell);
}

static void put_chain(struct text *out, const struct army *army, int scale)
{
	unsigned used = columns_used(army);
	text_put(out, "<table>\n<thead><tr><th>Id</th><th>Command</th><th "
		      "class=\"number\">Men</th><th class=\"number\">Guns</th><th>Stands</th>");
	for (int column = 0; column < COLUMNS; column++)
		if (used >> column & 1)
			put_element(out, "th", titles[column]);
	text_put(out, "</tr></thead>\n<tbody>\n");
	for (size_t i = 0; i < army->count; i++) {
		/* A corps is a body of its own, so that no page breaks inside it. */
		const struct record *record = army->members[i];
		bool under_army = record->parent && echelon_of(record->parent) == ECHELON_ARMY;
		if (i > 1 && !is_unit(record) &&
		    (under_army || echelon_of(record) == ECHELON_CORPS))
			text_put(out, "</tbody>\n<tbody>\n");
		put_row(out, army->members[i], used, scale);
	}
	text_put(out, "</tbody>\n</table>\n");
}

static void put_band(struct text *out, const struct table *table, const char *result)
{
	struct text rolls = { 0 };
	for (const struct row *row = table->rows; row < table->rows + table->count; row++)
		if (equal(row_text(row, "result"), result)) {
			text_separate(&rolls, ", ");
			json_write_plain(&rolls, json_object_get(row->cells, "roll"));
		}
	put_element(out, "td", rolls.length ? rolls.chars : "–");
	text_free(&rolls);
}

static void put_morale(struct text *out, const struct army *army, struct style style)
{
	const struct table *tables[QUALITIES] = { NULL },
			   *results = tables_get(style.tables, "richmond/morale-results");
	bool any = false, enthusiasts = false;
	for (size_t i = 0; i < army->count; i++) {
		int quality = name_at(army->members[i]->json, "quality", &qualities);
		if (quality >= 0)
			tables[quality] = tables_get(
				style.tables,
				word("richmond/morale-%s", qualities.list[quality]).chars);
		any = any || quality >= 0;
		enthusiasts = enthusiasts || flag_at(army->members[i]->json, "enthusiastic");
	}
	if (!any)
		return;
	text_put(
		out,
		"<div class=\"morale\">\n<h2>Morale</h2>\n<table>\n<thead><tr><th>Roll 00-99</th>");
	for (int quality = 0; quality < QUALITIES; quality++)
		if (tables[quality])
			put_element(out, "th",
				    capitalized(spoken(qualities.list[quality]).chars).chars);
	text_add(out, "%s</tr></thead>\n", enthusiasts ? "<th>If enthusiastic</th>" : "");
	for (const char *const *result = behaviours.list; *result; result++) {
		if (result - behaviours.list == MORALE_AWAY_45)
			continue;
		text_put(out, "<tr>");
		put_element(out, "th", capitalized(spoken(*result).chars).chars);
		for (int quality = 0; quality < QUALITIES; quality++)
			if (tables[quality])
				put_band(out, tables[quality], *result);
		int shift = row_whole(table_row_named(results, *result), "shift");
		if (enthusiasts)
			put_element(out, "td", shift ? word("%+d", shift).chars : "–");
		text_put(out, "</tr>\n");
	}
	text_add(out,
		 "</table>\n<p class=\"small\">%sMorale tables for On To Richmond by Bill "
		 "Haggart.</p>\n</div>\n",
		 enthusiasts ? "An enthusiastic unit shifts its roll once and reads again. " : "");
}

static void put_army(struct text *out, const struct army *army, struct style style)
{
	struct text line = { 0 };
	struct totals totals = { 0 };
	int scale = men_per_stand(style);
	for (size_t i = 0; i < army->count; i++)
		totals_add(&totals, army->members[i], scale);
	text_add(out, "<section%s>\n<header>",
		 army->count > ROOMY_ROWS ? " class=\"crowded\"" : "");
	put_heading(&line, army->members[0]);
	put_element(out, "h1", line.chars);
	text_cut(&line, 0);
	put_totals(&line, totals);
	if (totals.men)
		text_add(&line, "; %d men to a stand", scale);
	put_element(out, "p", line.chars);
	text_put(out, "</header>\n");
	put_chain(out, army, scale);
	put_morale(out, army, style);
	text_put(out, "</section>\n");
	text_free(&line);
}

void show_sheet(struct text *out, const struct roster *roster, struct style style)
{
	struct armies armies = armies_of(roster);
	html_begin(out, "Order of battle", css);
	for (size_t i = 0; i < armies.count; i++)
		put_army(out, &armies.each[i], style);
	html_end(out);
	armies_free(&armies);
}
