/* "Declare war on Austria", "pay 10 to Russia", "raise a field army at Lyon named Reserve". */
#include "sets/campaign/post/post.h"

static struct record *nation_called(const struct reading *reading, struct run words)
{
	AUTO_ARMY nations = all_nations(reading->game);
	AUTO_FREE const char **list = allocate(nations.count + 1, sizeof *list);
	for (size_t i = 0; i < nations.count; i++)
		list[i] = id_of(nations.members[i]);
	int place = names_parse(&(struct names){ .list = list },
				joined(without_fillers(reading, words)).chars, STATUS_DATA,
				&reading->game->error);
	return place < 0 || !nations.count ? NULL : nations.members[place];
}

static void declare(const struct reading *reading, struct run words)
{
	const char *meaning = words.first < words.end ? meaning_in(reading, *words.first) : "";
	int what = names_find(&declarations, meaning);
	struct run rest =
		without_fillers(reading, (struct run){ words.first + (what >= 0), words.end });
	if (what < 0) {
		fail(&reading->game->error, STATUS_DATA,
		     "a player declares war, peace, alliance, neutrality or conscription; the rest "
		     "is for the referee");
	} else if (what == DECLARE_CONSCRIPTION && rest.first == rest.end) {
		campaign_declare(reading->game, reading->nation, what, NULL);
	} else if (rest.first == rest.end || what == DECLARE_CONSCRIPTION) {
		fail(&reading->game->error, STATUS_DATA, "write it as: %s",
		     what == DECLARE_CONSCRIPTION ? "declare conscription"
						  : word("%s with NATION", meaning).chars);
	} else {
		struct record *other = nation_called(reading, rest);
		if (other)
			propose(reading->game, reading->nation, what, other);
	}
}

/* The sum may come before the nation, or after it. */
static void pay(const struct reading *reading, struct run words)
{
	double points = 0;
	if (words.first < words.end && parse_decimal(*words.first, &points))
		words.first++;
	else if (words.first < words.end && parse_decimal(words.end[-1], &points))
		words.end--;
	if (points <= 0 || points > field_treasury.most) {
		fail(&reading->game->error, STATUS_DATA, "write it as: pay 10 to NATION");
		return;
	}
	struct record *other = nation_called(reading, words);
	if (other)
		campaign_pay(reading->game, reading->nation,
			     money_in(reading->game, points, "the sum"), NULL, other);
}

static void check_raising(const struct reading *reading, struct raising raising)
{
	struct game *game = reading->game;
	AUTO_FRONT front = front_of(game);
	int hex = raising.place && needs_map(&front)
			  ? place_named(front.atlas, raising.place, &game->error)
			  : NOWHERE;
	if (hex != NOWHERE && front.theatre->holders[hex] != nation_number(&front, reading->nation))
		fail(&game->error, STATUS_DATA,
		     "troops are raised at one of %s's cities, and %s is not",
		     id_of(reading->nation), place_of(&front, hex).chars);
	EACH_WITHIN(force, reading->nation)
		if (same_name(name_of(force), raising.name))
			fail(&game->error, STATUS_DATA, "the name \"%s\" is taken", raising.name);
}

static void raise_force(const struct reading *reading, struct run words)
{
	char *const *named = first_meaning_of(reading, words, "named"),
		    *const *garrison = first_meaning_of(reading, (struct run){ words.first, named },
							"garrison");
	struct word name = joined((struct run){ named + (named < words.end), words.end });
	long long count = 1;
	words.end = named;
	words.first += words.first < words.end && parse_whole(*words.first, &count);
	char *const *at = first_meaning_of(reading, words, "filler");
	struct run where =
		without_fillers(reading, (struct run){ at, garrison > at ? garrison : words.end });
	if (garrison > at && garrison < words.end && where.first == where.end)
		where = without_fillers(reading, (struct run){ garrison + 1, words.end });
	else if (garrison > at && garrison + 1 < words.end)
		fail(&reading->game->error, STATUS_DATA,
		     "write it as: raise field army at PLACE in garrison named NAME");
	struct word kind = joined((struct run){ words.first, at }), place = joined(where);
	if (count != 1 && ends_with(kind.chars, "s"))
		kind.chars[strlen(kind.chars) - 1] = '\0';
	int item = names_parse(&items, kind.chars, STATUS_DATA, &reading->game->error);
	struct word force = word("%s%s", items.list[most_of(item, 0)],
				 count == 1 ? "" : word(":%lld", count).chars);
	struct raising raising = { force.chars, id_of(reading->nation),
				   .name = *name.chars ? name.chars : NULL,
				   .place = *place.chars ? place.chars : NULL,
				   .in_garrison = garrison > at && garrison < words.end };
	check_raising(reading, raising);
	if (!failed(&reading->game->error))
		campaign_raise(reading->game, raising);
}

bool read_state_order(const struct reading *reading, struct run words)
{
	struct run bare = without_fillers(reading, words);
	for (char *const *end = bare.end; end > bare.first; end--)
		if (same_name(joined((struct run){ bare.first, end }).chars,
			      id_of(reading->nation)))
			bare = without_fillers(reading, (struct run){ end, bare.end });
	if (bare.first == bare.end)
		return false;
	const char *meaning = meaning_in(reading, *bare.first);
	struct run rest = without_fillers(reading, (struct run){ bare.first + 1, bare.end });
	if (equal(meaning, "pay"))
		pay(reading, rest);
	else if (equal(meaning, "raise"))
		raise_force(reading, rest);
	else if (equal(meaning, "declare"))
		declare(reading, rest);
	else if (names_find(&declarations, meaning) >= 0)
		declare(reading, bare);
	else
		return false;
	return true;
}
