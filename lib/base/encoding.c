#include "base/encoding.h"

#include "base/names.h"

#include <ctype.h>
#include <iconv.h>
#include <stdint.h>
#include <utf8proc.h>

int utf8_next(const char **cursor)
{
	utf8proc_int32_t code;
	if ((unsigned char)**cursor < 0x80)
		return *(*cursor)++;
	utf8proc_ssize_t length = utf8proc_iterate((const utf8proc_uint8_t *)*cursor, -1, &code);
	*cursor += length > 0 ? length : 1;
	return length > 0 ? code : NOT_UTF8;
}

bool is_utf8(const char *string)
{
	while (*string)
		if (utf8_next(&string) == NOT_UTF8)
			return false;
	return true;
}

/* By its BOM, or by the empty halves of its first two characters. */
static const char *utf16_order(const char *bytes, size_t length)
{
	if (length >= 2 && (memcmp(bytes, "\xff\xfe", 2) == 0 || memcmp(bytes, "\xfe\xff", 2) == 0))
		return "UTF-16";
	if (length >= 4 && bytes[0] && !bytes[1] && bytes[2] && !bytes[3])
		return "UTF-16LE";
	if (length >= 4 && !bytes[0] && bytes[1] && !bytes[2] && bytes[3])
		return "UTF-16BE";
	return NULL;
}

bool looks_like_utf16(const char *bytes, size_t length)
{
	return utf16_order(bytes, length);
}

/* The line of a stray byte in what is otherwise UTF-8 with accents; else 0. */
static long damaged_line(const char *string)
{
	long line = 1, first = 0, sound = 0, stray = 0;
	while (*string) {
		int code = utf8_next(&string);
		line += code == '\n';
		sound += code >= 0x80;
		if (code == NOT_UTF8 && !stray++)
			first = line;
	}
	return sound >= stray ? first : 0;
}

static bool convert(struct text *text, const char *encoding, struct error *error)
{
	iconv_t converter = iconv_open("UTF-8", encoding);
	if ((intptr_t)converter == -1)
		return fail(error, STATUS_USAGE, "no encoding is named \"%s\"; see iconv --list",
			    encoding);
	size_t room = 4 * text->length, left = room, unread = text->length;
	char *converted = allocate(room + 1, 1), *out = converted, *in = text->chars;
	bool whole = iconv(converter, &in, &unread, &out, &left) != (size_t)-1;
	iconv_close(converter);
	text_free(text);
	*text = (struct text){ converted, room - left, room + 1 };
	long line = 1;
	for (const char *c = converted; !whole && (c = strchr(c, '\n')); c++)
		line++;
	return whole || fail(error, STATUS_DATA,
			     "line %ld is not text in %s; name its encoding with --encoding", line,
			     encoding);
}

static void tidy(struct text *text)
{
	const char *in = text->chars;
	char *out = text->chars;
	skip(&in, UTF8_BOM);
	for (; *in; in++)
		if (*in != '\r')
			*out++ = *in;
		else if (in[1] != '\n' && !starts_with(in, "\r\r\n"))
			*out++ = '\n';
	/* DOS ends a file with Ctrl-Z. */
	text_cut(text, out - text->chars - (out > text->chars && out[-1] == '\x1a'));
}

bool decode(struct text *text, const char **assumed, struct error *error)
{
	text_reserve(text, 0);
	if (starts_with(text->chars, "PK\3\4") || starts_with(text->chars, "\xd0\xcf\x11\xe0"))
		return fail(error, STATUS_DATA, "this is a workbook, and not text");
	const char *order = utf16_order(text->chars, text->length);
	bool has_mark = equal(order, "UTF-16") || starts_with(text->chars, UTF8_BOM);
	const char *encoding = *assumed && !has_mark ? *assumed : order;
	long damaged = encoding ? 0 : damaged_line(text->chars);
	*assumed = NULL;
	if (damaged)
		return fail(error, STATUS_DATA,
			    "line %ld is not UTF-8, though others are; save the file again, or "
			    "give --encoding",
			    damaged);
	/* Only the old Mac ends its lines with a bare CR. */
	if (!encoding && !is_utf8(text->chars))
		*assumed = encoding = strchr(text->chars, '\r') && !strchr(text->chars, '\n')
					      ? "Macintosh"
					      : "Windows-1252";
	if (encoding && !convert(text, encoding, error))
		return false;
	if (strlen(text->chars) != text->length)
		return fail(error, STATUS_DATA, "not a text file: it has NUL bytes");
	tidy(text);
	return true;
}

struct word encoding_note(const char *assumed)
{
	return word("it is not UTF-8, and was read as %s (see --encoding)", assumed);
}

void name_key(struct text *out, const char *name, bool drops_accents)
{
	utf8proc_uint8_t *folded = NULL;
	const char *c = name;
	while (*c && isascii(*c))
		c++;
	if (*c)
		utf8proc_map((const utf8proc_uint8_t *)name, 0, &folded,
			     UTF8PROC_NULLTERM | UTF8PROC_COMPOSE | UTF8PROC_COMPAT |
				     UTF8PROC_CASEFOLD | UTF8PROC_LUMP | UTF8PROC_IGNORE |
				     (drops_accents ? UTF8PROC_STRIPMARK : 0));
	name_fold(out, folded ? (const char *)folded : name);
	free(folded);
}

bool reorders_text(int code)
{
	return (code >= 0x2028 && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
}

void text_put_safely(struct text *out, const char *string)
{
	while (*string) {
		const char *start = string;
		int code = utf8_next(&string);
		if (code == '\n' || code == '\t')
			text_put_char(out, ' ');
		else if (code < ' ' || code == 0x7f)
			text_add(out, "\\x%02x", (unsigned char)*start);
		else if ((code >= 0x80 && code < 0xa0) || reorders_text(code))
			text_add(out, "\\u%04x", (unsigned)code);
		else
			text_put_bytes(out, start, string - start);
	}
}

int display_width(const char *string)
{
	int width = 0;
	while (*string)
		width += utf8proc_charwidth(utf8_next(&string));
	return width;
}
