/* Orders that change what a force is doing. */
#include "order.h"
#include "rules/campaign/supply.h"
#include "verbs.h"

static void check_mobile(struct order order)
{
	if (is_unit(order.force) && duty_of(&order.call->play, item_of(order.force)) == DUTY_WORKS)
		fail(&order.call->error, STATUS_DATA,
		     "%s is a fortification, and stays where it is", id_of(order.force));
}

static json_t *stand_down(struct order order)
{
	json_t *json = order.force->json;
	if (force_of(order.force) != order.force)
		fail(&order.call->error, STATUS_DATA,
		     "%s goes with its army; order %s, or detach it", id_of(order.force),
		     id_of(force_of(order.force)));
	json_object_del(json, "marching");
	json_object_del(json, "besieging");
	json_object_del(json, "siege_months");
	return json;
}

void rest(struct order order)
{
	json_t *json = stand_down(order);
	bool was_panicked = same_name(text_at(json, "state"), "panicked");
	if (was_panicked)
		set_text(json, "state", "shaken");
	record_deed(order.call, order.force, "resting", "Rests at a base%s",
		    was_panicked ? ", and is now only shaken" : "");
}

void march(struct order order)
{
	check_mobile(order);
	set_flag(stand_down(order), "marching", true);
	record_deed(order.call, order.force, "marching",
		    "Keeps the field, where a shaken army does not recover");
}

void besiege(struct order order)
{
	struct call *call = order.call;
	struct record *works = roster_find(&call->roster, order.target, &call->error);
	if (!works)
		return;
	if (item_of(works) < ITEM_FORT || item_of(works) > ITEM_FORTIFIED_AREA ||
	    record_nation(works) == order.nation)
		fail(&call->error, STATUS_DATA, "%s is not another nation's fortification",
		     id_of(works));
	if (equal(text_at(order.force->json, "besieging"), id_of(works)))
		fail(&call->error, STATUS_DATA, "%s is besieging it already", id_of(order.force));
	check_mobile(order);
	json_t *json = stand_down(order);
	set_text(json, "besieging", id_of(works));
	set_whole(json, "siege_months", 0);
	record_deed(call, order.force, "besieging", "Lays siege to %s", name_of(works));
}

void forage(struct order order)
{
	struct call *call = order.call;
	check_mobile(order);
	EACH_MEMBER(nation, &call->roster) {
		const char *hex;
		json_t *date;
		json_object_foreach(json_object_get(nation->json, "foraged"), hex, date)
			if (same_name(hex, order.target))
				refuse_or_overrule(
					call, order.nation, "forage",
					word("%.60s is bare until %s", hex,
					     date_of(month_of(json_string_value(date)) + 12).chars)
						.chars);
	}
	int kind = name_at(force_of(order.force)->json, "supplied_as", &items);
	struct forage food =
		forage_time(&call->play,
			    kind >= 0 && is_standard_army(kind) ? (enum item)kind : ITEM_FIELD_ARMY,
			    fact_name(call, &map));
	set_text(object_at(order.nation->json, "foraged"), order.target,
		 date_of(month_now(order.nation)).chars);
	record_deed(call, order.force, "foraged", "Forages %s, which feeds it for %d %s%s",
		    order.target, food.count, food.period, plural(food.count));
}
