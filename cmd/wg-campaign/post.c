/* What comes in from the players, and what goes back to them. */
#include "base/file.h"
#include "verbs.h"

static const struct field orders = { OPTION("file"), PATH("FILE"),
				     .help = "The orders, one to a line; - is standard input" };

static const struct field again = { OPTION("again"), FLAG,
				    .help = "Carry out a post that was already taken this month" };

static const struct field line = { OPTION("line"), TEXT("ORDERS"),
				   .help = "One line of orders, in place of a file" };

static const struct field keep = {
	OPTION("keep"), FLAG, .help = "Only check the --line, and keep it for month to carry out"
};

static void post(struct call *call)
{
	require(call->args, arg_given(call->args, &line) || !arg_given(call->args, &keep),
		"--keep is for --line; give a file to month --posts");
	refuse_both(call->args, &orders, &line);
	const char *path = arg_given(call->args, &line) ? NULL : arg_text(call->args, &orders);
	struct record *record = nation_in(call);
	AUTO_TEXT text = { 0 };
	if (record && !path)
		(arg_flag(call->args, &keep) ? campaign_keep_post : campaign_post_line)(
			call->game, record, arg_text(call->args, &line));
	else if (record && read_file(path, arg_text_or(call->args, &option_encoding, NULL), &text,
				     &call->game->error))
		campaign_post(call->game, record, equal(path, "-") ? "standard input" : path,
			      text_string(&text), arg_flag(call->args, &again));
}

const struct verb post_verb = {
	.name = "post",
	.summary = "Carry out a player's orders as he wrote them, all or none",
	.example = ON_MAP "echo 'Raise a field army at Metz, named Rhine' |\n  wg-campaign post - "
			  "-g europe.jsonl --nation France",
	.game = GAME_NEEDED,
	.arguments = FIELDS(&orders),
	.options = FIELDS(&nation, &line, &keep, &again, &option_encoding),
	.chance = CHANCE_NONE,
	PHASE(post),
};

static const struct field since = { OPTION("since"), TEXT("DATE"),
				    .help = "The first month to tell of" };

static void write_news(struct call *call)
{
	const char *first = arg_text_or(call->args, &since, NULL);
	take_style(call);
	struct document doc = { &call->out, call->style.format, .terminal = call->style.terminal };
	struct record *reader = call->verb == &report_verb ? nation_in(call) : NULL;
	if (reader)
		campaign_report(&doc, call->game, reader, first, false);
	else if (!failed(&call->game->error))
		campaign_gazette(&doc, call->game, first);
	roster_keep_new(&call->game->roster);
}

const struct verb report_verb = {
	.name = "report",
	.summary = "All that one player may know, ready to post",
	.example = ON_MAP "wg-campaign report -g europe.jsonl --nation France --as bbcode",
	.options = FIELDS(&nation, &since, &option_as),
	.reads_past = true,
	.text_first = true,
	REPORT(write_news),
};

const struct verb gazette_verb = {
	.name = "gazette",
	.summary = "What all may know: wars, battles and cities taken",
	.example = FRANCE "wg-campaign gazette -g europe.jsonl --since 1805",
	.options = FIELDS(&since, &option_as),
	.reads_past = true,
	.text_first = true,
	REPORT(write_news),
};
