/* All that the rest of wg knows about a rule set. A set leaves out whatever it does not need. */
#pragma once

#include "game/event.h"

/* A chart for a roster sheet. */
struct chart {
	const char *title, *note;
	json_t *rows; /* lists of text, with the headings first; NULL for no chart */
};

/*
 * A table as a player has it by him. Each column is a heading and then its cell, in which "{KEY}"
 * is a row's value. Any signs before the key come with it, and such a value is left out if it is 1.
 */
struct reference {
	const char *table;
	const char *const *columns;
};

enum weight { ASIDE, NEWS, SETBACK, DISASTER, ALWAYS_TOLD };

/* What an event means in the story of a game, beyond the changes that it lists. */
struct deed {
	const char *words;    /* what its unit did, as "took a surrender" */
	const char *order;    /* that its unit was given */
	const char *fate;     /* of its unit's commander, as "wounded" */
	enum weight weight;   /* of the words or the fate. A fate that is an aside is only listed */
	bool routs, destroys; /* its unit */
	bool tells_itself;    /* it is of no unit, and its own sentence is the story's */
};

struct rule_set {
	const char *name; /* as in share/ */
	const struct field *const *fields, *const *game_fields;

	/* Acts on any option of its own that changes the tables, before the verb runs. */
	void (*take_options)(struct game *game, const struct args *args);
	/* What bars a unit from an action now. This is the set's one place to say so. */
	struct bar (*barred)(const struct unit *unit, const struct action *action);
	/* Whether a unit's fire comes to nothing, which it tells. An unknown range is below 0. */
	bool (*hinders_fire)(const struct unit *unit, double range);
	unit_function *after_firing, *end_turn;
	/* Ends what lasts for one battle, beyond clearing its daily fields. It has the whole log.
	 */
	void (*end_day)(struct game *game);
	/* Checks a field that the player has set, and sets what follows from it by edit_follows().
	 */
	void (*after_edit)(const struct unit *unit, const struct field *field);

	/* Whether a unit has suffered so much that it is eliminated, as one with no men is. */
	bool (*is_wiped_out)(const struct unit *unit);
	/* The command that ends a turn in this game, if the set has its own; or NULL. */
	const char *(*ends_turn_by)(const struct game *game);
	/* Brings "held" up to date, in a game whose table the set can see. */
	void (*find_holders)(struct game *game);
	/* Whether the computer plays a member's side. */
	bool (*plays_itself)(struct record *member);
	/* Whether the enemy does not know that a unit exists. */
	bool (*is_secret)(const struct record *unit);
	/* Whether the set says for itself what a side sees of others, by adding records to a list.
	 */
	bool (*add_sightings)(struct game *game, const char *side, json_t *seen);
	/* Adds what a side may know of an event that is not its own, if it may know anything. */
	void (*tell_side)(struct text *out, const struct record *event, const char *side);
	/* Fills in what an event means, if it is this set's. Every set is asked in turn. */
	void (*read_deed)(struct deed *deed, const struct record *event);
	/* Adds to the heading of a side that this record leads. */
	void (*add_to_heading)(struct text *out, const struct record *record);
	/* The chart that an army's player needs beside its roster. */
	struct chart (*chart)(const struct army *army, struct tables *tables);
	const struct reference *references; /* ending with one that has no table */
};

#define EACH_SET(each, game)                                                                       \
	for (const struct rule_set *const *each = (game)->sets; *(each); (each)++)

/* Whether a set may act unasked: a game's rules name it, or name none. */
bool roster_plays(const struct roster *roster, const struct rule_set *set);
/* Whether a game's rules name a set or, if they name none, its units are rated for it. */
bool roster_uses(const struct roster *roster, const struct rule_set *set);

/* Fails, naming the command to use, if a set ends this game's turns for itself. */
bool may_end_turn(struct game *game);
/* If a unit's fire at this range comes to nothing, answers so and says why. */
bool unit_cannot_fire(const struct unit *unit, double range);
/* Brings a unit out of hiding, if it is in it. */
void unit_shows_itself(const struct unit *unit);
/* Notes that a unit has fired, which shows the enemy it and its weapon. */
void unit_has_fired(const struct unit *unit);
/* Notes that, and lets each rule set do what follows fire. */
void unit_fires(const struct unit *unit);
/* Sets a field as part of the edit in hand, and tells of it. NULL removes it. */
void edit_follows(const struct unit *unit, const struct field *field, json_t *value);
/* Whether the edit in hand has set a field. */
bool edit_has(const struct game *game, const struct field *field);
