/*
 * The computer as a nation's general staff. It plans from the nation's knowledge and its own books,
 * and is given nothing else.
 */
#pragma once

#include "base/strings.h"
#include "dice/stream.h"
#include "rules/campaign/limits.h"
#include "rules/campaign/map/force_order.h"
#include "rules/campaign/map/knowledge.h"

enum nation_temper { TEMPER_CAUTIOUS, TEMPER_STEADY, TEMPER_BOLD };
extern const struct names tempers;

/* What an order would cost, and the men whom it would add. It cannot be given if it costs nothing.
 */
struct outlay {
	money points;
	struct census men;
};

/* What the records say of one of its own forces, beyond its column. */
struct force_books {
	const struct column *column;
	struct outlay mobilizing, replacing, rebuilding;
	int short_percent; /* of its men */
	int divisions;	   /* of infantry, that are ready and in the field */
	bool is_army, has_great_captain, has_engineers, can_march;
};

enum { CESSION_LIMIT = 64 };
enum proposal { PROPOSES_NOTHING, PROPOSES_PEACE, PROPOSES_ALLIANCE };

struct offer {
	enum proposal what;
	bool is_gift; /* the nation that plans is the one that gives the cities and the payment */
	int cities[CESSION_LIMIT], city_count;
	money payment;
};

/* How it stands with another nation. */
struct dealings {
	int months; /* since their last war, peace or alliance began; or -1 if they have had none */
	struct offer ours, theirs;
};

struct nation_books {
	enum nation_temper temper;
	struct census census;
	struct terms terms;
	money bill;	 /* for this year */
	money full_bill; /* for a year in which all its forces are in the field */
	struct force_books *forces;
	int force_count;
	struct dealings dealings[NATION_LIMIT];
};

enum step_kind {
	STEP_ORDER,
	STEP_RAISE,
	STEP_DECLARE_WAR,
	STEP_OFFER,
	STEP_ACCEPT,
	STEP_WITHDRAW,
};

/* One line of its post. Each kind uses only the parts that it needs. */
struct plan_step {
	enum step_kind kind;
	const struct column *force; /* NULL for the corps that was last detached */
	struct force_order order;
	enum item item;
	int place, nation;
	struct offer offer;
};

struct nation_plan {
	struct plan_step *steps;
	int count;
	money spent;
	struct strings aims; /* such as "to take Vienna", the chief one first */
};

#define AUTO_NATION_PLAN __attribute__((cleanup(nation_plan_free))) struct nation_plan

struct staff_papers {
	struct play *play; /* for its tables */
	const struct knowledge *knowledge;
	const struct nation_books *books;
	struct stream luck;
};

/* What it buys, and where its forces go. */
struct nation_plan plan_operations(struct staff_papers papers);
/* Its wars, peaces and alliances. */
struct nation_plan plan_diplomacy(struct staff_papers papers);
/* For a player who has not posted: only what keeps his armies fed and safe. */
struct nation_plan plan_as_caretaker(struct staff_papers papers);
void nation_plan_free(struct nation_plan *plan);
