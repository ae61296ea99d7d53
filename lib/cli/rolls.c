/* Many rolls of one expression, written as they are made. Each core takes a block of them at a
 * time. */
#include "base/parallel.h"
#include "cli/internal.h"
#include "game/plain_roll.h"
#include "game/rolling.h"
#include "show/roll_lines.h"

/* In bytes of output, so that memory does not grow with the dice in a roll. */
enum { BATCH = 1 << 21, LEAST_BLOCK = 1 << 17 };

struct roller {
	const struct plain_roll *request;
	const struct roll_lines *lines;
	struct stream stream;
	int first, count;
	struct text out;
	struct error error;
};

/* It works on its own stack, as neighbours in an array would share the processor's cache lines. */
static void *roll_block(void *item)
{
	struct roller roller = *(struct roller *)item;
	struct dice dice = { roller.stream, .error = &roller.error, .forgetful = true };
	struct roll roll = { 0 };
	text_cut(&roller.out, 0);
	for (int number = roller.first; number < roller.first + roller.count; number++) {
		dice_begin(&dice, number);
		if (!expression_roll(&roller.request->expression, &dice, roller.request->text,
				     &roll))
			break;
		put_roll_line(&roller.out, roller.lines, &roll, number);
	}
	roll_free(&roll);
	*(struct roller *)item = roller;
	return NULL;
}

static void write_block(struct call *call, struct roller *roller)
{
	struct text spare = call->out;
	if (failed(&call->game->error))
		return;
	call->out = roller->out;
	flush_all(call);
	roller->out = call->out;
	call->out = spare;
	if (!failed(&call->game->error) && failed(&roller->error))
		call->game->error = roller->error;
}

void stream_rolls(struct call *call, const struct plain_roll *request)
{
	enum { FIRST_BATCH = 8, MOST_CORES = BATCH / LEAST_BLOCK };
	struct game *game = call->game;
	struct roll_lines lines =
		roll_lines_begin(request->text, seed_in_use(game, NULL), call->wants_text);
	int cores = request->count > FIRST_BATCH ? least_of(core_count(), MOST_CORES) : 1;
	AUTO_FREE struct roller *rollers = allocate(cores, sizeof *rollers);
	long long written = 0;
	roll_begin(game, RULE_ROLL, NULL);
	for (int done = 0; done < request->count && !failed(&game->error);) {
		/* The lines so far show how long one is. */
		long long line = done ? written / done + 1 : BATCH / FIRST_BATCH,
			  batch = least_of(request->count - done,
					   most_of(cores, (int)(BATCH / line)));
		int count = done ? clamp((int)(batch * line / LEAST_BLOCK), 1, cores) : 1;
		for (int i = 0; i < count; i++)
			rollers[i] =
				(struct roller){ request,
						 &lines,
						 game->dice.stream,
						 done + 1 + (int)(batch * i / count),
						 (int)(batch * (i + 1) / count - batch * i / count),
						 .out = rollers[i].out };
		in_parallel(rollers, count, sizeof *rollers, roll_block);
		for (int i = 0; i < count; i++) {
			written += (long long)rollers[i].out.length;
			write_block(call, &rollers[i]);
		}
		done += (int)batch;
	}
	for (int i = 0; i < cores; i++)
		text_free(&rollers[i].out);
	roll_lines_free(&lines);
}
