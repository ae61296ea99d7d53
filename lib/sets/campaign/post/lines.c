/* From a forum post or a message to bare lines. */
#include "sets/campaign/post/post.h"

#include <ctype.h>

struct cutter {
	struct letter post;
	struct text line;
	long number;
	int depth; /* in BBCode's quotes */
	struct word author;
};

static const char *past_bullets(const char *text, int *depth)
{
	for (const char *before = NULL; text != before;) {
		before = text;
		skip_spaces(&text);
		*depth += skip(&text, ">");
		for (const char *const *bullet = LIST("-", "+", "•", "·", "–", "—", "◦", "\u00a0");
		     *bullet; bullet++)
			skip(&text, *bullet);
		size_t digits = strspn(text, "0123456789");
		text += digits && digits < 4 && text[digits] && strchr(".)", text[digits])
				? digits + 1
				: 0;
	}
	return text;
}

static void end_line(struct cutter *cutter)
{
	struct post_line line = { cutter->number, cutter->depth, .author = cutter->author };
	line.text = copy_string(past_bullets(text_string(&cutter->line), &line.depth));
	trim(line.text);
	if (line.text[strspn(line.text, "=_~. ")])
		APPEND(cutter->post.lines, cutter->post.count, line);
	else
		free(line.text);
	text_cut(&cutter->line, 0);
}

static const struct names breaks = { .list = LIST("quote", "*", "li", "list", "ul", "ol", "hr",
						  "br", "code", "spoiler") },
			  styles = { .list = LIST("b", "i", "u", "color", "size", "font", "url",
						  "center", "left", "right", "indent") };

/* Steps past a tag of BBCode, if the cursor is at one. */
static bool take_tag(struct cutter *cutter, const char **cursor)
{
	if (**cursor != '[')
		return false;
	bool closes = (*cursor)[1] == '/';
	const char *name = *cursor + 1 + closes, *end = name + strcspn(name, "[]\n");
	struct word tag = word("%.*s", (int)strcspn(name, " =:[]\n"), name);
	if (*end != ']' ||
	    (names_find(&breaks, tag.chars) < 0 && names_find(&styles, tag.chars) < 0))
		return false;
	if (names_find(&breaks, tag.chars) >= 0)
		end_line(cutter);
	if (same_name(tag.chars, "quote")) {
		const char *author = name + strlen(tag.chars);
		author += strspn(author, " =\"");
		cutter->depth = most_of(0, cutter->depth + (closes ? -1 : 1));
		cutter->author = word("%.*s", (int)strcspn(author, "\",;]"), author);
	}
	*cursor = end + 1;
	return true;
}

/* A stop does not, after a line's number or after a short form such as "St" or "Gen". */
static bool ends_sentence(const char *line)
{
	static const char *const shorts[] = { "st", "gen", "lt", "col", NULL };
	const char *last = strrchr(line, ' ') ? strrchr(line, ' ') + 1 : line;
	return last > past_bullets(line, &(int){ 0 }) && strlen(last) > 1 &&
	       names_find(&(struct names){ .list = shorts }, last) < 0;
}

static bool is_in_thousands(const char *before, char mark, const char *after)
{
	return mark == ',' && *before && isdigit((unsigned char)before[strlen(before) - 1]) &&
	       strspn(after, "0123456789") == 3;
}

struct letter post_lines(const char *text)
{
	struct cutter cutter = { .number = 1 };
	while (*text && cutter.post.count <= POST_LINE_LIMIT) {
		if (take_tag(&cutter, &text))
			continue;
		const char *line = text_string(&cutter.line);
		/* A remark leaves a mark, to show that the player has written something of his own.
		 */
		if (*text == '#' || starts_with(text, "//")) {
			end_line(&cutter);
			text_put_char(&cutter.line, '#');
			text += strcspn(text, "\n");
			continue;
		}
		char c = *text++;
		if (c == '\n' || c == ';' || (c == '.' && *text == ' ' && ends_sentence(line)))
			end_line(&cutter);
		else if (c != '*' && c != '`' && !is_in_thousands(line, c, text))
			text_put_char(&cutter.line, c);
		cutter.number += c == '\n';
	}
	end_line(&cutter);
	text_free(&cutter.line);
	return cutter.post;
}

void post_free(struct letter *post)
{
	for (size_t i = 0; i < post->count; i++)
		free(post->lines[i].text);
	free(post->lines);
}
