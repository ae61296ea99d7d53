/* The verbs by which the computer plays nations, and a month is played at once. */
#include "cli/progress.h"
#include "sets/campaign/map/front.h"
#include "sets/campaign/nation.h"
#include "show/pack.h"
#include "verbs.h"

static const struct field caretaker = {
	OPTION("caretaker"), FLAG, .help = "Only what it would do for a player who has not posted"
};

static void hint(struct call *call)
{
	struct record *record = nation_in(call);
	if (record)
		campaign_hint(&call->out, call->game, record, arg_flag(call->args, &caretaker));
	roster_keep_new(&call->game->roster);
}

const struct verb hint_verb = {
	.name = "hint",
	.summary = "The post that the computer would write for a nation",
	.example = WITH_AN_ENEMY "wg-campaign hint -g europe.jsonl --nation France",
	.options = FIELDS(&nation, &caretaker),
	.text_first = true,
	REPORT(hint),
};

static const struct field posts = { OPTION("posts"), PATH("DIR"),
				    .help = "Take each player's post from DIR/NATION.txt" };
static const struct field out = {
	OPTION("out"), PATH("DIR"),
	.help = "Write each nation's report and map there, and the gazette"
};
static const struct field stop = {
	OPTION("stop"), FLAG, .help = "Stop for each battle of a player's, to fight it on a table"
};

/* What is to be given out once the game has been saved. */
struct news {
	struct pack pack;
	struct text text;
	bool is_for_player, has_stopped;
};

/* A nation's name is the user's text, and must not lead out of the folder or look like an option.
 */
static struct word file_of(const struct record *record)
{
	struct word name = word("%s", id_of(record));
	for (char *c = name.chars; *c; c++)
		*c = (char)(*c == '/' || (unsigned char)*c < ' ' ||
					    (c == name.chars && strchr(".-", *c))
				    ? '_'
				    : *c);
	return name;
}

static void fill_pack(struct call *call, struct pack *pack, const char *since)
{
	static const char *const endings[] = { [FORMAT_TEXT] = "txt",
					       [FORMAT_MARKDOWN] = "md",
					       [FORMAT_BBCODE] = "bbcode",
					       [FORMAT_HTML] = "html" };
	struct game *game = call->game;
	AUTO_ARMY nations = nations_by_name(game);
	enum format format = call->style.format;
	struct text *page;
	for (size_t i = 0; i < nations.count; i++) {
		struct record *record = nations.members[i];
		if ((page = pack_add(pack, file_of(record).chars, endings[format], &game->error)))
			campaign_report(&(struct document){ page, .format = format }, game, record,
					since, false);
		if (has_map(game) &&
		    (page = pack_add(pack, file_of(record).chars, "svg", &game->error)))
			map_draw(page, game, (struct map_choice){ 0 },
				 (struct drawing){ .view = id_of(record), .is_picture = true });
	}
	if ((page = pack_add(pack, "gazette", endings[format], &game->error)))
		campaign_gazette(&(struct document){ page, .format = format }, game, since);
	pack_draft(pack, arg_flag(call->args, &option_overwrite), &game->error);
}

static bool is_same_folder(const char *one, const char *other)
{
	AUTO_FREE char *first = one ? realpath(one, NULL) : NULL,
		       *second = other ? realpath(other, NULL) : NULL;
	return equal(first, second);
}

static void month(struct call *call)
{
	const struct args *args = call->args;
	struct game *game = call->game;
	struct record *reader = nation_given(call, &nation);
	struct month_request request = { arg_text_or(args, &posts, NULL),
					 arg_text_or(args, &option_encoding, NULL), reader,
					 arg_flag(args, &stop) };
	struct news *news = call->context = allocate(1, sizeof *news);
	news->pack = (struct pack){ arg_text_or(args, &out, NULL), .option = "--out" };
	require(args, !is_same_folder(request.posts, news->pack.directory),
		"--out: the reports would take the place of the posts; give another folder");
	call->viewer = reader && !call->wants_text ? side_of(reader) : NULL;
	reader = reader ? reader : sole_player(game);
	struct word since = campaign_date(game);
	enum month_end end = failed(&game->error) ? MONTH_REFUSED : campaign_month(game, request);
	if (end == MONTH_REFUSED)
		return;
	take_style(call);
	unfold_last_round(game);
	struct document doc = { &news->text, call->style.format, .terminal = call->style.terminal };
	if (call->wants_text && reader)
		campaign_report(&doc, game, reader, since.chars, true);
	else if (call->wants_text)
		campaign_gazette(&doc, game, since.chars);
	if (news->pack.directory)
		fill_pack(call, &news->pack, since.chars);
	news->is_for_player = reader;
	news->has_stopped = end == MONTH_STOPPED;
}

static void give_out_news(struct call *call)
{
	struct news *news = call->context;
	if (call->has_saved)
		pack_finish(call->game, &news->pack, false);
	else
		pack_discard(&news->pack);
	if (call->has_saved && call->wants_text) {
		text_put(&call->out, text_string(&news->text));
		keep_month_notices(&call->game->roster, !news->is_for_player);
	}
	if (call->has_saved && news->has_stopped)
		note_to(game_reporter(call->game),
			"the month has stopped for a battle. To fight it, run: wg-campaign "
			"scenario -g %s > FILE. "
			"Enter its result with battle, or leave it to the dice. Then run month "
			"again",
			arg_text(call->args, &option_game));
	text_free(&news->text);
	free(news);
}

const struct verb month_verb = {
	.name = "month",
	.summary = "Play a whole month: the posts, the computer's nations, the battles and the "
		   "reports",
	.about = "It is all or nothing, and one undo takes it back.",
	.example = IN_CONTACT "wg-game set -g europe.jsonl Austria computer=true\nwg-campaign "
			      "month -g europe.jsonl --out reports",
	.game = GAME_NEEDED,
	.options = FIELDS(&posts, &out, &option_as, &stop, &nation, &option_encoding,
			  &option_overwrite),

	.after_saving = give_out_news,
	PHASE(month),
};

static const struct field years = { OPTION("years"), WHOLE(1, 100), .fallback = "2",
				    .help = "The length of each game" };
static const struct field count = { OPTION("trials"), WHOLE(1, 1000000), .fallback = "100",
				    .help = "The games to play" };

static void trials(struct call *call)
{
	struct progress progress = progress_begin();
	campaign_trials(call->game, arg_whole(call->args, &years),
			(struct trials){ arg_whole(call->args, &count),
					 arg_or(call->args, &option_threads, 0),
					 .on_progress = progress_show, &progress });
	progress_end(&progress);
	roster_keep_new_events(&call->game->roster);
}

const struct verb trials_verb = {
	.name = "trials",
	.summary = "Whether a campaign is fair: each nation's chance of standing first",
	.about = "The computer plays every nation, and the game is not changed.",
	.example = IN_CONTACT "wg-campaign trials -g europe.jsonl --years 1 --trials 10",
	.options = FIELDS(&years, &count, &option_threads, &option_seed),
	REPORT(trials),
};
