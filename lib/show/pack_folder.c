/* A pack's folder, where only our own earlier pages are replaced, and all of them or none. */
#include "game/event.h"
#include "game/store.h"
#include "show/pack.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

static const struct field event_files = DETAIL("files", NAMES);

/* A page ends with this. One that was edited or renamed no longer matches, and is the user's. */
static struct word mark_for(const char *name, const char *html, size_t length)
{
	return word("<!-- wg pack %08x -->\n",
		    checksum(checksum(0, name, strlen(name)), html, length));
}

static struct text path_in(const struct pack *pack, const char *name)
{
	struct text path = { 0 };
	text_add(&path, "%s%s%s", pack->directory, ends_with(pack->directory, "/") ? "" : "/",
		 name);
	return path;
}

static struct text draft_of(const struct pack *pack, const struct pack_page *page)
{
	struct text path = path_in(pack, page->name.chars);
	text_add(&path, ".saving.%ld", (long)getpid());
	return path;
}

static bool takes_mark(const char *name)
{
	return ends_with(name, ".html") || ends_with(name, ".svg");
}

/* Plain text can have no mark. It is ours if its title begins as the new one's does, up to the
 * date. */
static bool is_our_page(const struct pack *pack, const char *name, const struct text *fresh)
{
	AUTO_TEXT path = path_in(pack, name), old = { 0 };
	struct stat status;
	size_t mark_length = strlen(mark_for("", "", 0).chars);
	if (lstat(path.chars, &status) != 0 || !S_ISREG(status.st_mode) ||
	    !read_file_bytes(path.chars, &old, &(struct error){ 0 }))
		return false;
	if (!takes_mark(name))
		return fresh && strncmp(text_string(&old), fresh->chars,
					strcspn(fresh->chars, ",\n") + 1) == 0;
	return old.length >= mark_length &&
	       equal(old.chars + old.length - mark_length,
		     mark_for(name, old.chars, old.length - mark_length).chars);
}

static bool has_page(const struct pack *pack, const char *name)
{
	for (size_t i = 0; i < pack->count; i++)
		if (equal(pack->pages[i].name.chars, name))
			return true;
	return false;
}

static bool check_room(const struct pack *pack, const struct pack_page *page, bool overwrites,
		       struct error *error)
{
	const char *name = page->name.chars;
	AUTO_TEXT path = path_in(pack, name);
	struct stat status;
	if (lstat(path.chars, &status) != 0)
		return true;
	if (S_ISDIR(status.st_mode))
		return fail(error, STATUS_IO, "%s: %s is a folder", pack->option, path.chars);
	return overwrites || is_our_page(pack, name, &page->contents) ||
	       fail(error, STATUS_USAGE, "%s: %s is %s; replace it with --overwrite", pack->option,
		    path.chars, S_ISLNK(status.st_mode) ? "a link" : "not a page as we left it");
}

static bool open_folder(struct pack *pack, struct error *error)
{
	struct stat status;
	pack->made_folder = mkdir(pack->directory, 0777) == 0;
	return pack->made_folder ||
	       (errno == EEXIST && stat(pack->directory, &status) == 0 &&
		S_ISDIR(status.st_mode)) ||
	       fail(error, STATUS_IO, "%s: %s: %s", pack->option, pack->directory,
		    errno == EEXIST ? "it is not a folder" : strerror(errno));
}

void pack_draft(struct pack *pack, bool overwrites, struct error *error)
{
	if (failed(error) || !open_folder(pack, error))
		return;
	for (size_t i = 0; i < pack->count; i++)
		if (!check_room(pack, &pack->pages[i], overwrites, error))
			return;
	for (struct pack_page *page = pack->pages;
	     page < END_OF(pack->pages, pack->count) && !failed(error); page++) {
		AUTO_TEXT path = path_in(pack, page->name.chars), draft = draft_of(pack, page);
		struct text *contents = &page->contents;
		if (takes_mark(page->name.chars))
			text_put(contents,
				 mark_for(page->name.chars, contents->chars, contents->length)
					 .chars);
		if (!store_draft(draft.chars, contents,
				 is_our_page(pack, page->name.chars, contents) ? path.chars : NULL))
			fail(error, STATUS_IO, "%s: %s; nothing was changed", path.chars,
			     strerror(errno));
	}
}

/* Such as the pages of a side that this game does not have. */
static void remove_old_pages(const struct pack *pack)
{
	DIR *folder = opendir(pack->directory);
	if (!folder)
		return;
	for (const struct dirent *entry; (entry = readdir(folder));) {
		AUTO_TEXT path = path_in(pack, entry->d_name);
		if (!has_page(pack, entry->d_name) && ends_with(entry->d_name, ".html") &&
		    is_our_page(pack, entry->d_name, NULL))
			unlink(path.chars);
	}
	closedir(folder);
}

void pack_discard(struct pack *pack)
{
	for (struct pack_page *page = pack->pages; page < END_OF(pack->pages, pack->count);
	     page++) {
		AUTO_TEXT draft = draft_of(pack, page);
		unlink(draft.chars);
		text_free(&page->name);
		text_free(&page->contents);
	}
	/* This leaves a folder that has any page in it. */
	if (pack->made_folder)
		rmdir(pack->directory);
	free(pack->pages);
}

void pack_finish(struct game *game, struct pack *pack, bool tells)
{
	json_auto_t *paths = json_array();
	for (struct pack_page *page = pack->pages;
	     page < END_OF(pack->pages, pack->count) && !failed(&game->error); page++) {
		AUTO_TEXT path = path_in(pack, page->name.chars), draft = draft_of(pack, page);
		if (rename(draft.chars, path.chars) != 0)
			fail_on_file(&game->error, path.chars);
		append_text(paths, path.chars);
	}
	bool is_written = pack->count && !failed(&game->error);
	if (is_written && pack->is_whole)
		remove_old_pages(pack);
	if (is_written && tells)
		record_set(announce_aside(game, "scenario-pack", NULL, "written",
					  word("The pack is in %s", pack->directory).chars),
			   &event_files, json_incref(paths));
	pack_discard(pack);
}
