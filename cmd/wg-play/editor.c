/* The prompt on a terminal, by libedit. */
#include "base/encoding.h"
#include "play.h"

#include <errno.h>
#include <histedit.h>
#include <locale.h>
#include <signal.h>

enum { HISTORY_LINES = 1000 };

struct editor {
	EditLine *line;
	History *history;
	const struct prompt *prompt;
	struct word shown;
};

static struct editor *editor_of(EditLine *line)
{
	void *editor = NULL;
	el_get(line, EL_CLIENTDATA, &editor);
	return editor;
}

static char *show_prompt(EditLine *line)
{
	struct editor *editor = editor_of(line);
	editor->shown = prompt_shown(editor->prompt);
	return editor->shown.chars;
}

static void list_offers(json_t *offers)
{
	AUTO_TEXT all = { 0 }, folded = { 0 };
	json_write_readably(&all, offers);
	put_folded(&folded, (struct terminal){ .width = 80 }, 0, all.chars);
	(void)printf("\n%s", folded.chars);
}

/* Adds what all the offers have in common, or lists them if that is nothing. */
static unsigned char complete(EditLine *line, int key)
{
	const LineInfo *info = el_line(line);
	AUTO_FREE char *typed = copy_bytes(info->buffer, (size_t)(info->cursor - info->buffer));
	json_auto_t *offers = prompt_complete(editor_of(line)->prompt, typed);
	const char *first = json_string_value(json_array_get(offers, 0));
	size_t have = 0, common = first ? strlen(first) : 0;
	(void)key;
	while (have < strlen(typed) && !strchr(" ,", typed[strlen(typed) - have - 1]))
		have++;
	if (!first)
		return CC_REFRESH_BEEP;
	for (size_t i = 1; i < json_array_size(offers); i++)
		while (strncmp(first, json_string_value(json_array_get(offers, i)), common) != 0 ||
		       (first[common] & 0xc0) == 0x80)
			common--;
	if (common <= have && json_array_size(offers) > 1) {
		list_offers(offers);
		return CC_REDISPLAY;
	}
	AUTO_TEXT more = { 0 };
	text_put_safely(&more, word("%.*s%s", (int)(common - have), first + have,
				    json_array_size(offers) == 1 ? " " : "")
				       .chars);
	el_insertstr(line, more.chars);
	return CC_REFRESH;
}

/* With a handler, Ctrl-C cuts a read short, and still ends a tool that is running. */
static void on_interrupt(int signal)
{
	(void)signal;
}

struct editor *editor_open(const struct prompt *prompt)
{
	HistEvent event;
	struct editor *editor = allocate(1, sizeof *editor);
	(void)setlocale(LC_CTYPE, "C.UTF-8");
	sigaction(SIGINT, &(struct sigaction){ .sa_handler = on_interrupt }, NULL);
	*editor = (struct editor){
		el_init("wg-play", stdin, stdout, stderr), history_init(), prompt, { "" }
	};
	history(editor->history, &event, H_SETSIZE, HISTORY_LINES);
	history(editor->history, &event, H_SETUNIQUE, 1);
	el_set(editor->line, EL_CLIENTDATA, editor);
	el_set(editor->line, EL_EDITOR, "emacs");
	el_set(editor->line, EL_SIGNAL, 1);
	el_set(editor->line, EL_PROMPT, show_prompt);
	el_set(editor->line, EL_HIST, history, editor->history);
	/* The narrow form of this call leaks its copies of the words. */
	el_wset(editor->line, EL_ADDFN, L"complete", L"Complete a unit, verb or marker", complete);
	el_set(editor->line, EL_BIND, "^I", "complete", NULL);
	el_source(editor->line, NULL);
	return editor;
}

const char *editor_read(struct editor *editor)
{
	HistEvent event;
	int count;
	const char *line = el_gets(editor->line, &count);
	bool is_dropped = !line && count < 0 && errno == EINTR;
	if (!line)
		(void)puts("");
	else if (line[strspn(line, " \n")])
		history(editor->history, &event, H_ENTER, line);
	(void)fflush(stdout);
	return is_dropped ? "" : line;
}

void editor_close(struct editor *editor)
{
	history_end(editor->history);
	el_end(editor->line);
	free(editor);
}
