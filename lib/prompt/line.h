/* What the parts of the reader of a line share. */
#pragma once

#include "prompt/split.h"
#include "prompt/words.h"

#define WORD_ALL "all"

struct line {
	const struct prompt *prompt;
	struct command command;
	const char *text;
	struct typed_line typed;
	const char *const *next;
	struct army units;
};

/* line.c */
PRINTF_LIKE(2) void line_add(struct line *line, const char *format, ...);
PRINTF_LIKE(2) void refuse_line(const struct line *line, const char *format, ...);
/* Adds "+1" or "-2" to a sum. False for any other word. */
bool add_step(const char *typed, long long *sum);
void read_units(struct line *line, const char *typed, struct army *units);
/* Adds the phrase's tool and verb, and any dice or --odds. */
void begin_command(struct line *line, const struct phrase *phrase);
/* Nobody knows beforehand how many more dice a chart's result, or a turn, will call for. */
void roll_the_rest(struct line *line);
/* Makes the phrase's command of the rest of the line. */
void read_phrase(struct line *line, const struct phrase *phrase);

/* free_line.c */
/* Several lines are a post. So is one with a colon, even if it is the Standing Army's. */
bool is_post(const struct line *line);
void read_free_line(struct line *line);

/* seat.c. At a confined prompt, each refuses the line if it is more than the seat may do. */

/* A word such as "flank" or "range=6"; and one that goes to the tool as it is. */
void check_option(const struct line *line, const char *typed);
void check_argument(const struct line *line, const char *typed);
/* What the player tells a chart. He may not tell it that a unit is other than it is. */
void check_told(const struct line *line, const char *chart, const char *typed);
void check_phrase(const struct line *line, const struct phrase *phrase);
/* Those who roll on a chart: the line's units, or a whole side if that is not NULL. */
void check_rollers(const struct line *line, const char *side);
/* The dice that are typed for a chart at a target. */
void check_dice_against(const struct line *line, const char *chart);
/* A line that changes units, with its sum of stands; and each word of it. The field may be NULL. */
void check_gain(const struct line *line, long long gain);
void check_change(const struct line *line, const struct field *field, const char *typed);

/* charts.c */
/* A line that begins with a chart, which is then only rolled. */
void read_bare_chart(struct line *line, const struct record *chart);
/* A chart that follows units, or else a side. */
void read_units_chart(struct line *line, const struct record *chart, const char *side);
/* Reads a line such as "union manoeuvre". False if it is of another kind. */
bool read_side_chart(struct line *line);
