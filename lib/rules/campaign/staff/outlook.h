/* What the parts of the staff share: how things look this month, and the plan so far. */
#pragma once

#include <limits.h>

#include "rules/campaign/map/holdings.h"
#include "rules/campaign/map/ways.h"
#include "rules/campaign/staff/staff.h"

/* The enemy's troops at a hex. */
struct foe {
	const struct column *chief;
	long long men; /* with those beside him, who would join a battle */
	bool is_army;  /* and so worth running after, where a raider would only lead a force away */
	bool is_invader, is_claimed;
};

/* One of its own forces that can take the field. */
struct agent {
	const struct force_books *books; /* NULL for a corps that is still to be detached */
	struct column column;		 /* as it will be once it has merged or detached */
	const struct column *parent;	 /* of such a corps */
	int divisions;
	bool is_free;
};

struct outlook {
	struct staff_papers papers;
	const struct theatre *map;
	const struct nation_books *books;
	int nation, capital;
	int odds; /* that it wants for an attack, in percent */
	struct foe *foes;
	struct agent *agents;
	int foe_count, agent_count;
	bool is_raided;		/* the enemy has broken up into small forces */
	bool is_claimed[HEXES]; /* a force is bound for the city there */
	struct nation_plan plan;
};

#define EACH_FOE(each, outlook)                                                                    \
	for (struct foe *each = (outlook)->foes;                                                   \
	     (each) < END_OF((outlook)->foes, (outlook)->foe_count); (each)++)
#define EACH_FREE_AGENT(each, outlook)                                                             \
	for (struct agent *each = (outlook)->agents;                                               \
	     (each) < END_OF((outlook)->agents, (outlook)->agent_count); (each)++)                 \
		if ((each)->is_free)

/* outlook.c */

struct outlook *outlook_new(struct staff_papers papers);
/* Frees it, and returns its plan. */
struct nation_plan outlook_finish(struct outlook *outlook);
int staff_number(const struct outlook *outlook, const char *name);
int temper_number(const struct outlook *outlook, const char *name);
int staff_roll(struct outlook *outlook, int count);
void add_plan_step(struct outlook *outlook, struct plan_step step);
/* Notes an aim that ends with the name of a place. */
void add_aim_at(struct outlook *outlook, const char *aim, int hex);

/* The miles that a force goes this month. */
int month_of_march(const struct outlook *outlook, const struct column *column);
/* Its men, with what its commander adds. */
long long strength_of_agent(const struct outlook *outlook, const struct agent *agent);
/* The strength that it wants before it attacks. */
long long strength_to_beat(const struct outlook *outlook, const struct foe *foe);
/* The men of the strongest enemy who is within so many hexes; or 0. */
long long foe_near(const struct outlook *outlook, int hex, int reach);
/* The nearest city that passes a test, as the crow flies; or NOWHERE. */
int nearest_city(const struct outlook *outlook, int hex,
		 bool (*counts)(const struct theatre *, int nation, int city));

/* orders.c. Each gives a force all its orders for the month, and leaves out what stands already. */

void send_to(struct outlook *outlook, struct agent *agent, struct force_order march,
	     enum stance stance);
enum stance stance_for(const struct outlook *outlook, const struct agent *agent);
void send_against(struct outlook *outlook, struct agent *agent, struct foe *foe);
void send_by_sea(struct outlook *outlook, struct agent *agent, int port, int landing);
void keep_in_place(struct outlook *outlook, struct agent *agent, enum stance stance);
/* To the nearest friendly city that is clear of a stronger enemy, unless it is in one. */
void send_to_safety(struct outlook *outlook, struct agent *agent);
/* Moves its depot to the friendly city that is nearest a hex, if it needs that. */
void move_depot_near(struct outlook *outlook, const struct agent *agent, int hex);
void order_agent(struct outlook *outlook, const struct agent *agent, struct force_order order);
/* The hex that it will reach this month, on its way to some places. */
int end_of_march(const struct outlook *outlook, const struct column *column, const int *places,
		 int count);

/* The steps of a month's plan, in their order. */

/* purchases.c */
void plan_purchases(struct outlook *outlook);
/* What it can spend, and still pay this year's upkeep. */
money spare_money(const struct outlook *outlook);
/* defence.c */
void plan_recovery(struct outlook *outlook);
void plan_defence(struct outlook *outlook);
/*
 * Brings together enough forces to beat a foe, of those that have the least strength and are within
 * reach. False if there are too few. The reach is in percent of a month's march.
 */
bool gather_against(struct outlook *outlook, struct foe *foe, long long least, int reach_percent);
/* offence.c */
void plan_offence(struct outlook *outlook);
