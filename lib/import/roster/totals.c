/* The arithmetic: a row that is the sum of its neighbours is their total, or their formation. */
#include "import/roster/importer.h"

enum { STAFF_PERCENT = 2, SUSPECT_PERCENT = 15, LONGEST_RUN = 200 };

bool is_guns(const struct node *node)
{
	return record_choice(node->row, &field_arm) == ARM_ARTILLERY ||
	       node->echelon == ECHELON_BATTERY;
}

bool has_troops(const struct node *node)
{
	EACH_NODE(child, node)
		if (child->first_child ? has_troops(child) || (!is_guns(child) &&
							       record_has(child->row, &field_men))
				       : !is_guns(child) || is_guns(node))
			return true;
	return false;
}

static int own_men(const struct node *node)
{
	return has_troops(node) ? 0 : record_whole(node->row, &field_men);
}

long long men_under(const struct node *node, bool with_guns)
{
	long long men = 0;
	EACH_NODE(child, node)
		if (with_guns || !is_guns(child))
			men += men_under(child, with_guns) + own_men(child);
	return men;
}

static bool is_within(long long men, long long sum, int percent)
{
	return 100 * llabs(men - sum) <= percent * men;
}

void drop_subtotal(struct importer *importer, struct node *node)
{
	int men = record_whole(node->row, &field_men);
	long long all = men ? men_under(node, true) : 0, troops = men ? men_under(node, false) : 0;
	if (men && (men == all || men == troops))
		note_line(importer, node->line,
			  "is a total of its units, and was not counted again");
	else if (men &&
		 (is_within(men, all, STAFF_PERCENT) || is_within(men, troops, STAFF_PERCENT)))
		note_line(importer, node->line,
			  "is within 2% of the total of its units, which alone were counted");
	else if (men && !importer->has_lost_men)
		find_fault(importer, node->line, importer->men,
			   "%s has %d men, but its units add up to %lld; mend or blank the figure",
			   name_of(node->row), men, all);
	record_clear(node->row, &field_men);
	if (record_whole(node->row, &field_guns))
		note_line(importer, node->line, "is a formation, so its guns were not counted");
	record_clear(node->row, &field_guns);
}

/* Some neighbouring rows, added up. */
struct sum {
	long long men;
	long count, odd; /* all of them, and those whose figures are not round */
	long detailed;
};

static struct sum plus(struct sum sum, const struct node *node, long long men)
{
	return (struct sum){ sum.men + men, sum.count + (men > 0),
			     sum.odd + (men > 50 && men % 5 && men != sum.men),
			     sum.detailed + node->has_details };
}

/* "Aggregate", "Entire division", or just "Division" where brigades are expected. */
static bool is_called_total(const struct node *node)
{
	const struct names words = { .list = LIST("aggregate", "entire", "whole", "overall",
						  "altogether", "total", "subtotal") };
	const char *name = record_text(node->row, &field_name);
	int echelon = name ? names_find(&echelons, name) : -1;
	return last_word_among(name, &words) >= 0 || same_name(name, "all") ||
	       (echelon >= 0 && echelon < (int)node->echelon && node->echelon != ECHELON_UNKNOWN);
}

static bool is_candidate(const struct importer *importer, const struct node *node)
{
	return node->line && !node->first_child && !node->is_dropped &&
	       record_whole(node->row, &field_men) > 0 &&
	       !is_listed(importer->options.kept, node->line);
}

static void doubt(struct importer *importer, struct node *node, const char *why)
{
	find_fault(importer, node->line, importer->men,
		   "%s could be a unit or a total, as %s; give --keep %ld or --skip %ld",
		   record_text(node->row, &field_name) ? name_of(node->row) : "this", why,
		   node->line, node->line);
	node->is_dropped = true;
}

/* Round figures add up by chance, and so need a name, or a lack of details, to show a total. */
static bool is_sum_of(struct importer *importer, struct node *node, struct sum sum,
		      bool is_named_so)
{
	int men = record_whole(node->row, &field_men);
	bool is_exact = men == sum.men, is_near = is_within(men, sum.men, STAFF_PERCENT);
	if (sum.count && is_called_total(node))
		return is_near;
	if (sum.count < 2 || (!is_exact && sum.count < 3))
		return false;
	if (is_named_so ? is_near
			: is_exact && (sum.odd > 1 ||
				       (!node->has_details && sum.detailed >= sum.count)))
		return true;
	if (sum.count > 2 && (is_near || (is_named_so && is_within(men, sum.men, SUSPECT_PERCENT))))
		doubt(importer, node,
		      word("%ld rows beside it add up to %lld", sum.count, sum.men).chars);
	else if (is_exact)
		note_line(importer, node->line,
			  "is the sum of two rows beside it, and was kept as a unit (see --skip)");
	return false;
}

/* The sum of all the rows so far, at each place where a total could begin to count. */
struct ledger {
	struct sum so_far, *marks;
	size_t count;
	const struct node *last;
};

static void mark(struct ledger *ledger)
{
	if (!ledger->count || ledger->marks[ledger->count - 1].men < ledger->so_far.men)
		APPEND(ledger->marks, ledger->count, ledger->so_far);
}

/* Of the runs from a mark up to here, the one that comes nearest to so many men. */
static struct sum nearest_run(const struct ledger *ledger, long long men)
{
	size_t low = 0, high = ledger->count - 1;
	long long start = ledger->so_far.men - men;
	while (high - low > 1)
		*(ledger->marks[(low + high) / 2].men <= start ? &low : &high) = (low + high) / 2;
	struct sum from = ledger->marks[llabs(ledger->marks[low].men - start) <=
							llabs(ledger->marks[high].men - start)
						? low
						: high],
		   to = ledger->so_far;
	return (struct sum){ to.men - from.men, to.count - from.count, to.odd - from.odd,
			     to.detailed - from.detailed };
}

static void check_total_row(struct importer *importer, struct ledger *ledger,
			    struct total_row total)
{
	bool adds_up = total.men < 0 || nearest_run(ledger, total.men).men == total.men ||
		       importer->has_lost_men;
	if (!total.is_called_so && (!adds_up || total.men < 0) && !importer->has_lost_men)
		find_fault(importer, total.line, importer->men,
			   "the row names no unit, and is not the total of those above; name it, "
			   "or give --skip %ld",
			   total.line);
	note_line(
		importer, total.line,
		adds_up ? "is a total, and was skipped"
			: "is a total, and was skipped, though the rows above do not add up to it");
	mark(ledger);
}

static int by_line(const void *one, const void *other)
{
	long a = (*(struct node *const *)one)->line, b = (*(struct node *const *)other)->line;
	return (a > b) - (a < b);
}

/* In a formation only the last row can be its total, but in one long list any can. */
static bool may_close_run(const struct importer *importer, const struct node *node,
			  const struct node *last)
{
	return is_called_total(node) || node->parent->parent == &importer->root ||
	       (last && !node->next &&
		(last->parent == node->parent || node->parent->first_child != node));
}

static void find_totals_below(struct importer *importer)
{
	AUTO_FREE struct node **rows = allocate(importer->nodes.count, sizeof(struct node *));
	struct ledger ledger = { 0 };
	size_t count = 0, totals = 0;
	EACH_IN_FILE(node, importer)
	if (node->line && !node->is_dropped && own_men(node))
		rows[count++] = node;
	qsort(rows, count, sizeof(struct node *), by_line);
	mark(&ledger);
	for (size_t i = 0; i <= count; i++) {
		struct node *node = i < count ? rows[i] : NULL;
		for (; totals < importer->total_count &&
		       (!node || importer->totals[totals].line < node->line);
		     totals++)
			check_total_row(importer, &ledger, importer->totals[totals]);
		if (!node)
			break;
		struct sum run = nearest_run(&ledger, own_men(node));
		if (!importer->has_lost_men && is_candidate(importer, node) &&
		    may_close_run(importer, node, ledger.last) &&
		    is_sum_of(importer, node, run,
			      run.count > 2 && node->called < node->echelon &&
				      node->called < ledger.last->called)) {
			node->is_dropped = true;
			note_line(importer, node->line, "is a total, and was skipped");
		}
		if (node->is_dropped || (ledger.last && ledger.last->parent != node->parent &&
					 ledger.last != node->parent))
			mark(&ledger);
		ledger.so_far =
			node->is_dropped ? ledger.so_far : plus(ledger.so_far, node, own_men(node));
		ledger.last = node->is_dropped ? ledger.last : node;
	}
	free(ledger.marks);
}

/* A sibling, as it stands once those after it have been settled. */
struct sibling {
	struct node *node;
	long long men;
	size_t next; /* the first that is not under it */
	bool heads;
};

/* Of the runs that follow a row, the one that comes nearest to its men. Returns where it ends. */
static size_t run_below(const struct sibling *siblings, size_t count, size_t place, struct sum *sum)
{
	const struct node *top = siblings[place].node;
	size_t end = place + 1;
	for (; end < count && sum->count < LONGEST_RUN; end = siblings[end].next) {
		const struct sibling *next = &siblings[end];
		bool is_peer = top->called != ECHELON_UNKNOWN &&
			       next->node->called <= top->called && !is_called_total(top);
		if (is_peer || llabs(sum->men + next->men - siblings[place].men) >
				       llabs(sum->men - siblings[place].men))
			break;
		*sum = plus(*sum, next->node, next->men);
	}
	return end;
}

/* It goes from the last row up, so that brigades have their regiments before a division has them.
 */
static void find_totals_above(struct importer *importer, struct node *parent)
{
	AUTO_FREE struct sibling *siblings = NULL;
	size_t count = 0;
	EACH_NODE(node, parent)
		APPEND(siblings, count,
		       (struct sibling){ node, own_men(node) + men_under(node, true), 0,
					 has_troops(node) });
	for (size_t i = count; i-- > 0;) {
		struct node *node = siblings[i].node;
		struct sum sum = { 0 };
		siblings[i].next = i + 1;
		if (!is_candidate(importer, node))
			continue;
		size_t end = run_below(siblings, count, i, &sum);
		bool is_named_so = node->called < node->echelon,
		     ends_well = end == count || siblings[end].heads,
		     has_one = is_named_so && sum.count == 1 && sum.men == siblings[i].men &&
			       siblings[i + 1].node->called != ECHELON_UNKNOWN;
		if (!has_one && (!(is_named_so || is_called_total(node) ||
				   (ends_well && (!i || parent->parent == &importer->root))) ||
				 !is_sum_of(importer, node, sum, is_named_so)))
			continue;
		siblings[i] = (struct sibling){ node, sum.men, end, true };
		node->is_dropped = is_called_total(node);
		if (node->is_dropped)
			note_line(importer, node->line, "is a total, and was skipped");
		for (size_t below = i + 1; below < end && !node->is_dropped;
		     below = siblings[below].node->is_dropped ? below + 1 : siblings[below].next)
			adopt(node, siblings[below].node);
	}
}

void find_totals(struct importer *importer)
{
	if (importer->is_export)
		return;
	EACH_IN_FILE(node, importer)
	if (node->first_child && !importer->has_lost_men)
		find_totals_above(importer, node);
	link_nodes(importer);
	find_totals_below(importer);
	EACH_IN_FILE(node, importer)
	if (is_candidate(importer, node) && is_called_total(node) && !importer->has_lost_men)
		doubt(importer, node, "the rows beside it do not add up to it");
	link_nodes(importer);
}
