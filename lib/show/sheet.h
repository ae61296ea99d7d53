/* The roster sheet as a part of a page. */
#pragma once

#include "show/style.h"

extern const char *const sheet_css[];
show_function put_sheets;
