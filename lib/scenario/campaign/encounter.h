/* What the parts of a campaign's battle on a table share. */
#pragma once

#include "scenario/campaign/tabletop.h"
#include "sets/campaign/battle.h"

struct encounter {
	struct front *front;
	struct engagement engagement;
	bool is_reversed; /* the defender was named first */
};

/* encounter.c */

/* Musters the two, with any friends who would join them. The engagement is to be freed. */
struct encounter encounter_of(struct front *front, struct opponents opponents);
/* A mark that tells this battle from any other, and gives nothing of it away. */
struct word encounter_mark(const struct encounter *encounter);
int table_number(const struct encounter *encounter, const char *name);
/* The nation of a side's leader. */
struct record *nation_leading(const struct encounter *encounter, enum victor side);
/* The hex of one of a side's armies, or NOWHERE on no map. */
int hex_of_army(const struct encounter *encounter, enum victor side, int army);

/* pieces.c */

/* The id in the battle file of one of a side's armies; and of one of its units, unless that is -1.
 */
struct word table_id(enum victor side, int army, int unit);
/* Adds a side's armies, as brigades or regiments, and batteries. */
void put_table_forces(struct text *out, const struct encounter *encounter, enum victor side,
		      bool has_regiments);

/* board.c */

enum { BOARD_PIECES = 12 };

/* Each piece on the board stands for a part of one army's foot, rifles, horse or guns. */
struct board_line_up {
	struct {
		int army;
		enum duty duty;
	} pieces[BOARD_PIECES];
	int count;
};

struct board_line_up line_up_for_board(const struct encounter *encounter, enum victor side);
/* The duty of the pieces that stand for a unit. Those past DUTY_ARTILLERY have none. */
enum duty duty_on_board(enum duty duty);
void put_board_forces(struct text *out, const struct encounter *encounter, enum victor side);

/* field.c */

/* The table, which is laid out as the attacker sees it and then turned to face his march. */
struct field_of_battle {
	bool is_board;
	int across, deep; /* in inches */
	int edges[2];	  /* of each side */
};

struct field_of_battle field_for(const struct encounter *encounter, bool is_board);
/* The edge by which one of a side's armies comes on late, or NO_EDGE if it is there from the start.
 */
int edge_of_arrival(const struct encounter *encounter, const struct field_of_battle *field,
		    enum victor side, int army);
/* Adds the terrain, and the aims that are about it. */
void put_field(struct text *out, const struct encounter *encounter,
	       const struct field_of_battle *field);
/* The inches from its edge within which a side sets up. */
int setup_depth(const struct encounter *encounter, const struct field_of_battle *field,
		enum victor side);
