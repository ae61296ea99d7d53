/* All that a tool's source needs: how a verb is declared, and the command line that it is given. */
#pragma once

#include "game/event.h"
#include "show/style.h"

struct call;
struct plain_roll;

/* The kind settles what is read, what is written, and which common options are taken. */
enum verb_kind {
	VERB_SOURCE,  /* reads nothing, and writes what it adds to the roster */
	VERB_FILTER,  /* reads FILE..., and writes the roster back */
	VERB_LOOK_UP, /* makes one event, or one for each subject that --unit or --all picks */
	VERB_PHASE,   /* has arguments of its own, and changes the roster on standard input */
	VERB_REPORT,  /* reads FILE..., changes nothing, and writes what it leaves in the roster */
};

/* What -g is to a verb. All but the first need it, unless the verb is a source. */
enum game_use {
	GAME_OPTIONAL,
	GAME_NEEDED,
	GAME_REWOUND, /* the verb goes back in its history, and so leaves no mark there */
	GAME_READ,    /* a source looks at it, and changes nothing */
	GAME_MADE,    /* it names a file for the verb to write */
};

/* What a verb leaves to chance, and so which of --seed, --dice and --odds its kind brings. */
enum chance {
	CHANCE_OF_DICE,
	CHANCE_OF_LOTS, /* a lot comes from the seed, and takes no dice */
	CHANCE_NONE,
};

struct verb {
	const char *name; /* NULL for a tool's only verb, or its default */
	const char *summary, *about, *example;
	enum verb_kind kind;
	enum game_use game;
	enum chance chance;
	const char *rule; /* names a look-up's or a filter's events. Seeds rest on it */
	const struct subject *subject;
	const struct action *action; /* what a look-up has its unit do, which may be barred */
	const struct field *const *arguments, *const *options;
	/* A look-up, or a filter that has a subject, is run on each unit, and any other verb once.
	 */
	unit_function *on_unit;
	void (*run)(struct call *call);
	void (*after_saving)(struct call *call); /* or after failing to; only with a saved game */
	show_function *show;			 /* its own text, in place of show_records() */
	bool reads_past;			 /* it needs a saved game's old events */
	bool text_first;			 /* text even into a pipe */
};

/* The parts of a declaration that say what kind of verb it is, and what it runs. */
#define SOURCE(function) .kind = VERB_SOURCE, .run = (function)
#define PHASE(function) .kind = VERB_PHASE, .run = (function)
#define REPORT(function) .kind = VERB_REPORT, .run = (function)
#define FILTER(event, function) .kind = VERB_FILTER, .rule = (event), .run = (function)
#define UNIT_FILTER(event, about, function)                                                        \
	.kind = VERB_FILTER, .rule = (event), .subject = (about), .on_unit = (function)
#define LOOK_UP(event, about, doing, function)                                                     \
	.kind = VERB_LOOK_UP, .rule = (event), .subject = (about), .action = (doing),              \
	.on_unit = (function)

struct tool {
	const char *name, *summary;
	const struct verb *const *verbs;
};

#define VERBS(...) ((const struct verb *const[]){ __VA_ARGS__, NULL })

/* One run of a tool. */
struct call {
	const struct tool *tool;
	const struct verb *verb;
	struct args *args;
	struct game *game;
	struct text command; /* as it was typed, for the history */
	struct text out;     /* gathers for standard output */
	json_t *parsed;	     /* the lines of a game that is being read again, or NULL */
	struct style style;
	const char
		*audience;  /* the side that a game's new events are printed for, or NULL for all */
	const char *viewer; /* the same, with what that side would learn of the others' */
	void *context;	    /* the verb's own, until after the game is saved */
	bool wants_text;
	bool streams;	    /* a filter writes each record as soon as it is read */
	bool is_dry_run;    /* no game is saved, and only events and odds are printed */
	bool has_saved;	    /* the game, so a fault after this must not seem to undo the command */
	enum status status; /* of the faults reported so far */
};

int run_tool(const struct tool *tool, int argc, char **argv);

/* Common options, for a verb whose kind does not bring them. */
extern const struct field option_seed, option_dice, option_odds, option_game, option_reroll,
	option_force, option_unit, option_all, option_view, option_secrets, option_tables,
	option_threads;

/* The members that --unit or --all picks, if either is given. Free the list. */
struct army pick_as_told(struct game *game, struct picking picking);

/* Writes out the roster so far and empties it, for a verb with no end of events. */
void send_roster(struct call *call);
/* Writes the seed's rolls of an expression, outside any game, however many there are. */
void stream_rolls(struct call *call, const struct plain_roll *request);
/* Writes call->out, once there is enough of it. */
void flush_some(struct call *call);

/* Where another of our tools is: beside the one that is running. */
struct text path_of_tool(const char *tool);

/* What tells one saving of a game from the next. It is empty if there is no such file. */
struct word edition_of(const char *path);
/* For a verb that stays: reads a game if it has changed. */
bool reread_game(struct call *call, const char *path);
/* Replaces a roster with the JSON lines that a tool wrote. */
void read_events(struct game *game, struct roster *events, const struct text *lines);
/* Prints any fault and all the output so far. False if nothing more can be written. */
bool finish_answer(struct call *call);
