#include "rules/campaign/map/atlas.h"

#include <limits.h>

const struct names lands = { .list = LIST("none", "clear", "desert", "forest", "swamp", "mountain",
					  "sea") };

struct atlas *atlas_new(void)
{
	return allocate(1, sizeof(struct atlas));
}

void atlas_free(struct atlas *atlas)
{
	if (!atlas)
		return;
	for (int i = 0; i < atlas->label_count; i++) {
		free(atlas->labels[i].name);
		free(atlas->labels[i].key);
	}
	for (int i = 0; i < atlas->river_count; i++) {
		free(atlas->rivers[i].name);
		free(atlas->rivers[i].hexes);
	}
	free(atlas->labels);
	free(atlas->rivers);
	free(atlas->cities);
	text_free(&atlas->comments);
	free(atlas);
}

static bool is_one_river(const struct river *one, const struct river *other)
{
	return one == other || (*one->name && same_name(one->name, other->name));
}

static void mark_crossings(struct atlas *atlas, const struct river *river)
{
	bool is_on_it[HEXES] = { 0 };
	for (const struct river *part = atlas->rivers;
	     part < END_OF(atlas->rivers, atlas->river_count); part++)
		for (int i = is_one_river(river, part) ? part->length : 0; i > 0; i--)
			is_on_it[part->hexes[i - 1]] = true;
	for (int i = 0; i < river->length; i++) {
		struct tile *tile = &atlas->tiles[river->hexes[i]];
		tile->has_river = true;
		for (int side = 0; side < HEX_SIDES; side++) {
			int from = hex_beside(atlas, river->hexes[i], side);
			if (from != NOWHERE && !is_on_it[from])
				tile->crossings |= (unsigned char)(1 << side);
		}
	}
}

void atlas_finish(struct atlas *atlas)
{
	atlas->west = atlas->north = SPAN;
	for (int hex = 0; hex < HEXES; hex++) {
		if (atlas->tiles[hex].land == LAND_NONE)
			continue;
		atlas->west = least_of(atlas->west, square_of(hex).column);
		atlas->east = square_of(hex).column;
		atlas->north = least_of(atlas->north, square_of(hex).row);
		atlas->south = most_of(atlas->south, square_of(hex).row);
		if (atlas->tiles[hex].is_city)
			APPEND(atlas->cities, atlas->city_count, (short)hex);
	}
	for (int i = 0; i < atlas->river_count; i++)
		mark_crossings(atlas, &atlas->rivers[i]);
}

/* In half hexes. */
static int southing(struct square square)
{
	return 2 * square.row + !(square.column & 1);
}

static int squares_apart(struct square one, struct square other)
{
	int across = abs(one.column - other.column), down = abs(southing(one) - southing(other));
	return across + most_of(0, down - across) / 2;
}

int hexes_apart(int one, int other)
{
	return squares_apart(square_of(one), square_of(other));
}

bool crosses_river(const struct atlas *atlas, int from, int to)
{
	for (int side = 0; side < HEX_SIDES; side++)
		if (atlas->tiles[to].crossings >> side & 1 && hex_beside(atlas, to, side) == from)
			return true;
	return false;
}

bool is_coast(const struct atlas *atlas, int hex)
{
	for (int side = 0; side < HEX_SIDES; side++) {
		int next = hex_beside(atlas, hex, side);
		if (next != NOWHERE && atlas->tiles[next].land == LAND_SEA)
			return true;
	}
	return atlas->tiles[hex].is_port;
}

bool is_farmland(const struct atlas *atlas, int hex)
{
	static const enum hex kinds[] = { [LAND_CLEAR] = HEX_CLEAR,
					  [LAND_DESERT] = HEX_DESERT,
					  [LAND_FOREST] = HEX_FOREST,
					  [LAND_SWAMP] = HEX_SWAMP,
					  [LAND_MOUNTAIN] = HEX_MOUNTAIN };
	if (!is_land(atlas, hex))
		return false;
	const struct tile *tile = &atlas->tiles[hex];
	struct forage_site place = { atlas->scale, tile->is_city ? HEX_CITY : kinds[tile->land],
				     .on_seaboard = tile->is_settled };
	for (int side = 0; side < HEX_SIDES; side++) {
		int next = hex_beside(atlas, hex, side);
		place.beside_city =
			place.beside_city || (next != NOWHERE && atlas->tiles[next].is_city);
	}
	return can_be_foraged(&(struct play){ 0 }, place);
}

const char *label_at(const struct atlas *atlas, int hex)
{
	return atlas->tiles[hex].label ? atlas->labels[atlas->tiles[hex].label - 1].name : NULL;
}

struct word hex_number(int hex)
{
	struct word number = { "0000" };
	for (int i = 3; i >= 0; i--, hex /= 10)
		number.chars[i] = (char)('0' + hex % 10);
	return number;
}

struct word label_or_number(const struct atlas *atlas, int hex)
{
	return label_at(atlas, hex) ? word("%s", label_at(atlas, hex)) : hex_number(hex);
}

struct word place_in_words(const struct atlas *atlas, int hex)
{
	if (label_at(atlas, hex))
		return word("%.100s (%04d)", label_at(atlas, hex), hex);
	for (int side = 0; side < HEX_SIDES; side++) {
		int next = hex_beside(atlas, hex, side);
		if (next != NOWHERE && atlas->tiles[next].is_city && label_at(atlas, next))
			return word("%04d (near %.100s)", hex, label_at(atlas, next));
	}
	return hex_number(hex);
}

const struct river *river_at(const struct atlas *atlas, int hex)
{
	for (const struct river *river = atlas->rivers;
	     river < END_OF(atlas->rivers, atlas->river_count); river++)
		for (int i = 0; i < river->length; i++)
			if (river->hexes[i] == hex)
				return river;
	return NULL;
}
