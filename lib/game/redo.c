#include "game/redo.h"

#include "base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

static struct text beside(const char *path)
{
	struct text name = { 0 };
	text_add(&name, "%s.redo", path);
	return name;
}

/* Only a file that we wrote is ever replaced or deleted. */
static json_t *read_ours(const char *name, bool *is_anothers)
{
	json_auto_t *kept = json_load_file(name, 0, NULL);
	json_t *list = json_object_get(kept, "redo");
	*is_anothers = !json_is_array(list) && access(name, F_OK) == 0;
	return json_is_array(list) ? json_incref(list) : json_array();
}

json_t *redo_load(const char *path)
{
	AUTO_TEXT name = beside(path);
	return read_ours(name.chars, &(bool){ false });
}

void redo_save(const char *path, json_t *list, struct reporter reporter)
{
	AUTO_TEXT name = beside(path), contents = { 0 };
	bool is_anothers;
	json_decref(read_ours(name.chars, &is_anothers));
	if (!is_anothers)
		unlink(name.chars);
	if (!json_array_size(list))
		return;
	json_auto_t *kept = json_pack("{sO}", "redo", list);
	json_write(&contents, kept);
	int file = open(name.chars, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
	if (file < 0 || !write_all(file, contents.chars, contents.length)) {
		note_to(reporter, "%s: %s, so this cannot be redone", name.chars, strerror(errno));
		if (file >= 0)
			unlink(name.chars);
	}
	if (file >= 0)
		close(file);
}
