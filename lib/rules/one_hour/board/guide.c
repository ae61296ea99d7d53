/* A piece chooses among a few dozen steps: sixteen directions at three lengths, and a shuffle. */
#include "rules/one_hour/board/guide.h"

#include <limits.h>

enum { DIRECTIONS = 16, LENGTHS = 3, STEPS = DIRECTIONS * LENGTHS + FACINGS, NO_WAY = 2000 };
#define KNOWN (UINT64_C(1) << STEPS)

struct ways {
	struct spot steps[STEPS];
	int shifts[STEPS];		 /* of a spot's index */
	uint64_t *open;			 /* for each spot, the steps that the terrain allows */
	short *marches[OBJECTIVE_LIMIT]; /* for each spot, in half inches */
};

struct guide {
	const struct ground *ground;
	struct ways ways[KIND_LIMIT];
};

static int index_of(const struct ground *ground, struct spot spot)
{
	return spot.y * (ground->width + 1) + spot.x;
}

static int spots_on(const struct ground *ground)
{
	return (ground->width + 1) * (ground->depth + 1);
}

static struct spot step_of(int direction, int inches)
{
	struct spot one = heading_of(direction / 2),
		    next = heading_of((direction + 1) / 2 % FACINGS), origin = { 0, 0 },
		    step = origin;
	for (double length = inches; length > 0 && (!apart_squared(origin, step) ||
						    apart_squared(origin, step) > squared(inches));
	     length -= 0.25)
		step = spot_beyond((struct spot){ -one.x - next.x, -one.y - next.y }, origin,
				   length);
	return step;
}

struct guide *guide_new(const struct ground *ground)
{
	struct guide *guide = allocate(1, sizeof *guide);
	guide->ground = ground;
	for (int kind = 0; kind < ground->kind_count; kind++) {
		struct ways *ways = &guide->ways[kind];
		int move = ground->kinds[kind].ability.move;
		ways->open = allocate(spots_on(ground), sizeof *ways->open);
		for (int i = 0; i < STEPS; i++) {
			ways->steps[i] = i < DIRECTIONS * LENGTHS
						 ? step_of(i % DIRECTIONS,
							   move - move * (i / DIRECTIONS) / LENGTHS)
						 : heading_of(i % FACINGS);
			ways->shifts[i] = index_of(ground, ways->steps[i]);
		}
	}
	return guide;
}

void guide_free(struct guide *guide)
{
	for (struct ways *ways = guide->ways; ways < guide->ways + KIND_LIMIT; ways++) {
		free(ways->open);
		for (int i = 0; i < OBJECTIVE_LIMIT; i++)
			free(ways->marches[i]);
	}
	free(guide);
}

static struct spot after_step(const struct ways *ways, struct spot spot, int step)
{
	return (struct spot){ spot.x + ways->steps[step].x, spot.y + ways->steps[step].y };
}

static uint64_t open_steps(struct guide *guide, int kind, struct spot spot)
{
	const struct ground *ground = guide->ground;
	const struct ways *ways = &guide->ways[kind];
	uint64_t *open = &ways->open[index_of(ground, spot)];
	for (int i = 0; i <= STEPS && !(*open & KNOWN); i++)
		if (i == STEPS ||
		    (ways->shifts[i] && !ground_allows_move(ground, &ground->kinds[kind], spot,
							    after_step(ways, spot, i),
							    ground->kinds[kind].ability.move)
						 .kind))
			*open |= UINT64_C(1) << i;
	return *open & ~KNOWN;
}

static struct spot spot_at(const struct ground *ground, int index)
{
	return (struct spot){ index % (ground->width + 1), index / (ground->width + 1) };
}

/* It spreads from the spots that hold the objective, as a step is as good one way as the other. */
static short *survey(struct guide *guide, int kind, struct spot goal)
{
	const struct ground *ground = guide->ground;
	const struct ways *ways = &guide->ways[kind];
	int count = spots_on(ground), head = 0, queued = 0, costs[STEPS];
	short *marches = allocate(count, sizeof *marches);
	AUTO_FREE int *queue = allocate(count, sizeof *queue);
	AUTO_FREE bool *is_queued = allocate(count, sizeof *is_queued);
	for (int i = 0; i < STEPS; i++)
		costs[i] = 1 + (int)(2 * inches_between((struct spot){ 0, 0 }, ways->steps[i]));
	for (int i = 0; i < count; i++) {
		struct spot spot = spot_at(ground, i);
		is_queued[i] = apart_squared(spot, goal) <= squared(ground->hold) &&
			       !ground_allows_place(ground, &ground->kinds[kind], spot).kind;
		marches[i] = (short)(2 * inches_between(spot, goal) + (is_queued[i] ? 0 : NO_WAY));
		if (is_queued[i])
			queue[queued++] = i;
	}
	for (; queued; head = (head + 1) % count, queued--) {
		int from = queue[head];
		is_queued[from] = false;
		for (uint64_t open = open_steps(guide, kind, spot_at(ground, from)); open;
		     open &= open - 1) {
			int step = __builtin_ctzll(open), to = from + ways->shifts[step];
			if (marches[from] + costs[step] >= marches[to])
				continue;
			marches[to] = (short)(marches[from] + costs[step]);
			if (!is_queued[to])
				queue[(head + queued++) % count] = to;
			is_queued[to] = true;
		}
	}
	return marches;
}

static const short *marches_to(struct guide *guide, int kind, int objective)
{
	const struct ground *ground = guide->ground;
	short **marches = &guide->ways[kind].marches[objective];
	if (!*marches)
		*marches = survey(guide, kind,
				  ground->objective_count
					  ? ground->objectives[objective]
					  : (struct spot){ ground->width / 2, ground->depth / 2 });
	return *marches;
}

int march_to(struct guide *guide, const struct piece *piece, int objective)
{
	return marches_to(guide, piece->kind, objective)[index_of(guide->ground, piece->at)] / 2;
}

/* Each choice is its cost and then its step, in one number. Few need to be checked for room. */
static struct spot cheapest(const struct board *board, const struct piece *piece,
			    const struct ways *ways, int *choices, int count)
{
	enum { MOST_TRIED = 10 };
	for (int tries = 0; tries < MOST_TRIED && count; tries++) {
		int best = 0;
		for (int i = 1; i < count; i++)
			best = choices[i] < choices[best] ? i : best;
		struct spot to = after_step(ways, piece->at, choices[best] % 64);
		if (!pieces_allow_move(board, piece, to, NULL).kind && !would_mask(board, to))
			return to;
		choices[best] = choices[--count];
	}
	return piece->at;
}

struct spot step_to_objective(struct guide *guide, const struct board *board,
			      const struct piece *piece, int objective)
{
	const struct ways *ways = &guide->ways[piece->kind];
	const short *here =
		marches_to(guide, piece->kind, objective) + index_of(guide->ground, piece->at);
	int choices[STEPS], count = 0;
	for (uint64_t open = open_steps(guide, piece->kind, piece->at); open; open &= open - 1) {
		int step = __builtin_ctzll(open), march = here[ways->shifts[step]];
		choices[count] = march * 64 + step;
		count += march < *here;
	}
	return cheapest(board, piece, ways, choices, count);
}

struct spot step_to_range(struct guide *guide, const struct board *board, const struct piece *piece,
			  struct spot spot, int inches)
{
	const struct ways *ways = &guide->ways[piece->kind];
	int choices[STEPS], count = 0, now = abs(apart_squared(piece->at, spot) - squared(inches));
	for (uint64_t open = open_steps(guide, piece->kind, piece->at); open; open &= open - 1) {
		int step = __builtin_ctzll(open),
		    miss = abs(apart_squared(after_step(ways, piece->at, step), spot) -
			       squared(inches));
		choices[count] = miss * 64 + step;
		count += miss < now;
	}
	return cheapest(board, piece, ways, choices, count);
}
