/* From a forum post or a message to bare sentences. */
#include <ctype.h>
#include <string.h>

#include "sets/campaign/post/post.h"

struct cutter {
	struct letter post;
	struct text line;
	struct word remark; /* at the end of this line */
	long number;
	int depth;	/* in BBCode's quotes */
	int line_depth; /* in the quotes that this line has opened with ">" */
	bool is_listed;
	struct word author;
};

/* "3.", "3)", "(3)" or "#3". */
static bool skip_numbering(const char **cursor)
{
	const char *text = *cursor + (**cursor == '#' || **cursor == '(');
	size_t digits = strspn(text, "0123456789");
	bool is_closed = text[digits] && strchr(".)", text[digits]);
	if (!digits || digits > 3 || !(is_closed || **cursor == '#'))
		return false;
	*cursor = text + digits + is_closed;
	return true;
}

static const char *past_bullets(const char *text, struct sentence *sentence)
{
	for (const char *start = NULL; text != start;) {
		start = text;
		text = past_spaces(text + strspn(text, " \t"));
		sentence->depth += skip(&text, ">");
		if (starts_with(text, "##"))
			text += strspn(text, "#");
		if (!starts_with(text, "->"))
			sentence->is_listed |=
				skip_any(&text, LIST("-", "+", "•", "·", "–", "—", "◦")) ||
				skip_numbering(&text);
	}
	return text;
}

static void end_sentence(struct cutter *cutter)
{
	struct sentence sentence = { cutter->number, .author = cutter->author,
				     .is_listed = cutter->is_listed };
	const char *text = past_bullets(text_string(&cutter->line), &sentence);
	cutter->line_depth += sentence.depth;
	sentence.depth = cutter->depth + cutter->line_depth;
	sentence.is_aside = skip_any(&text, LIST("#", "//"));
	AUTO_FREE char *copy = copy_string(text);
	if (copy[strspn(copy, "=_~.! \r")]) {
		sentence.text = copy_string(trim(copy));
		sentence.remark = *cutter->remark.chars ? copy_string(cutter->remark.chars) : NULL;
		APPEND(cutter->post.sentences, cutter->post.count, sentence);
		cutter->is_listed = false;
	}
	text_cut(&cutter->line, 0);
	cutter->remark = NO_WORD;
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
		end_sentence(cutter);
	cutter->is_listed |= !closes && is_among(tag.chars, LIST("*", "li"));
	if (same_name(tag.chars, "quote")) {
		const char *author = name + strlen(tag.chars);
		author += strspn(author, " =\"");
		cutter->depth = most_of(0, cutter->depth + (closes ? -1 : 1));
		cutter->author = word("%.*s", (int)strcspn(author, "\",;]"), author);
	}
	*cursor = end + 1;
	return true;
}

/* A stop does not, after a line's number or a short form such as "Gen"; nor in "U.S.A. for Ulm". */
static bool ends_sentence(const char *line, const char *rest)
{
	static const char *const shorts[] = { "st",  "gen", "lt", "col", "maj", "mr",
					      "mrs", "dr",  "ft", "ste", "rep", NULL };
	const char *last = strrchr(line, ' ') ? strrchr(line, ' ') + 1 : line;
	return last > past_bullets(line, &(struct sentence){ 0 }) && strlen(last) > 1 &&
	       !(strchr(last, '.') && islower((unsigned char)*past_spaces(rest))) &&
	       names_find(&(struct names){ .list = shorts }, last) < 0;
}

static bool is_in_thousands(const char *before, char mark, const char *after)
{
	return mark == ',' && *before && isdigit((unsigned char)before[strlen(before) - 1]) &&
	       strspn(after, "0123456789") == 3;
}

/* Steps past a remark, which runs to the end of its line. "#3" and "## Title" are none. */
static bool take_remark(struct cutter *cutter, const char **cursor)
{
	const char *text = *cursor, *line = text_string(&cutter->line);
	if (!starts_with(text, "//") && (*text != '#' || isdigit((unsigned char)text[1])))
		return false;
	bool is_first = !*past_bullets(line, &(struct sentence){ 0 });
	size_t length =
		is_first && starts_with(text, "##") ? strspn(text, "#") : strcspn(text, "\n");
	if (is_first && !starts_with(text, "##"))
		text_put_bytes(&cutter->line, text, length);
	else if (!is_first)
		cutter->remark = word("%.*s", (int)length, text);
	*cursor += length;
	return true;
}

/* A forum's editor saves some spaces as no-break spaces. */
static struct text with_plain_spaces(const char *text)
{
	struct text plain = { 0 };
	while (*text)
		text_put_char(&plain, (char)(skip(&text, "\u00a0") ? ' ' : *text++));
	return plain;
}

struct letter post_sentences(const char *typed)
{
	AUTO_TEXT plain = with_plain_spaces(typed);
	const char *text = text_string(&plain);
	struct cutter cutter = { .number = 1 };
	while (*text && cutter.post.count <= POST_LINE_LIMIT) {
		if (take_tag(&cutter, &text) || take_remark(&cutter, &text))
			continue;
		const char *line = text_string(&cutter.line);
		char c = *text++;
		bool ends = c == '\n' || c == ';' ||
			    (*text == ' ' &&
			     (c == '!' || c == '?' || (c == '.' && ends_sentence(line, text))));
		cutter.is_listed |= c == '*' && *text == ' ' && !line[strspn(line, " \t")];
		if (!strchr("\n;*`", c) && !is_in_thousands(line, c, text))
			text_put_char(&cutter.line, c);
		if (ends)
			end_sentence(&cutter);
		if (c == '\n') {
			cutter.number++;
			cutter.line_depth = 0;
		}
	}
	end_sentence(&cutter);
	text_free(&cutter.line);
	return cutter.post;
}

void post_free(struct letter *post)
{
	for (size_t i = 0; i < post->count; i++) {
		free(post->sentences[i].text);
		free(post->sentences[i].remark);
	}
	free(post->sentences);
}
