/* A line at a nation's prompt, where whatever is not a command is an order in plain words. */
#include <string.h>

#include "prompt/line.h"

bool is_post(const struct line *line)
{
	const char *end = strchr(line->text, '\n');
	return (end && end[1]) || (*line->next && strchr(line->text, ':'));
}

/* The phrase's flag keeps orders secret until they are played, for which there is no need with no
 * rival. */
static void read_post(struct line *line, const struct phrase *phrase)
{
	line_add(line, "%s", phrase->tool);
	line_add(line, "%s", phrase->verb);
	line_add(line, "--%s=%s", phrase->seat, line->prompt->game->seat.side);
	line_add(line, "--%s=%s", phrase->main, line->text);
	if (!line->prompt->game->seat.has_no_rival)
		line_add(line, "--%s", phrase->flag);
}

/* Here a command is one whole word, as the start of one might be that of an order. */
void read_free_line(struct line *line)
{
	const struct phrase *phrase = line->prompt->phrases;
	while (!phrase->takes_line && (is_post(line) || !same_name(phrase->word, *line->next)))
		phrase++;
	const char *nearest = NULL;
	for (const struct phrase *each = line->prompt->phrases;
	     phrase->takes_line && !is_post(line) && !each->takes_line && !line->next[1] &&
	     !nearest;
	     each++)
		nearest = names_nearest(LIST(each->word), *line->next);
	if (nearest)
		refuse_line(line, "\"%s\" is no command; did you mean %s?", *line->next, nearest);
	line->command.reply = phrase->reply;
	check_phrase(line, phrase);
	if (phrase->takes_line) {
		read_post(line, phrase);
		return;
	}
	line->next++;
	if (phrase->takes_text && *line->next) {
		AUTO_TEXT rest = { 0 };
		for (; *line->next; line->next++)
			text_add_part(&rest, " ", "%s", *line->next);
		read_phrase(line, phrase);
		line_add(line, "--%s=%s", phrase->main, rest.chars);
	} else if (phrase->tool) {
		read_phrase(line, phrase);
	}
}
