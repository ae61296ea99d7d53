/* The rules of a club's charts, as wg-charts(5) describes them. They join a chart to the units. */
#pragma once

#include "game/game.h"
#include "import/chart.h"
#include "record/lines.h"

#define WORD_RANGE "range"

/* The keyword of a line. Those up to CLAUSE_ONLY may have conditions. */
enum clause_kind {
	CLAUSE_COLUMN,
	CLAUSE_FACTOR,
	CLAUSE_SHIFT,
	CLAUSE_MODIFY,
	CLAUSE_RESULT,
	CLAUSE_ONLY,
	CLAUSE_ASK,
	CLAUSE_OPPOSED,
	CLAUSE_MELEE,
	CLAUSE_ENEMY,
	CLAUSE_DICE,
	CLAUSE_MARKER,
};

/* Something that is known of the unit that rolls, or of its target. */
struct noun {
	const char *name;	   /* as it was written, without "target." */
	const struct field *field; /* NULL for an asked word, a marker or a field of the user's */
	bool is_targets;
};

enum comparison { IS_SET, IS_EQUAL, IS_LESS, IS_AT_MOST, IS_MORE, IS_AT_LEAST };

struct proviso {
	struct noun noun;
	enum comparison comparison;
	json_t *values; /* a list, of which any may be equal */
	bool is_negated;
};

/* One thing that a result does, as "lose=1", "markers+=1" or "then=morale". */
struct effect {
	const char *key, *value;
	bool is_targets;
	bool is_plain; /* it comes from the entry's own words, and so can only make a state worse */
};

enum { CLAUSE_LIMIT = 1000 };

#define ANY_RESULT "any"
#define EFFECT_LOSE "lose"
#define EFFECT_THEN "then"
#define THEN_MORALE "morale"
#define THEN_OFFICER "officer"

struct effects {
	struct effect *each;
	size_t count;
};

/* One line of a rules file. An "ask" or "marker" line makes one for each of its words. */
struct clause {
	enum clause_kind kind;
	const char *chart;
	const char *text; /* a heading, a result, some dice, a word, or a modifier's reason */
	struct noun noun; /* what a column or a modifier is counted in; it may have no name */
	double number;	  /* a factor, a shift, a modifier, or a column's number */
	struct effects effects;
	struct proviso *conditions;
	size_t condition_count;
};

/* The lines of all the rules files that a game carries, in order. */
struct club_rules {
	struct clause *clauses;
	size_t count;
	struct strings texts; /* which all the rest borrow from */
};

#define AUTO_CLUB_RULES __attribute__((cleanup(club_rules_free))) struct club_rules

#define EACH_CLAUSE(each, rules, name, its_kind)                                                   \
	for (const struct clause *each = next_clause(rules, NULL, name, its_kind); (each);         \
	     (each) = next_clause(rules, each, name, its_kind))
#define EACH_CONDITION(each, clause)                                                               \
	for (const struct proviso *each = (clause)->conditions;                                    \
	     (each) < END_OF((clause)->conditions, (clause)->condition_count); (each)++)

/* rules.c. With no chart's name, any chart's will do. */
const struct clause *next_clause(const struct club_rules *rules, const struct clause *last,
				 const char *chart, enum clause_kind kind);
bool has_clause(const struct club_rules *rules, const char *chart, enum clause_kind kind);
/* The "ask" or "marker" clause for a word; or NULL. */
const struct clause *clause_naming(const struct club_rules *rules, const char *chart,
				   enum clause_kind kind, const char *name);
/* Whether a line reads a word: of the unit that rolls, or of its target. */
bool clause_reads(const struct clause *clause, const char *name, bool of_target);
bool chart_reads(const struct club_rules *rules, const char *chart, const char *name);
/* A new list of what a chart asks of the player, as "flank", "range=" or "cover=light|heavy". */
json_t *asks_of_chart(const struct club_rules *rules, const char *chart);
/* Whether its rules show that it is rolled at a target. */
bool is_aimed(const struct club_rules *rules, const char *chart);
/* Whether they show that it is for a unit by itself. */
bool is_for_oneself(const struct club_rules *rules, const char *chart);
void club_rules_free(struct club_rules *rules);

/* read.c */
/* The rules that a roster carries, whose words were checked when they were taken in. */
struct club_rules club_rules_of(const struct roster *roster);
/* Reports every fault in a game's rules files, by its line. True if there is none. */
bool check_club_rules(struct game *game);
/* The charts that one file speaks of, as a new list. */
json_t *charts_ruled_by(const struct roster *roster, const struct record *file);

/* words.c */
/* Adds "+1 if crack and range over 4", or "Telling: target loses 1". */
void put_clause(struct text *out, const struct clause *clause);
/* What a modifier or a shift is said to be for. */
struct word reason_for(const struct clause *clause);

/* results.c */
/* An entry of a chart, parted at its commas and each "and". */
struct strings parts_of_entry(const char *entry);
bool is_same_result(const char *one, const char *other);
/* Whom an entry has spoken of so far, as in "attacker loses 2 and routs". */
enum spoken_of { NOBODY_YET, THE_ATTACKER, THE_DEFENDER, BOTH_PARTIES };

/* Adds what a plain result such as "lose 2 stands" does. False if it is not one. */
bool add_plain_effects(struct effects *effects, struct strings *texts,
		       const struct club_rules *rules, const char *part, enum spoken_of *subject);
/* Whether a result that is not plain reads as if it should change a unit. */
bool sounds_like_harm(const char *part);

/* folder.c */
/*
 * Checks each file of a folder, and has the game carry it under its name without the ending. If it
 * has several tables or sheets, they go by their own names.
 */
void charts_take_in(struct game *game, const char *directory, struct file_options options);
