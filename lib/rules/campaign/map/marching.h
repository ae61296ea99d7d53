/*
 * A week's marching, a day at a time. Each day, those who have the miles for a step take it in
 * turn: first the one with most miles to spare, and then the larger.
 */
#pragma once

#include "rules/campaign/map/contact.h"

enum { DAYS = 7 };

/* What came of a force's turn. After any of these, it may also have a foe. */
enum stride {
	STRIDE_NONE,
	STRIDE_MOVED,
	STRIDE_BESIEGES,    /* it has come to works, and laid siege to them */
	STRIDE_NO_ROOM,	    /* it has halted beside its goal, which another army fills */
	STRIDE_LOST_QUARRY, /* it can no longer see whom it pursued */
};

/* Those in contact with an enemy stay halted. */
void begin_marching_week(struct theatre *theatre);
/*
 * Gives each force its miles for a day of the month, which counts from 0. Returns a new list of
 * those who may act that day, in their order, ending with NULL.
 */
struct column **list_movers(struct theatre *theatre, int day, int season_percent);
enum stride take_stride(struct theatre *theatre, struct column *column, int day);
/* Moves a force into the next hex, which it has won or marched to. */
void enter_hex(struct theatre *theatre, struct column *column, int hex);
/* Moves a halted force along a way of retreat, and sets it on the march to `place`, if any. */
void retreat_along(struct theatre *theatre, struct column *column, struct path path, int place);
void end_marching_week(struct theatre *theatre);
