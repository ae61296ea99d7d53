/* What one side may know. Only what is listed in view.c gets through. */
#pragma once

#include "record/roster.h"

/* Link the roster again afterwards. Fails if it has members, and none of that side. */
bool restrict_to_view(struct roster *roster, const char *side, struct error *error);
