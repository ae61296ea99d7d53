/* A whole stream of records, and the chain of command among its members. */
#pragma once

#include "base/map.h"
#include "record/values.h"

enum { ROSTER_LIMIT = 1000000, CHAIN_LIMIT = 64 };

/* Starts as { .schema = schema }. */
struct roster {
	const struct schema *schema;
	struct record *first, *last;
	size_t count;
	struct record *game;
	const char *viewer; /* a side from which all the others' secrets are kept; or NULL */
	struct record *first_root;
	struct map by_id;
	bool is_sealed;		/* it was read from a game as we save it */
	bool is_cut_short;	/* that game's last line never came */
	struct record *dropped; /* kept until it is freed, as others may point to them */
};

#define EACH_RECORD(each, roster)                                                                  \
	for (struct record *each = (roster)->first; (each); (each) = (each)->next)
#define EACH_MEMBER(each, roster)                                                                  \
	for (struct record *each = next_member((roster)->first); (each);                           \
	     (each) = next_member((each)->next))

/* The rest follow the chain of command, as of the last roster_link(). */
#define EACH_IN_CHAIN(each, roster)                                                                \
	for (struct record *each = (roster)->first_root; (each); (each) = next_within(each, NULL))
#define EACH_NATION(each, roster)                                                                  \
	for (struct record *each = next_nation((roster)->first_root); (each);                      \
	     (each) = next_nation((each)->next_sibling))
#define EACH_WITHIN(each, top)                                                                     \
	for (struct record *each = (top); (each); (each) = next_within(each, top))
/* A unit alone, without any battery under it; or all the units under a formation. */
#define EACH_UNIT_OF(each, member)                                                                 \
	for (struct record *each = next_unit_of(NULL, member); (each);                             \
	     (each) = next_unit_of(each, member))
#define EACH_CHILD(each, top)                                                                      \
	for (struct record *each = (top)->first_child; (each); (each) = (each)->next_sibling)
#define EACH_ABOVE(each, member)                                                                   \
	for (struct record *each = (member)->parent; (each); (each) = (each)->parent)

struct record *next_member(struct record *record);
struct record *next_nation(struct record *root);
struct record *next_within(struct record *record, const struct record *top);
struct record *next_unit_of(struct record *last, struct record *member);

/* A roster takes over what is added to it. */
struct record *roster_add(struct roster *roster, json_t *json);
void roster_append(struct roster *roster, struct record *record);
/* The roster's game record, which is made if it has none. */
struct record *roster_game(struct roster *roster);
/* Appends a record that was read, and notes what its seal says of the file. */
void roster_take(struct roster *roster, struct record *record);
bool roster_read(struct roster *roster, struct reader *reader, struct reporter reporter,
		 struct error *error);
/* Drops every record that fails a test. Link the roster again if members are left. */
void roster_keep(struct roster *roster, bool (*keeps)(const struct record *, const void *context),
		 const void *context);
/* Drops all but what this run has made; or all but the events, odds and the like among that. */
void roster_keep_new(struct roster *roster);
void roster_keep_new_events(struct roster *roster);
/* Takes the seed off its events. With a game's seed, any roll to come could be foretold. */
void forget_event_seeds(struct roster *roster);
/* Frees the records that it has dropped, once nothing points to them. */
void roster_free_dropped(struct roster *roster);
void roster_free(struct roster *roster);

/* Gives out ids, and finds each member's parent. Repeated ids and loops are reported. */
void roster_link(struct roster *roster, struct reporter reporter);
/* Puts a member last under another, as linking again would, but without going through them all. */
void roster_move(struct record *member, struct record *parent);
/* Drops the removed, and puts parents before children. If asked, tables and members go first. */
void roster_arrange(struct roster *roster, bool members_first);

/* A member by its id, or by a name that only one member has. */
struct record *roster_find(const struct roster *roster, const char *name, struct error *error);
/* The nearest record above that is of this echelon, or NULL. */
struct record *record_above(const struct record *record, enum echelon echelon);
/* Whether it is a brigade, or a unit that is in none and under no other unit. */
bool ranks_as_brigade(const struct record *member);
/* Whether a member is this formation, or anywhere under it. */
bool is_under(const struct record *member, const struct record *formation);
/* The nation that a record is or belongs to, or NULL. */
struct record *record_nation(struct record *record);
/* Fails, naming those there are, if no member is on this side. */
bool roster_check_side(const struct roster *roster, const char *side, struct error *error);
