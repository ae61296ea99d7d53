/* A post as a whole: which of its sentences are meant, and all or none of them carried out. */
#include "sets/campaign/post/post.h"

#include "sets/campaign/diplomacy.h"

#include <limits.h>
#include <string.h>

static const struct field event_line = DETAIL("line", WHOLE);

/* The sentences that are to be read, and how deep in quotes the player's own are. */
struct meant {
	const struct sentence *first, *end;
	int depth;
};

/* A referee who copies a post may quote all of it, under its nation's name. */
static int depth_meant(const struct post_reading *reading, const struct letter *post)
{
	int depth = INT_MAX;
	for (size_t i = 0; i < post->count; i++)
		depth = least_of(depth,
				 same_name(post->sentences[i].author.chars, id_of(reading->nation))
					 ? post->sentences[i].depth
					 : 0);
	return post->count ? depth : 0;
}

/* If it has an orders form, only that is read. Of two forms, the last counts. */
static struct meant find_meant(const struct post_reading *reading, const struct letter *post)
{
	struct meant all = { post->sentences, END_OF(post->sentences, post->count),
			     depth_meant(reading, post) },
		     meant = all;
	const struct sentence *opening = NULL;
	for (const struct sentence *each = all.first; each < all.end; each++) {
		if (each->depth > all.depth || each->is_aside)
			continue;
		if (strcasecmp(each->text, "ORDERS") == 0 || strcasecmp(each->text, "ORDERS:") == 0)
			opening = each;
		else if (strcasecmp(each->text, "END") == 0 && opening)
			meant = (struct meant){ opening + 1, each, all.depth };
	}
	return meant;
}

/* A post that is pasted again may have other greetings, quotes, markup or line ends. */
static struct word digest_of(const struct post_reading *reading, struct meant meant)
{
	AUTO_TEXT orders = { 0 };
	for (const struct sentence *each = meant.first; each < meant.end; each++) {
		AUTO_WORDING wording = wording_of(reading->meanings, each->text);
		if (each->depth > meant.depth || each->is_aside ||
		    is_greeting(reading, wording.all))
			continue;
		for (const struct post_word *word = wording.all.first; word < wording.all.end;
		     word++)
			if (!equal(word->key, ","))
				name_fold(&orders, word->text);
	}
	return word("%08x", checksum(0, text_string(&orders), orders.length));
}

static json_t *posts_this_month(const struct record *nation)
{
	return value_at(record_value(nation, &field_posts_taken), date_of(month_now(nation)).chars);
}

bool has_posted(const struct record *nation)
{
	return posts_this_month(nation);
}

static void note_post(struct record *nation, struct word digest)
{
	if (!posts_this_month(nation))
		record_set(nation, &field_posts_taken, json_object());
	add_once(array_at(record_value(nation, &field_posts_taken),
			  date_of(month_now(nation)).chars),
		 digest.chars);
}

struct remark {
	long line;
	const char *text;
};

/* What has come of the sentences so far. */
struct tally_of_post {
	struct remark *remarks;
	int remark_count;
	bool has_orders;
	int month; /* of the last heading, if that has not come; or -1 */
};

/* A line that only names forces is a heading for the orders below it. */
static bool take_heading(struct post_reading *reading, struct run words)
{
	AUTO_ARMY forces = take_own_forces(reading, &words, NULL);
	struct run named = words;
	while (begins_with(named, LIST(",", "under")))
		named.first++;
	const struct record *again = take_own_force(reading, &named, NULL);
	words = forces.count && again == *forces.members ? named : words;
	while (begins_with(words, LIST(",", "orders")))
		words.first++;
	if (!forces.count || has_words(words))
		return false;
	reading->subjects.count = 0;
	reading->is_buying = false;
	army_copy(&reading->addressed, &forces);
	return true;
}

/* The orders below any other title are not for the force above it. */
static bool is_title(const struct sentence *sentence)
{
	return !strchr(".!?\"", sentence->text[strlen(sentence->text) - 1]);
}

/* "Builds:" or "Recruitment". */
static bool heads_purchases(struct run words)
{
	return (begins_as(words, "raise") || begins_as(words, "purchases")) &&
	       !has_words(without_fillers(after(words.first, words)));
}

/* "Masséna: hold" heads the orders below it too, and any other force's own line ends a heading. */
static void follow_subjects(struct post_reading *reading, const struct sentence *sentence,
			    struct run words)
{
	AUTO_ARMY named = take_own_forces(reading, &words, NULL);
	bool heads = begins_with(words, LIST(","));
	if (!named.count ||
	    (!heads && (sentence->is_listed || (reading->addressed.count &&
						*reading->addressed.members == *named.members))))
		return;
	army_copy(&reading->addressed, heads ? &named : &(struct army){ 0 });
}

/* These words are the true cause of a failure, whichever word it was that the reading stopped at.
 */
static void blame_hedge(struct run words, struct error *error)
{
	const struct post_word *hedge = first_word_of(
		words, LIST("not", "don't", "never", "until", "unless", "instead", "oncethere"));
	if (!failed(error) || hedge == words.end)
		return;
	error->status = STATUS_OK;
	fail(error, STATUS_DATA,
	     "\"%s\" is not understood, as an order can only say what to do now; put the rest "
	     "after #",
	     hedge->text);
}

/* The form's lines end in remarks, after which a player may well type his order. */
static void note_ending(const struct post_reading *reading, const struct sentence *sentence,
			struct tally_of_post *tally)
{
	AUTO_WORDING wording = wording_of(reading->meanings, or_empty(sentence->remark));
	if (has_telling_verb(reading, wording.all))
		APPEND(tally->remarks, tally->remark_count,
		       (struct remark){ sentence->line, sentence->remark });
}

static void read_sentence(struct post_reading *reading, const struct sentence *sentence,
			  struct tally_of_post *tally)
{
	struct error *error = &reading->front->game->error;
	AUTO_WORDING wording = wording_of(reading->meanings, sentence->text);
	struct run words = wording.all;
	reading->line = sentence->line;
	note_ending(reading, sentence, tally);
	if (take_heading(reading, words))
		return;
	if (!sentence->is_aside && is_greeting(reading, words)) {
		int month = month_to_come(reading, words);
		tally->month = month >= 0 || ends_with(sentence->text, ":") ? month : tally->month;
		return;
	}
	AUTO_FREE struct post_word *copy = NULL;
	struct run plain = in_plain_words(reading, words, &copy);
	bool is_plain_order = begins_order(reading, plain);
	if (sentence->is_aside || is_speech(reading, sentence, words) || heads_purchases(words) ||
	    !(is_plain_order || might_be_order(reading, sentence, words))) {
		APPEND(tally->remarks, tally->remark_count,
		       (struct remark){ sentence->line, sentence->text });
		if (!sentence->is_aside && is_title(sentence)) {
			reading->addressed.count = reading->subjects.count = 0;
			reading->is_buying = heads_purchases(words);
		}
		return;
	}
	tally->has_orders = true;
	if (words.end - words.first > POST_WORD_LIMIT)
		fail(error, STATUS_DATA, "an order is over the limit of 80 words and commas");
	if (tally->month >= 0)
		fail(error, STATUS_DATA, "it is an order for %s, which has not come; it is %s",
		     month_in_words(tally->month).chars,
		     month_in_words(month_now(reading->nation)).chars);
	if (ends_with(sentence->text, "?"))
		fail(error, STATUS_DATA, "it is a question; make it an order, or put # before it");
	if (failed(error))
		return;
	follow_subjects(reading, sentence, plain);
	read_orders(reading, plain);
	blame_hedge(words, error);
}

/* They are kept with the orders, so that the player's report can tell him. */
static void tell_remarks(const struct post_reading *reading, const char *name,
			 const struct tally_of_post *tally)
{
	struct game *game = reading->front->game;
	for (int i = 0; i < tally->remark_count; i++) {
		const struct remark *remark = &tally->remarks[i];
		struct word text = word("%s", remark->text);
		if (tally->has_orders)
			record_set_whole(announce_dated(game, RULE_POST, reading->nation, "remark",
							"Line %ld is taken for a remark: \"%s\"",
							remark->line, text.chars),
					 &event_line, remark->line);
		else
			note_to(game_reporter(game), "%s:%ld: taken for a remark: %s", name,
				remark->line, text.chars);
	}
	if (!tally->has_orders)
		note_to(game_reporter(game), "%s: it has no orders", name);
}

/* Above the form there may be a whole report, but what is below it is the player's own. */
static void note_postscript(const struct post_reading *reading, const struct letter *post,
			    struct meant meant, struct tally_of_post *tally)
{
	for (const struct sentence *each = meant.end; each < END_OF(post->sentences, post->count);
	     each++) {
		AUTO_WORDING wording = wording_of(reading->meanings, each->text);
		if (each > meant.end && each->depth <= meant.depth &&
		    !is_greeting(reading, wording.all))
			APPEND(tally->remarks, tally->remark_count,
			       (struct remark){ each->line, each->text });
	}
}

/* Reports each sentence that cannot be carried out. Returns whether all could. */
static bool read_sentences(struct post_reading *reading, const char *name, struct meant meant,
			   struct tally_of_post *tally)
{
	struct game *game = reading->front->game;
	AUTO_TEXT quoted = { 0 };
	bool is_sound = true;
	for (const struct sentence *each = meant.first; each < meant.end && !failed(&game->error);
	     each++) {
		if (each->depth <= meant.depth)
			read_sentence(reading, each, tally);
		else if (quoted.length < 200 &&
			 (each == meant.first || each[-1].line != each->line))
			text_add_part(&quoted, ", ", "%ld", each->line);
		if (!failed(&game->error))
			continue;
		is_sound = false;
		game->error.status = STATUS_DATA;
		if (name)
			error_place(&game->error, "%s:%ld: %s", name, each->line,
				    word("%s", each->text).chars);
		game_report(game);
	}
	if (!name && is_sound && !tally->has_orders)
		return fail(&game->error, STATUS_DATA,
			    "that is no order; write one such as \"ARMY march CITY\"");
	if (name && quoted.length)
		note_to(game_reporter(game), "%s: what is quoted is not taken for orders: line %s",
			name, quoted.chars);
	if (name && meant.depth)
		note_to(game_reporter(game), "%s: all of it is quoted, and is taken for %s's own",
			name, id_of(reading->nation));
	return is_sound;
}

bool take_post(struct front *front, struct record *nation, const char *name, const char *text,
	       enum repeat repeat)
{
	struct game *game = front->game;
	json_auto_t *meanings = post_meanings(game), *sent = json_object();
	struct post_reading reading = { front, nation, meanings, .sent = sent };
	struct letter post = post_sentences(text);
	struct tally_of_post tally = { .month = -1 };
	struct meant meant = find_meant(&reading, &post);
	struct word digest = digest_of(&reading, meant);
	bool was_for_player = game->is_for_player;
	game->is_for_player = true;
	/* He may have seen the enemy's whole army by now. */
	if (record_has(nation, &field_week))
		fail(&game->error, STATUS_DATA,
		     "the month has stopped for a battle, and orders must wait until it has ended");
	if (post.count > POST_LINE_LIMIT)
		fail(&game->error, STATUS_DATA, "%s: over the limit of 1,000 sentences",
		     name ? name : "--line");
	bool is_repeat = place_in_array(posts_this_month(nation), digest.chars) >= 0,
	     is_skipped = is_repeat && repeat == REPEAT_IS_SKIPPED;
	if (is_repeat && repeat == REPEAT_IS_REFUSED)
		fail(&game->error, STATUS_DATA,
		     "%s: %s has given these orders already this month; if they are meant twice, "
		     "give --again",
		     name, id_of(nation));
	bool is_sound = is_skipped ||
			(read_sentences(&reading, name, meant, &tally) && !failed(&game->error));
	if (is_sound && !is_skipped) {
		keep_new_peaces(front, nation);
		note_postscript(&reading, &post, meant, &tally);
		tell_remarks(&reading, name, &tally);
	}
	if (is_sound && tally.has_orders)
		note_post(nation, digest);
	game->is_for_player = was_for_player;
	free(tally.remarks);
	json_decref(reading.names);
	army_free(&reading.addressed);
	army_free(&reading.subjects);
	post_free(&post);
	return is_sound;
}

void campaign_post(struct game *game, struct record *nation, const char *name, const char *text,
		   bool may_repeat)
{
	AUTO_FRONT front = front_of(game);
	take_post(&front, nation, name, text, may_repeat ? REPEAT_IS_TAKEN : REPEAT_IS_REFUSED);
}

void campaign_post_line(struct game *game, struct record *nation, const char *line)
{
	AUTO_FRONT front = front_of(game);
	take_post(&front, nation, NULL, line, REPEAT_IS_TAKEN);
}
