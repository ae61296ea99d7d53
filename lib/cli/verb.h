/* All that a tool's source needs: how a verb is declared, and what it may do when it is run. */
#pragma once

#include "game/game.h"
#include "game/store.h"
#include "record/army.h"
#include "record/fields.h"
#include "rules/play.h"
#include "show/style.h"

struct call;
typedef void action(struct call *call);

/* The kind settles what is read, what is written, and which common options are taken. */
enum verb_kind {
	VERB_SOURCE,  /* reads nothing, and writes what it adds to the roster */
	VERB_FILTER,  /* reads FILE..., and runs on each of its subjects, or else on the whole */
	VERB_LOOK_UP, /* makes one event, or one for each subject that --unit or --all picks */
	VERB_PHASE,   /* has arguments of its own, and changes the roster on standard input */
	VERB_REPORT,  /* reads FILE..., changes nothing, and writes what it leaves in the roster */
};

/* The records that a verb is about. */
struct subject {
	const char *what;
	bool (*fits)(const struct record *record);
};

struct verb {
	const char *name; /* NULL for a tool's only verb, or its default */
	const char *summary, *about, *example;
	enum verb_kind kind;
	const struct subject *subject;
	const struct field *const *arguments, *const *options;
	action *run;
	show_function *show; /* its own text, in place of show_records() */
	bool needs_game;     /* -g is not optional */
	bool makes_game;     /* -g names a file for the verb to write, not one to read */
	bool text_first;     /* text even into a pipe */
};

struct tool {
	const char *name, *summary;
	const struct verb *const *verbs;
};

#define VERBS(...) ((const struct verb *const[]){ __VA_ARGS__, NULL })

struct answer {
	json_t *result;
	double rank; /* orders the odds */
};

struct call {
	const struct tool *tool;
	const struct verb *verb;
	struct play play;
	struct roster roster;
	struct record *record; /* the one being worked on, or NULL */
	json_t *event;	       /* the one being made, for a verb to add its details */
	struct deck deck;      /* for a verb whose units draw from the same one */
	struct error error;
	struct style style;
	bool wants_text;
	bool is_dry_run; /* set by a verb to save no game, and print only its events or odds */
	bool is_undoing;
	enum status status; /* of the faults reported so far */

	/* The rest is lib/cli's own. */
	json_t *options;
	struct text command, out;
	struct dice dice;
	struct trace trace;
	struct answer answer;
	json_t *scratch;
	struct word os_seed;
	const char *rule;
	struct record *roller; /* whose draws are being counted */
};

int run_tool(const struct tool *tool, int argc, char **argv);

/* Common options, for a verb whose kind does not bring them. */
extern const struct field option_seed, option_dice, option_odds, option_game, option_reroll,
	option_unit, option_files, option_view;
extern const struct subject any_unit, any_member, any_battery, any_commander;

/*
 * Facts come from an option, from the record, or from the field's default. A look-up prefers the
 * option and a filter the record. One that is missing or wrong fails the call and gives a harmless
 * value, so a verb need not check.
 */
bool fact_given(const struct call *call, const struct field *field);
bool fact_known(const struct call *call, const struct field *field);
bool fact_flag(struct call *call, const struct field *field);
int fact_whole(struct call *call, const struct field *field);
double fact_number(struct call *call, const struct field *field);
/* A place among the field's names; for several, a bit for each place. */
int fact_name(struct call *call, const struct field *field);
unsigned fact_names(struct call *call, const struct field *field);
const char *fact_text(struct call *call, const struct field *field);
/* A whole number or a name that may be left out. */
int fact_or(struct call *call, const struct field *field, int absent);
/* Each use of an option that repeats, until NULL. */
const char *fact_item(const struct call *call, const struct field *field, size_t place);
/* The member that an option names, or NULL on failure. */
struct record *fact_record(struct call *call, const struct field *field);
void refuse_both(struct call *call, const struct field *one, const struct field *other);

/* Runs an action on a record. A fault in the record is reported, and the call goes on. */
void work_on(struct call *call, struct record *record, action *work);
/* Runs a look-up's action on a record, or on none, and returns its event or NULL. */
json_t *look_up(struct call *call, const char *rule, struct record *record, action *run);
/* The records that --unit and --all pick, with the members' array to be freed. */
struct army picked_records(struct call *call, const struct subject *subject);
/* Links the roster again, after members were added, moved or removed. */
void relink(struct call *call);
/* The game's turn, or 0 outside a game. */
int current_turn(const struct call *call);
/* Where to record lasting effects: the record, or a scratch object if there is none to change. */
json_t *lasting(struct call *call);

/* Dice are rolled between these two, from the stream of the rule and call->record. */
void roll_begin(struct call *call, const char *rule);
void roll_end(struct call *call);
const char *seed_in_use(struct call *call);

/* For filters: whether the record lacks a field or is to be rerolled. If so, the roll begins. */
bool rolls_field(struct call *call, const struct field *field);
/* Ends that roll, and stores the value with its dice and rulings. */
void keep_field(struct call *call, const struct field *field, json_t *value);
void keep_name(struct call *call, const struct field *field, int place);
/* Notes on a record the rulings and house tables of the current trace. */
void keep_rulings(struct call *call, json_t *record);

/* The name of the verb's own rule: "morale-check". */
struct word rule_of(const struct call *call);
/* An event is a roll with an answer. It is added to the roster, and returned unless it failed. */
void event_begin(struct call *call, const char *rule, struct record *record);
json_t *event_end(struct call *call);
void answer_name(struct call *call, const struct names *names, int place);
void answer_word(struct call *call, const char *result);
void answer_number(struct call *call, double result);
/* Takes over the value. */
void answer_value(struct call *call, json_t *result);
/* All at once, for something that happened without dice. */
PRINTF_LIKE(5)
json_t *announce(struct call *call, const char *rule, struct record *record, const char *result,
		 const char *format, ...);

/* A new odds record, which takes over the result; and one with an exact chance, sent out. */
json_t *odds_json(struct call *call, const char *rule, json_t *result);
struct odds;
void emit_odds(struct call *call, json_t *record, const struct odds *odds, size_t outcome);

/* Sends out a record that is no part of a roster, without holding it if JSON is wanted. */
void emit(struct call *call, json_t *record);
/* Writes out the roster so far and empties it, for a verb with no end of events. */
void send_roster(struct call *call);
/* Text for standard output gathers in call->out. This writes it once there is enough. */
void flush_some(struct call *call);
/* A line on standard error that is no fault. */
PRINTF_LIKE(2) void note(const struct call *call, const char *format, ...);
struct reporter call_reporter(struct call *call);
