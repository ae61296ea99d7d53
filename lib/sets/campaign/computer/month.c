/* A whole month: the players' posts from a folder, the computer's, and the marches and battles. */
#include <dirent.h>
#include <sys/stat.h>

#include "base/file.h"
#include "sets/campaign/acts.h"
#include "sets/campaign/computer/computer.h"
#include "sets/campaign/map/mapper.h"
#include "sets/campaign/map/week.h"
#include "sets/campaign/nation.h"
#include "sets/campaign/offers.h"
#include "sets/campaign/post/post.h"

struct mail {
	struct front *front;
	struct army nations;	    /* by name */
	struct text *paths, *posts; /* in the same order; a nation that has no post has no path */
	bool is_refused;
};

/* Any other .txt file may be a post with a slip in its name, which must not go unread. */
static void sort_file(struct mail *mail, const char *folder, const char *file)
{
	struct error *error = &mail->front->game->error;
	AUTO_STRINGS names = { 0 };
	struct word stem = word(
		"%.*s", (int)(strrchr(file, '.') ? strrchr(file, '.') - file : (long)strlen(file)),
		file);
	bool is_text = strcasecmp(file + strlen(stem.chars), ".txt") == 0;
	for (size_t i = 0; i < mail->nations.count; i++) {
		const char *name = strings_copy(&names, id_of(mail->nations.members[i]));
		if (!equal(place_key(stem.chars).chars, place_key(name).chars))
			continue;
		if (!is_text)
			fail(error, STATUS_DATA, "%s/%s: a post is plain text, in %s.txt", folder,
			     file, name);
		if (mail->paths[i].length)
			fail(error, STATUS_DATA, "%s and %s are both %s's post",
			     mail->paths[i].chars, file, name);
		text_add(&mail->paths[i], "%s%s%s", folder, ends_with(folder, "/") ? "" : "/",
			 file);
		return;
	}
	if (is_text)
		fail(error, STATUS_DATA, "%s/%s: no nation has that name%s", folder, file,
		     did_you_mean(strings_list(&names), "", stem.chars).chars);
}

static int is_visible(const struct dirent *entry)
{
	return *entry->d_name != '.' && entry->d_type != DT_DIR &&
	       strlen(entry->d_name) < sizeof(struct word);
}

static bool is_older(const char *path, const char *other)
{
	struct stat one, two;
	return other && stat(path, &one) == 0 && stat(other, &two) == 0 &&
	       (one.st_mtim.tv_sec != two.st_mtim.tv_sec
			? one.st_mtim.tv_sec < two.st_mtim.tv_sec
			: one.st_mtim.tv_nsec < two.st_mtim.tv_nsec);
}

/* A file that an earlier month took, and that has not been saved since, would buy its armies twice.
 */
static void read_post(struct mail *mail, size_t place, const char *encoding)
{
	struct game *game = mail->front->game;
	struct record *nation = mail->nations.members[place];
	struct text *path = &mail->paths[place], *post = &mail->posts[place];
	if (!path->length || failed(&game->error) ||
	    !read_file(path->chars, encoding, post, &game->error))
		return;
	struct word digest = word("%08x", checksum(0, text_string(post), post->length));
	if (equal(digest.chars, record_text(nation, &field_last_file)) &&
	    is_older(path->chars, game->roster.game->file)) {
		note_to(game_reporter(game),
			"%s is left over from an earlier month, and is not taken; save it again if "
			"it is meant",
			path->chars);
		text_cut(path, 0);
	}
	record_set_text(nation, &field_last_file, digest.chars);
}

static void read_folder(struct mail *mail, struct month_request request)
{
	struct dirent **entries = NULL;
	int count = scandir(request.posts, &entries, is_visible, alphasort);
	if (count < 0)
		fail_on_file(&mail->front->game->error, request.posts);
	for (int i = 0; i < count; i++) {
		sort_file(mail, request.posts, entries[i]->d_name);
		free(entries[i]);
	}
	free(entries);
	for (size_t i = 0; i < mail->nations.count; i++)
		read_post(mail, i, request.encoding);
}

static void take_kept_post(struct mail *mail, size_t place)
{
	struct record *nation = mail->nations.members[place];
	if (!record_has(nation, &field_kept_post))
		return;
	if (mail->paths[place].length)
		fail(&mail->front->game->error, STATUS_DATA,
		     "%s: %s has sent in a form too; take the file away, or clear its kept_post "
		     "with wg-game set",
		     mail->paths[place].chars, id_of(nation));
	text_add(&mail->paths[place], "%s's form", id_of(nation));
	text_cut(&mail->posts[place], 0);
	text_put(&mail->posts[place], record_text(nation, &field_kept_post));
	record_clear(nation, &field_kept_post);
}

/* Every post is read, even after one is refused, so that all the faults are told in one run. */
static void take_mail(void *context)
{
	struct mail *mail = context;
	json_auto_t *offers = copy_offers(mail->front->game);
	mail->front->offers_shown = offers;
	for (size_t i = 0; i < mail->nations.count && !failed(&mail->front->game->error); i++)
		if (mail->paths[i].length)
			mail->is_refused |= !take_post(
				mail->front, mail->nations.members[i], mail->paths[i].chars,
				text_string(&mail->posts[i]), REPEAT_IS_SKIPPED);
	mail->front->offers_shown = NULL;
}

/* Returns whether all the orders could be given. */
static bool give_all_orders(struct front *front, struct month_request request)
{
	struct mail mail = { front, .nations = nations_by_name(front->game) };
	enum steward stewards[NATION_LIMIT] = { 0 };
	mail.paths = allocate(mail.nations.count, sizeof *mail.paths);
	mail.posts = allocate(mail.nations.count, sizeof *mail.posts);
	if (request.posts)
		read_folder(&mail, request);
	for (size_t i = 0; i < mail.nations.count; i++)
		take_kept_post(&mail, i);
	for (size_t i = 0; i < mail.nations.count && front->theatre && !failed(&front->game->error);
	     i++) {
		const struct record *nation = mail.nations.members[i];
		stewards[nation_number(front, nation)] =
			mail.paths[i].length || has_posted(nation) ? STEWARD_PLAYER
			: record_flag(nation, &field_computer)	   ? STEWARD_COMPUTER
			: nation == request.present		   ? STEWARD_PLAYER
								   : STEWARD_CARETAKER;
	}
	if (!failed(&front->game->error))
		play_nations(front, stewards, take_mail, &mail);
	for (size_t i = 0; i < mail.nations.count; i++) {
		text_free(&mail.paths[i]);
		text_free(&mail.posts[i]);
	}
	free(mail.paths);
	free(mail.posts);
	army_free(&mail.nations);
	return !mail.is_refused && !failed(&front->game->error);
}

/* An assault on bare works is nothing to put on a table. */
static bool is_players_battle(const struct front *front, const struct contact *contact)
{
	bool has_player = false, has_defenders = false;
	for (enum victor side = ATTACKER; side <= DEFENDER; side++)
		for (int i = 0; i < contact->counts[side]; i++) {
			const struct column *column = contact->sides[side][i];
			has_player |= !record_flag(front->nations.members[column->nation],
						   &field_computer);
			has_defenders |= side == DEFENDER && column->is.has_troops &&
					 !column->is.is_panicked;
		}
	return has_player && has_defenders;
}

static void tell_waiting(const struct front *front)
{
	EACH_COLUMN(column, front->theatre)
		if (column->foe)
			tell_other(announce_dated(front->game, RULE_MONTH, column->record,
						  "stopped",
						  "The month stops for its battle with %s at %s",
						  nation_name(front, column->foe->nation),
						  place_of(front, column->foe->hex).chars),
				   front, column->foe->nation, column->foe->hex);
}

struct word campaign_date(struct game *game)
{
	AUTO_ARMY nations = all_nations(game);
	return nations.count ? date_of(month_now(*nations.members)) : NO_WORD;
}

enum month_end campaign_month(struct game *game, struct month_request request)
{
	AUTO_ARMY nations = all_nations(game);
	AUTO_FRONT front = front_of(game);
	const struct battling battling = { .fights = front.theatre,
					   request.stops ? is_players_battle : NULL };
	if (failed(&game->error) || (request.stops && !needs_map(&front)) ||
	    (!weeks_passed(&front) && !give_all_orders(&front, request)))
		return MONTH_REFUSED;
	if (weeks_passed(&front) && request.posts)
		note_to(game_reporter(game),
			"this month has had its posts, so any new one in %s waits for the next",
			request.posts);
	bool has_ended = pass_month(&front, &battling, DEBT_COSTS_TROOPS);
	if (has_ended)
		tell_date(game, *nations.members, false);
	else
		tell_waiting(&front);
	/* What is written next, in this same run, must not list the forces that have gone. */
	game_link(game);
	return failed(&game->error) ? MONTH_REFUSED : has_ended ? MONTH_ENDED : MONTH_STOPPED;
}

static bool is_notice(const struct record *record, const void *is_referee)
{
	return *(const bool *)is_referee && is_new(record) && has_rule(record, RULE_MONTH) &&
	       !has_result(record, "computer");
}

void keep_month_notices(struct roster *roster, bool is_referee)
{
	roster_keep(roster, is_notice, &is_referee);
}
