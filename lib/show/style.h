/* How records are to be shown, and the ways to show them. */
#pragma once

#include "base/grid.h"
#include "record/roster.h"
#include "table/tables.h"

struct style {
	struct terminal terminal;
	struct tables *tables;
	int men_per_stand;		  /* 0 for the usual */
	double label_width, label_height; /* in millimetres */
};

typedef void show_function(struct text *out, const struct roster *roster, struct style style);

/* Shows each kind of record in the way that suits it. */
show_function show_records;
show_function show_tree, show_table, show_events, show_news_by_date, show_log, show_odds, show_csv,
	show_sheet, show_labels;

/* Adds each line of a record's "report" as a paragraph that is folded at `column`. */
void put_report(struct text *out, struct style style, int column, const json_t *json);
/* Fails if a roster would need too many labels to print. */
bool check_label_count(const struct roster *roster, struct style style, struct error *error);
