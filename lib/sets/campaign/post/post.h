/* A player's post: cut into sentences of words, and each of those read as orders or as a remark. */
#pragma once

#include "sets/campaign/acts.h"

enum { POST_LINE_LIMIT = 1000, POST_WORD_LIMIT = 80 };

struct sentence {
	long line;
	int depth;	    /* in quotes */
	struct word author; /* of the quote, if its tag names one */
	char *text;
	char *remark;	/* what follows it on its line after #, or NULL */
	bool is_listed; /* it has a bullet or a number */
	bool is_aside;	/* it has # before it */
};

struct letter {
	struct sentence *sentences;
	size_t count;
};

/* lines.c. It drops markup, bullets and empty lines. */
struct letter post_sentences(const char *typed);
void post_free(struct letter *post);

struct post_word {
	const char *text;    /* a comma or a colon is the word "," */
	char *key;	     /* without case or accents */
	const char *meaning; /* the name of its row in the table of words, or "" */
};

/* A run of a sentence's words. */
struct run {
	const struct post_word *first, *end;
};

/* A sentence's words, which own their text. */
struct wording {
	char *text;
	struct post_word *words;
	struct run all;
};

#define AUTO_WORDING __attribute__((cleanup(wording_free))) struct wording

struct post_reading {
	struct front *front;
	struct record *nation;
	json_t *meanings; /* of the table's words */
	json_t *names;	  /* the ids of his forces, by each way to name them; NULL until needed */
	json_t *sent;	  /* the line on which each force was told where to be */
	struct army addressed;	 /* the forces of the last heading */
	struct army subjects;	 /* those that were last named */
	struct record *detached; /* by the last order, or NULL */
	long line, subjects_line;
	bool has_embarked;  /* in the last clause, so that the next says where it lands */
	bool is_buying;	    /* under a heading such as "Builds", where a line needs no verb */
	bool has_condition; /* in the last order, so that "otherwise" may follow */
};

static inline bool has_words(struct run words)
{
	return words.first < words.end;
}

static inline struct run after(const struct post_word *word, struct run words)
{
	return (struct run){ word < words.end ? word + 1 : word, words.end };
}

static inline struct run before(const struct post_word *word, struct run words)
{
	return (struct run){ words.first, word };
}

/* Whether a run's first word has a meaning; and whether it is spelled so. */
static inline bool begins_as(struct run words, const char *meaning)
{
	return has_words(words) && equal(words.first->meaning, meaning);
}

static inline bool begins_with(struct run words, const char *const *keys)
{
	return has_words(words) && is_among(words.first->key, keys);
}

/* words.c */
json_t *post_meanings(struct game *game);
struct wording wording_of(json_t *meanings, const char *text);
void wording_free(struct wording *wording);
bool is_filler(const struct post_word *word);
/* A comma, "and", "then" or the like. */
bool is_joint(const struct post_word *word);
bool is_force_verb(const struct post_word *word);
bool is_state_verb(const struct post_word *word);
const struct post_word *first_force_verb(struct run words);
/* The first word that has a meaning, or that is spelled so; or the end. */
const struct post_word *first_meaning_of(struct run words, const char *meaning);
const struct post_word *first_word_of(struct run words, const char *const *keys);
struct run without_fillers(struct run words);
struct word joined(struct run words);
/* The name that a post gives to a new force or commander. Fails if the sentence runs on. */
struct word new_name_in(struct run words, struct error *error);

/* units.c */
/* "2 infantry divisions and a battery", as parse_force() reads it. */
struct word units_in_words(struct game *game, struct run words);
bool begins_with_units(struct run words);

/* names.c. Each "take" steps past the longest name that a run begins with, if there is one. */
/* One of the player's own forces, or NULL. A name that two have fails, if an error is given. */
struct record *take_own_force(struct post_reading *reading, struct run *words, struct error *error);
/* The same, but only by its whole name, its id or its commander. */
bool names_force_plainly(struct post_reading *reading, struct run words);
struct record *take_plain_force(struct post_reading *reading, struct run *words);
/* Any number of them, with commas or "and" between, in a list to be freed. */
struct army take_own_forces(struct post_reading *reading, struct run *words, struct error *error);
/* Fails for words that name none of his forces, with a suggestion. */
void refuse_force(const struct post_reading *reading, struct run words);
int take_place(const struct post_reading *reading, struct run *words);
/* It never fails, not even for a name that two hexes have. */
bool names_place(const struct post_reading *reading, struct run words);
struct record *take_nation(const struct post_reading *reading, struct run *words);
/* A foreign force that he can see, by its name or its commander's; or NULL. */
struct column *take_foreigner(const struct post_reading *reading, struct run *words);
/* Whether a word is such as "enemy", or "Austrians" in a game that has Austria. */
bool is_foreign_word(const struct post_reading *reading, const struct post_word *word);
/* The way to name a force in a post: by its name if that is plain, and else by its id. */
const char *name_for_orders(struct record *force);
/* The same where it follows a verb, and for a nation. */
const char *name_after_verb(json_t *meanings, struct record *force);
struct word nation_for_orders(json_t *meanings, const struct record *nation);
/* Whether a post would take a name for that of a force within a formation. `except` may be NULL. */
bool has_force_called(struct record *formation, const char *name, const struct record *except);
/* The way to name a place: by its label, or else by its number. */
struct word place_for_orders(const struct front *front, json_t *meanings, int hex);

/* routes.c */
/* The one place that the words name; or NOWHERE, and a failure. */
int read_place(const struct post_reading *reading, struct run words);
/* Steps past the enemy in "Mack at Ulm": the place is enough, and he need not be in sight. */
struct run past_enemy(const struct post_reading *reading, struct run words);
/* Adds the places of a march to an order. Returns whether it is to attack any of them. */
bool read_route(const struct post_reading *reading, struct record *force, struct run words,
		struct force_order *order);
/* Steps past "from Ulm", and fails unless the force is there. */
struct run past_origin(const struct post_reading *reading, struct record *force, struct run words);
/* Fails unless the force is at that place. */
void check_is_at(const struct post_reading *reading, struct record *force, int hex);

/* idioms.c. The same words, but plainer. They may lie in a copy, which is to be freed. */
struct run in_plain_words(struct post_reading *reading, struct run words, struct post_word **copy);

/* clauses.c. Carries out a sentence's orders, or fails. */
void read_orders(struct post_reading *reading, struct run words);
/* Whether the words begin with an order, with or without the forces that it is for. */
bool begins_order(struct post_reading *reading, struct run words);

/* force_orders.c */
struct order_clause {
	const char *verb; /* its meaning */
	struct run object;
	bool follows;  /* it comes after another for the same force, by "and" or "then" */
	bool has_more; /* another follows it in the sentence */
};

void obey(struct post_reading *reading, struct record *force, struct order_clause clause);
/* "If attacked, fall back on Turin". With `is_threat` false, it is "if beaten". */
void obey_if(struct post_reading *reading, struct record *force, struct order_clause clause,
	     bool is_threat);

/* state_orders.c. The words begin with the verb. */
void read_state_order(struct post_reading *reading, struct run words);
/* What follows "we" or the nation's own name, if that begins an act of the state; else no words. */
struct run state_order_in(const struct post_reading *reading, struct run words);

/* remarks.c */
/* January is 0, and any other word -1. It may be cut to three letters. */
int month_named(const struct post_word *word);
/* A greeting, a title or a date orders nothing, and is not worth telling back. */
bool is_greeting(const struct post_reading *reading, struct run words);
/* The month that such a line gives, if that has not yet come; or -1. */
int month_to_come(const struct post_reading *reading, struct run words);
/* Whether it is somebody's words in quotation marks, and names none of his forces. */
bool is_speech(struct post_reading *reading, const struct sentence *sentence, struct run words);
/* Whether it has a word that is used as an order's verb would be. */
bool has_telling_verb(const struct post_reading *reading, struct run words);
/* For a sentence that does not begin as an order does. */
bool might_be_order(struct post_reading *reading, const struct sentence *sentence,
		    struct run words);

/* post.c */

/* What is done with orders that the nation has given already this month. */
enum repeat { REPEAT_IS_REFUSED, REPEAT_IS_TAKEN, REPEAT_IS_SKIPPED };

/* Reports each sentence that cannot be carried out, and returns whether all could. A line typed
 * alone has no name. */
bool take_post(struct front *front, struct record *nation, const char *name, const char *text,
	       enum repeat repeat);
/* Whether a nation has given orders by a post this month. */
bool has_posted(const struct record *nation);
