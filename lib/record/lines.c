#include "record/lines.h"

#include <ctype.h>

#include "base/encoding.h"
#include "base/number.h"

#define QUOTES LIST("\"", "“", "”", "„")

bool line_fault(struct typed_file *file, struct keyword_line *line, const char *format, ...)
{
	struct text message = { 0 };
	TEXT_ADD_ARGUMENTS(&message, format);
	APPEND(file->faults, file->fault_count,
	       (struct line_fault){ line ? line->number : 0, message.chars });
	if (line)
		line->is_faulty = true;
	return false;
}

bool line_blame(struct typed_file *file, struct keyword_line *line, struct error *error)
{
	bool is_sound = !failed(error) || line_fault(file, line, "%s", error->message);
	error->status = STATUS_OK;
	return is_sound;
}

/* A word processor leaves other spaces than the plain one. */
static const char *past_blanks(const char *c)
{
	while (skip_any(
		&c, LIST(" ", "\t", "\f", "\v", "\u00a0", "\u202f", "\u2009", "\u200b", "\ufeff")))
		continue;
	return c;
}

/* A quotation mark that is doubled stands for itself, and so does a curly pair within the text. */
static bool read_quoted(const char **cursor, const char *opener, struct text *text)
{
	for (int depth = 0; **cursor;) {
		const char *mark = *cursor;
		if (!skip_any(cursor, QUOTES)) {
			text_put_char(text, (char)(skip_any(cursor, LIST("\u00a0", "\u202f"))
							   ? ' '
							   : *(*cursor)++));
			continue;
		}
		size_t length = *cursor - mark;
		if (strncmp(mark, *cursor, length) == 0 && !depth)
			*cursor += length;
		else if (starts_with(mark, "“") && !starts_with(opener, "„") &&
			 strstr(*cursor, "”"))
			depth++;
		else if (!depth--)
			return true;
		text_put_bytes(text, mark, length);
	}
	return false;
}

/* Whether the word so far goes on after a space, as in "10, 3", "points = 3" and "48 x 36". */
static bool goes_on(const char *before, const char *after)
{
	bool is_times =
		skip_any(&(const char *){ after }, LIST("x", "×")) &&
		isdigit((unsigned char)before[-1]) &&
		isdigit((unsigned char)*past_blanks(after + (*after & 0x80 ? strlen("×") : 1)));
	return strchr(",=", before[-1]) || *after == ',' || *after == '=' || is_times;
}

static void read_word(struct typed_file *file, struct keyword_line *line, const char **cursor)
{
	AUTO_TEXT text = { 0 }, key = { 0 };
	bool is_quoted = false;
	for (const char *c = *cursor; *c && *c != '#'; *cursor = c) {
		const char *mark = c, *next = past_blanks(c);
		bool ends_in_times =
			text.length > 1 && !is_quoted && isdigit((unsigned char)*text.chars) &&
			(tolower((unsigned char)c[-1]) == 'x' || ends_with(text.chars, "×"));
		/* A field with no value must not take the next pair for one. */
		if (next > c && (!*next || (c[-1] == '=' && next[strcspn(next, " =\"")] == '=') ||
				 !(goes_on(c, next) || ends_in_times)))
			break;
		if (next > c) {
			c = next;
		} else if (text.length && isdigit((unsigned char)c[-1]) &&
			   skip_any(&c, LIST("\"", "”", "″"))) {
			continue; /* it stands for inches */
		} else if (!text.length && !is_quoted && !line->is_faulty &&
			   (*c == '\'' || starts_with(c, "‘"))) {
			line_fault(file, line, "only double quotes keep words together");
		} else if (skip_any(&c, QUOTES)) {
			is_quoted = true;
			if (!read_quoted(&c, mark, &text))
				line_fault(file, line, "a quotation mark is not closed");
		} else if (*c == '=' && !key.length && text.length) {
			text_put(&key, text.chars);
			text_cut(&text, 0);
			c++;
		} else {
			text_put_char(&text, *c++);
		}
	}
	if (key.length)
		strings_copy(&line->keys, key.chars);
	else if (is_quoted && line->words.count < 64)
		line->quoted |= 1ULL << line->words.count;
	strings_copy(key.length ? &line->texts : &line->words, text_string(&text));
	strings_add(&line->in_order, "%s%s%s", text_string(&key), key.length ? "=" : "",
		    text_string(&text));
}

struct typed_file typed_file_parse(const char *name, const char *text)
{
	enum { MOST_PAIRS = 200 };
	struct typed_file file = { .name = name };
	AUTO_STRINGS lines = { 0 };
	strings_add_lines(&lines, strlen(text) > TYPED_FILE_LIMIT ? "" : text,
			  TYPED_LINE_LIMIT + 2);
	if (strlen(text) > TYPED_FILE_LIMIT || lines.count > TYPED_LINE_LIMIT + 1)
		line_fault(&file, NULL, "over the limit of 1 MiB or 5,000 lines");
	else if (starts_with(text, "{\\rtf"))
		line_fault(&file, NULL, "this is rich text; save it as plain text");
	for (size_t i = 0, count = file.fault_count ? 0 : lines.count; i < count; i++) {
		struct keyword_line line = { .number = (long)i + 1 };
		for (const char *c = lines.each[i];
		     *(c = past_blanks(c)) && *c != '#' && line.keys.count <= MOST_PAIRS;)
			read_word(&file, &line, &c);
		if (line.keys.count > MOST_PAIRS)
			line_fault(&file, &line, "over the limit of 200 fields on a line");
		if (!line.words.count && line.keys.count) {
			line_fault(&file, &line,
				   "a line begins with a keyword; join this to the line above");
			strings_copy(&line.words, "");
		}
		line.fields.json = line.words.count ? json_object() : NULL;
		if (line.words.count)
			APPEND(file.lines, file.count, line);
	}
	return file;
}

static int by_line(const void *one, const void *other)
{
	const struct line_fault *a = one, *b = other;
	return a->line != b->line ? COMPARE(a->line, b->line) : strcmp(a->message, b->message);
}

bool typed_file_close(struct typed_file *file, struct reporter reporter)
{
	enum { MOST_TOLD = 100 };
	SORT(file->faults, file->fault_count, by_line);
	for (size_t i = 0; i < file->fault_count; i++) {
		struct error error = { 0 };
		if (i == MOST_TOLD)
			fail(&error, STATUS_DATA, "%s: and %zu more faults", file->name,
			     file->fault_count - i);
		else if (i < MOST_TOLD)
			fail(&error, STATUS_DATA, "%s%s: %s", file->name,
			     file->faults[i].line ? word(":%ld", file->faults[i].line).chars : "",
			     file->faults[i].message);
		if (failed(&error))
			reporter.report(reporter.context, &error);
		free(file->faults[i].message);
	}
	EACH_TYPED_LINE(line, file) {
		strings_free(&line->words);
		strings_free(&line->keys);
		strings_free(&line->texts);
		strings_free(&line->in_order);
		json_decref(line->fields.json);
	}
	free(file->lines);
	free(file->faults);
	return !file->fault_count;
}

bool line_is(const struct keyword_line *line, const char *keyword)
{
	return strcasecmp(*line->words.each, keyword) == 0;
}

struct text line_words(const struct keyword_line *line, size_t from, size_t to)
{
	struct text words = { 0 };
	text_put(&words, "");
	for (; from < to && from < line->words.count; from++)
		text_add_part(&words, " ", "%s", line->words.each[from]);
	return words;
}

bool line_gives(const struct keyword_line *line, const struct field *field)
{
	return names_find(&(struct names){ .list = strings_list(&line->keys) }, field_key(field)) >=
	       0;
}

bool line_take_pair(struct typed_file *file, struct keyword_line *line, size_t pair,
		    const struct field *const *fields)
{
	const char *key = line->keys.each[pair], *text = line->texts.each[pair];
	const char *end = text;
	long long count;
	struct error error = { 0 };
	while (*fields && !same_name(field_key(*fields), key) &&
	       !same_name(or_empty((*fields)->alias), key))
		fields++;
	if (!*fields)
		return false;
	if (record_has(&line->fields, *fields))
		fail(&error, STATUS_DATA, "it is given twice");
	else if (!*text)
		fail(&error, STATUS_DATA, "it has no value");
	else if ((*fields)->kind == FIELD_WHOLE && strchr(text, ',') && scan_count(&end, &count) &&
		 !*end)
		json_object_set_new(line->fields.json, field_key(*fields),
				    field_parse(*fields, word("%lld", count).chars, &error));
	else
		json_object_set_new(line->fields.json, field_key(*fields),
				    field_parse(*fields, text, &error));
	error_place(&error, "%s", field_key(*fields));
	line_blame(file, line, &error);
	return true;
}

void line_refuse_pair(struct typed_file *file, struct keyword_line *line, size_t pair,
		      const struct field *const *fields)
{
	const char *keys[FIELD_ROOM + 1] = { 0 }, *key = line->keys.each[pair];
	for (size_t i = 0; fields[i] && i < FIELD_ROOM; i++)
		keys[i] = field_key(fields[i]);
	line_fault(file, line, "\"%.60s\" means nothing on this line%s", key,
		   did_you_mean(keys, "", key).chars);
}

void line_take(struct typed_file *file, struct keyword_line *line,
	       const struct field *const *fields)
{
	for (size_t pair = 0; pair < line->keys.count; pair++)
		if (!line_take_pair(file, line, pair, fields))
			line_refuse_pair(file, line, pair, fields);
}

static void put_quoted(struct text *out, const char *text, bool needs_quotes)
{
	for (const char *c = text; *c; c++)
		needs_quotes |= *c & 0x80 || *c <= ' ' || strchr("\"#=", *c) || *text == '\'';
	needs_quotes |= !*text || ends_with(text, ",") || *text == ',';
	text_put(out, needs_quotes ? "\"" : "");
	for (const char *c = text, *mark = c; *c; mark = c)
		if (skip_any(&c, QUOTES))
			text_add(out, "%.*s%.*s", (int)(c - mark), mark, (int)(c - mark), mark);
		else
			text_put_char(out, (char)((unsigned char)*c++ < ' ' ? ' ' : *mark));
	text_put(out, needs_quotes ? "\"" : "");
}

void put_typed_word(struct text *out, const char *text)
{
	text_put_char(out, ' ');
	/* A name must not be taken for a number or a position. */
	put_quoted(out, text,
		   !isalpha((unsigned char)*text) || (tolower((unsigned char)*text) == 'x' &&
						      isdigit((unsigned char)text[1])));
}

void put_typed_pair(struct text *out, const char *key, const char *text)
{
	if (!text)
		return;
	text_put_char(out, ' ');
	put_quoted(out, key, false);
	text_put_char(out, '=');
	put_quoted(out, text,
		   isdigit((unsigned char)*text) &&
			   tolower((unsigned char)text[strlen(text) - 1]) == 'x');
}
