/* The table for a hex: its edges, its terrain and the places that are fought for. */
#include "ground/ground.h"
#include "record/lines.h"
#include "scenario/campaign/encounter.h"
#include "sets/campaign/nation.h"

/* Terrain goes in the cells of a grid, whose middle is left for a river. Rows count from the
 * attacker. */
enum { COLUMNS = 5, ROWS = 3, CELLS = COLUMNS * ROWS, CELL_PERCENT = 13 };

/* In percent of the way from the attacker's edge. With works, the last row lies behind them. */
enum { FIRST_ROW = 20, RIVER_LINE = 48, OPEN_ROW = 56, WORKS_LINE = 59, GUARDED_ROW = 67 };

/* In percent of the table, as the attacker sees it. */
struct plot {
	int left, near, wide, deep;
};

struct surveyor {
	struct text *out;
	const struct field_of_battle *field;
	int rows[ROWS];
	struct stream luck;
	bool is_filled[CELLS];
};

/* The edge that lies towards a hex, or the next best if that one is taken. */
static int edge_towards(int from, int to, int taken)
{
	struct square here = square_of(from), there = square_of(to);
	int east = there.column - here.column,
	    south = 2 * (there.row - here.row) + !(there.column & 1) - !(here.column & 1);
	int across = east > 0 ? EDGE_EAST : EDGE_WEST, along = south > 0 ? EDGE_SOUTH : EDGE_NORTH,
	    best = abs(south) > 2 * abs(east) ? along : across;
	return best != taken ? best : best == across ? along : across;
}

struct field_of_battle field_for(const struct encounter *encounter, bool is_board)
{
	int from = hex_of_army(encounter, ATTACKER, 0), to = encounter->engagement.hex,
	    edge = to == NOWHERE || from == to ? EDGE_SOUTH : edge_towards(to, from, NO_EDGE);
	return (struct field_of_battle){
		is_board, is_board ? 36 : 72, is_board ? 36 : 48, { edge, (edge + 2) % EDGES }
	};
}

int edge_of_arrival(const struct encounter *encounter, const struct field_of_battle *field,
		    enum victor side, int army)
{
	int hex = hex_of_army(encounter, side, army);
	return hex == NOWHERE || hex == hex_of_army(encounter, side, 0)
		       ? NO_EDGE
		       : edge_towards(encounter->engagement.hex, hex, field->edges[!side]);
}

static bool has_works(const struct encounter *encounter)
{
	const struct battle_army *defender = &encounter->engagement.battle.armies[DEFENDER];
	EACH_FIGHTER(unit, defender)
		if (duty_of(&encounter->front->game->play, unit->item) == DUTY_WORKS)
			return true;
	return defender->traits.factors.dug_in;
}

/* The defender was there first, and may set up on the ground that he holds. */
int setup_depth(const struct encounter *encounter, const struct field_of_battle *field,
		enum victor side)
{
	return field->deep *
	       (side == ATTACKER       ? FIRST_ROW
		: has_works(encounter) ? 100 - WORKS_LINE - 2
				       : 100 - OPEN_ROW - CELL_PERCENT) /
	       100;
}

static void begin_feature(const struct surveyor *surveyor, const char *kind, const char *name)
{
	text_put(surveyor->out, kind);
	if (name)
		put_typed_word(surveyor->out, name);
}

/* Adds a point that is given in percent. */
static void put_point(const struct surveyor *surveyor, int left, int near)
{
	const struct field_of_battle *field = surveyor->field;
	int edge = field->edges[ATTACKER], across = left * field->across / 100,
	    along = near * field->deep / 100;
	along = edge == EDGE_NORTH || edge == EDGE_EAST ? field->deep - along : along;
	text_add(surveyor->out, " %d,%d", edge % 2 ? along : across, edge % 2 ? across : along);
}

static void put_plot(const struct surveyor *surveyor, const char *kind, const char *name,
		     struct plot plot)
{
	const struct field_of_battle *field = surveyor->field;
	int edge = field->edges[ATTACKER], wide = most_of(1, plot.wide * field->across / 100),
	    deep = most_of(1, plot.deep * field->deep / 100),
	    left = plot.left * field->across / 100, near = plot.near * field->deep / 100;
	near = edge == EDGE_NORTH || edge == EDGE_EAST ? field->deep - near - deep : near;
	begin_feature(surveyor, kind, name);
	if (edge % 2)
		text_add(surveyor->out, " %d,%d %dx%d\n", near, left, deep, wide);
	else
		text_add(surveyor->out, " %d,%d %dx%d\n", left, near, wide, deep);
}

/* On the board, a line or a crossing is a plot that a piece can be in. On a real table it is only
 * drawn. */
static void put_strip(const struct surveyor *surveyor, const char *kind, const char *name,
		      struct plot plot, bool is_point)
{
	if (surveyor->field->is_board) {
		put_plot(surveyor, kind, name, plot);
		return;
	}
	begin_feature(surveyor, kind, name);
	put_point(surveyor, plot.left + (is_point ? plot.wide / 2 : 0), plot.near + plot.deep / 2);
	if (!is_point)
		put_point(surveyor, plot.left + plot.wide, plot.near + plot.deep / 2);
	text_put_char(surveyor->out, '\n');
}

static int roll_below(struct surveyor *surveyor, int count)
{
	return (int)stream_below(&surveyor->luck, count);
}

/* Fills a free cell, from the first of those that it may have. */
static void put_in_cell(struct surveyor *surveyor, const char *kind, const char *name, int first,
			int count)
{
	enum { COLUMN_PERCENT = 100 / COLUMNS, NARROWEST = 12 };
	int cell = roll_below(surveyor, count), tries = 0;
	for (; tries < count && surveyor->is_filled[first + cell]; tries++)
		cell = (cell + 1) % count;
	if (tries == count)
		return;
	int wide = NARROWEST + roll_below(surveyor, COLUMN_PERCENT - NARROWEST);
	int left = (first + cell) % COLUMNS * COLUMN_PERCENT +
		   roll_below(surveyor, COLUMN_PERCENT - wide);
	surveyor->is_filled[first + cell] = true;
	put_plot(surveyor, kind, name,
		 (struct plot){ left, surveyor->rows[(first + cell) / COLUMNS], wide,
				CELL_PERCENT - 1 });
}

static void put_river(const struct surveyor *surveyor, const struct encounter *encounter)
{
	const struct river *river = river_at(encounter->front->atlas, encounter->engagement.hex);
	enum { DEEP = 6, CROSSING = 14 };
	put_strip(surveyor, "river",
		  river && *river->name ? word("The %.60s", river->name).chars : NULL,
		  (struct plot){ 0, RIVER_LINE, 100, DEEP }, false);
	for (int i = 0; i < 3; i++)
		put_strip(surveyor, i == 1 ? "bridge" : "ford", NULL,
			  (struct plot){ 10 + 33 * i, RIVER_LINE, CROSSING, DEEP }, true);
}

/* The same hex in the same month always has the same ground. */
void put_field(struct text *out, const struct encounter *encounter,
	       const struct field_of_battle *field)
{
	enum { LAST_ROW = CELLS - COLUMNS };
	const struct engagement *engagement = &encounter->engagement;
	const struct atlas *atlas = engagement->hex == NOWHERE ? NULL : encounter->front->atlas;
	const struct tile *tile =
		atlas ? &atlas->tiles[engagement->hex] : &(struct tile){ .land = LAND_CLEAR };
	struct play quiet = play_quietly(&encounter->front->game->play);
	const struct row *row = play_chart(&quiet, "campaign/battlefields", lands.list[tile->land]);
	struct word town = word("%.60s", atlas && tile->is_city && tile->label
						 ? label_at(atlas, engagement->hex)
						 : "The village");
	struct surveyor surveyor = { out, field,
				     .rows = { FIRST_ROW, FIRST_ROW + CELL_PERCENT,
					       has_works(encounter) ? GUARDED_ROW : OPEN_ROW } };
	stream_key(&surveyor.luck, date_of(month_now(nation_leading(encounter, ATTACKER))).chars,
		   "campaign-field", hex_number(most_of(0, engagement->hex)).chars);
	stream_seek(&surveyor.luck, 0);
	put_in_cell(&surveyor, "town", town.chars, LAST_ROW + 1, COLUMNS - 2);
	put_in_cell(&surveyor, "hill", "The heights", LAST_ROW, COLUMNS);
	for (const char *const *kind = LIST("hill", "woods", "marsh", "fields", "difficult"); *kind;
	     kind++)
		for (int i = row_whole(row, *kind); i > 0; i--)
			put_in_cell(&surveyor, *kind, NULL, 0, CELLS);
	if (atlas && engagement->battle.armies[ATTACKER].traits.river_percent)
		put_river(&surveyor, encounter);
	for (int left = 8; left < 90 && has_works(encounter); left += 30)
		put_strip(&surveyor, "works", NULL, (struct plot){ left, WORKS_LINE, 24, 3 },
			  false);
	if (!field->is_board) {
		begin_feature(&surveyor, "road", NULL);
		put_point(&surveyor, 50, 0);
		put_point(&surveyor, 50, 100);
		text_put_char(out, '\n');
	}
	text_put(out, "\naim both hold");
	put_typed_word(out, town.chars);
	text_add(out, "\naim both hold \"The heights\"\naim both destroy %d%% sudden=yes\n",
		 table_number(encounter, "breaking-percent"));
}
