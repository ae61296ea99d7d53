/*
 * What the stages of an import share. They find the columns, read each row, place it by the
 * columns of formations, then by indents and headings, check the arithmetic, and write the records.
 */
#pragma once

#include "import/cell.h"
#include "import/roster.h"
#include "import/roster/quantities.h"
#include "sets/fire_fury/set.h"
#include "sets/one_hour/set.h"
#include "sets/richmond/set.h"

#include <ctype.h>
#include <limits.h>
#include <math.h>

enum column_role {
	ROLE_OWN,	/* the user's own field */
	ROLE_FIELD,	/* one of ours */
	ROLE_LEVEL,	/* names the formation or unit at an echelon */
	ROLE_COMMANDER, /* names the commander at an echelon */
};

struct roster_column {
	enum column_role role;
	const struct field *field; /* NULL for any other role */
	enum echelon echelon;
	const char *header, *key;
	long place;
	bool is_qualified; /* its header has other words too, as "Men at Waterloo" has */
	bool counts_guns;  /* of one kind, as a column of "12lb Napoleons" does */
	bool is_numeric, has_strange_words;
};

/* A formation or unit. */
struct node {
	struct record *row; /* its fields so far */
	struct node *parent, *first_child, *last_child, *next;
	enum echelon echelon, called; /* by its column, and by its name */
	long line;		      /* of its own row, or 0 if it is only named by others */
	int number, indent;
	int strength;		    /* as its row gives it, in the file's measure */
	bool is_lowest;		    /* it is named in the last column that names anything */
	bool is_blank, has_details; /* of strength; and such as an arm or a rating */
	bool is_heading, is_called_total, heads_run, begins_run, is_adopted, is_dropped;
	bool is_total, is_nameless; /* it is no unit, as it is called a total or has only numbers */
};

struct importer {
	struct import_options options;
	const struct schema *schema;
	const char *file;
	struct spreadsheet sheet;
	char separator; /* none in a workbook */
	bool is_lined_up;
	bool is_list;	/* the sheet was made of text with no header */
	bool is_export; /* of wg-show csv: each row is a whole record */
	struct period_words words;

	const struct line_of_cells *header;
	struct roster_column *columns;
	size_t width;
	long men, named, lowest, state; /* their columns, or -1; indents count in the second */
	json_t *choices;		/* from a field to the header chosen for it; "" for none */

	struct map nodes;     /* in the order of the file */
	struct node root;     /* its children are the sides */
	enum measure measure; /* that totals are in: men, if any row has them */
	size_t bytes;	      /* of text in the rows' fields */
	bool has_lost_men;    /* a row could not be read, so no sum can be checked */

	json_t *notes;
	size_t faults;
	struct reporter reporter;
	struct error *error, last_fault;
};

#define EACH_HEADED(each, importer)                                                                \
	for (struct roster_column *each = (importer)->columns;                                     \
	     (each) < (importer)->columns + (importer)->width; (each)++)
#define EACH_BELOW_HEADER(each, importer)                                                          \
	for (const struct line_of_cells *each = (importer)->header + 1;                            \
	     (each) < (importer)->sheet.lines + (importer)->sheet.count; (each)++)
#define EACH_NODE(each, parent)                                                                    \
	for (struct node *each = (parent)->first_child; (each); (each) = (each)->next)
#define EACH_IN_FILE(each, importer)                                                               \
	for (size_t each##_at = 0; each##_at < (importer)->nodes.count; each##_at++)               \
		for (struct node *each = (importer)->nodes.items[each##_at]; (each); (each) = NULL)

static inline const char *name_in(const struct node *node)
{
	return or_empty(record_text(node->row, &field_name));
}

/* findings.c */
PRINTF_LIKE(2) void add_note(struct importer *importer, const char *format, ...);
/* Notes that "line 4" is or does something. */
void note_line(struct importer *importer, long line, const char *what);
/* Lists any error as a fault of this line and column, if that is not -1, and goes on. */
bool blame(struct importer *importer, long line, long column);
PRINTF_LIKE(4)
bool find_fault(struct importer *importer, long line, long column, const char *format, ...);
/* Makes the last fault the error; or else gives the notes as one. */
void tell_findings(struct importer *importer);
/* Whether --keep or --skip names a line. */
bool is_kept(const struct importer *importer, long line);
bool is_skipped(const struct importer *importer, long line);

/* header.c. "Type" and the like are for their values to settle. */
extern const struct names kind_words;
struct word bare_words(const char *header);
struct roster_column column_headed(struct importer *importer, const char *header);
bool names_units(const struct roster_column *column);
/* The field that --column gives this header, or NULL. */
const char *chosen_for(const struct importer *importer, const char *header);
/* Finds the likeliest header, or NULL in an empty sheet; returns how many of its words we know. */
int find_header(struct importer *importer, const struct spreadsheet *sheet,
		const struct line_of_cells **header);

/* list.c. Makes the sheet of text with no header, unless that is no list of units. */
bool read_list(struct importer *importer, const char *text);

/* columns.c */
bool read_columns(struct importer *importer);
/* The column of one of our fields, or -1. */
long column_with(const struct importer *importer, const struct field *field);

/* lines.c */
enum line_kind { LINE_UNIT, LINE_EMPTY, LINE_TOTAL, LINE_FOOTNOTE };
enum line_kind kind_of_line(struct importer *importer, const struct line_of_cells *line);
bool same_cells(const struct line_of_cells *a, const struct line_of_cells *b);
/* Finds fault with a row whose cells have slipped out of their columns. */
bool check_alignment(struct importer *importer, const struct line_of_cells *line);

/* sections.c. What is true of the rows that follow; each may be NULL. */
struct section {
	const char *side, *arm, *formation;
	bool is_foreign; /* they are of some other table */
};
struct section first_section(const struct importer *importer);
/* Whether a line is no row, as it changes the section or is in a foreign one. */
bool section_takes(struct importer *importer, const struct line_of_cells *line, enum line_kind kind,
		   struct section *section);

/* values.c. `cells` are a line's, with merged cells filled in from above. */
void name_own_columns(struct importer *importer);
/* The troop of a period in play that a cell names, if it is not one of the article's; or NULL. */
const char *period_troop_in(const struct importer *importer, const char *cell);
void read_values(struct importer *importer, long line, const struct cell *cells,
		 struct record *row);

/* rows.c */
bool read_rows(struct importer *importer);
/* The node of that key under a parent, which is new if there is none; it has the row's side. */
struct node *node_under(struct importer *importer, struct node *parent, const char *key,
			const struct record *row);
/* outline.c. Each stage changes only nodes' parents, and then links the tree again. */
void follow_outline(struct importer *importer);
bool link_nodes(struct importer *importer);
void link_child(struct node *parent, struct node *child);
/* Puts a node under another, whose name then says what echelon it is. */
void adopt(struct node *parent, struct node *child);
/* Whether a row may take an arm from what is above it. Two thousand men are no battery. */
bool could_be(const struct record *row, const char *arm);

/* strengths.c */
bool is_guns(const struct node *node);
/* Whether anything but batteries is under it. */
bool has_troops(const struct node *node);
/* Its own figure if it has one, or else that of its parts. */
long long stated(const struct node *node);
/* A formation's figure often has its staff, who are in no unit. */
bool is_near(long long men, long long sum);
/* A formation's row may give its strength, but only units carry one. */
void drop_subtotal(struct importer *importer, struct node *node);

/* totals.c */
void find_totals(struct importer *importer);

/* tree.c */
void build_roster(struct importer *importer, struct roster *roster);
