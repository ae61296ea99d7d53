/* The lines that roll a club's chart. */
#include <string.h>

#include "base/number.h"
#include "game/carried.h"
#include "prompt/line.h"

void read_bare_chart(struct line *line, const struct record *chart)
{
	long long modifier = 0;
	const char *column = NULL;
	roll_the_rest(line);
	begin_command(line, &(struct phrase){ .tool = "wg-roll", .has_odds = true });
	line_add(line, "--table=%s", chart_name(chart));
	for (; *line->next; line->next++) {
		if (add_step(*line->next, &modifier))
			continue;
		if (column)
			refuse_line(line, "a chart takes one column, and modifiers such as +1; to "
					  "roll it for a unit, name that first");
		column =
			*line->next + (starts_with(*line->next, "column=") ? strlen("column=") : 0);
		line_add(line, "--column=%s", column);
	}
	if (modifier)
		line_add(line, "--modifier=%lld", modifier);
}

/* A word that the chart does not know is its target, if it is a unit's or the chart must have one.
 */
static bool is_target(const struct line *line, const char *chart, const char *typed)
{
	const struct club_rules *rules = line->prompt->rules;
	struct error *error = &line->prompt->game->error;
	bool begins_asked = false;
	EACH_CLAUSE(asked, rules, chart, CLAUSE_ASK)
		begins_asked |= strncasecmp(asked->text, typed, strlen(typed)) == 0;
	if (failed(error) || strchr(typed, '=') || parse_decimal(typed, &(double){ 0 }) ||
	    chart_reads(rules, chart, typed) || clause_naming(rules, chart, CLAUSE_ASK, typed))
		return false;
	bool is_unit = meaning_of(line->prompt, A_UNIT,
				  word("%.*s", (int)strcspn(typed, ","), typed).chars)
			       .member;
	error->status = STATUS_OK;
	return is_aimed(rules, chart) ? is_unit || !begins_asked : is_unit && !begins_asked;
}

static void add_list(struct line *line, const char *option, const struct army *units)
{
	for (size_t i = 0; i < units->count; i++)
		line_add(line, "--%s=%s", option, id_of(units->members[i]));
}

void read_units_chart(struct line *line, const struct record *chart, const char *side)
{
	AUTO_ARMY targets = { 0 };
	long long modifier = 0;
	roll_the_rest(line);
	begin_command(line,
		      &(struct phrase){ .tool = "wg-combat", .verb = "chart", .has_odds = true });
	check_rollers(line, side);
	add_list(line, "unit", &line->units);
	if (side)
		line_add(line, equal(side, WORD_ALL) ? "--%s" : "--unit=%s", side);
	for (; *line->next; line->next++) {
		const char *typed = *line->next;
		if (add_step(typed, &modifier))
			continue;
		bool is_option =
			is_among(typed, LIST("force", "secrets")) || starts_with(typed, "column=");
		if (is_option) {
			check_option(line, typed);
			line_add(line, "--%s", typed);
		} else if (!targets.count && is_target(line, chart_name(chart), typed)) {
			read_units(line, typed, &targets);
		} else {
			check_told(line, chart_name(chart), typed);
			line_add(line, "--with=%s", typed);
		}
	}
	if (targets.count)
		check_dice_against(line, chart_name(chart));
	add_list(line, "target", &targets);
	if (modifier)
		line_add(line, "--modifier=%lld", modifier);
	line_add(line, "--");
	line_add(line, "%s", chart_name(chart));
}

/* The side whose name begins so, if only one does. */
static const char *side_begun(const struct roster *roster, const char *typed)
{
	const char *found = NULL;
	EACH_MEMBER(member, roster) {
		if (is_on_side(member, typed))
			return side_of(member);
		if (strncasecmp(side_of(member), typed, strlen(typed)) != 0)
			continue;
		if (found && !is_on_side(member, found))
			return NULL;
		found = side_of(member);
	}
	return same_name(typed, WORD_ALL) ? WORD_ALL : found;
}

bool read_side_chart(struct line *line)
{
	const struct prompt *prompt = line->prompt;
	const char *first = *line->next,
		   *side = line->next[1] ? side_begun(&prompt->game->roster, first) : NULL;
	const struct record *chart =
		side ? meaning_of(prompt, AFTER_UNIT, line->next[1]).chart : NULL;
	/* One letter is the side's, as it is a command's, whatever the commanders are called. */
	bool is_unit = chart && !same_name(side, first) && first[1] &&
		       meaning_of(prompt, A_UNIT, first).member;
	prompt->game->error.status = STATUS_OK;
	if (!chart || is_unit || map_get(&prompt->game->roster.by_id, first))
		return false;
	line->next += 2;
	read_units_chart(line, chart, side);
	return true;
}
