/* Each row becomes a node of the tree, found by its whole path. */
#include "base/number.h"
#include "import/cell.h"
#include "import/importer.h"
#include "sets/one_hour/set.h"
#include "sets/richmond/set.h"

struct walk {
	struct importer *importer;
	const struct line_of_cells *line;
	const char **cells; /* the row's, with merged cells filled in from above */
	struct text path;
	long long
		men[4]; /* in all, and in each size of formation since its last unlabelled total */
};

static bool holds(const struct column *column, const struct field *field)
{
	return column->role == ROLE_FIELD && column->field == field;
}

static bool may_be_merged(const struct column *column)
{
	return column->role == ROLE_LEVEL || column->role == ROLE_COMMANDER ||
	       holds(column, &field_side) || holds(column, &field_year) ||
	       holds(column, &field_theater) || holds(column, &field_arm);
}

static bool is_ditto(const char *cell)
{
	return equal(cell, "\"") || equal(cell, "''") || equal(cell, "\u201d") ||
	       equal(cell, "\u3003") || same_name(cell, "do.") || same_name(cell, "ditto");
}

/* A new side has none of the old one's formations, and a battery is beside a regiment. */
static void forget_above(struct walk *walk)
{
	const struct importer *importer = walk->importer;
	long side = column_with(importer, &field_side);
	const char *named = side < 0 ? "" : cell_at(walk->line, side);
	bool new_side = *named && !is_ditto(named) && walk->cells[side] &&
			!same_name(field_canonical(&field_side, named),
				   field_canonical(&field_side, walk->cells[side]));
	bool is_battery = false;
	for (size_t i = 0; i < importer->header->count; i++)
		is_battery |= importer->columns[i].role == ROLE_LEVEL &&
			      importer->columns[i].echelon == ECHELON_BATTERY &&
			      *cell_at(walk->line, i);
	for (size_t i = 0; i < importer->header->count; i++) {
		const struct column *column = &importer->columns[i];
		if ((column->role == ROLE_LEVEL || column->role == ROLE_COMMANDER) &&
		    (new_side || (is_battery && column->echelon == ECHELON_REGIMENT)))
			walk->cells[i] = NULL;
	}
}

/* Blanks to the left of the first filled cell mean "as above". Row numbers and the like aside. */
static void fill_down(struct walk *walk)
{
	const struct importer *importer = walk->importer;
	bool leading = !importer->is_export;
	forget_above(walk);
	for (size_t i = 0; i < importer->header->count; i++) {
		const struct column *column = &importer->columns[i];
		const char *cell = cell_at(walk->line, i);
		if (!importer->is_export && walk->cells[i] && is_ditto(cell))
			continue;
		if (*cell && column->role != ROLE_OWN && !holds(column, &field_id))
			leading = false;
		if (!leading || !may_be_merged(column) || !walk->cells[i])
			walk->cells[i] =
				column->role != ROLE_OWN && cell_is_blank(cell) ? "" : cell;
	}
}

static json_t *value_of(const struct importer *importer, const struct column *column,
			const char *cell)
{
	if (column->role == ROLE_OWN)
		return importer->is_export || column->is_numeric ? cell_read(cell)
								 : json_text(cell);
	json_auto_t *value = importer->is_export ? cell_read(cell) : NULL;
	if (json_is_null(value) || (json_is_string(value) && column->field->kind == FIELD_TEXT))
		return json_incref(value);
	if (column->field == &field_side &&
	    field_refuse_slip(column->field, cell, STATUS_DATA, importer->error))
		return NULL;
	return cell_parse(column->field, cell, importer->error);
}

static bool is_artillery(const struct walk *walk)
{
	long arm = column_with(walk->importer, &field_arm),
	     guns = column_with(walk->importer, &field_guns);
	if (arm >= 0 && *walk->cells[arm])
		return names_find(&arms, walk->cells[arm]) == ARM_ARTILLERY;
	return guns >= 0 && walk->cells[guns][strspn(walk->cells[guns], "0.,")];
}

static void add_defaults(struct import_options options, struct record *row)
{
	if (options.side && !record_has(row, &field_side))
		record_set_text(row, &field_side, options.side);
	if (options.year >= 0 && !record_has(row, &field_year))
		record_set_number(row, &field_year, options.year);
	if (options.theater && !record_has(row, &field_theater))
		record_set_text(row, &field_theater, options.theater);
}

static bool read_fields(struct walk *walk, struct record *row)
{
	const struct importer *importer = walk->importer;
	for (size_t i = 0; i < importer->header->count; i++) {
		struct column column = importer->columns[i];
		if (!*walk->cells[i] || (column.role != ROLE_FIELD && column.role != ROLE_OWN))
			continue;
		/* One column often lists small arms and guns together. */
		if (column.field == &field_weapon && !importer->is_export && is_artillery(walk))
			column.field = &field_ordnance;
		json_t *value = value_of(importer, &column, walk->cells[i]);
		if (!value)
			return blame(importer, walk->line->number, (long)i);
		json_object_set_new(
			row->json, column.role == ROLE_OWN ? column.key : column.field->key, value);
	}
	add_defaults(importer->options, row);
	if (!importer->is_export && !record_has(row, &field_arm) &&
	    !record_has(row, &field_troop) && is_artillery(walk))
		record_set_choice(row, &field_arm, ARM_ARTILLERY);
	return true;
}

static struct node *descend(struct walk *walk, struct node *parent, enum echelon echelon,
			    const char *name)
{
	text_add(&walk->path, "\n%d ", (int)echelon);
	name_fold(&walk->path, name);
	struct node *node = map_get(&walk->importer->nodes, walk->path.chars);
	if (node)
		return node;
	node = allocate(1, sizeof *node);
	*node = (struct node){ .row = record_new(json_object()),
			       .parent = parent,
			       .echelon = echelon };
	*(parent->last_child ? &parent->last_child->next : &parent->first_child) = node;
	parent->last_child = node;
	map_put(&walk->importer->nodes, walk->path.chars, node);
	return node;
}

static const char *cell_for(const struct walk *walk, enum role role, enum echelon echelon)
{
	for (size_t i = 0; i < walk->importer->header->count; i++)
		if (walk->importer->columns[i].role == role &&
		    walk->importer->columns[i].echelon == echelon)
			return walk->cells[i];
	return NULL;
}

static bool name_node(struct walk *walk, struct node *node, const char *name, struct record *row)
{
	const char *commander = cell_for(walk, ROLE_COMMANDER, node->echelon),
		   *earlier = record_text(node->row, &field_commander);
	if (!record_has(node->row, &field_name))
		record_set_text(node->row, &field_name, name);
	EACH_FIELD(field, &field_side, &field_year, &field_theater)
		if (!record_has(node->row, *field))
			record_copy(node->row, row, *field);
	if (!commander || !*commander)
		return true;
	if (earlier && !same_name(earlier, commander))
		return fail(walk->importer->error, STATUS_DATA,
			    "%s is commanded by %s here, and by %s above", name, commander,
			    earlier);
	record_set_text(node->row, &field_commander, commander);
	return true;
}

/* The row's own node, or its side's if it names nothing. */
static struct node *find_node(struct walk *walk, struct record *row)
{
	struct importer *importer = walk->importer;
	const char *side = record_text(row, &field_side);
	enum echelon below = ECHELON_UNKNOWN;
	text_cut(&walk->path, 0);
	struct node *node = descend(walk, &importer->root, ECHELON_UNKNOWN,
				    side && !importer->is_export ? side : "");
	for (enum echelon echelon = ECHELON_ARMY; echelon <= ECHELON_BATTERY; echelon++) {
		const char *name = cell_for(walk, ROLE_LEVEL, echelon);
		if (name)
			below = echelon < ECHELON_REGIMENT && echelon > ECHELON_ARMY
					? echelon + 1
					: ECHELON_UNKNOWN;
		if (name && *name) {
			node = descend(walk, node, echelon, name);
			name_node(walk, node, name, row);
		}
	}
	/* Rows that go by a name column, or by nothing, may well be alike. */
	bool is_nameless = node->parent == &importer->root &&
			   (record_has(row, &field_id) || record_has(row, &field_troop) ||
			    (record_has(row, &field_arm) && cells_filled(walk->line) > 1) ||
			    record_has(row, &field_men));
	if (record_has(row, &field_name) || is_nameless || importer->is_export)
		node = descend(walk, node, below, word("\n%ld", walk->line->number).chars);
	return node;
}

static bool check_width(const struct walk *walk)
{
	const struct importer *importer = walk->importer;
	const struct line_of_cells *line = walk->line;
	long men = column_with(importer, &field_men);
	const char *after = men < 0 ? "" : cell_at(line, men + 1);
	bool spills = line->count > importer->header->count && strlen(after) == 3 &&
		      strspn(after, "0123456789") == 3 && strlen(cell_at(line, men)) <= 2;
	for (size_t i = importer->header->count; i < line->count; i++)
		spills = spills || *line->cells[i];
	if (spills)
		fail(importer->error, STATUS_DATA,
		     "%zu cells under %zu headers; put quotes round a cell that holds the "
		     "separator",
		     line->count, importer->header->count);
	return !spills || blame(importer, line->number, -1);
}

/* A row of nothing but numbers is no unit, so it had better be the total of some. */
static bool is_bare_total(struct walk *walk)
{
	long men = column_with(walk->importer, &field_men),
	     guns = column_with(walk->importer, &field_guns);
	size_t numbers =
		(men >= 0 && *cell_at(walk->line, men)) + (guns >= 0 && *cell_at(walk->line, guns));
	if (men < 0 || numbers != cells_filled(walk->line))
		return false;
	json_auto_t *value = cell_parse(&field_men, cell_at(walk->line, men), &(struct error){ 0 });
	size_t level = COUNT(walk->men);
	for (size_t i = 0; i < COUNT(walk->men); i++)
		if (walk->men[i] == json_integer_value(value))
			level = i;
	if (level == COUNT(walk->men)) {
		fail(walk->importer->error, STATUS_DATA,
		     "the row names no unit, and is not the total of those above");
		blame(walk->importer, walk->line->number, men);
	}
	/* The last of the sums is that of the smallest formation. */
	for (size_t i = level ? level : 1; i < COUNT(walk->men); i++)
		walk->men[i] = 0;
	return true;
}

static void place_row(struct walk *walk, struct record *row)
{
	struct importer *importer = walk->importer;
	long side = column_with(importer, &field_side);
	struct node *node = find_node(walk, row);
	if (side >= 0 && !record_has(row, &field_side) && !importer->is_export) {
		fail(importer->error, STATUS_DATA, "blank; fill it in, or give --side");
		blame(importer, walk->line->number, side);
		return;
	}
	if (node->line && node->parent != &importer->root)
		fail(importer->error, STATUS_DATA,
		     "%s is also on line %ld, in the same place; tell them apart by name",
		     record_text(node->row, &field_name), node->line);
	blame(importer, walk->line->number, -1);
	node->line = walk->line->number;
	json_object_update(node->row->json, row->json);
	for (size_t i = 0; i < COUNT(walk->men); i++)
		walk->men[i] += record_whole(row, &field_men);
}

bool read_rows(struct importer *importer)
{
	struct walk walk = { .importer = importer,
			     .cells = allocate(importer->header->count, sizeof(const char *)) };
	const struct line_of_cells *end = importer->sheet.lines + importer->sheet.count;
	for (walk.line = importer->header + 1; walk.line < end && !failed(importer->error);
	     walk.line++) {
		if (is_total(importer, walk.line) ||
		    (cells_filled(walk.line) && is_bare_total(&walk))) {
			add_note(importer, "line %ld is a total, and was skipped",
				 walk.line->number);
		} else if (is_no_unit(importer, walk.line)) {
			continue;
		} else if (is_footnote(importer, walk.line)) {
			add_note(importer, "line %ld looks like a footnote, and was skipped",
				 walk.line->number);
		} else if (check_width(&walk)) {
			struct record *row = record_new(json_object());
			fill_down(&walk);
			if (read_fields(&walk, row))
				place_row(&walk, row);
			record_free(row);
		}
	}
	free(walk.cells);
	text_free(&walk.path);
	return !failed(importer->error);
}
