#include "import/table/dice.h"

#include "base/names.h"
#include "base/number.h"

#include <ctype.h>
#include <limits.h>

/* "2d6", when " + 1" comes next. */
static struct word with_modifier(struct word dice, const char *rest)
{
	long long number;
	skip_spaces(&rest);
	if (*rest != '+' && *rest != '-')
		return dice;
	char sign = *rest++;
	skip_spaces(&rest);
	return scan_digits(&rest, &number) && (!*rest || strchr(",)]", *rest))
		       ? word("%s%c%lld", dice.chars, sign, number)
		       : dice;
}

struct word dice_named_in(const char *text)
{
	for (const char *c = text; *c; c++) {
		const char *die = c + strspn(c, "0123456789");
		if ((c > text && isalnum((unsigned char)c[-1])) ||
		    tolower((unsigned char)*die) != 'd' || !die[1] ||
		    !strchr("0123456789%FA{", die[1]))
			continue;
		struct word dice =
			word("%.*s", (int)strcspn(c, die[1] == '{' ? " )]" : " ,;:.)]\t"), c);
		for (size_t length = strlen(dice.chars); length > 1; dice.chars[--length] = '\0') {
			struct expression expression;
			bool parses =
				expression_parse(&expression, dice.chars, &(struct error){ 0 });
			expression_free(&expression);
			if (parses && !isalnum((unsigned char)c[length]) &&
			    !same_name(dice.chars, "d1"))
				return with_modifier(dice, c + length);
		}
	}
	return NO_WORD;
}

struct word dice_in_title(const char *title)
{
	AUTO_TEXT plain = { 0 };
	for (const char *c = title; *c;) {
		bool after_count = c > title && isdigit((unsigned char)c[-1]);
		if (skip(&c, "two dice") || skip(&c, "2 dice") || skip(&c, "two d6"))
			text_put(&plain, "2d6");
		else if (after_count && (starts_with(c, " d ") || starts_with(c, " D ")) &&
			 isdigit((unsigned char)c[3]) && skip(&c, " d "))
			text_put_char(&plain, 'd');
		else
			text_put_char(&plain, *c++);
	}
	return dice_named_in(text_string(&plain));
}

static struct span reach_of(const json_t *rows)
{
	struct span reach = { LLONG_MAX, LLONG_MIN };
	for (size_t i = 0; i < json_array_size(rows); i++) {
		struct faces faces;
		faces_parse(text_at(json_array_get(rows, i), "roll"), &faces);
		for (size_t j = 0; j < faces.count; j++) {
			struct span span = faces.spans[j];
			/* "98-00" ends at a hundred, and so does a table whose last row is "00". */
			if (span.high == 0 && span.low > 0)
				span.high = span.low < 10 ? 10 : 100;
			else if (span.high == 0 && span.low == 0 && reach.low == 1 &&
				 (reach.high == 9 || reach.high == 99))
				span.low = span.high = reach.high + 1;
			reach.low = span.low < reach.low ? span.low : reach.low;
			reach.high = span.high > reach.high ? span.high : reach.high;
		}
		faces_free(&faces);
	}
	return reach;
}

struct word single_die(long long sides)
{
	return word(sides == 66 ? "d{1..%lld}" : "d%lld", sides);
}

bool assume_dice(struct word *dice, const json_t *rows, struct error *error)
{
	struct span reach = reach_of(rows);
	if (reach.low == 1 && reach.high > 1 && reach.high <= SIDES_LIMIT)
		*dice = single_die(reach.high);
	else if (reach.low == 0 && (reach.high == 9 || reach.high == 99))
		*dice = word(reach.high == 9 ? "d{0..9}" : "d00");
	else if (reach.low == 11 && reach.high == 66)
		*dice = word("d66");
	else if (reach.low > 1 && reach.low <= 6 && reach.high == 6 * reach.low)
		*dice = word("%lldd6", reach.low);
	else
		return fail(error, STATUS_USAGE,
			    "the table does not say its dice, and its rolls do not show them; give "
			    "--die, such as --die 2d6");
	return true;
}

void number_from_zero(struct word *dice, const json_t *rows)
{
	struct span reach = reach_of(rows);
	const struct names hundreds = { .list = LIST("d100", "1d100", "d%", "1d%") },
			   tens = { .list = LIST("d10", "1d10") };
	if (reach.low == 0 && reach.high == 9 && names_find(&tens, dice->chars) >= 0)
		*dice = word("d{0..9}");
	if (reach.low == 0 && reach.high == 99 && names_find(&hundreds, dice->chars) >= 0)
		*dice = word("d00");
}

bool check_dice_matter(const struct table *table, struct error *error)
{
	const struct pool *pool = expression_plain(&table->dice);
	if (!pool || table->count < 2)
		return true;
	const struct row *lowest = table_row_for(table, pool_reach(pool).low);
	bool matter =
		lowest->faces.count > 1 || lowest != table_row_for(table, pool_reach(pool).high);
	return matter ||
	       fail(error, STATUS_USAGE, "%s would always give line %ld; give the dice with --die",
		    table_text(table, "dice"), lowest->place);
}
