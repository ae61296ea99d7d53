/* All that the rest of wg knows about a rule set. A set leaves out whatever it does not need. */
#pragma once

#include "game/event.h"

enum action { ACTION_COMMAND, ACTION_FIRE };

/* Something that a unit is about to do. */
struct attempt {
	enum action action;
	double range; /* of its target; below 0 if that is not known */
};

/* A chart for a roster sheet. */
struct chart {
	const char *title, *note;
	json_t *rows; /* lists of text, with the headings first; NULL for no chart */
};

struct rule_set {
	const char *name;
	const struct field *const *fields, *const *game_fields;
	/* Rules whose events of no side tell only the time or who won, so that all may see them. */
	const char *const *public_rules;

	/* Why a unit may not do something now; empty if it may. */
	struct word (*barred)(const struct unit *unit, struct attempt attempt);
	unit_action *after_firing, *end_turn;

	/* Whether the enemy does not know that a unit exists. */
	bool (*is_secret)(const struct record *unit);
	/* Adds to the heading of a side that this record leads. */
	void (*add_to_heading)(struct text *out, const struct record *record);
	/* The chart that an army's player needs beside its roster. */
	struct chart (*chart)(const struct army *army, struct tables *tables);
};

#define EACH_SET(each, game)                                                                       \
	for (const struct rule_set *const *each = (game)->sets; *(each); (each)++)

/* Why any rule set bars a unit's attempt; empty if none does. */
struct word unit_barred(const struct unit *unit, struct attempt attempt);
/* If a unit may not fire at this range, answers so and says why. */
bool unit_cannot_fire(const struct unit *unit, double range);
/* Notes that a unit has fired, which shows the enemy its weapon. */
void unit_fires(const struct unit *unit);
