/* The price list and the ledger, as tables. */
#include "base/grid.h"
#include "sets/campaign/nation.h"

static void put_figures(struct grid *grid, const char *name, const json_t *figures,
			const char *points)
{
	grid_row(grid);
	grid_put(grid, 0, name);
	grid_put(grid, 1, money_text(money_of(value_at(figures, points))).chars);
	grid_put(grid, 2, money_text(money_of(value_at(figures, "upkeep"))).chars);
	grid_put(grid, 3, with_commas(whole_at(figures, "manpower")).chars);
	grid_put(grid, 4, count_or_blank(whole_at(figures, "months")).chars);
}

void campaign_show_prices(struct text *out, const struct roster *roster, struct terminal terminal)
{
	struct grid grid = { .terminal = terminal };
	grid_columns(&grid, LIST("Item", ">Points", ">Upkeep", ">Men", ">Months"));
	EACH_RECORD(event, roster) {
		put_figures(&grid, record_text(event, &field_item), event->json, event_result.key);
		if (value_at(event->json, "parts"))
			put_figures(&grid, "  the sum of its parts", value_at(event->json, "parts"),
				    "points");
	}
	grid_print(out, &grid);
	put_folded(out, terminal, 0,
		   "The months for single units are our own rule: building-times.");
}

static void show_account(struct text *out, const struct record *first, struct terminal terminal)
{
	const char *nation = record_text(first, &entry_nation);
	struct grid grid = { .terminal = terminal };
	text_separate(out, "\n");
	put_folded(out, terminal, 0, nation);
	grid_columns(&grid, LIST("Date", ">In", ">Out", ">Balance", "Entry"));
	for (const struct record *entry = first; entry; entry = entry->next) {
		if (!equal(record_text(entry, &entry_nation), nation))
			continue;
		const char *force = record_text(
			entry, record_text(entry, &field_name) ? &field_name : &event_unit);
		money amount = record_money(entry, &entry_amount);
		grid_row(&grid);
		grid_put(&grid, 0, record_text(entry, &event_date));
		grid_put(&grid, amount < 0 ? 2 : 1, money_text(llabs(amount)).chars);
		grid_put(&grid, 3, money_text(record_money(entry, &entry_balance)).chars);
		grid_put(&grid, 4,
			 force && !equal(force, nation) ? word("%.100s: ", force).chars : "");
		grid_put(&grid, 4, record_text(entry, &entry_text));
	}
	grid_print(out, &grid);
}

void campaign_show_ledger(struct text *out, const struct roster *roster, struct terminal terminal)
{
	struct map shown = { 0 };
	EACH_RECORD(entry, roster)
		if (!map_get(&shown, record_text(entry, &entry_nation))) {
			map_put(&shown, record_text(entry, &entry_nation), entry);
			show_account(out, entry, terminal);
		}
	map_free(&shown);
}
