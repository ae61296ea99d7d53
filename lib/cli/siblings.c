#include "cli/verb.h"

struct text path_of_tool(const char *tool)
{
	struct text path = { 0 };
	AUTO_FREE char *own = realpath("/proc/self/exe", NULL);
	text_add(&path, "%.*s%s", own ? (int)(strrchr(own, '/') + 1 - own) : 0, or_empty(own),
		 tool);
	return path;
}
