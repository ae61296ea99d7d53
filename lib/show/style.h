/* How records are to be shown, and the ways to show them. */
#pragma once

#include "base/grid.h"
#include "page/document.h"
#include "record/roster.h"
#include "table/tables.h"

struct style {
	struct terminal terminal;
	struct tables *tables;
	int men_per_stand;  /* 0 for the usual */
	const char *view;   /* the side that is looking, which knows no other's start; or NULL */
	const char *player; /* the one of that side whose command alone is shown; or NULL */
	bool is_in_detail;  /* all about each unit, in place of a line */
	bool shows_secrets; /* of the game's enemy */
	enum format format; /* of a document */
	double label_width, label_height; /* in millimetres; 0 for the usual */
	bool labels_by_brigade;
	json_t *parts;	      /* a briefing's, as a document keeps them; or NULL */
	const json_t *scores; /* as game/battle/battle.h gives them; or NULL */
	size_t first_side;    /* its place among the game's sides, if the roster is only a part */
};

typedef void show_function(struct text *out, const struct roster *roster, struct style style);

/* Shows each kind of record in the way that suits it. */
show_function show_records;
show_function show_tree, show_table, show_events, show_news_by_date, show_log, show_odds, show_csv,
	show_sheet, show_labels, show_status, show_details, show_history, show_losses, show_points,
	show_briefing, show_scenario, show_report, show_scores;

/* Tells events in a line or two, each with what its unit now has left unless they are old. */
void put_brief(struct text *out, const struct roster *roster, const struct roster *events,
	       struct style style, bool are_old);
/* A new roster of the same events, with units that have the same news joined if it is long. */
struct roster events_folded(const struct roster *events);
/* The same events as JSON lines, of which an enemy's have their outcome for their text. */
void put_discreet_json(struct text *out, const struct roster *roster, const struct roster *events,
		       struct style style);

/* Leaves of the enemy's new events, or of his old ones, only what the player may be told. */
void keep_secrets(struct roster *roster, struct style style, bool of_old);
/* Adds " [typed: 3, 2]", if any of an event's dice were. */
void put_typed(struct text *out, const struct record *event);
/* Lists records of ours by name, each with its title and the text under a key. */
void put_titled(struct text *out, const struct roster *roster, struct style style, const char *key);
/* Adds each line of a record's "report" as a paragraph that is folded at `column`. */
void put_report(struct text *out, struct style style, int column, const struct record *record);
/* Fails if a roster would need too many labels to print. */
bool check_label_count(const struct roster *roster, struct style style, struct error *error);
