#include "cli/progress.h"

#include "base/file.h"
#include "base/number.h"

#include <time.h>
#include <unistd.h>

double seconds_now(void)
{
	struct timespec now;
	clock_gettime(CLOCK_MONOTONIC, &now);
	return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static void put_status(struct word line)
{
	write_all(STDERR_FILENO, line.chars, strlen(line.chars));
}

struct progress progress_begin(void)
{
	return (struct progress){ .started = seconds_now() };
}

void progress_show(void *context, int done, int all)
{
	struct progress *progress = context;
	if (seconds_now() - progress->started <= 1 || !isatty(STDERR_FILENO))
		return;
	progress->is_shown = true;
	put_status(word("\r%s of %s (%lld%%)", with_commas(done).chars, with_commas(all).chars,
			100LL * done / all));
}

void progress_end(const struct progress *progress)
{
	if (progress->is_shown)
		put_status(word("\r%50s\r", ""));
}
