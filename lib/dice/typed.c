#include "dice/typed.h"

#include "base/number.h"

#include <ctype.h>

struct token {
	struct word text;
	bool added; /* came after a "+" */
};

struct typed {
	struct token *tokens;
	size_t count, used;
	size_t percentiles; /* still to come; 0 if that is not known */
	bool rest_rolled, has_failed;
	typed_asker *ask;
	struct word whom; /* the dice are asked for */
	struct word last; /* what the latest value was for */
};

/* What a rule is waiting for: dice, or with no count a card. */
struct want {
	int count;
	struct die die;
	uint64_t cards;
	const char *label;
};

static void split(struct typed *typed, const char *list)
{
	typed->count = typed->used = 0;
	for (bool added = false; *(list += strspn(list, ", \t\r\n"));) {
		if (*list == '+' && typed->count > 0 && list[-1] != ',') {
			added = true;
			list++;
			continue;
		}
		size_t length = 1 + strcspn(list + 1, ",+ \t\r\n");
		APPEND(typed->tokens, typed->count,
		       (struct token){ word("%.*s", (int)length, list), added });
		list += length;
		added = false;
	}
}

struct typed *typed_list(const char *list)
{
	struct typed *typed = allocate(1, sizeof *typed);
	typed->rest_rolled = ends_with(list, "...") || ends_with(list, "\u2026");
	/* Either spelling is three bytes long. */
	AUTO_FREE char *values = copy_bytes(list, strlen(list) - (typed->rest_rolled ? 3 : 0));
	split(typed, values);
	return typed;
}

struct typed *typed_asking(typed_asker *ask)
{
	struct typed *typed = allocate(1, sizeof *typed);
	typed->ask = ask;
	return typed;
}

void typed_free(struct typed *typed)
{
	if (typed)
		free(typed->tokens);
	free(typed);
}

void typed_expect_percentiles(struct typed *typed, size_t count)
{
	if (typed)
		typed->percentiles = count;
}

void typed_ask_for(struct typed *typed, const char *whom)
{
	if (typed)
		typed->whom = word("%s, ", whom);
}

size_t typed_left(const struct typed *typed)
{
	return typed ? typed->count - typed->used : 0;
}

static struct word described(const struct want *want)
{
	if (!want->count)
		return word("a card for %s", want->label);
	return word("%s for %s", dice_name(want->count, want->die).chars, want->label);
}

/* Steps past "0,3", or the "40+3" of a tens die, if that is what a percentile roll was typed as. */
static bool take_two_d10(struct typed *typed, long long *number)
{
	size_t to_come = typed->ask ? 1 : typed->percentiles;
	if (!to_come || typed_left(typed) < 2 * to_come)
		return false;
	const char *tens = typed->tokens[typed->used].text.chars,
		   *units = typed->tokens[typed->used + 1].text.chars;
	bool is_tens_die = typed->tokens[typed->used + 1].added && *tens && equal(tens + 1, "0");
	if (!isdigit((unsigned char)*tens) || (tens[1] && !is_tens_die) ||
	    !isdigit((unsigned char)*units) || units[1])
		return false;
	*number = 10LL * (*tens - '0') + (*units - '0');
	typed->used++;
	return true;
}

static bool read_total(struct typed *typed, int count, const struct want *want, int *total,
		       struct error *error)
{
	struct die die = want->die;
	const char *text = typed->tokens[typed->used].text.chars;
	long long number, units;
	bool is_percentile = want->count == 1 && !die.faces && die.sides == 100;
	bool numeric =
		(is_percentile && take_two_d10(typed, &number)) || parse_whole(text, &number);
	typed->percentiles -= is_percentile && typed->percentiles;
	typed->used++;

	/* Ten and a hundred are marked 0 and 00 on the dice, and some rules read them so. */
	if (numeric && count == 1 && !die.faces && (die.sides == 10 || die.sides == 100) &&
	    (die.lowest == 0 || die.lowest == 1) && (number == 0 || number == die.sides))
		number = (long long)die.lowest * die.sides;
	if (numeric && want->count == 1 && die.faces == die_d66.faces && number >= 1 &&
	    number <= 6 && typed_left(typed) &&
	    parse_whole(typed->tokens[typed->used].text.chars, &units) && units >= 1 &&
	    units <= 6) {
		number = 10 * number + units;
		typed->used++;
	}

	long long lowest = (long long)count * die_face(die, 0),
		  highest = (long long)count * die_highest(die);
	if (!numeric || number < lowest || number > highest ||
	    (count == 1 && !die_has(die, number)))
		return fail(error, STATUS_USAGE, "%s is not a roll of %s for %s (%lld to %lld)",
			    text, dice_name(count, die).chars, want->label, lowest, highest);
	*total = (int)number;
	return true;
}

static bool read_dice(struct typed *typed, const struct want *want, int *total, struct error *error)
{
	int parts = 1, sum = 0;
	while (typed->used + parts < typed->count && typed->tokens[typed->used + parts].added)
		parts++;
	if (parts == 1 || want->count == 1)
		return read_total(typed, want->count, want, total, error);
	if (parts != want->count)
		return fail(error, STATUS_USAGE, "%d dice are added up, but the rule wants %s",
			    parts, described(want).chars);
	for (int face = 0; parts-- > 0; sum += face)
		if (!read_total(typed, 1, want, &face, error))
			return false;
	*total = sum;
	return true;
}

static bool read_card(struct typed *typed, const struct want *want, int *card, struct error *error)
{
	const char *text = typed->tokens[typed->used++].text.chars;
	int named = card_named(text);
	if (named < 0)
		return fail(error, STATUS_USAGE, "%s is not %s, such as KH or 10S", text,
			    described(want).chars);
	if (!(want->cards >> named & 1))
		return fail(error, STATUS_USAGE, "%s cannot be %s: it is not in the deck", text,
			    described(want).chars);
	*card = named;
	return true;
}

static bool read_value(struct typed *typed, const struct want *want, int *value,
		       struct error *error)
{
	return (want->count ? read_dice : read_card)(typed, want, value, error);
}

/* A slip gets another try, and an empty answer leaves the roll to the seed. */
static bool ask_for(struct typed *typed, const struct want *want, int *value, struct error *error)
{
	struct error slip = { 0 };
	for (;;) {
		struct word answer;
		AUTO_TEXT prompt = { 0 };
		text_add(&prompt, "%s%s%s%s: ", failed(&slip) ? slip.message : "",
			 failed(&slip) ? "\n" : "", typed->whom.chars, described(want).chars);
		bool answered = typed->ask(text_string(&prompt), &answer);
		if (!answered)
			return fail(error, STATUS_USAGE, "no answer from a terminal; wanted %s",
				    described(want).chars);
		slip.status = STATUS_OK;
		split(typed, answer.chars);
		int answer_value = *value;
		if (!typed->count ||
		    (read_value(typed, want, &answer_value, &slip) && typed_finish(typed, &slip))) {
			*value = answer_value;
			return typed->count;
		}
	}
}

static bool take(struct typed *typed, const struct want *want, int *value, struct error *error)
{
	bool is_given = false;
	if (failed(error))
		return false;
	if (typed->ask || typed_left(typed))
		typed->last = described(want);
	if (typed->ask)
		is_given = ask_for(typed, want, value, error);
	else if (typed_left(typed))
		is_given = read_value(typed, want, value, error);
	else if (!typed->rest_rolled)
		fail(error, STATUS_USAGE,
		     "too few; wanted %s (end the list with ... to roll the rest)",
		     described(want).chars);
	typed->has_failed = failed(error);
	error_place(error, "--dice");
	return is_given;
}

bool typed_roll(struct typed *typed, int count, struct die die, const char *label, int *total,
		struct error *error)
{
	return take(typed, &(struct want){ .count = count, .die = die, .label = label }, total,
		    error);
}

bool typed_card(struct typed *typed, uint64_t left, const char *label, int *card,
		struct error *error)
{
	return take(typed, &(struct want){ .cards = left, .label = label }, card, error);
}

bool typed_failed(const struct typed *typed)
{
	return typed && typed->has_failed;
}

bool typed_finish(const struct typed *typed, struct error *error)
{
	if (!typed_left(typed))
		return true;
	return fail(error, STATUS_USAGE, "--dice: too many; %s is left over%s%s%s",
		    typed->tokens[typed->used].text.chars,
		    typed->used ? " after " : ", as nothing was rolled", typed->last.chars,
		    starts_with(typed->last.chars, "2d") ? "; write two dice as 7 or 3+4" : "");
}
