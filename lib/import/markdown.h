/* Markdown's tables, in which a quotation mark is only that. */
#pragma once

#include "import/spreadsheet.h"

/* Any line that is not in a table is one cell. */
void markdown_parse(struct spreadsheet *sheet, const char *text);
