/* The short lines of a prompt, turned into commands for the other tools. It holds no rule. */
#pragma once

#include "base/strings.h"
#include "club/rules.h"
#include "game/rule_set.h"
#include "show/style.h"

enum reply {
	REPLY_EVENTS,	  /* the tool's events are told briefly */
	REPLY_OLD_EVENTS, /* the same, without the state that units are now in */
	REPLY_ITS_OWN,	  /* the tool writes for itself */
	REPLY_RECORDS,	  /* the same, but never as text */
	REPLY_HELP,
	REPLY_WHY,
	REPLY_QUIT,
};

enum phrase_kind {
	PHRASE_COMMAND,	   /* begins a line */
	PHRASE_LOOK_UP,	   /* follows units, which become --unit */
	PHRASE_ON_MEMBERS, /* follows units, which become its first argument */
	PHRASE_WRITTEN,	   /* follows a unit, and the whole line becomes one argument */
	PHRASE_ORDERS,	   /* begins a line or follows units, and is for the enemy's side */
};

/* Who may use a phrase at a confined prompt, besides the umpire. These add up. */
enum access {
	FOR_SEATS = 1,
	IF_NO_RIVAL = 2, /* only where the game plays the other side */
	ON_MOVE = 4,	 /* only in the seat's own move */
	PLAYS_SIDE =
		8, /* it plays a whole side: his own if all of it is his, or one that has no seat */
	OF_ANY_UNIT = 16, /* it only looks, so the unit need not be the seat's */
};

#define ASK_MODIFIER "+"

enum firers { ANY_ARM, GUNS_ONLY, NOT_GUNS };

/* A word that a player may type, and the command that it stands for. */
struct phrase {
	const char *word;
	const char *tool, *verb;
	const char *main;   /* the option that a bare number, side or unit is for; or NULL */
	const char *units;  /* the option for any units that follow it; or NULL */
	const char *die;    /* the option that takes a single die after "=", if --dice does not */
	const char *flag;   /* an option that it always has, or NULL */
	const char *seat;   /* the option that names the seat's side, so that the tool shows no
			       other's; or NULL */
	const char *set;    /* of several phrases with one word, it is the one for this rule set */
	const char *needs;  /* a key of the game record, without which there is no such word */
	const char *unless; /* and one with which there is none */
	enum phrase_kind kind;
	unsigned access;
	enum firers firers;
	enum reply reply;
	bool takes_words; /* what follows it is the verb's own arguments */
	bool takes_text;  /* it is all one argument, but for a last word that is for `main` */
	bool has_odds;	  /* for a line that ends with "?" */
	bool takes_line;  /* any line that begins with no other phrase is its `main` */
	bool forces;	  /* it has --force, unless the prompt is confined */
	bool is_rare;	  /* a start that could be another word is the other */
	bool fires;	  /* so a unit that cannot fire has no button for it */
	const char *example, *help; /* NULL if help only lists the word */
	/* On a unit's card: its label, or NULL; and what it asks, as "flank", "range=" or
	 * "cover=light|heavy". */
	const char *button, *const *asks;
};

struct prompt {
	struct game *game;		/* as it was last read */
	const struct phrase *phrases;	/* ending with one that has no word */
	const struct club_rules *rules; /* of its charts, while a line is read */
	bool is_confined; /* to what the game's seat may do; even the umpire's then names no file */
	/* A new list of what else may be typed, where a phrase takes whole lines; else NULL. */
	json_t *(*free_words)(const struct prompt *prompt);
	bool knows_secrets; /* for a line that asks for them */
};

/* What a line comes to. With no words there is nothing to run. Free them. */
struct command {
	struct strings words; /* a tool and its arguments, but for the game and the output */
	enum reply reply;
};

/* On failure the game has the error, which says what the line may have meant. */
struct command prompt_read(const struct prompt *prompt, const char *line);
/* The words that the last one of a line could become. */
json_t *prompt_complete(const struct prompt *prompt, const char *line);
void prompt_help(struct text *out, const struct prompt *prompt);
bool is_open_to_seat(const struct prompt *prompt, const struct phrase *phrase);
/* Whether a field is a marker, such as any seat may set on its own units. */
bool is_kept_by_players(const struct field *field);
