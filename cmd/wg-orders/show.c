/* A turn's orders on one screen: the army's in full, then a short line for each command. */
#include "show/grid.h"
#include "show/table.h"
#include "verbs.h"

enum column { ID, NAME, DICE, ORDERS };

static bool is_for_whole_army(const json_t *event)
{
	const char *rule = text_at(event, "rule");
	return !text_at(event, "unit") || equal(text_at(event, "result"), "released") ||
	       equal(rule, "orders-deploy") || equal(rule, "orders-alter") ||
	       equal(rule, "orders-army") || starts_with(rule, "orders-reserve");
}

/* Of the latest row, if another order and its die were added to it. */
static int row_width(const struct grid *grid, const char *order)
{
	enum { GAPS_AND_DICE = 15 };
	return grid->columns[ID].width + grid->columns[NAME].width + GAPS_AND_DICE +
	       grid->rows[grid->row_count - 1][ORDERS].width + (int)strlen(order);
}

void show_orders(struct text *out, const struct roster *roster, struct style style)
{
	struct grid grid = { .style = style };
	const char *previous = NULL;
	grid_columns(&grid, LIST("Id", "Name", "Dice", "Orders"));
	EACH_RECORD(record, roster) {
		const json_t *event = record->json;
		if (record->type != RECORD_EVENT || !is_new(record))
			continue;
		if (is_for_whole_army(event)) {
			put_folded(out, style, 0, text_at(event, "text"));
			continue;
		}
		const char *order = text_at(event, text_at(event, "outcome") ? "outcome" : "text");
		bool is_same = equal(previous, text_at(event, "unit"));
		bool continues =
			is_same && (!style.width || row_width(&grid, order) <= style.width);
		struct text dice = { 0 };
		previous = text_at(event, "unit");
		if (!continues) {
			grid_row(&grid);
			grid_put(&grid, ID, is_same ? "" : previous);
			grid_put(&grid, NAME, is_same ? "" : text_at(event, "name"));
		}
		put_cell(&dice, json_object_get(event, "dice"));
		grid_put(&grid, DICE, continues && dice.length ? "," : "");
		grid_put(&grid, DICE, dice.chars);
		grid_put(&grid, ORDERS, continues ? "; " : "");
		grid_put(&grid, ORDERS, order);
		text_free(&dice);
	}
	text_put(out, grid.row_count && out->length ? "\n" : "");
	grid_print(out, &grid);
}
