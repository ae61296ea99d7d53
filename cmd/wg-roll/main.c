#include "cli/verb.h"
#include "dice/typed.h"
#include "game/carried.h"
#include "game/plain_roll.h"
#include "import/chart.h"

#include <sys/stat.h>

static const struct field words = {
	OPTION("expression"), TEXT("EXPRESSION"), .repeats = true,
	.help = "Dice such as 3d6+1, d%, d66, 4dF, 2dAv, d{0,0,1,5}, 4d6kh3, d6!, 2d6r1, 6d6>=5, "
		"(2d6)>=8 or (4d6>=4)d6>=5"
};
static const struct field count = { OPTION("count"), WHOLE(1, 1000000000), .fallback = "1",
				    .help = "Roll so many times" };
static const struct field table = {
	OPTION("table"), TEXT("TABLE"), .is_path = true,
	.help = "Roll on one of our tables, a file of yours, or a chart of the game's"
};
static const struct field column = {
	OPTION("column"), TEXT("NAME"),
	.help = "One column of a two-way chart; a number picks the one that holds it"
};
static const struct field title = { OPTION("name"), TEXT("TITLE"),
				    .help = "One table of a file that has several" };
static const struct field die = { OPTION("die"), TEXT("EXPRESSION"),
				  .help = "The table's dice, if it does not say" };
static const struct field modifier = { OPTION("modifier"), WHOLE(-1000000000, 1000000000),
				       .fallback = "0", .adds_up = true,
				       .help = "Add this to the roll on a table" };
static const struct field depth = { OPTION("depth"), WHOLE(0, 1000), .fallback = "10",
				    .help = "Explosions of a die that --odds follows" };

static void make_rolls(struct call *call, struct plain_roll *request)
{
	struct game *game = call->game;
	if (!request->is_chart &&
	    expression_plain(request->table ? &request->table->dice : &request->expression))
		typed_expect_percentiles(game->dice.typed, request->count);
	if (call->is_dry_run)
		plain_roll_odds(game, request);
	else if (!request->table && !game->roster.game && !game->dice.typed)
		stream_rolls(call, request);
	else
		for (int number = 1; number <= request->count && !failed(&game->error); number++) {
			if (!game->roster.game && number > 1)
				send_roster(call);
			plain_roll_once(game, request, number);
		}
	roll_free(&request->roll);
}

/* Whether a name that may be one of our tables is to be taken for a file. */
static bool names_file(const char *name)
{
	struct stat status;
	return equal(name, "-") || (stat(name, &status) == 0 ? !S_ISDIR(status.st_mode)
							     : strchr(name, '.') || *name == '/');
}

static void roll_on_table(struct call *call, struct plain_roll *request, const char *name)
{
	struct error *error = &call->game->error;
	struct table *own = NULL;
	const struct record *carried = chart_in(&call->game->roster, name);
	struct table_query query = { arg_text_or(call->args, &title, NULL),
				     arg_text_or(call->args, &column, NULL), request->text,
				     .file = file_options_in(call->args) };
	request->is_ours = !carried && !names_file(name);
	require(call->args, !request->is_ours || !(query.column || query.title),
		"%s is no file, and no chart that the game carries", name);
	require(call->args, !request->is_ours || !request->text, "our tables have their own dice");
	if (!request->is_ours)
		own = carried ? chart_from_game(carried, &query, error)
			      : chart_from_file(name, &query, error);
	request->table = request->is_ours ? tables_find(call->style.tables, name, error) : own;
	request->is_assumed = query.is_assumed;
	request->is_chart = carried || query.column;
	request->column = query.heading;
	if (request->table)
		require(call->args, request->table->dice.count,
			"%s is a chart, with no dice; see wg-rules show", request->table->name);
	if (query.note.length && !carried && !failed(error))
		note_to(game_reporter(call->game), "%s: %s", file_name(name), query.note.chars);
	if (!failed(error))
		make_rolls(call, request);
	text_free(&query.note);
	table_free(own);
}

static void roll_expression(struct call *call, struct plain_roll *request)
{
	struct error *error = &call->game->error;
	if (expression_parse(&request->expression, request->text, error))
		make_rolls(call, request);
	if (error->status == STATUS_USAGE && !typed_failed(call->game->dice.typed))
		error_place(error, "%.80s", request->text);
	expression_free(&request->expression);
}

static void roll(struct call *call)
{
	const struct args *args = call->args;
	AUTO_TEXT expression = { 0 };
	for (const char *const *part = arg_texts(args, &words); *part; part++)
		text_add(&expression, "%s%s", expression.chars ? " " : "", *part);
	struct plain_roll request = { .text = arg_text_or(args, &die, expression.chars),
				      .modifier = arg_whole(args, &modifier),
				      .count = arg_whole(args, &count),
				      .depth = arg_whole(args, &depth) };
	bool on_table = arg_given(args, &table);
	refuse_both(args, &count, &option_odds);
	refuse_both(args, &words, &die);
	require(args, on_table || arg_given(args, &words),
		"needs an EXPRESSION such as 3d6, or --table");
	if (on_table && request.text)
		require(args, strpbrk(request.text, "dD"),
			"\"%s\" is no dice for the table; add to its roll with --modifier",
			request.text);
	const struct field *const *for_tables =
		FIELDS(&column, &title, &option_sheet, &option_hidden_rows, &option_encoding);
	for (; *for_tables; for_tables++)
		require(args, on_table || !arg_given(args, *for_tables), "--%s is for --table",
			(*for_tables)->name);
	require(args, on_table || !arg_given(args, &modifier),
		"--modifier is for --table; add to the expression, as in 2d6+1");
	if (!failed(args->error) && on_table)
		roll_on_table(call, &request, arg_text(args, &table));
	else if (!failed(args->error))
		roll_expression(call, &request);
}

static const struct verb roll_verb = {
	.summary = "Roll any dice expression or random table",
	.about = "The arguments join into one expression, with + - * / and brackets.",
	.example = "wg-roll 4d6kh3 + 2\nwg-roll '6d6>=5' --odds\nwg-roll --table "
		   "johnny-reb/officer --modifier -1",
	.arguments = FIELDS(&words),
	.options = FIELDS(&count, &table, &title, &column, &option_sheet, &option_hidden_rows,
			  &option_encoding, &die, &modifier, &depth, &option_seed, &option_dice,
			  &option_odds, &option_game),
	SOURCE(roll),
};

int main(int argc, char **argv)
{
	const struct tool tool = { "wg-roll", roll_verb.summary, VERBS(&roll_verb) };
	return run_tool(&tool, argc, argv);
}
