/* One run of wg-play for a seat, from its arguments to an answer. No shell is used. */
#include "base/strings.h"
#include "serve.h"

#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

struct child child_start(const struct server *server, const char *seat, const char *line,
			 const char *line_id)
{
	struct child child = { -1, memfd_create("output", MFD_CLOEXEC),
			       memfd_create("messages", MFD_CLOEXEC) };
	AUTO_TEXT path = path_of_tool("wg-play");
	AUTO_STRINGS words = { 0 };
	strings_add(&words, "wg-play");
	strings_add(&words, "--json");
	strings_add(&words, "--seat=%s", seat);
	strings_add(&words, "%s%s", line ? "--line=" : "--screen", or_empty(line));
	if (server->tables)
		strings_add(&words, "--tables=%s", server->tables);
	strings_add(&words, "--");
	strings_add(&words, "%s", server->game);
	if (line_id)
		setenv(LINE_VARIABLE, line_id, true);
	else
		unsetenv(LINE_VARIABLE);

	posix_spawn_file_actions_t actions;
	posix_spawnattr_t attributes;
	posix_spawn_file_actions_init(&actions);
	posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
	posix_spawn_file_actions_adddup2(&actions, child.output, STDOUT_FILENO);
	posix_spawn_file_actions_adddup2(&actions, child.messages, STDERR_FILENO);
	/* In a session of its own it has no terminal to ask dice from, and Ctrl-C lets it finish.
	 */
	posix_spawnattr_init(&attributes);
	posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);
	if (child.output < 0 || child.messages < 0 ||
	    posix_spawn(&child.pid, path.chars, &actions, &attributes, words.each, environ) != 0)
		child.pid = -1;
	posix_spawnattr_destroy(&attributes);
	posix_spawn_file_actions_destroy(&actions);
	return child;
}

/* Each message without the name of the tool that wrote it: as a line of text, or as a "note"
 * record. */
static struct text messages_of(struct child child, bool as_records)
{
	char all[BODY_LIMIT + 1] = "";
	struct text messages = { 0 };
	char *rest = pread(child.messages, all, BODY_LIMIT, 0) > 0 ? all : NULL;
	for (const char *line; (line = strsep(&rest, "\n"));) {
		if (starts_with(line, "wg-") && strstr(line, ": "))
			line = strstr(line, ": ") + strlen(": ");
		json_auto_t *note = json_pack("{ss,so}", "type", "note", "text", json_text(line));
		if (*line && as_records)
			json_write(&messages, note);
		if (*line)
			text_add(&messages, "%s\n", as_records ? "" : line);
	}
	return messages;
}

struct served child_finish(struct child child, int wait_status)
{
	int ending = child.pid >= 0 && WIFEXITED(wait_status) ? WEXITSTATUS(wait_status) : -1;
	struct served answer = { .status = ending == STATUS_OK ? HTTP_OK
					   : ending == STATUS_USAGE || ending == STATUS_DATA
						   ? HTTP_BADREQUEST
						   : HTTP_INTERNAL };
	AUTO_TEXT messages = messages_of(child, ending == STATUS_OK);
	if (ending < 0)
		text_put(&messages, "wg-play did not finish; see whether the line was played "
				    "before you send it again\n");
	/* A refusal is its message alone. */
	off_t length = ending == STATUS_OK ? lseek(child.output, 0, SEEK_END) : 0;
	if (pwrite(child.output, text_string(&messages), messages.length, length) ==
	    (ssize_t)messages.length)
		length += (off_t)messages.length;
	if (length > 0)
		answer.body =
			evbuffer_file_segment_new(child.output, 0, length, EVBUF_FS_CLOSE_ON_FREE);
	if (!answer.body)
		close(child.output);
	close(child.messages);
	return answer;
}
