/* For a verb that stays, and follows a game that other tools change. */
#include "cli/internal.h"

#include <sys/stat.h>

/* Saving renames a new file into place, so an unchanged one has the same inode and time. */
struct word edition_of(const char *path)
{
	struct stat file;
	return stat(path, &file) != 0 ? NO_WORD
				      : word("%llx-%llx-%llx.%lx", (unsigned long long)file.st_ino,
					     (unsigned long long)file.st_size,
					     (unsigned long long)file.st_mtim.tv_sec,
					     (unsigned long)file.st_mtim.tv_nsec);
}

static bool has_changed(const char *path)
{
	static struct word before;
	struct word now = edition_of(path);
	bool is_same = *now.chars && equal(now.chars, before.chars);
	before = now;
	return !is_same;
}

/* A command changes few members, and parsing the rest again would add half to its time. */
static bool read_again(struct call *call, const char *path)
{
	struct game *game = call->game;
	json_auto_t *parsed = call->parsed = json_object();
	EACH_MEMBER(record, &game->roster)
		json_object_set_nocheck(parsed, record->line, record->json);
	call->status = STATUS_OK;
	roster_free(&game->roster);
	bool is_read = read_game(call, path);
	call->parsed = NULL;
	if (is_read)
		game_link(game);
	else
		roster_free(&game->roster);
	return is_read;
}

bool reread_game(struct call *call, const char *path)
{
	return (!has_changed(path) && call->game->roster.game) || read_again(call, path);
}

void read_events(struct game *game, struct roster *events, const struct text *lines)
{
	struct reader reader;
	roster_free(events);
	reader_open_bytes(&reader, "the answer", text_string(lines), lines->length);
	roster_read(events, &reader, game_reporter(game), &game->error);
	reader_close(&reader);
}

bool finish_answer(struct call *call)
{
	if (failed(&call->game->error))
		report_fault(call, &call->game->error);
	flush_all(call);
	return !failed(&call->game->error);
}
