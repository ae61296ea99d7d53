#include "base/encoding.h"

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

/* Mac Roman keeps its small accented letters where Windows-1252 has rarities, or nothing. */
static const char *legacy_encoding(const char *string)
{
	for (const char *c = string + 1; *c; c++)
		if (c[-1] >= 'A' && c[-1] <= 'z' &&
		    strchr("\x81\x87\x88\x89\x8d\x8e\x8f\x90\x9d\x9f\xd5", *c))
			return "MACINTOSH";
	return "WINDOWS-1252";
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
		return fail(error, STATUS_DATA,
			    "this system cannot read %s; save the file as UTF-8", encoding);
	size_t room = 3 * text->length, left = room, unread = text->length;
	char *converted = allocate(room + 1, 1), *out = converted, *in = text->chars;
	bool whole = iconv(converter, &in, &unread, &out, &left) != (size_t)-1;
	iconv_close(converter);
	text_free(text);
	*text = (struct text){ converted, room - left, room + 1 };
	return whole || fail(error, STATUS_DATA, "not text in UTF-8, UTF-16 or Windows-1252");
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

bool decode(struct text *text, struct error *error)
{
	text_reserve(text, 0);
	if (starts_with(text->chars, "PK\3\4") || starts_with(text->chars, "\xd0\xcf\x11\xe0"))
		return fail(error, STATUS_DATA,
			    "this is a workbook (.xlsx, .xls, .ods or .numbers); save it as CSV");
	const char *encoding = utf16_order(text->chars, text->length);
	long damaged = encoding ? 0 : damaged_line(text->chars);
	if (damaged)
		return fail(error, STATUS_DATA,
			    "line %ld is not UTF-8, though others are; save the file again",
			    damaged);
	if (!encoding && !is_utf8(text->chars))
		encoding = legacy_encoding(text->chars);
	if (encoding && !convert(text, encoding, error))
		return false;
	if (strlen(text->chars) != text->length)
		return fail(error, STATUS_DATA, "not a text file: it has NUL bytes");
	tidy(text);
	return true;
}

static bool reorders_text(int code)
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
