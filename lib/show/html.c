#include "show/html.h"

#include "base/encoding.h"

static void put_html(struct text *out, const char *text)
{
	static const char marks[] = "&<>\"'";
	static const char *const entities[] = { "&amp;", "&lt;", "&gt;", "&quot;", "&#39;" };
	AUTO_TEXT safe = { 0 };
	text_put_safely(&safe, text ? text : "");
	for (const char *c = text_string(&safe); *c; c++) {
		const char *mark = strchr(marks, *c);
		if (mark)
			text_put(out, entities[mark - marks]);
		else
			text_put_char(out, *c);
	}
}

void html_begin(struct text *out, const char *title, const char *const *css)
{
	text_put(out, "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n");
	put_element(out, "title", title);
	text_put(out, "\n<style>\n@page { margin: 11mm }\n* { box-sizing: border-box }\nbody { "
		      "margin: 0; color: #000; background: #fff }\n@media screen { body { "
		      "max-width: 190mm; margin: 10mm auto } }\n");
	while (*css)
		text_add(out, "%s\n", *css++);
	text_put(out, "</style>\n</head>\n<body>\n");
}

void html_end(struct text *out)
{
	text_put(out, "</body>\n</html>\n");
}

void put_element(struct text *out, const char *tag, const char *text)
{
	text_add(out, "<%s>", tag);
	put_html(out, text);
	text_add(out, "</%.*s>", (int)strcspn(tag, " "), tag);
}
