/* What the rows under a formation add up to, and what becomes of its own figures. */
#include "import/roster/importer.h"

bool is_guns(const struct node *node)
{
	return record_choice(node->row, &field_arm) == ARM_ARTILLERY ||
	       node->echelon == ECHELON_BATTERY;
}

static long long count_below(const struct node *node, const struct field *field)
{
	long long count = 0;
	EACH_NODE(child, node) {
		long long below = count_below(child, field), own = record_whole(child->row, field);
		count += own > below ? own : below;
	}
	return count;
}

/* A brigade whose regiments have no strengths keeps its own. */
bool has_troops(const struct node *node)
{
	if (node->first_child && node->strength && !count_below(node, &field_men) &&
	    !count_below(node, &field_stands) && !count_below(node, &field_figures))
		return false;
	EACH_NODE(child, node)
		if (child->first_child ? has_troops(child) || (!is_guns(child) && child->strength)
				       : !is_guns(child) || is_guns(node))
			return true;
	return false;
}

static long long men_under(const struct node *node, bool with_guns)
{
	long long men = 0;
	EACH_NODE(child, node)
		if (with_guns || !is_guns(child))
			men += men_under(child, with_guns) +
			       (has_troops(child) ? 0 : child->strength);
	return men;
}

static long long stated_under(const struct node *node)
{
	long long men = 0;
	EACH_NODE(child, node)
		men += stated(child);
	return men;
}

long long stated(const struct node *node)
{
	return node->strength + (node->strength && has_troops(node) ? 0 : stated_under(node));
}

bool is_near(long long men, long long sum)
{
	enum { STAFF = 30, STAFF_PERCENT = 2 };
	return 100 * llabs(men - sum) <= STAFF_PERCENT * men ||
	       (men > sum && men - sum <= STAFF && sum > 10LL * STAFF);
}

/* Guns that only a formation's row tells of would otherwise be lost. */
static void add_battery(struct importer *importer, struct node *formation, long long guns)
{
	struct node *battery = node_under(importer, formation, "guns", formation->row);
	struct word name = word("Guns of %s", leading_words(name_of(formation->row)).chars);
	record_set_text(battery->row, &field_name, name.chars);
	record_set_number(battery->row, &field_guns, (double)guns);
	record_copy(battery->row, formation->row, &field_ordnance);
	battery->echelon = ECHELON_BATTERY;
	link_child(formation, battery);
	note_line(importer, formation->line, "has guns of its own, which were made a unit");
}

void drop_subtotal(struct importer *importer, struct node *node)
{
	int men = node->strength;
	long long all = men_under(node, true), but_guns = men_under(node, false);
	if (men &&
	    (is_near(men, all) || is_near(men, but_guns) || is_near(men, stated_under(node))))
		note_line(importer, node->line, "is the total of its units");
	else if (men && (!but_guns || importer->measure != MEASURE_MEN ||
			 importer->options.ignores_totals))
		note_line(importer, node->line, "is a formation, so only its units count");
	else if (men && !importer->has_lost_men)
		find_fault(importer, node->line, importer->men,
			   "%s has %d men, but its units add up to %lld; mend the figure, or give "
			   "--ignore-totals",
			   name_of(node->row), men, all);
	long long guns = record_whole(node->row, &field_guns) - count_below(node, &field_guns);
	if (guns > 0)
		add_battery(importer, node, guns);
	for (enum measure each = 0; each < MEASURE_NONE; each++)
		if (each <= MEASURE_GUNS || count_below(node, measure_fields[each]))
			record_clear(node->row, measure_fields[each]);
}
