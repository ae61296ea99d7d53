/* A plan in the words of a post. */
#include "sets/campaign/computer/computer.h"
#include "sets/campaign/forces.h"
#include "sets/campaign/post/post.h"

struct post_writer {
	const struct front *front;
	struct record *nation;
	json_t *meanings;
	struct strings new_names;
	const char *corps; /* the name of the one that was last detached */
};

static struct word place(const struct post_writer *writer, int hex)
{
	return place_for_orders(writer->front, writer->meanings, hex);
}

/* Such as "3rd Corps". */
static const char *new_name(struct post_writer *writer, const char *kind)
{
	for (int number = 1;; number++) {
		struct word name = word("%s %s", ordinal(number).chars, kind);
		if (!is_among(name.chars, strings_list(&writer->new_names)) &&
		    !has_force_called(writer->nation, name.chars, NULL))
			return strings_copy(&writer->new_names, name.chars);
	}
}

static void put_order(struct text *out, struct post_writer *writer, const struct plan_step *step)
{
	const struct force_order *order = &step->order;
	text_add(out, "%s: %s", step->force ? name_for_orders(step->force->record) : writer->corps,
		 order->kind == ORDER_REST ? "hold" : force_orders.list[order->kind]);
	for (int i = 0; i < order->place_count; i++)
		text_add(out, " %s %s", i ? "then" : "to", place(writer, order->places[i]).chars);
	if (order->kind == ORDER_STANCE)
		text_add(out, " %s", stances.list[order->stance]);
	if (order->kind == ORDER_PURSUE)
		text_add(out, " %04d  # %s", order->other->hex,
			 writer->front->theatre->powers[order->other->nation].name);
	if (order->kind == ORDER_MERGE)
		text_add(out, " with %s", name_after_verb(writer->meanings, order->other->record));
	if (order->kind == ORDER_DETACH)
		text_add(out, " %d infantry divisions as %s",
			 order->units.counts[ITEM_INFANTRY_DIVISION],
			 writer->corps = new_name(writer, "Corps"));
}

/* It names the terms that it accepts too, as they may have changed this month. */
static void put_offered(struct text *out, const struct post_writer *writer,
			const struct offer *offer)
{
	const char *lead = offer->is_gift ? " ceding" : " for";
	for (int i = 0; i < offer->city_count; i++, lead = ",")
		text_add(out, "%s %s", lead, place(writer, offer->cities[i]).chars);
	if (offer->payment)
		text_add(out, "%s %s points", lead, money_text(offer->payment).chars);
}

static void put_dealing(struct text *out, const struct post_writer *writer,
			const struct plan_step *step)
{
	static const char *const verbs[] = { [STEP_DECLARE_WAR] = "Declare war on",
					     [STEP_OFFER] = "Offer",
					     [STEP_ACCEPT] = "Accept",
					     [STEP_WITHDRAW] = "Withdraw our offer to" };
	const struct offer *offer = &step->offer;
	text_put(out, verbs[step->kind]);
	if (step->kind == STEP_OFFER || step->kind == STEP_ACCEPT)
		text_add(out, " %s with", offer->what == PROPOSES_PEACE ? "peace" : "alliance");
	text_add(out, " %s",
		 nation_for_orders(writer->meanings, writer->front->nations.members[step->nation])
			 .chars);
	if (step->kind == STEP_OFFER || step->kind == STEP_ACCEPT)
		put_offered(out, writer, &step->offer);
}

void write_plan(struct text *early, struct text *late, const struct front *front,
		struct record *nation, const struct nation_plan *plan)
{
	json_auto_t *meanings = plan->count ? post_meanings(front->game) : NULL;
	struct post_writer writer = { front, nation, .meanings = meanings };
	for (const struct plan_step *step = plan->steps; step < END_OF(plan->steps, plan->count);
	     step++) {
		struct text *out =
			step->kind == STEP_ORDER && step->order.kind == ORDER_MERGE ? late : early;
		if (step->kind == STEP_ORDER)
			put_order(out, &writer, step);
		else if (step->kind == STEP_RAISE)
			text_add(out, "Raise one %s at %s named %s",
				 spoken(items.list[step->item]).chars,
				 place(&writer, step->place).chars, new_name(&writer, "Army"));
		else
			put_dealing(out, &writer, step);
		text_put_char(out, '\n');
	}
	strings_free(&writer.new_names);
}
