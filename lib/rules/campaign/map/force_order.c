#include "rules/campaign/map/force_order.h"

const struct names force_orders = {
	LIST("mobilize", "garrison", "rifles", "attach", "detach", "break-down", "replace",
	     "disband", "rest", "march", "besiege", "forage", "base", "sail", "merge", "rebuild",
	     "stance", "pursue", "fall-back"),
	LIST("mobilise", "mobilize", "convert", "rifles", "halt", "rest"),
};

const struct names stances = { .list = LIST("usual", "attack", "defend", "avoid") };

#define NO_OBJECTION ((struct objection){ 0 })
#define OBJECT(rule, ...) ((struct objection){ (rule), word(__VA_ARGS__) })
#define PLACE(hex) (place_in_words(theatre->atlas, hex).chars)

static struct objection to_route(const struct theatre *theatre, const struct column *column,
				 const struct force_order *order)
{
	for (int i = 0, from = column->hex; i < order->place_count; from = order->places[i++])
		if (!way_to(theatre, column, from, order->places[i]).length)
			return OBJECT(NULL, "there is no way by land from %.40s to %.40s",
				      PLACE(from), PLACE(order->places[i]));
	return NO_OBJECTION;
}

static struct objection to_voyage(const struct theatre *theatre, const struct column *column,
				  int hex)
{
	if (!is_coast(theatre->atlas, hex))
		return OBJECT(NULL, "%s is not on the coast", PLACE(hex));
	if (!is_friendly_port(theatre, column->nation, column->hex))
		return OBJECT("port", "it is at %s, which is no friendly port", PLACE(column->hex));
	if (!column->is.lands_anywhere && !is_friendly_port(theatre, column->nation, hex))
		return OBJECT("landing",
			      "%.30s is no friendly port, and only expeditionary armies and rifles "
			      "land elsewhere",
			      PLACE(hex));
	return NO_OBJECTION;
}

static struct objection to_setting_out(const struct theatre *theatre, const struct column *column,
				       const struct force_order *order)
{
	const struct column *quarry = order->other;
	if (order->kind == ORDER_SAIL)
		return to_voyage(theatre, column, *order->places);
	if (order->kind != ORDER_PURSUE)
		return to_route(theatre, column, order);
	if (!are_enemies(theatre, column->nation, quarry->nation))
		return OBJECT(NULL, "it pursues only an enemy");
	if (!sees_force(theatre, column->nation, quarry))
		return OBJECT(NULL, "it pursues only an enemy who is in sight");
	return to_route(theatre, column,
			&(struct force_order){ .places = { quarry->hex }, .place_count = 1 });
}

static struct objection to_reach(const struct theatre *theatre, const struct column *column,
				 int hex)
{
	return hexes_apart(column->hex, hex) > 1
		       ? OBJECT("distance", "it is not in or beside %s", PLACE(hex))
		       : NO_OBJECTION;
}

static struct objection to_siege(const struct theatre *theatre, const struct column *column,
				 const struct column *works)
{
	if (hexes_apart(column->hex, works->hex) > 1)
		return to_reach(theatre, column, works->hex);
	if (!are_enemies(theatre, column->nation, works->nation))
		return OBJECT("war", "it is not at war with %s",
			      theatre->powers[works->nation].name);
	return column->is.men > enemy_men_at(theatre, column->nation, works->hex)
		       ? NO_OBJECTION
		       : OBJECT(NULL, "it has fewer men than there are at %s", PLACE(works->hex));
}

/*
 * Two large armies never share a hex, so one may join the other from the next. They then rest for a
 * week, or a chain of such orders would move men with no march.
 */
static struct objection to_joining(const struct theatre *theatre, const struct column *column,
				   const struct force_order *order)
{
	const struct column *other = order->other;
	bool is_beside = order->kind == ORDER_MERGE && column->is.is_large && other->is.is_large &&
			 !column->must_rest && hexes_apart(column->hex, other->hex) == 1;
	return column->hex == other->hex || is_beside
		       ? NO_OBJECTION
		       : OBJECT("distance", "it is not at %s", PLACE(other->hex));
}

struct objection map_objection(const struct theatre *theatre, const struct column *column,
			       const struct force_order *order)
{
	int hex = *order->places;
	switch (order->kind) {
	case ORDER_MARCH:
	case ORDER_SAIL:
	case ORDER_PURSUE:
		return to_setting_out(theatre, column, order);
	case ORDER_FALL_BACK:
		return to_route(theatre, column, order);
	case ORDER_BESIEGE:
		return order->other ? to_siege(theatre, column, order->other) : NO_OBJECTION;
	case ORDER_FORAGE:
		return hexes_apart(column->hex, hex) > 1 || is_farmland(theatre->atlas, hex)
			       ? to_reach(theatre, column, hex)
			       : OBJECT("forage", "%04d is no farmland", hex);
	case ORDER_BASE:
		return is_friendly_city(theatre, column->nation, hex)
			       ? NO_OBJECTION
			       : OBJECT("base", "%s is not a city that %s or an ally holds",
					PLACE(hex), theatre->powers[column->nation].name);
	case ORDER_ATTACH:
	case ORDER_MERGE:
		return order->other ? to_joining(theatre, column, order) : NO_OBJECTION;
	default:
		return NO_OBJECTION;
	}
}
