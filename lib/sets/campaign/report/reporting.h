/* What the parts of a player's report share. */
#pragma once

#include "sets/campaign/map/window.h"
#include "sets/campaign/news.h"

struct reporting {
	struct document *doc;
	const struct front *front;
	struct record *nation;
	const struct knowledge *knowledge; /* NULL with no map */
	const struct record *first;	   /* of the records that it looks through */
	int since;
};

/* The column of one of his forces, as he knows it; or NULL. */
const struct column *known_column(const struct reporting *report, const struct record *force);
/* What will come in as the year ends, if nothing changes. */
money income_expected(const struct reporting *report);

/* journal.c */
int month_given(struct game *game, const char *since);
void put_journal(const struct reporting *report);
/* What was made of his last orders. */
void put_orders_given(const struct reporting *report);

/* decisions.c */
void put_decisions(const struct reporting *report);
void put_orders_form(const struct reporting *report);
