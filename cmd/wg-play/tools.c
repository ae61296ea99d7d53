/* Running the other tools: those that are installed beside this one, and never through a shell. */
#include "play.h"

#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

/* The options go after the verb, ahead of any "--". */
static pid_t start(const struct strings *words, const struct strings *options, int output)
{
	AUTO_TEXT path = path_of_tool(words->each[0]);
	AUTO_FREE char **argv = allocate(words->count + options->count + 1, sizeof *argv);
	size_t count = 0, own = 0;
	while (own < words->count && !equal(words->each[own], "--"))
		argv[count++] = words->each[own++];
	for (size_t i = 0; i < options->count; i++)
		argv[count++] = options->each[i];
	while (own < words->count)
		argv[count++] = words->each[own++];

	pid_t child;
	posix_spawn_file_actions_t actions;
	posix_spawn_file_actions_init(&actions);
	posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
	posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
	errno = posix_spawnp(&child, path.chars, &actions, NULL, argv, environ);
	posix_spawn_file_actions_destroy(&actions);
	return errno ? -1 : child;
}

static void gather(int from, struct text *caught)
{
	char bytes[1 << 14];
	for (ssize_t count;
	     (count = read(from, bytes, sizeof bytes)) != 0 && (count > 0 || errno == EINTR);)
		if (count > 0)
			text_put_bytes(caught, bytes, (size_t)count);
}

int run_command(const struct strings *words, const struct strings *options, struct text *caught,
		struct error *error)
{
	int ends[2] = { -1, STDOUT_FILENO }, status = 0;
	pid_t child = caught && pipe2(ends, O_CLOEXEC) != 0 ? -1 : start(words, options, ends[1]);
	if (child < 0)
		fail(error, STATUS_IO, "%s: %s", words->each[0], strerror(errno));
	if (caught && ends[0] >= 0) {
		close(ends[1]);
		gather(ends[0], caught);
		close(ends[0]);
	}
	while (child >= 0 && waitpid(child, &status, 0) < 0 && errno == EINTR)
		continue;
	if (WIFSIGNALED(status))
		write_all(STDERR_FILENO, "\n", 1);
	return child < 0 || !WIFEXITED(status) ? STATUS_IO : WEXITSTATUS(status);
}
