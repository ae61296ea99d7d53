/* Standard output and standard error. */
#include "base/encoding.h"
#include "cli/internal.h"

#include <errno.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { ENOUGH_TO_WRITE = 1 << 16 };

static int terminal_width(void)
{
	struct winsize size;
	return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col ? size.ws_col : 80;
}

void open_output(struct call *call)
{
	const char *no_colour = getenv("NO_COLOR");
	bool terminal = isatty(STDOUT_FILENO);
	refuse_both(call, &option_json, &option_text);
	call->wants_text = !fact_given(call, &option_json) &&
			   (terminal || fact_given(call, &option_text) || call->verb->text_first);
	call->style = (struct style){
		.tables = call->play.tables,
		.width = terminal ? terminal_width() : 0,
		.colour = terminal && !(no_colour && *no_colour) && !equal(getenv("TERM"), "dumb"),
	};
}

void flush_all(struct call *call)
{
	if (call->error.status != STATUS_IO &&
	    !write_all(STDOUT_FILENO, call->out.chars, call->out.length)) {
		/* The reader has all that it wants, and SIGPIPE is being ignored. */
		if (errno == EPIPE)
			_exit(call->status);
		call->error.status = STATUS_OK;
		fail(&call->error, STATUS_IO, "stdout: %s", strerror(errno));
	}
	text_cut(&call->out, 0);
}

void flush_some(struct call *call)
{
	if (call->out.length >= ENOUGH_TO_WRITE)
		flush_all(call);
}

void emit(struct call *call, json_t *record)
{
	if (call->wants_text) {
		roster_add(&call->roster, record);
		return;
	}
	json_write(&call->out, record);
	text_put_char(&call->out, '\n');
	json_decref(record);
	flush_some(call);
}

void write_roster(struct call *call)
{
	if (call->wants_text) {
		struct text page = { 0 };
		(call->verb->show ? call->verb->show : show_records)(&page, &call->roster,
								     call->style);
		text_put_bytes(&call->out, text_string(&page), page.length);
		text_free(&page);
		return;
	}
	EACH_RECORD(record, &call->roster)
		if (!record->removed && !(record->faulty && call->verb->kind == VERB_REPORT)) {
			record_write(&call->out, record);
			flush_some(call);
		}
}

void send_roster(struct call *call)
{
	write_roster(call);
	roster_free(&call->roster);
	flush_some(call);
}

static void complain(const struct call *call, const char *message)
{
	struct text line = { 0 };
	text_add(&line, "%s: ", call->tool->name);
	text_put_safely(&line, message);
	text_put_char(&line, '\n');
	write_all(STDERR_FILENO, line.chars, line.length);
	text_free(&line);
}

void note(const struct call *call, const char *format, ...)
{
	struct text message = { 0 };
	TEXT_ADD_ARGUMENTS(&message, format);
	complain(call, message.chars);
	text_free(&message);
}

void report(void *call, struct error *error)
{
	complain(call, error->message);
	((struct call *)call)->status = error->status;
	error->status = STATUS_OK;
}

struct reporter call_reporter(struct call *call)
{
	return (struct reporter){ report, call };
}
