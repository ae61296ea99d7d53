#include "game/store.h"

#include "base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

bool store_lock(struct store *store, const char *path, struct error *error)
{
	store->path = path;
	for (;;) {
		struct stat locked, current;
		store->descriptor = open(path, O_RDWR | O_CLOEXEC);
		if (store->descriptor < 0 && errno == ENOENT)
			return fail(error, STATUS_NO_FILE,
				    "%s: no such game; wg-game new makes one", path);
		if (store->descriptor < 0 || flock(store->descriptor, LOCK_EX) != 0 ||
		    fstat(store->descriptor, &locked) != 0 || stat(path, &current) != 0)
			return fail_on_file(error, path);
		if (!S_ISREG(locked.st_mode))
			return fail(error, STATUS_IO, "%s: a saved game must be an ordinary file",
				    path);
		/* Whoever we waited for may have put a new file in this one's place. */
		if (locked.st_ino == current.st_ino && locked.st_dev == current.st_dev)
			return true;
		store_unlock(store);
	}
}

void store_unlock(struct store *store)
{
	if (store->descriptor >= 0)
		close(store->descriptor);
	store->descriptor = -1;
}

/* `like` is the file that it will replace, or NULL. */
static bool write_draft(const char *draft, const struct text *contents, const struct stat *like)
{
	unlink(draft);
	int descriptor = open(draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, like ? 0600 : 0666);
	if (descriptor < 0)
		return false;
	/* Only root may keep the owner, and some disks have no modes: neither should lose a turn.
	 */
	if (like && fchown(descriptor, like->st_uid, like->st_gid) != 0)
		(void)!fchown(descriptor, (uid_t)-1, like->st_gid);
	if (like)
		fchmod(descriptor, like->st_mode & 0777);
	bool written = write_all(descriptor, text_string(contents), contents->length) &&
		       fsync(descriptor) == 0;
	return close(descriptor) == 0 && written;
}

/* Makes the new name last, where the file system can. */
static void sync_directory(const char *path)
{
	AUTO_FREE char *copy = copy_string(path);
	int descriptor = open(dirname(copy), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
	if (descriptor >= 0) {
		fsync(descriptor);
		close(descriptor);
	}
}

bool store_replace(struct store *store, const struct text *contents, struct error *error)
{
	struct stat old;
	/* A symbolic link stays one. */
	AUTO_FREE char *path = realpath(store->path, NULL);
	if (!path)
		return fail_on_file(error, store->path);
	/* The lock makes one name enough, so drafts left by killed commands do not pile up. */
	AUTO_TEXT draft = { 0 };
	text_add(&draft, "%s.saving", path);
	if (fstat(store->descriptor, &old) == 0 && write_draft(draft.chars, contents, &old) &&
	    rename(draft.chars, path) == 0) {
		sync_directory(path);
	} else {
		fail(error, STATUS_IO, "%s: %s; the game is as it was", store->path,
		     strerror(errno));
		unlink(draft.chars);
	}
	return !failed(error);
}

/* link() will not overwrite. Memory sticks have no links, and get a check that could be raced. */
static bool publish(const char *draft, const char *path)
{
	if (link(draft, path) == 0)
		return true;
	if (errno != EEXIST && access(path, F_OK) != 0)
		return rename(draft, path) == 0;
	errno = EEXIST;
	return false;
}

bool store_create(const char *path, const struct text *contents, bool overwrite,
		  struct error *error)
{
	if (overwrite && access(path, F_OK) == 0) {
		struct store store;
		if (store_lock(&store, path, error))
			store_replace(&store, contents, error);
		store_unlock(&store);
		return !failed(error);
	}
	AUTO_TEXT draft = { 0 };
	text_add(&draft, "%s.saving.%ld", path, (long)getpid());
	if (write_draft(draft.chars, contents, NULL) && publish(draft.chars, path))
		sync_directory(path);
	else if (errno == EEXIST)
		fail(error, STATUS_USAGE, "%s exists; overwrite it with --force", path);
	else
		fail_on_file(error, path);
	unlink(draft.chars);
	return !failed(error);
}
