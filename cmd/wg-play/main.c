#include "game/commands.h"
#include "play.h"
#include "screen/screen.h"

#include <unistd.h>

static const struct field game_file = { OPTION("file"), PATH("GAME"), .fallback = "",
					.help = "A saved game" };

static const struct field seat = {
	OPTION("seat"), TEXT("NAME"),
	.help = "Play as this side, player or nation, or as the umpire"
};
static const struct field one_line = { OPTION("line"), TEXT("LINE"),
				       .help = "Play only this line" };
static const struct field screen = {
	OPTION("screen"), FLAG, .help = "Write all that the seat's page shows, and play nothing"
};

struct sitting {
	struct call *call;
	struct prompt prompt;
	const char *path;
	struct roster events; /* of the last line that had any */
	long line_number;     /* of a script; 0 on a terminal */
	bool has_failed;
};

static void tell_events(struct sitting *sitting, enum reply reply, bool asks_for_secrets)
{
	struct call *call = sitting->call;
	struct style style = call->style;
	style.shows_secrets |= asks_for_secrets;
	if (call->wants_text)
		put_brief(&call->out, &call->game->roster, &sitting->events, style,
			  reply == REPLY_OLD_EVENTS);
	else
		put_discreet_json(&call->out, &call->game->roster, &sitting->events, style);
}

static bool run(struct sitting *sitting, const struct command *command)
{
	struct call *call = sitting->call;
	bool speaks = command->reply == REPLY_ITS_OWN || command->reply == REPLY_RECORDS;
	AUTO_STRINGS options = { 0 };
	AUTO_TEXT caught = { 0 };
	if (arg_given(call->args, &option_tables))
		strings_add(&options, "--tables=%s", arg_text(call->args, &option_tables));
	strings_add(&options, "--game=%s", sitting->path);
	if (!speaks || (call->wants_text && command->reply != REPLY_RECORDS))
		strings_add(&options, speaks ? "--text" : "--json");
	if (call->game->seat.name)
		setenv(SEAT_VARIABLE, call->game->seat.name, true);
	int status =
		run_command(&command->words, &options, speaks ? NULL : &caught, &call->game->error);
	if (!sitting->prompt.is_confined)
		unsetenv(SEAT_VARIABLE);
	if (speaks || status != STATUS_OK)
		return status == STATUS_OK && reread_game(call, sitting->path);
	read_events(call->game, &sitting->events, &caught);
	if (!reread_game(call, sitting->path))
		return true;
	keep_news_for_seat(&sitting->events, call->game);
	tell_events(sitting, command->reply, is_among("--secrets", strings_list(&command->words)));
	return true;
}

/* False when it is time to leave. */
static bool answer(struct sitting *sitting, const char *line)
{
	struct call *call = sitting->call;
	struct error *error = &call->game->error;
	if (!reread_game(call, sitting->path)) {
		sitting->has_failed = true;
		return finish_answer(call);
	}
	choose_phrases(&sitting->prompt);
	struct command command = prompt_read(&sitting->prompt, line);
	enum reply reply = command.reply;
	if (!failed(error) && command.words.count)
		sitting->has_failed |= !run(sitting, &command);
	else if (!failed(error) && reply == REPLY_HELP)
		prompt_help(&call->out, &sitting->prompt);
	else if (!failed(error) && reply == REPLY_WHY)
		tell_events(sitting, reply, true);
	strings_free(&command.words);
	choose_phrases(&sitting->prompt);
	sitting->has_failed |= failed(error);
	if (sitting->line_number)
		error_place(error, "line %ld", sitting->line_number);
	return finish_answer(call) && reply != REPLY_QUIT;
}

static void play_on_terminal(struct sitting *sitting)
{
	struct editor *editor = editor_open(&sitting->prompt);
	choose_phrases(&sitting->prompt);
	text_add(&sitting->call->out, "Type help, or %s. Every line is saved, and Ctrl-D leaves.\n",
		 sitting->prompt.free_words ? "report" : "status");
	finish_answer(sitting->call);
	for (const char *line; (line = editor_read(editor)) && answer(sitting, line);)
		continue;
	editor_close(editor);
	sitting->has_failed = false;
}

static void play_from_script(struct sitting *sitting)
{
	struct reader reader;
	struct error *error = &sitting->call->game->error;
	AUTO_TEXT line = { 0 };
	reader_open(&reader, "-", error);
	for (bool goes_on = true; goes_on && reader_line(&reader, &line, error);
	     text_cut(&line, 0)) {
		sitting->line_number++;
		goes_on = answer(sitting, text_string(&line));
	}
	reader_close(&reader);
}

static void write_screen(struct sitting *sitting)
{
	struct call *call = sitting->call;
	choose_phrases(&sitting->prompt);
	json_auto_t *shown = screen_of(&sitting->prompt, call->style);
	json_write(&call->out, shown);
	text_put_char(&call->out, '\n');
}

static void play(struct call *call)
{
	if (arg_given(call->args, &seat))
		setenv(SEAT_VARIABLE, arg_text(call->args, &seat), true);
	struct sitting sitting = {
		call,
		{ .game = call->game, .phrases = phrases, .is_confined = getenv(SEAT_VARIABLE) },
		arg_text(call->args, &game_file),
		.events.schema = &call->game->schema
	};
	require(call->args, *sitting.path, "needs a saved GAME; make one with wg-game new");
	require(call->args, sitting.prompt.is_confined || !arg_given(call->args, &screen),
		"--screen needs --seat");
	refuse_both(call->args, &screen, &one_line);
	if (failed(&call->game->error) || !reread_game(call, sitting.path))
		return;
	if (arg_given(call->args, &screen))
		write_screen(&sitting);
	else if (arg_given(call->args, &one_line))
		answer(&sitting, arg_text(call->args, &one_line));
	else if (isatty(STDIN_FILENO) && isatty(STDOUT_FILENO))
		play_on_terminal(&sitting);
	else
		play_from_script(&sitting);
	call->status = sitting.has_failed ? STATUS_DATA : STATUS_OK;
	roster_free(&sitting.events);
	roster_free(&call->game->roster);
}

static const struct verb play_verb = {
	.summary = "A prompt over a saved game, for use at the table",
	.about = "Type help at the prompt. Off a terminal, it reads its lines from standard input.",
	.example = "wg-oob generate --side both --year 1863 | wg-game new -g game.jsonl\necho "
		   "'U1.1.1 -1 disordered' | wg-play game.jsonl",
	.arguments = FIELDS(&game_file),
	.options = FIELDS(&seat, &one_line, &screen),
	SOURCE(play),
};

int main(int argc, char **argv)
{
	const struct tool tool = { "wg-play", play_verb.summary, VERBS(&play_verb) };
	return run_tool(&tool, argc, argv);
}
