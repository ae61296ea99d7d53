/*
 * A filter's input, a record at a time. When much of it is at hand, it is cut into blocks. This
 * process works from the first, and a copy of it on each other core works from the last, until they
 * meet. A copy gives up at anything that could bear on another record, and its block is then done
 * here in its turn. So the output and the messages are the same on any number of cores.
 */
#include "base/parallel.h"
#include "cli/internal.h"
#include "game/carried.h"
#include "game/intake.h"
#include "game/rolling.h"
#include "upgrade/upgrade.h"

#include <stdatomic.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

/* In bytes of input. A copy's share must be worth the half a millisecond that it takes to start. */
enum { BATCH = 1 << 21, LEAST_SHARE = 1 << 16, BLOCKS = 128 };

struct streaming {
	struct call *call;
	struct reader *reader;
	struct error *error; /* of the reading */
	json_t *ids_given;
	int settings_seen; /* records, such as a game's or a table's, that change how later ones are
			      rolled */
};

struct block {
	long long start, end; /* in the input */
	/* A copy sets the rest, once the block's output is in the batch's file. */
	long long offset;
	size_t length;
	long lines;
	bool is_done;
};

/* It lies in memory that the copies share. */
struct batch {
	atomic_int unclaimed, last;
	atomic_llong written;
	int output;
	struct block blocks[BLOCKS];
};

/* Adds the next record to the output. False at the end, or at an old game, which must be read
 * whole. */
static bool filter_next(struct streaming *streaming)
{
	struct call *call = streaming->call;
	struct game *game = call->game;
	struct record *record = game->error.status == STATUS_IO
					? NULL
					: record_read(streaming->reader, &game->schema,
						      game_reporter(game), streaming->error);
	if (!record)
		return false;
	streaming->settings_seen += record->type == RECORD_GAME || record->type == RECORD_TABLE ||
				    record->has_seal || strchr(record->line, '\n');
	if (is_old_game(record) && !game->roster.game) {
		call->streams = false;
		roster_take(&game->roster, record);
		return false;
	}
	if (!game->roster.game)
		upgrade_loose_record(record, game_reporter(game));
	take_in(game, record, game_reporter(game));
	record_identify(record, &game->schema, streaming->ids_given);
	carried_table_use(game, record);
	filter_record(call, record);
	record_write(&call->out, record);
	if (record->has_seal)
		game->roster.is_cut_short = record->type == RECORD_GAME;
	/* A game's seed serves the units that have none. */
	if (record->type == RECORD_GAME && !game->roster.game)
		roster_append(&game->roster, record);
	else
		record_free(record);
	return true;
}

static bool filter_up_to(struct streaming *streaming, long long end)
{
	while (reader_place(streaming->reader) < end) {
		if (!filter_next(streaming))
			return false;
		flush_some(streaming->call);
	}
	return true;
}

static void give_up_at_fault(void *context, struct error *error)
{
	(void)context, (void)error;
	_exit(1);
}

static void give_up_at_note(void *context, const char *note)
{
	(void)context, (void)note;
	_exit(1);
}

static bool claim_block(struct batch *batch)
{
	return batch->unclaimed-- > 0;
}

_Noreturn static void filter_as_copy(struct streaming streaming, struct batch *batch)
{
	struct call *call = streaming.call;
	streaming.ids_given = json_object();
	streaming.settings_seen = 0;
	call->game->listener.reporter =
		(struct reporter){ give_up_at_fault, NULL, give_up_at_note };
	while (claim_block(batch)) {
		struct block *block = &batch->blocks[--batch->last];
		long first_line = streaming.reader->line;
		text_cut(&call->out, 0);
		reader_confine(streaming.reader, block->start, block->end);
		while (filter_next(&streaming))
			continue;
		if (streaming.settings_seen || json_object_size(streaming.ids_given) ||
		    failed(streaming.error) || failed(&call->game->error))
			break;
		block->lines = streaming.reader->line - first_line;
		block->length = call->out.length;
		block->offset = atomic_fetch_add(&batch->written, (long long)block->length);
		block->is_done = pwrite(batch->output, call->out.chars, block->length,
					block->offset) == (ssize_t)block->length;
	}
	_exit(0);
}

/* Takes a copy's output in place of reading the block. */
static void take_block(struct streaming *streaming, const struct batch *batch,
		       const struct block *block)
{
	struct text *out = &streaming->call->out;
	text_reserve(out, block->length);
	bool is_whole = pread(batch->output, out->chars + out->length, block->length,
			      block->offset) == (ssize_t)block->length;
	text_cut(out, out->length + (is_whole ? block->length : 0));
	if (is_whole)
		reader_skip(streaming->reader, block->end, block->lines);
	flush_some(streaming->call);
}

static bool filter_batch(struct streaming *streaming, struct batch *batch, int copy_count)
{
	AUTO_FREE pid_t *copies = allocate(copy_count, sizeof *copies);
	const struct block *block = batch->blocks;
	int settings_seen = streaming->settings_seen;
	bool goes_on = true;
	/* If a seed is to be made up, every copy must have the same one. */
	seed_in_use(streaming->call->game, NULL);
	for (int i = 0; i < copy_count; i++)
		if ((copies[i] = fork()) == 0)
			filter_as_copy(*streaming, batch);
	for (; goes_on && claim_block(batch); block++)
		goes_on = filter_up_to(streaming, block->end);
	for (int i = 0; i < copy_count; i++)
		if (copies[i] > 0)
			waitpid(copies[i], NULL, 0);
	for (; goes_on && block < batch->blocks + BLOCKS; block++) {
		if (block->is_done && reader_place(streaming->reader) == block->start &&
		    streaming->settings_seen == settings_seen &&
		    !failed(&streaming->call->game->error))
			take_block(streaming, batch, block);
		goes_on = filter_up_to(streaming, block->end);
	}
	return goes_on;
}

/* Filters so many bytes, which are whole lines. */
static bool filter_at_hand(struct streaming *streaming, long long length)
{
	long long start = reader_place(streaming->reader);
	int shares = streaming->call->game->dice.typed ? 1 : (int)(length / LEAST_SHARE),
	    copy_count = shares > 1 ? least_of(shares, core_count()) - 1 : 0;
	struct batch *batch = copy_count ? mmap(NULL, sizeof *batch, PROT_READ | PROT_WRITE,
						MAP_SHARED | MAP_ANONYMOUS, -1, 0)
					 : MAP_FAILED;
	if (batch == MAP_FAILED)
		return filter_up_to(streaming, start + length);
	batch->unclaimed = batch->last = BLOCKS;
	batch->output = memfd_create("blocks", MFD_CLOEXEC);
	for (int i = 0; i < BLOCKS; i++)
		batch->blocks[i] =
			(struct block){ i ? batch->blocks[i - 1].end : start,
					.end = reader_line_end(streaming->reader,
							       start + length * (i + 1) / BLOCKS) };
	bool goes_on = filter_batch(streaming, batch, copy_count);
	close(batch->output);
	munmap(batch, sizeof *batch);
	return goes_on;
}

/* After a slip in the options, the rest of the records still pass through. */
void stream_file(struct call *call, struct reader *reader, struct error *error)
{
	static json_t *ids_given;
	ids_given = ids_given ? ids_given : json_object();
	struct streaming streaming = { call, reader, error, .ids_given = ids_given };
	for (bool goes_on = true; goes_on;) {
		long long length = reader_gather(reader, BATCH, error),
			  buffered = (long long)(reader->buffer.length - reader->next);
		/* The next line has not all come yet, and those before it should not wait for it.
		 */
		if (!length)
			flush_all(call);
		goes_on = length ? filter_at_hand(&streaming, length)
				 : filter_up_to(&streaming,
						reader_place(reader) + (buffered ? buffered : 1));
	}
}
