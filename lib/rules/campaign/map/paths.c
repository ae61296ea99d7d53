/* Dijkstra's search. Ties go to the lower hex, so a way is the same every time. */
#include "rules/campaign/map/paths.h"

struct visit {
	int miles;
	unsigned search; /* in which it was reached, so that none has to clear them */
	short from;
};

/* The next hex on the way from each hex to one goal, or NOWHERE. */
struct signposts {
	int goal;
	struct pace pace;
	short next[HEXES];
};

enum { GOALS_KEPT = 1024 };

struct finder {
	const struct atlas *atlas;
	unsigned search;
	int queued;
	long long queue[HEXES * HEX_SIDES]; /* a heap of miles * HEXES + hex */
	struct visit visits[HEXES];
	short path[HEXES];
	struct signposts *kept[GOALS_KEPT];
	int goals; /* that it has searched from */
};

struct finder *finder_new(const struct atlas *atlas)
{
	struct finder *finder = allocate(1, sizeof *finder);
	finder->atlas = atlas;
	return finder;
}

void finder_free(struct finder *finder)
{
	for (int i = 0; i < least_of(finder->goals, GOALS_KEPT); i++)
		free(finder->kept[i]);
	free(finder);
}

static void reach(struct finder *finder, int hex, int from, int miles)
{
	long long entry = (long long)miles * HEXES + hex;
	int place = finder->queued++;
	finder->visits[hex] = (struct visit){ miles, finder->search, (short)from };
	for (; place && finder->queue[(place - 1) / 2] > entry; place = (place - 1) / 2)
		finder->queue[place] = finder->queue[(place - 1) / 2];
	finder->queue[place] = entry;
}

static long long take_nearest(struct finder *finder)
{
	long long *queue = finder->queue, nearest = *queue, last = queue[--finder->queued];
	int place = 0;
	for (int child = 1; child < finder->queued; place = child, child = 2 * child + 1) {
		child += child + 1 < finder->queued && queue[child + 1] < queue[child];
		if (last <= queue[child])
			break;
		queue[place] = queue[child];
	}
	queue[place] = last;
	return nearest;
}

int miles_to_enter(const struct atlas *atlas, struct pace pace, int from, int to)
{
	return (atlas->tiles[to].land == LAND_CLEAR ? pace.hex : pace.rough) +
	       (atlas->tiles[to].crossings && crosses_river(atlas, from, to) ? pace.river : 0);
}

static struct path path_to(struct finder *finder, int goal)
{
	short *first = finder->path + HEXES;
	for (int hex = goal; hex != NOWHERE; hex = finder->visits[hex].from)
		*--first = (short)hex;
	return (struct path){ first, (int)(finder->path + HEXES - first),
			      finder->visits[goal].miles };
}

static bool is_shorter(const struct finder *finder, int hex, int miles)
{
	return finder->visits[hex].search != finder->search || miles < finder->visits[hex].miles;
}

static void spread_from(struct finder *finder, const struct quest *quest, int hex)
{
	const struct atlas *atlas = finder->atlas;
	int so_far = finder->visits[hex].miles;
	for (int side = 0; side < HEX_SIDES; side++) {
		int next = hex_beside(atlas, hex, side);
		/* The least that a step can cost rules out most neighbours at once. */
		if (!is_land(atlas, next) ||
		    !is_shorter(finder, next,
				so_far + least_of(quest->pace.hex, quest->pace.rough)))
			continue;
		int toll = quest->toll ? quest->toll(quest->context, next) : 0,
		    miles = so_far + toll +
			    miles_to_enter(atlas, quest->pace, quest->is_inward ? next : hex,
					   quest->is_inward ? hex : next);
		if (toll != BARRED && (!quest->within || miles <= quest->within) &&
		    is_shorter(finder, next, miles))
			reach(finder, next, hex, miles);
	}
}

struct path find_path(struct finder *finder, struct quest quest)
{
	finder->search++;
	finder->queued = 0;
	reach(finder, quest.from, NOWHERE, 0);
	while (finder->queued) {
		long long entry = take_nearest(finder);
		int hex = (int)(entry % HEXES);
		if (entry / HEXES > finder->visits[hex].miles)
			continue;
		if (quest.is_goal && quest.is_goal(quest.context, hex))
			return path_to(finder, hex);
		spread_from(finder, &quest, hex);
	}
	return (struct path){ 0 };
}

/* A march is planned again each month, so one search from its goal is kept for all who go there. */
static const struct signposts *signposts_to(struct finder *finder, int goal, struct pace pace)
{
	for (int i = 0; i < least_of(finder->goals, GOALS_KEPT); i++)
		if (finder->kept[i]->goal == goal &&
		    memcmp(&finder->kept[i]->pace, &pace, sizeof pace) == 0)
			return finder->kept[i];
	int oldest = finder->goals++ % GOALS_KEPT;
	free(finder->kept[oldest]);
	struct signposts *posts = finder->kept[oldest] = allocate(1, sizeof *posts);
	find_path(finder, (struct quest){ goal, pace, .is_inward = true });
	posts->goal = goal;
	posts->pace = pace;
	for (int hex = 0; hex < HEXES; hex++)
		posts->next[hex] = finder->visits[hex].search == finder->search
					   ? finder->visits[hex].from
					   : NOWHERE;
	return posts;
}

struct path find_march(struct finder *finder, struct pace pace, int from, int to)
{
	struct path path = { finder->path, 0, 0 };
	const short *next = signposts_to(finder, to, pace)->next;
	if (from != to && (next[from] == NOWHERE || !is_land(finder->atlas, to)))
		return path;
	for (int hex = from; hex != NOWHERE; hex = next[hex]) {
		finder->path[path.length++] = (short)hex;
		path.miles += hex == to ? 0 : miles_to_enter(finder->atlas, pace, hex, next[hex]);
	}
	return path;
}
