/* An order to a force, and whether the map allows it. */
#pragma once

#include "rules/campaign/map/contact.h"

enum force_order_kind {
	ORDER_MOBILIZE,
	ORDER_GARRISON,
	ORDER_RIFLES,
	ORDER_ATTACH,
	ORDER_DETACH,
	ORDER_BREAK_DOWN,
	ORDER_REPLACE,
	ORDER_DISBAND,
	ORDER_REST,
	ORDER_MARCH,
	ORDER_BESIEGE,
	ORDER_FORAGE,
	ORDER_BASE,
	ORDER_SAIL,
	ORDER_MERGE,
	ORDER_REBUILD,
	ORDER_STANCE,
	ORDER_PURSUE,
	ORDER_FALL_BACK,
};

extern const struct names force_orders, stances;

/* Each kind uses only the parts that it needs, and the rest are zero. */
struct force_order {
	enum force_order_kind kind;
	int places[STOP_LIMIT], place_count;
	const struct column *other; /* whom it is to join, besiege or pursue, if he is on the map */
	enum stance stance;
	bool is_retreat; /* a march on which it attacks nobody, and takes no city */
	bool has_item;
	enum item item;	    /* that a garrison unit is to become */
	struct force units; /* that are to make a corps */
	const char *name;   /* of the corps; or, with no map, of the hex to forage. May be NULL */
	const char *commander;	 /* of the corps, or NULL */
	enum campaign_map scale; /* of that hex */
};

static inline struct force_order order_to(enum force_order_kind kind, int hex)
{
	return (struct force_order){ kind, { hex }, .place_count = 1 };
}

/* Why the map does not allow an order. The referee may overrule any that names a rule. */
struct objection {
	const char *rule;
	struct word why; /* empty if there is no objection */
};

/* Says nothing of money, manpower or the force's own make-up, which are the books' affair. */
struct objection map_objection(const struct theatre *theatre, const struct column *column,
			       const struct force_order *order);

static inline bool map_allows(const struct theatre *theatre, const struct column *column,
			      const struct force_order *order)
{
	return !*map_objection(theatre, column, order).why.chars;
}
