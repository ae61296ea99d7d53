/* How records are to be shown. */
#pragma once

#include "record/roster.h"
#include "table/tables.h"

struct style {
	struct tables *tables;
	int width; /* of the terminal; 0 for no limit */
	bool colour;
	int men_per_stand;		  /* 0 for the base game's */
	double label_width, label_height; /* in millimetres */
};

typedef void show_function(struct text *out, const struct roster *roster, struct style style);

/* Whatever suits the records. */
show_function show_records;
show_function show_tree, show_table, show_events, show_news_by_date, show_log, show_odds, show_csv,
	show_sheet, show_labels;
