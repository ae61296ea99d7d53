#include "game/redo.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#define OUR_START "{\"redo\":"

static struct text name_beside(const struct store *store)
{
	struct text name = { 0 };
	text_add(&name, "%s.redo", store->path);
	return name;
}

/* Whether a file begins as ours do, as far as it goes. One that was cut short is ours too. */
static bool is_ours(const char *name)
{
	char start[sizeof OUR_START] = "";
	int file = open(name, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
	if (file < 0)
		return false;
	ssize_t length = pread(file, start, strlen(OUR_START), 0);
	close(file);
	return length >= 0 && strncmp(start, OUR_START, length) == 0;
}

json_t *redo_load(const struct store *store)
{
	AUTO_TEXT name = name_beside(store);
	json_auto_t *kept = is_ours(name.chars) ? json_load_file(name.chars, 0, NULL) : NULL;
	json_t *list = json_object_get(kept, "redo");
	return json_is_array(list) ? json_incref(list) : json_array();
}

void redo_forget(const struct store *store)
{
	AUTO_TEXT name = name_beside(store);
	if (is_ours(name.chars))
		unlink(name.chars);
}

/* Whatever else has the name may be somebody's work, and is kept under one that is free. */
static bool move_stranger_aside(const char *name)
{
	struct stat status;
	if (lstat(name, &status) != 0 || is_ours(name))
		return true;
	AUTO_TEXT aside = { 0 };
	text_put(&aside, name);
	do
		text_put_char(&aside, '~');
	while (lstat(aside.chars, &status) == 0);
	return rename(name, aside.chars) == 0;
}

bool redo_save(const struct store *store, json_t *list, struct error *error)
{
	if (!json_array_size(list)) {
		redo_forget(store);
		return true;
	}
	AUTO_TEXT name = name_beside(store), draft = name_beside(store), contents = { 0 };
	text_put(&draft, ".saving");
	json_auto_t *kept = json_pack("{sO}", "redo", list);
	json_write(&contents, kept);
	return (move_stranger_aside(name.chars) &&
		store_draft(draft.chars, &contents, store->path) &&
		rename(draft.chars, name.chars) == 0) ||
	       fail(error, STATUS_IO, "%s: %s; the game is as it was", name.chars, strerror(errno));
}

void redo_sign(json_t *list, const char *line_id)
{
	set_text(json_array_get(list, json_array_size(list) - 1), "undone_by", line_id);
}

/* An id has no character that JSON escapes, and may stand within a line that is kept as a string.
 */
bool redo_has_line(const struct store *store, const char *line_id)
{
	AUTO_TEXT text = { 0 };
	json_auto_t *list = redo_load(store);
	json_write(&text, list);
	return strstr(text.chars, word("\"%s\"", line_id).chars) ||
	       strstr(text.chars, word("\\\"%s\\\"", line_id).chars);
}
