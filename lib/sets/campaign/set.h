/* The campaign in a game: nations, their forces and their books, month by month. */
#pragma once

#include "base/terminal.h"
#include "game/rule_set.h"
#include "page/document.h"
#include "rules/campaign/battle.h"
#include "rules/campaign/limits.h"
#include "rules/campaign/map/force_order.h"
#include "rules/campaign/staff/staff.h"

#define RULE_PRICE "campaign-price"
#define RULE_ADVANCE "campaign-advance"
#define RULE_BATTLE "campaign-battle"
#define RULE_DECLARE "campaign-declare"
#define RULE_MONTH "campaign-month"
#define RULE_ORDER "campaign-order"
#define RULE_POST "campaign-post"
#define RULE_RAISE "campaign-raise"

extern const struct rule_set campaign;
/* A force's fields, and then a nation's. */
extern const struct field field_item, field_class, field_great_captain, field_retreated,
	field_garrison, field_ready, field_covered, field_mobilizing, field_establishment,
	field_supplied_as, field_rested, field_marching, field_besieging, field_siege_months,
	field_replacements, field_replacements_due;
extern const struct field field_date, field_population, field_treasury, field_income, field_tech,
	field_industry, field_rifles_from, field_war, field_green, field_hopeless,
	field_conscription, field_levee, field_foraged, field_prefix, field_numbered, field_model;
/* Those of a campaign on a map, and of a nation's dealings with others. */
extern const struct field field_hex, field_base, field_next_base, field_destination, field_sailing,
	field_miles_in_hand, field_food, field_came_by, field_covering, field_raised_as,
	field_estimate, field_stance, field_fall_back, field_pursuing, field_attacking,
	field_weeks_here, field_withdrawing, field_resting, field_weary, field_shut_in,
	field_own_stance, field_cities, field_capital, field_occupied, field_week, field_relations,
	field_offers, field_terms, field_since, field_last_peace, field_computer, field_temper;
/* The class where it has no default. */
extern const struct field required_class;
extern const struct subject any_campaign_unit;
/* To join an attack, to besiege or forage, and to take in men or supplies. */
extern const struct action action_attack, action_operate, action_resupply;
struct bar campaign_barred(const struct unit *unit, const struct action *action);
void campaign_tell_side(struct text *out, const struct record *event, const char *side);

bool campaign_add_sightings(struct game *game, const char *side, json_t *seen);

/* These look-ups answer the event in hand. */
struct price_query {
	enum purchase purchase;
	struct terms terms;
	bool all_infantry;
};
void campaign_price(struct game *game, enum item item, struct price_query query);
/* The list is an event for each item, of which the one in hand is the last. */
void campaign_price_list(struct game *game, struct price_query query);
/* The unit supplies its class, its captain and its retreat, and its army and nation add theirs. */
void campaign_morale(const struct unit *unit, struct morale_factors factors);
/* The army is a standard kind, or a force of the game. With no path, it is found on the map. */
extern const struct names army_kinds;
void campaign_supply(struct game *game, const char *army, enum campaign_map map,
		     const char *const *path);
void campaign_forage(struct game *game, enum item army, enum campaign_map map);
void campaign_farmland(struct game *game, struct forage_site place);

/* The nation that has this name or owns this force, or for NULL the only one. NULL on failure. */
struct record *campaign_nation(struct game *game, const char *name);
/* Points as money, and technology as half levels. Anything finer fails. */
money money_in(struct game *game, double points, const char *what);
int half_levels_in(struct game *game, double tech);

/* A map's name or file, and the file's encoding. Either may be NULL. */
struct map_choice {
	const char *name, *encoding;
};

struct founding {
	const char *name;
	const char *date; /* or NULL for that of the other nations */
	int population, industry;
	money treasury, income;
	int half_levels;
	int rifles_from; /* or -1 for the year that its name suggests */
	int model;	 /* or -1, to leave the choice as it is */
	bool is_computer;
	int temper; /* or -1 */
	struct map_choice map;
	const char *cities; /* with commas between, or NULL */
};
void campaign_found(struct game *game, struct founding founding);

enum declaration {
	DECLARE_WAR,
	DECLARE_PEACE,
	DECLARE_CONSCRIPTION,
	DECLARE_LEVEE,
	DECLARE_HOPELESS,
	DECLARE_ALLIANCE,
	DECLARE_NEUTRALITY
};
extern const struct names declarations;
/* `other` is the nation that it concerns, or that is paid; or NULL. */
void campaign_declare(struct game *game, struct record *nation, enum declaration what,
		      struct record *other);
void campaign_pay(struct game *game, struct record *nation, money amount, const char *why,
		  struct record *other);
void campaign_cede(struct game *game, const char *cities, struct record *nation);

/* A peace, and what is given for it. */
struct treaty {
	struct record *taker, *giver;
	const char *cities; /* with commas between, or NULL */
	money payment;
};

void campaign_treaty(struct game *game, struct treaty treaty);

/* What is to be raised. Any name may be NULL. */
struct raising {
	const char *force; /* as parse_force() reads it */
	const char *nation, *into, *name, *commander, *place;
	enum troop_class troop_class;
	bool in_garrison, all_infantry, great_captain, at_once;
};
void campaign_raise(struct game *game, struct raising raising);

/* An order as it is typed. */
struct typed_order {
	enum force_order_kind kind;
	const char *target; /* empty for none */
	const char *name;   /* of a corps, or NULL */
	enum campaign_map map;
};

void campaign_order(struct game *game, struct record *force, struct typed_order typed);
/* A forecast does not mind a treasury that runs out. */
void campaign_advance(struct game *game, int months, bool is_forecast, bool fights);
/* A year; or a month on a map, where orders seldom last longer. */
int campaign_forecast_months(const struct game *game);

/* Digests of the posts that a nation has made, by the month; only the latest is kept. */
extern const struct field field_posts_taken;
/* That of the last file that a month took from it, so that one which is left over is known. */
extern const struct field field_last_file;
/* The orders that wait for the month. */
extern const struct field field_kept_post;
/* Checks orders and keeps them there. One line is added to those that wait, and several replace
 * them. */
void campaign_keep_post(struct game *game, struct record *nation, const char *text);
/*
 * Carries out a player's orders, and reports each line that cannot be. The same orders twice in a
 * month are refused, unless they may be repeated.
 */
void campaign_post(struct game *game, struct record *nation, const char *name, const char *text,
		   bool may_repeat);
/* The same for one line, as at a prompt. It may be a repeat, and must be an order. */
void campaign_post_line(struct game *game, struct record *nation, const char *line);
/* Adds the post that the computer would write for a nation, or only as its caretaker. */
void campaign_hint(struct text *out, struct game *game, struct record *nation, bool is_caretaker);
/* The one nation that the computer does not play, in a game where it plays all the rest; or NULL.
 */
struct record *sole_player(const struct game *game);
/* The nation whose seat the game acts for, or NULL. */
struct record *nation_at_seat(const struct game *game);

struct month_request {
	const char *posts, *encoding; /* of the folder of posts; either may be NULL */
	const struct record
		*present; /* a nation whose player gives the command, and needs no caretaker */
	bool stops;	  /* for each battle of a player's */
};

enum month_end { MONTH_REFUSED, MONTH_STOPPED, MONTH_ENDED };

/* The month that the game is in, as "1805-03". */
struct word campaign_date(struct game *game);
/* Takes the posts, plays the other nations, and passes the month. */
enum month_end campaign_month(struct game *game, struct month_request request);

/* Drops a month's events. The referee keeps those that say who had a caretaker, and where it
 * stopped. */
void keep_month_notices(struct roster *roster, bool is_referee);
/* A new list of the words that a nation's player may want in an order. */
json_t *words_for_orders(struct game *game, struct record *nation);

/* Parses as much of a saved game's past as the usual report and map need. */
void unfold_last_round(struct game *game);
/* `since` is a date, or NULL for the usual. A brief report has no map, and nothing about orders. */
void campaign_report(struct document *doc, struct game *game, struct record *nation,
		     const char *since, bool is_brief);
void campaign_gazette(struct document *doc, struct game *game, const char *since);

void map_tell_hex(struct game *game, struct map_choice map, const char *place);
struct route_query {
	const char *from, *to;
	enum item army;
	bool has_engineers;
};
void map_tell_route(struct game *game, struct map_choice map, struct route_query query);
/* This answers the event in hand. */
void map_tell_supply(struct game *game, struct record *force);
struct drawing {
	const char *around, *view; /* or NULL */
	bool is_picture;
	struct terminal terminal;
};
void map_draw(struct text *out, struct game *game, struct map_choice map, struct drawing drawing);
void map_export(struct text *out, struct game *game, struct map_choice map);

/* The ledger and the audit leave only their own records. NULL is every nation. */
void campaign_ledger(struct game *game, const struct record *nation);
/* A record for each nation, the foremost first. A viewer is not told what he could not know. */
void campaign_standing(struct game *game, const struct record *viewer);
/* Returns whether every limit is kept. */
bool campaign_audit(struct game *game, const struct record *nation);

/* The same battle many times, for its odds. */
struct trials {
	int count;				       /* 0 for one battle in earnest */
	int threads;				       /* 0 for one to each core */
	void (*on_each)(void *context, json_t *event); /* takes it over, in place of the odds */
	void (*on_progress)(void *context, int done, int all);
	void *context;
};

/* The computer plays every nation for so many years, many times over, and the game is unchanged. */
void campaign_trials(struct game *game, int years, struct trials trials);

struct battle_plan {
	const char *forces[2]; /* of the game by name, or as parse_force() reads them */
	const char *traits[2]; /* lists such as "dug-in,tech=4" */
	int model;	       /* or -1 for the game's */
	int hit_on;	       /* 0 for the usual */
	bool is_minor;
	struct trials trials;
};
void campaign_battle(struct game *game, const struct battle_plan *plan);

void campaign_show_prices(struct text *out, const struct roster *roster, struct terminal terminal);
void campaign_show_standing(struct text *out, const struct roster *roster,
			    struct terminal terminal);
void campaign_show_ledger(struct text *out, const struct roster *roster, struct terminal terminal);
