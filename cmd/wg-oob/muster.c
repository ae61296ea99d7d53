#include "muster.h"

#include <ctype.h>

struct builder {
	struct call *call;
	const struct plan *plan;
	struct battery battery;
	int batteries, regiments[ARM_ARTILLERY]; /* named so far */
};

/* A record, and how many have been put under it. */
struct post {
	struct record *record;
	int children, batteries;
};

static struct unit_kind of_arm(const struct plan *plan, enum arm arm)
{
	struct unit_kind muster = plan->muster;
	muster.paper = muster.paper && arm != ARM_INFANTRY;
	muster.arm = arm;
	return muster;
}

static struct post add_record(struct builder *builder, const struct post *parent, const char *id,
			      const char *name, const char *type, enum arm arm,
			      enum echelon echelon)
{
	struct setting setting = builder->plan->muster.setting;
	json_t *json = record_json(type);
	set_text(json, "id", id);
	if (parent->record)
		set_text(json, "parent", id_of(parent->record));
	set_text(json, "name", name);
	set_text(json, "side", sides.list[setting.side]);
	set_whole(json, "year", setting.year);
	set_text(json, "theater", theaters.list[setting.theater]);
	set_text(json, "arm", arms.list[arm]);
	set_text(json, "echelon", echelons.list[echelon]);
	set_text(json, "seed", seed_in_use(builder->call));
	return (struct post){ .record = roster_add(&builder->call->roster, json) };
}

/* An army is U, and the first of anything else U1. Under those come U1.1 and U1.1.1. */
static struct word next_id(const struct builder *builder, struct post *parent, enum echelon echelon)
{
	int number = ++parent->children;
	if (parent->record)
		return word("%s%s%d", id_of(parent->record),
			    echelon_of(parent->record) == ECHELON_ARMY ? "" : ".", number);
	return word("%s%c%s", builder->plan->id_prefix,
		    toupper(*sides.list[builder->plan->muster.setting.side]),
		    echelon == ECHELON_ARMY ? "" : "1");
}

/* a to z, then aa. */
static struct word letters(int number)
{
	return word("%s%c", number < 26 ? "" : letters(number / 26 - 1).chars, 'a' + number % 26);
}

static void arm_battery(const struct builder *builder, struct post post)
{
	set_whole(post.record->json, "men", builder->battery.men);
	set_whole(post.record->json, "guns", builder->battery.guns);
}

static void add_batteries(struct builder *builder, struct post *parent, int count)
{
	for (int i = 0; i < count; i++) {
		struct word id =
			word("%s%s", id_of(parent->record), letters(parent->batteries++).chars);
		struct word name = word("%s Battery", ordinal(++builder->batteries).chars);
		arm_battery(builder, add_record(builder, parent, id.chars, name.chars, "unit",
						ARM_ARTILLERY, ECHELON_BATTERY));
	}
}

static int varied(struct builder *builder, struct post post, int men)
{
	struct stream *stream = &builder->call->dice.stream;
	stream_key(stream, seed_in_use(builder->call), "men", id_of(post.record));
	return ff_vary_strength(&builder->call->play, men, builder->plan->vary_percent);
}

static struct post add_regiment(struct builder *builder, struct post *parent, enum arm arm, int men)
{
	struct word name = word("%s %s", ordinal(++builder->regiments[arm]).chars,
				capitalized(arms.list[arm]).chars);
	struct post post =
		add_record(builder, parent, next_id(builder, parent, ECHELON_REGIMENT).chars,
			   name.chars, "unit", arm, ECHELON_REGIMENT);
	set_whole(post.record->json, "men", men);
	return post;
}

static int brigades_in(struct builder *builder, enum arm arm, enum echelon echelon)
{
	struct establishment shape =
		ff_establishment(&builder->call->play, of_arm(builder->plan, arm));
	return echelon == ECHELON_BRIGADE    ? 1
	       : echelon == ECHELON_DIVISION ? shape.brigades
					     : shape.brigades * shape.divisions;
}

static void fill_brigade(struct builder *builder, struct post *brigade, enum arm arm)
{
	struct establishment shape =
		ff_establishment(&builder->call->play, of_arm(builder->plan, arm));
	int men = varied(builder, *brigade, shape.brigade_men);
	if (!builder->plan->lists_regiments)
		set_whole(brigade->record->json, "men", men);
	for (int i = 0; builder->plan->lists_regiments && i < shape.regiments; i++)
		add_regiment(builder, brigade, arm, share_of(men, shape.regiments, i));
}

static struct word formation_name(enum arm arm, enum echelon echelon, int number)
{
	if (echelon == ECHELON_ARMY)
		return word("Army");
	const char *horse = arm == ARM_CAVALRY ? "Cavalry " : "";
	return word("%s %s%s", (echelon == ECHELON_CORPS ? roman : ordinal)(number).chars, horse,
		    capitalized(echelons.list[echelon]).chars);
}

/* A formation, with its brigades shared out evenly among as few subordinates as will hold them. */
static struct post add_formation(struct builder *builder, struct post *parent, enum arm arm,
				 enum echelon echelon, int number, int brigades)
{
	bool is_fighting = echelon == ECHELON_BRIGADE && !builder->plan->lists_regiments;
	struct post post = add_record(builder, parent, next_id(builder, parent, echelon).chars,
				      formation_name(arm, echelon, number).chars,
				      is_fighting ? "unit" : "formation", arm, echelon);
	if (echelon == ECHELON_BRIGADE) {
		fill_brigade(builder, &post, arm);
	} else {
		int parts = (int)divide_up(brigades, brigades_in(builder, arm, echelon + 1));
		for (int i = 0; i < parts; i++)
			add_formation(builder, &post, arm, echelon + 1, i + 1,
				      share_of(brigades, parts, i));
	}
	add_batteries(builder, &post, builder->plan->batteries[echelon]);
	return post;
}

/* Cavalry forms divisions under a corps or an army, and otherwise comes as loose brigades. */
static enum echelon cavalry_echelon(const struct plan *plan)
{
	return plan->size <= ECHELON_CORPS && plan->cavalry_brigades > 1 ? ECHELON_DIVISION
									 : ECHELON_BRIGADE;
}

static void add_cavalry(struct builder *builder, struct post *parent)
{
	const struct plan *plan = builder->plan;
	int parts = (int)divide_up(plan->cavalry_brigades,
				   brigades_in(builder, ARM_CAVALRY, cavalry_echelon(plan)));
	int first = plan->muster.arm == ARM_CAVALRY && cavalry_echelon(plan) == plan->size + 1
			    ? parent->children
			    : 0;
	for (int i = 0; i < parts; i++)
		add_formation(builder, parent, ARM_CAVALRY, cavalry_echelon(plan), first + i + 1,
			      share_of(plan->cavalry_brigades, parts, i));
}

static struct post add_artillery(struct builder *builder, struct post *top)
{
	const struct plan *plan = builder->plan;
	struct play *play = &builder->call->play;
	int men = ff_strength(play, plan->muster, plan->size);
	bool is_one = plan->size == ECHELON_BATTERY;
	struct word name =
		is_one ? word("%s Battery", ordinal(++builder->batteries).chars)
		       : word("1st Artillery %s", capitalized(echelons.list[plan->size]).chars);
	struct post post =
		add_record(builder, top, next_id(builder, top, plan->size).chars, name.chars,
			   is_one ? "unit" : "formation", ARM_ARTILLERY, plan->size);
	/* The printed regiment is of full batteries, whatever became of them later. */
	struct unit_kind full = plan->muster;
	full.setting.theater = THEATER_WEST;
	if (is_one)
		arm_battery(builder, post);
	else
		add_batteries(builder, &post,
			      least_of(men / ff_battery_strength(play, full).men, 100));
	return post;
}

static struct post add_main_body(struct builder *builder, struct post *top)
{
	const struct plan *plan = builder->plan;
	struct play *play = &builder->call->play;
	enum arm arm = plan->muster.arm;
	if (arm == ARM_ARTILLERY)
		return add_artillery(builder, top);
	if (plan->size > ECHELON_BRIGADE) {
		int men = ff_strength(play, plan->muster, plan->size);
		struct post post = add_regiment(builder, top, arm, men);
		set_whole(post.record->json, "men", varied(builder, post, men));
		return post;
	}
	int brigades = plan->brigades ? plan->brigades : brigades_in(builder, arm, plan->size);
	if (!plan->brigades && plan->size == ECHELON_ARMY)
		brigades *= play_number(play, FIRE_FURY_NUMBERS, "army-corps");
	return add_formation(builder, top, arm, plan->size, 1, brigades);
}

void muster_force(struct call *call, const struct plan *plan)
{
	struct builder builder = {
		call, plan, ff_battery_strength(&call->play, of_arm(plan, ARM_ARTILLERY)), 0, { 0 }
	};
	struct post top = { 0 }, head = add_main_body(&builder, &top);
	add_cavalry(&builder, plan->size < ECHELON_BRIGADE ? &head : &top);
	if (plan->reserve_batteries) {
		struct post *parent = plan->size < ECHELON_BRIGADE ? &head : &top;
		struct post reserve = add_record(
			&builder, parent, word("%sR", id_of(head.record)).chars,
			"Artillery Reserve", "formation", ARM_ARTILLERY, ECHELON_BATTALION);
		add_batteries(&builder, &reserve, plan->reserve_batteries);
	}
	keep_rulings(call, head.record->json);
}

/* The men of so many brigades, with the batteries of every echelon up to `top`. */
static long long men_in(struct builder *builder, enum arm arm, int brigades, enum echelon top)
{
	long long men =
		(long long)brigades *
		ff_establishment(&builder->call->play, of_arm(builder->plan, arm)).brigade_men;
	for (int echelon = ECHELON_BRIGADE; echelon >= most_of((int)top, ECHELON_CORPS); echelon--)
		men += divide_up(brigades, brigades_in(builder, arm, echelon)) *
		       builder->plan->batteries[echelon] * builder->battery.men;
	return men;
}

void plan_for_men(struct call *call, struct plan *plan, int men)
{
	enum { MOST_BRIGADES = 20000 };
	struct plan trial = *plan;
	struct builder builder = { call,
				   &trial,
				   ff_battery_strength(&call->play, of_arm(plan, ARM_ARTILLERY)),
				   0,
				   { 0 } };
	long long nearest = -1;
	trial.size = ECHELON_BRIGADE;
	for (trial.brigades = 1; trial.brigades <= MOST_BRIGADES; trial.brigades++) {
		while (trial.size > ECHELON_ARMY &&
		       trial.brigades > brigades_in(&builder, trial.muster.arm, trial.size))
			trial.size--;
		long long total = men_in(&builder, trial.muster.arm, trial.brigades, trial.size) +
				  men_in(&builder, ARM_CAVALRY, trial.cavalry_brigades,
					 cavalry_echelon(&trial)) +
				  (long long)trial.reserve_batteries * builder.battery.men;
		if (nearest >= 0 && llabs(total - men) >= nearest)
			return;
		nearest = llabs(total - men);
		*plan = trial;
	}
}
