#include "roll.h"

static const struct field words = {
	OPTION("expression"), TEXT("EXPRESSION"), .repeats = true,
	.help = "Dice such as 3d6+1, d%, d66, 4dF, 2dAv, d{0,0,1,5}, 4d6kh3, d6!, 2d6r1 or 6d6>=5"
};
static const struct field count = { OPTION("count"), WHOLE(1, 1000000000), .fallback = "1",
				    .help = "Roll so many times" };
static const struct field table = { OPTION("table"), TEXT("TABLE"), .is_path = true,
				    .help = "Roll on one of our tables, or on a file of yours" };
static const struct field die = { OPTION("die"), TEXT("EXPRESSION"),
				  .help = "The table's dice, if it does not say" };
static const struct field modifier = { OPTION("modifier"), WHOLE(-1000000000, 1000000000),
				       .fallback = "0", .help = "Add this to the roll on a table" };
static const struct field depth = { OPTION("depth"), WHOLE(0, 1000), .fallback = "10",
				    .help = "Explosions of a die that --odds follows" };

static void roll(struct call *call)
{
	struct request request = { call,
				   NULL,
				   fact_whole(call, &count),
				   fact_whole(call, &depth),
				   fact_whole(call, &modifier),
				   fact_flag(call, &option_odds) };
	struct text expression = { 0 };
	const char *part;
	for (size_t i = 0; (part = fact_item(call, &words, i)); i++)
		text_add(&expression, "%s%s", i ? " " : "", part);
	request.text = fact_given(call, &die) ? fact_text(call, &die) : expression.chars;
	call->is_dry_run = request.wants_odds;

	refuse_both(call, &count, &option_odds);
	refuse_both(call, &words, &die);
	if (!fact_given(call, &table) && !fact_given(call, &words))
		fail(&call->error, STATUS_USAGE, "needs an EXPRESSION such as 3d6, or --table");
	if (fact_given(call, &table) && request.text && !strpbrk(request.text, "dD"))
		fail(&call->error, STATUS_USAGE,
		     "\"%s\" is no dice for the table; add to its roll with --modifier",
		     request.text);
	if (!fact_given(call, &table) && fact_given(call, &modifier))
		fail(&call->error, STATUS_USAGE,
		     "--modifier is for --table; add to the expression, as in 2d6+1");
	if (!failed(&call->error) && fact_given(call, &table))
		roll_table(request, fact_text(call, &table));
	else if (!failed(&call->error))
		roll_expression(request);
	text_free(&expression);
}

static const struct verb roll_verb = {
	.summary = "Roll any dice expression or random table",
	.about = "The arguments join into one expression, with + - * / and brackets.",
	.example = "wg-roll 4d6kh3 + 2\nwg-roll '6d6>=5' --odds\nwg-roll --table "
		   "johnny-reb/officer --modifier -1",
	.kind = VERB_SOURCE,
	.arguments = FIELDS(&words),
	.options = FIELDS(&count, &table, &die, &modifier, &depth, &option_seed, &option_dice,
			  &option_odds, &option_game),
	.run = roll,
};

int main(int argc, char **argv)
{
	const struct tool tool = { "wg-roll", roll_verb.summary, VERBS(&roll_verb) };
	return run_tool(&tool, argc, argv);
}
