/* The campaign: a battle. It is drawn up once, and may then be fought any number of times. */
#pragma once

#include "rules/campaign/items.h"
#include "rules/campaign/morale.h"

enum victor { ATTACKER, DEFENDER, DRAW };
enum model { MODEL_WRITTEN, MODEL_HISTORICAL };
enum post {
	POST_LINE,
	POST_RESERVE,
	POST_REAR,
	POST_FLEEING,
	POST_DESTROYED,
	POST_GONE,
	POST_HOLDING_OUT, /* works that a beaten army has left behind it */
};

/* What state an army is left in. */
enum army_state { STATE_STEADY, STATE_SHAKEN, STATE_PANICKED, STATE_DESTROYED, STATE_SURRENDERED };

extern const struct names victors, models, army_states;

struct traits {
	struct morale_factors factors;
	int half_levels;     /* of technology */
	int reserve_percent; /* -1 for the usual */
	int river_percent;   /* of its dice that an attacker loses in crossing */
	int modifier;	     /* to each die, for terrain */
	int siege_months;
	bool has_engineers;
	bool presses_on, is_cornered, never_pursues;
};

struct fighter {
	enum item item;
	int men, full_strength;

	enum duty duty;
	int dice, defense;
	int regroups_with; /* the men who come back if it is destroyed */
	enum post first_post;
	bool is_impregnable, fires_early;
	int station;   /* along the line of a side that has several armies */
	int most_hits; /* that impregnable works take before an assault on them is spent */

	enum post post;
	int hits, lost;
	bool has_weathered;
};

struct battle_army {
	const char *name;
	struct traits traits;
	struct fighter *units;
	int count;
	/* A side of several armies has each as a part, whose units are a run of its own. */
	struct battle_army *parts;
	int part_count;

	long long men;
	int morale; /* its level while it is not shaken */
	int needed[DUTY_SUPPORT + 1]
		  [DUTY_SUPPORT + 1]; /* the roll that hits, by who fires at whom */
	double power;	      /* its line's dice, times the hits that the whole army could take */
	int long_odds_needs;  /* to confirm a 6, for each point that is needed beyond it */
	bool is_garrison;     /* most of its men are in impregnable works */
	int first_fire_share; /* thousandths of its dice */

	struct fighter **line;
	int in_line;
	long long lost;
	int fire_share, spare_fire;
	int breaks_at; /* percent */
	bool is_broken;
	enum army_state state;
	bool panicked, withdrew;
	bool retreated; /* from works or trenches, which costs it morale */
};

#define EACH_FIGHTER(each, army)                                                                   \
	for (struct fighter *each = (army)->units; (each) < (army)->units + (army)->count; (each)++)
#define EACH_PART(each, side)                                                                      \
	for (struct battle_army *each = (side)->parts;                                             \
	     (each) < END_OF((side)->parts, (side)->part_count); (each)++)

/* The numbers of the tables, read beforehand so that threads need not share them. */
struct battle_numbers {
	int shaken_percent, panic_percent, rally_percent, overwhelming_odds, most_rounds;
	int shaken, rally;
	int fortune, breaking, resolve, pursuit;
};

struct army_battle {
	struct battle_army armies[2];
	enum model model;
	int hit_on; /* 0 for the usual */

	struct battle_numbers numbers;
	enum victor fires_first; /* DRAW if neither does */
	bool fort_is_doomed, has_early_fire, has_works;

	enum victor victor;
	int rounds;
	size_t round_line_end; /* where this round's line ends in the report, or SIZE_MAX */
};

/* A unit in garrison fights as another item, but is at full strength with its own number of men. */
void battle_add_unit(struct battle_army *army, enum item item, int men, int full_strength);
void battle_draw_up(struct play *play, struct army_battle *battle);
void battle_fight(struct play *play, struct army_battle *battle);
/* What came of a battle that was fought on a table. */
struct table_result {
	enum victor victor;
	int *lost[2]; /* the men of each unit, by side */
};

/* Takes such a result in place of the rounds. Morale, retreat and pursuit follow as usual. */
void battle_settle(struct play *play, struct army_battle *battle,
		   const struct table_result *result);
/* A copy of a battle that is drawn up, for another thread to fight. */
struct army_battle battle_copy(const struct army_battle *battle);
void army_battle_free(struct army_battle *battle);

/* An army's loss in hundredths of a percent, rounded down. */
int army_loss(const struct battle_army *army);
/* The men of its destroyed units who come back as smaller ones. */
long long army_stragglers(const struct battle_army *army);
