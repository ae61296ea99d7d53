/* Making up the records of one side's force. */
#include "sets/fire_fury/set.h"

#include <ctype.h>

struct builder {
	struct game *game;
	struct play *play;
	struct force_plan plan;
	int brigades;			   /* of the main arm; 0 for a full formation of its size */
	int attached[ECHELON_BRIGADE + 1]; /* the batteries at each echelon */
	struct battery battery;
	int batteries, regiments[ARM_ARTILLERY]; /* named so far */
};

/* A record, and how many have been put under it. */
struct node {
	struct record *record;
	int children, batteries;
};

static struct unit_kind of_arm(const struct force_plan *plan, enum arm arm)
{
	struct unit_kind kind = plan->kind;
	kind.paper = kind.paper && arm != ARM_INFANTRY;
	kind.arm = arm;
	return kind;
}

static struct node add_record(struct builder *builder, const struct node *parent, const char *id,
			      const char *name, const char *type, enum arm arm,
			      enum echelon echelon)
{
	struct setting setting = builder->plan.kind.setting;
	struct record *record = roster_add(&builder->game->roster, record_json(type));
	record_set_text(record, &field_id, id);
	if (parent->record)
		record_set_text(record, &field_parent, id_of(parent->record));
	record_set_text(record, &field_name, name);
	record_set_choice(record, &field_side, setting.side);
	record_set_number(record, &field_year, setting.year);
	record_set_choice(record, &field_theater, setting.theater);
	record_set_choice(record, &field_arm, arm);
	record_set_choice(record, &field_echelon, echelon);
	record_set_text(record, &field_seed, seed_in_use(builder->game, NULL));
	return (struct node){ .record = record };
}

/* An army is U, and the first of anything else U1. Under those come U1.1 and U1.1.1. */
static struct word next_id(const struct builder *builder, struct node *parent, enum echelon echelon)
{
	int number = ++parent->children;
	if (parent->record)
		return word("%s%s%d", id_of(parent->record),
			    echelon_of(parent->record) == ECHELON_ARMY ? "" : ".", number);
	return word("%s%c%s", builder->plan.id_prefix,
		    toupper(*sides.list[builder->plan.kind.setting.side]),
		    echelon == ECHELON_ARMY ? "" : "1");
}

/* A battery's letters: a to z, then aa. */
static struct word letters(int number)
{
	return word("%s%c", number < 26 ? "" : letters(number / 26 - 1).chars, 'a' + number % 26);
}

static void arm_battery(const struct builder *builder, struct node node)
{
	record_set_number(node.record, &field_men, builder->battery.men);
	record_set_number(node.record, &field_guns, builder->battery.guns);
}

static void add_batteries(struct builder *builder, struct node *parent, int count)
{
	for (int i = 0; i < count; i++) {
		struct word id =
			word("%s%s", id_of(parent->record), letters(parent->batteries++).chars);
		struct word name = word("%s Battery", ordinal(++builder->batteries).chars);
		arm_battery(builder, add_record(builder, parent, id.chars, name.chars, "unit",
						ARM_ARTILLERY, ECHELON_BATTERY));
	}
}

static int varied(struct builder *builder, struct node node, int men)
{
	struct stream *stream = &builder->game->dice.stream;
	stream_key(stream, seed_in_use(builder->game, NULL), "men", id_of(node.record));
	return ff_vary_strength(builder->play, men, builder->plan.vary_percent);
}

static struct node add_regiment(struct builder *builder, struct node *parent, enum arm arm, int men)
{
	struct word name = word("%s %s", ordinal(++builder->regiments[arm]).chars,
				capitalized(arms.list[arm]).chars);
	struct node node =
		add_record(builder, parent, next_id(builder, parent, ECHELON_REGIMENT).chars,
			   name.chars, "unit", arm, ECHELON_REGIMENT);
	record_set_number(node.record, &field_men, men);
	return node;
}

static int brigades_in(struct builder *builder, enum arm arm, enum echelon echelon)
{
	struct establishment shape = ff_establishment(builder->play, of_arm(&builder->plan, arm));
	return echelon == ECHELON_BRIGADE    ? 1
	       : echelon == ECHELON_DIVISION ? shape.brigades
					     : shape.brigades * shape.divisions;
}

static void fill_brigade(struct builder *builder, struct node *brigade, enum arm arm)
{
	struct establishment shape = ff_establishment(builder->play, of_arm(&builder->plan, arm));
	int men = varied(builder, *brigade, shape.brigade_men);
	if (!builder->plan.lists_regiments)
		record_set_number(brigade->record, &field_men, men);
	/* One regiment gains what the next loses, so the brigade keeps its men. */
	for (int i = 0, gain = 0; builder->plan.lists_regiments && i < shape.regiments; i++) {
		int share = share_of(men, shape.regiments, i);
		gain = i % 2 ? -gain
		       : i + 1 == shape.regiments
			       ? 0
			       : ff_vary_strength(builder->play, share,
						  builder->plan.regiments_percent) -
					 share;
		add_regiment(builder, brigade, arm, share + gain);
	}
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
static struct node add_formation(struct builder *builder, struct node *parent, enum arm arm,
				 enum echelon echelon, int number, int brigades)
{
	bool is_fighting = echelon == ECHELON_BRIGADE && !builder->plan.lists_regiments;
	struct node node = add_record(builder, parent, next_id(builder, parent, echelon).chars,
				      formation_name(arm, echelon, number).chars,
				      is_fighting ? "unit" : "formation", arm, echelon);
	if (echelon == ECHELON_BRIGADE) {
		fill_brigade(builder, &node, arm);
	} else {
		int parts = (int)divide_up(brigades, brigades_in(builder, arm, echelon + 1));
		for (int i = 0; i < parts; i++)
			add_formation(builder, &node, arm, echelon + 1, i + 1,
				      share_of(brigades, parts, i));
	}
	add_batteries(builder, &node, builder->attached[echelon]);
	return node;
}

/* Cavalry forms divisions under a corps or an army, and otherwise comes as loose brigades. */
static enum echelon cavalry_echelon(const struct force_plan *plan)
{
	return plan->size <= ECHELON_CORPS && plan->cavalry_brigades > 1 ? ECHELON_DIVISION
									 : ECHELON_BRIGADE;
}

static void add_cavalry(struct builder *builder, struct node *parent)
{
	const struct force_plan *plan = &builder->plan;
	int parts = (int)divide_up(plan->cavalry_brigades,
				   brigades_in(builder, ARM_CAVALRY, cavalry_echelon(plan)));
	int first = plan->kind.arm == ARM_CAVALRY && cavalry_echelon(plan) == plan->size + 1
			    ? parent->children
			    : 0;
	for (int i = 0; i < parts; i++)
		add_formation(builder, parent, ARM_CAVALRY, cavalry_echelon(plan), first + i + 1,
			      share_of(plan->cavalry_brigades, parts, i));
}

static struct node add_artillery(struct builder *builder, struct node *top)
{
	const struct force_plan *plan = &builder->plan;
	int men = ff_strength(builder->play, plan->kind, plan->size);
	bool is_one = plan->size == ECHELON_BATTERY;
	struct word name =
		is_one ? word("%s Battery", ordinal(++builder->batteries).chars)
		       : word("1st Artillery %s", capitalized(echelons.list[plan->size]).chars);
	struct node node =
		add_record(builder, top, next_id(builder, top, plan->size).chars, name.chars,
			   is_one ? "unit" : "formation", ARM_ARTILLERY, plan->size);
	/* The printed regiment is of full batteries, whatever became of them later. */
	struct unit_kind full = plan->kind;
	full.setting.theater = THEATER_WEST;
	if (is_one)
		arm_battery(builder, node);
	else
		add_batteries(builder, &node,
			      least_of(men / ff_battery_strength(builder->play, full).men, 100));
	return node;
}

static struct node add_main_body(struct builder *builder, struct node *top)
{
	const struct force_plan *plan = &builder->plan;
	enum arm arm = plan->kind.arm;
	if (arm == ARM_ARTILLERY)
		return add_artillery(builder, top);
	if (plan->size > ECHELON_BRIGADE) {
		int men = ff_strength(builder->play, plan->kind, plan->size);
		struct node node = add_regiment(builder, top, arm, men);
		record_set_number(node.record, &field_men, varied(builder, node, men));
		return node;
	}
	int brigades =
		builder->brigades ? builder->brigades : brigades_in(builder, arm, plan->size);
	if (!builder->brigades && plan->size == ECHELON_ARMY)
		brigades *= play_number(builder->play, FIRE_FURY_NUMBERS, "army-corps");
	return add_formation(builder, top, arm, plan->size, 1, brigades);
}

/* The men of so many brigades, with the batteries of every echelon up to `top`. */
static long long men_in(struct builder *builder, enum arm arm, int brigades, enum echelon top)
{
	long long men = (long long)brigades *
			ff_establishment(builder->play, of_arm(&builder->plan, arm)).brigade_men;
	for (int echelon = ECHELON_BRIGADE; echelon >= most_of((int)top, ECHELON_CORPS); echelon--)
		men += divide_up(brigades, brigades_in(builder, arm, echelon)) *
		       builder->attached[echelon] * builder->battery.men;
	return men;
}

/* Sets the size and the brigades so that all the men come as near as they can to those wanted. */
static void size_for_men(struct builder *builder)
{
	enum { MOST_BRIGADES = 20000 };
	struct builder trial = *builder;
	struct force_plan *plan = &trial.plan;
	long long nearest = -1;
	plan->size = ECHELON_BRIGADE;
	for (trial.brigades = 1; trial.brigades <= MOST_BRIGADES; trial.brigades++) {
		while (plan->size > ECHELON_ARMY &&
		       trial.brigades > brigades_in(&trial, plan->kind.arm, plan->size))
			plan->size--;
		long long total =
			men_in(&trial, plan->kind.arm, trial.brigades, plan->size) +
			men_in(&trial, ARM_CAVALRY, plan->cavalry_brigades, cavalry_echelon(plan)) +
			(long long)plan->reserve_batteries * trial.battery.men;
		if (nearest >= 0 && llabs(total - plan->men) >= nearest)
			return;
		nearest = llabs(total - plan->men);
		*builder = trial;
	}
}

/* Fills in what the plan leaves to the usual. False if it asks for what cannot be. */
static bool complete_plan(struct builder *builder)
{
	struct force_plan *plan = &builder->plan;
	struct error *error = &builder->game->error;
	bool is_artillery = plan->kind.arm == ARM_ARTILLERY;
	struct unit_kind horse = plan->kind;
	horse.arm = ARM_CAVALRY;
	for (int echelon = ECHELON_CORPS; echelon <= ECHELON_BRIGADE; echelon++)
		if (plan->attachments >> echelon & 1)
			builder->attached[echelon] =
				play_number(builder->play, FIRE_FURY_NUMBERS,
					    word("%s-batteries", echelons.list[echelon]).chars);
	if (plan->size == ECHELON_UNKNOWN)
		plan->size = is_artillery ? ECHELON_REGIMENT : ECHELON_CORPS;
	if (plan->cavalry_brigades < 0 && plan->size == ECHELON_ARMY)
		plan->cavalry_brigades =
			ff_establishment(builder->play, horse).brigades *
			play_number(builder->play, FIRE_FURY_NUMBERS, "army-cavalry-divisions");
	plan->cavalry_brigades = most_of(plan->cavalry_brigades, 0);
	if (is_artillery && plan->men)
		return fail(error, STATUS_USAGE, "--men: artillery is sized by --size");
	if (!is_artillery && plan->size > ECHELON_REGIMENT)
		return fail(error, STATUS_USAGE, "--size: only artillery comes by the %s",
			    echelons.list[plan->size]);
	if (plan->kind.paper && plan->kind.arm == ARM_INFANTRY && !plan->cavalry_brigades)
		return fail(error, STATUS_USAGE,
			    "--paper: only cavalry and artillery have paper strengths");
	builder->battery = ff_battery_strength(builder->play, of_arm(plan, ARM_ARTILLERY));
	if (plan->men)
		size_for_men(builder);
	return !failed(error);
}

void fire_fury_generate(struct game *game, struct force_plan plan)
{
	struct builder builder = { .game = game, .play = &game->play, .plan = plan };
	trace_clear(&game->trace);
	if (!complete_plan(&builder))
		return;
	struct node top = { 0 }, head = add_main_body(&builder, &top);
	struct node *parent = builder.plan.size < ECHELON_BRIGADE ? &head : &top;
	add_cavalry(&builder, parent);
	if (plan.reserve_batteries) {
		struct node reserve = add_record(
			&builder, parent, word("%sR", id_of(head.record)).chars,
			"Artillery Reserve", "formation", ARM_ARTILLERY, ECHELON_BATTALION);
		add_batteries(&builder, &reserve, plan.reserve_batteries);
	}
	keep_rulings(game, head.record);
}
