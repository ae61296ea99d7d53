/* A post as a whole: which of its lines are meant, and all or none of them carried out. */
#include "sets/campaign/post/post.h"

#include <limits.h>

static bool has_verb(const struct reading *reading, const struct post_line *line)
{
	AUTO_FREE char *copy = copy_string(line->text);
	int count;
	AUTO_FREE char **words = post_words(copy, &count);
	for (int i = 0; i < count && !line->is_heading; i++) {
		const char *meaning = meaning_in(reading, words[i]);
		if (names_find(&force_orders, meaning) >= 0 ||
		    names_find(&declarations, meaning) >= 0 || equal(meaning, "pay") ||
		    equal(meaning, "raise"))
			return true;
	}
	return false;
}

/* A player quotes what he is answering; but a referee who copies a post may quote all of it. */
static int depth_meant(const struct reading *reading, const struct letter *post)
{
	int depth = INT_MAX;
	for (size_t i = 0; i < post->count; i++)
		if (post->lines[i].depth < depth && has_verb(reading, &post->lines[i]))
			depth = post->lines[i].depth;
	return depth;
}

static void refuse_words(const struct reading *reading, struct run words)
{
	struct error *error = &reading->game->error;
	for (char *const *verb = words.end - 1; verb > words.first; verb--)
		if (own_force(reading, (struct run){ words.first, verb }, NULL))
			names_parse(&force_orders, *verb, STATUS_DATA, error);
	fail(error, STATUS_DATA,
	     "it has no order; write one such as \"ARMY march CITY\", or put # before a remark");
}

static void read_line(struct reading *reading, const struct post_line *line)
{
	AUTO_FREE char *copy = copy_string(line->text);
	int count;
	AUTO_FREE char **list = post_words(copy, &count);
	struct run words = { list, list + count };
	struct record *force = count <= POST_WORD_LIMIT ? own_force(reading, words, NULL) : NULL;
	reading->line = line->number;
	if (count > POST_WORD_LIMIT)
		fail(&reading->game->error, STATUS_DATA, "it is over the limit of 40 words");
	else if (line->is_heading || force)
		reading->addressed = force;
	else if (count && !read_state_order(reading, words) && !read_force_order(reading, words))
		refuse_words(reading, words);
	game_link(reading->game);
}

/* The player is to be shown it, and he cannot overrule. */
static void report_line(struct game *game, const char *name, const struct post_line *line)
{
	struct reporter reporter = game_reporter(game);
	char *advice = strstr(game->error.message, "; overrule it with");
	if (advice)
		*advice = '\0';
	game->error.status = STATUS_DATA;
	error_place(&game->error, "%s:%ld: %s", name, line->number, word("%s", line->text).chars);
	reporter.report(reporter.context, &game->error);
}

void campaign_post(struct game *game, struct record *nation, const char *name, const char *text)
{
	json_auto_t *meanings = post_meanings(game), *sent = json_object();
	struct reading reading = { game, nation, meanings, .sent = sent };
	struct letter post = post_lines(text);
	AUTO_TEXT quoted = { 0 };
	size_t before = game->roster.count;
	bool is_sound = post.count <= POST_LINE_LIMIT ||
			fail(&game->error, STATUS_DATA, "%s: over the limit of 1,000 lines", name);
	int depth = depth_meant(&reading, &post);
	for (const struct post_line *line = post.lines;
	     line < post.lines + post.count && !failed(&game->error); line++) {
		if (line->depth <= depth)
			read_line(&reading, line);
		else if (has_verb(&reading, line) && quoted.length < 200)
			text_add(&quoted, "%s%ld", quoted.length ? ", " : "", line->number);
		is_sound = is_sound && !failed(&game->error);
		if (failed(&game->error))
			report_line(game, name, line);
	}
	if (quoted.length)
		note_to(game_reporter(game), "%s: what is quoted is not taken for orders: line %s",
			name, quoted.chars);
	if (is_sound && game->roster.count == before)
		fail(&game->error, STATUS_DATA, "%s: it has no orders", name);
	post_free(&post);
}
