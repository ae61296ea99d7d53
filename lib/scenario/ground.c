#include "scenario/ground.h"

const struct names key_features = { .list = LIST("crossroads", "ridge", "river", "town", "road") };

enum { MIDDLE = TABLE_DEPTH / 2, HALF = SQUARE / 2 };
enum half { ANY_HALF, DEFENDERS_HALF, ATTACKERS_HALF };

/* Names are dealt from a shuffled list, so that none comes twice while there are more. */
struct dealer {
	const struct row *row;
	int *order;
	int dealt;
};

/* Here `depth` runs from the defender's edge, whichever that is. */
struct spot {
	int x, depth;
};

struct surveyor {
	struct play *play;
	struct battlefield ground;
	struct dealer farmers, towns, landmarks;
	bool is_taken[SQUARES_DEEP][SQUARES_ACROSS];
	struct spot crossroads;
};

static struct dealer dealer_of(struct play *play, const char *list)
{
	const struct row *row = play_chart(play, "scenario/places", list);
	return (struct dealer){ row, dice_shuffle(play->dice, row_word_count(row)), 0 };
}

static const char *deal(struct dealer *dealer)
{
	return row_word(dealer->row, dealer->order[dealer->dealt++ % row_word_count(dealer->row)]);
}

static int y_of(const struct surveyor *survey, struct spot spot)
{
	return survey->ground.defends_north ? TABLE_DEPTH - spot.depth : spot.depth;
}

/* Squares are lettered from the west and numbered from the north. */
static json_t *add_place(struct surveyor *survey, const char *list, struct word name,
			 struct spot spot)
{
	int y = y_of(survey, spot);
	json_t *place = json_pack("{so,ss,si,si}", "name", json_text(name.chars), "square",
				  word("%c%d", 'A' + least_of(spot.x / SQUARE, SQUARES_ACROSS - 1),
				       SQUARES_DEEP - least_of(y / SQUARE, SQUARES_DEEP - 1))
					  .chars,
				  "x", spot.x, "y", y);
	json_array_append_new(array_at(survey->ground.json, list), place);
	return place;
}

static json_t *add_feature(struct surveyor *survey, const char *kind, struct word name,
			   struct spot centre, int width, int depth)
{
	json_t *feature = add_place(survey, "features", name, centre);
	set_text(feature, "kind", kind);
	set_whole(feature, "width", width);
	set_whole(feature, "depth", depth);
	return feature;
}

static void add_objective(struct surveyor *survey, const json_t *feature, const char *worth)
{
	json_t *objective = json_object();
	for (const char *const *key = LIST("name", "square", "x", "y"); *key; key++)
		json_object_set(objective, *key, json_object_get(feature, *key));
	set_whole(objective, "points", play_number(survey->play, "scenario/objectives", worth));
	json_array_append_new(array_at(survey->ground.json, "objectives"), objective);
}

/* It wanders, except in the middle of a square or of the table, where others cross it. */
static void add_path(struct surveyor *survey, const char *kind, const char *name, bool runs_across,
		     int at)
{
	json_t *path = json_pack("{ss,so*}", "kind", kind, "name", name ? json_text(name) : NULL);
	for (int along = 0; along <= (runs_across ? TABLE_WIDTH : TABLE_DEPTH); along += HALF) {
		bool is_free = along % SQUARE == 0 && (runs_across || along != MIDDLE);
		int off = at + (is_free ? dice_lot(survey->play->dice, 3) - 1 : 0);
		struct spot spot = { runs_across ? along : off, runs_across ? off : along };
		json_array_append_new(array_at(path, "points"),
				      json_pack("[ii]", spot.x, y_of(survey, spot)));
	}
	json_array_append_new(array_at(survey->ground.json, "paths"), path);
}

static json_t *add_road_end(struct surveyor *survey, const char *edge, struct spot spot)
{
	json_t *end = add_place(survey, "roads", word("%s Road", deal(&survey->towns)), spot);
	set_text(end, "edge", edge);
	return end;
}

/* Returns the end by which the defender came. */
static json_t *lay_roads(struct surveyor *survey, enum key_feature key)
{
	bool north = survey->ground.defends_north;
	int x = SQUARE * (1 + dice_lot(survey->play->dice, SQUARES_ACROSS - 2)) + HALF,
	    depth = key == KEY_CROSSROADS ? MIDDLE
		    : key == KEY_RIDGE	  ? HALF
					  : MIDDLE - HALF;
	survey->crossroads = (struct spot){ x, depth };
	add_path(survey, "road", NULL, false, x);
	add_path(survey, "road", NULL, true, depth);
	for (int row = 0; row < SQUARES_DEEP; row++)
		for (int column = 0; column < SQUARES_ACROSS; column++)
			survey->is_taken[row][column] =
				column == x / SQUARE || row * SQUARE + HALF == depth;
	add_road_end(survey, "west", (struct spot){ 0, depth });
	add_road_end(survey, "east", (struct spot){ TABLE_WIDTH, depth });
	add_road_end(survey, north ? "south" : "north", (struct spot){ x, TABLE_DEPTH });
	return add_road_end(survey, north ? "north" : "south", (struct spot){ x, 0 });
}

/* On whichever side of the road has the more room. */
static int far_from_road(const struct surveyor *survey, int inches)
{
	int x = survey->crossroads.x;
	return x < TABLE_WIDTH / 2 ? x + inches : x - inches;
}

static json_t *lay_key_feature(struct surveyor *survey, enum key_feature key)
{
	struct spot at = survey->crossroads;
	if (key == KEY_TOWN)
		return add_feature(survey, "town", word("%s", deal(&survey->towns)), at, 9, 7);
	if (key == KEY_CROSSROADS)
		return add_feature(survey, "crossroads",
				   word("%s's Crossroads", deal(&survey->farmers)), at, 0, 0);
	if (key == KEY_RIDGE) {
		for (int column = at.x / SQUARE - 1; column <= at.x / SQUARE + 1; column++)
			survey->is_taken[1][column] = true;
		return add_feature(survey, "hill", word("%s Ridge", deal(&survey->landmarks)),
				   (struct spot){ at.x, MIDDLE - HALF }, 3 * SQUARE - 2, 8);
	}
	add_path(survey, "river", word("%s River", deal(&survey->landmarks)).chars, true, MIDDLE);
	add_feature(survey, "ford", word("%s's Ford", deal(&survey->farmers)),
		    (struct spot){ far_from_road(survey, 2 * SQUARE), MIDDLE }, 0, 0);
	return add_feature(survey, "bridge", word("%s's Bridge", deal(&survey->farmers)),
			   (struct spot){ at.x, MIDDLE }, 0, 0);
}

/* NULL if there is no room left. */
static json_t *scatter(struct surveyor *survey, const char *kind, enum half half)
{
	struct dice *dice = survey->play->dice;
	AUTO_FREE int *squares = dice_shuffle(dice, SQUARES_DEEP * SQUARES_ACROSS);
	for (int i = 0; i < SQUARES_DEEP * SQUARES_ACROSS; i++) {
		int row = squares[i] / SQUARES_ACROSS, column = squares[i] % SQUARES_ACROSS;
		if (survey->is_taken[row][column] ||
		    (half != ANY_HALF &&
		     half != (row < SQUARES_DEEP / 2 ? DEFENDERS_HALF : ATTACKERS_HALF)))
			continue;
		survey->is_taken[row][column] = true;
		int width = 8 + dice_lot(dice, 3);
		int depth = 6 + dice_lot(dice, 3);
		return add_feature(survey, kind,
				   word("%s's %s", deal(&survey->farmers), capitalized(kind).chars),
				   (struct spot){ column * SQUARE + HALF, row * SQUARE + HALF },
				   width, depth);
	}
	return NULL;
}

/* Each half has a lesser objective, and the defender has woods to hide in. */
static void lay_country(struct surveyor *survey, const struct row *country)
{
	bool hill_is_defenders = dice_lot(survey->play->dice, 2);
	add_objective(survey, scatter(survey, hill_is_defenders ? "hill" : "farm", DEFENDERS_HALF),
		      "other");
	add_objective(survey, scatter(survey, hill_is_defenders ? "farm" : "hill", ATTACKERS_HALF),
		      "other");
	scatter(survey, "woods", DEFENDERS_HALF);
	for (const char *const *pair = LIST("woods", "woods", "hills", "hill", "farms", "farm");
	     *pair; pair += 2)
		for (int i = 1; i < row_whole(country, pair[0]); i++)
			scatter(survey, pair[1], ANY_HALF);
}

struct battlefield lay_ground(struct play *play, const struct row *country, enum key_feature key)
{
	struct surveyor survey = { .play = play };
	survey.ground.json = json_pack("{si,si,so,so}", "width", TABLE_WIDTH, "depth", TABLE_DEPTH,
				       "ground", json_text(row_text(country, "result")),
				       "ground_says", json_text(row_text(country, "says")));
	survey.ground.defends_north = dice_lot(play->dice, 2);
	survey.farmers = dealer_of(play, "farmers");
	survey.towns = dealer_of(play, "towns");
	survey.landmarks = dealer_of(play, "landmarks");
	json_t *way_out = lay_roads(&survey, key);
	if (row_whole(country, "streams"))
		add_path(&survey, "stream", word("%s Creek", deal(&survey.landmarks)).chars, false,
			 far_from_road(&survey, SQUARE + HALF));
	const json_t *prize = key == KEY_ROAD ? way_out : lay_key_feature(&survey, key);
	add_objective(&survey, prize, "main");
	lay_country(&survey, country);
	survey.ground.title = word("%s", text_at(prize, "name"));
	survey.ground.objective = word("%s%s (%s)", key == KEY_ROAD ? "the " : "",
				       text_at(prize, "name"), text_at(prize, "square"));
	free(survey.farmers.order);
	free(survey.towns.order);
	free(survey.landmarks.order);
	return survey.ground;
}
