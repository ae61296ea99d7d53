/* What wg-roll's expressions and tables share. */
#pragma once

#include "cli/verb.h"
#include "dice/chances.h"
#include "dice/roll.h"

struct request {
	struct call *call;
	const char *text; /* the expression, or NULL */
	int count, depth, modifier;
	bool wants_odds;
};

void roll_expression(struct request request);
void roll_table(struct request request, const char *name);

/* One event after another, each sent out before the next is made. */
void roll_events(struct request request, const char *rule,
		 void (*roll)(struct call *call, void *context), void *context);
/* The chance that exploding dice went deeper than was worked out, if there is one. */
void emit_remainder(struct request request, const char *rule, const struct odds *odds);
