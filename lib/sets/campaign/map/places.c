#include "base/encoding.h"
#include "sets/campaign/map/mapper.h"
#include "sets/campaign/nation.h"

#include <ctype.h>

int hex_numbered(const char *digits)
{
	long long number;
	return digits && strlen(digits) == 4 && scan_digits(&digits, &number) && !*digits
		       ? (int)number
		       : NOWHERE;
}

json_t *hex_list(const short *path, int length)
{
	json_t *list = json_array();
	for (int i = 0; i < length; i++)
		append_text(list, hex_number(path[i]).chars);
	return list;
}

void describe_city(struct record *event, const struct atlas *atlas, int hex)
{
	record_set_text(event, &field_hex, hex_number(hex).chars);
	if (atlas->tiles[hex].is_city)
		record_set_text(event, &entry_city, label_or_number(atlas, hex).chars);
}

struct word place_key(const char *name)
{
	AUTO_TEXT folded = { 0 };
	struct word key = { "" };
	size_t length = 0;
	name_key(&folded, name, true);
	for (const char *c = text_string(&folded); *c && length + 1 < sizeof key.chars; c++)
		if (*c != '.')
			key.chars[length++] = *c;
	return key;
}

static void suggest_place(const struct atlas *atlas, const char *typed, struct error *error)
{
	AUTO_FREE const char **list = allocate(atlas->label_count + 1, sizeof *list);
	for (int i = 0; i < atlas->label_count; i++)
		list[i] = atlas->labels[i].name;
	const char *nearest = nearest_by_key(list, typed, place_key);
	if (nearest)
		fail(error, STATUS_USAGE, "\"%s\" is not on the map; did you mean %s?", typed,
		     nearest);
	else
		fail(error, STATUS_USAGE,
		     "\"%s\" is not on the map; give a city, or a hex such as %02d%02d", typed,
		     atlas->west, atlas->north);
}

int find_place(const struct atlas *atlas, const char *typed)
{
	int hex = hex_numbered(typed);
	if (hex != NOWHERE && atlas->tiles[hex].land != LAND_NONE)
		return hex;
	struct word key = place_key(typed);
	for (int i = 0; i < atlas->label_count; i++)
		if (equal(atlas->labels[i].key, key.chars))
			return atlas->labels[i].hex;
	return NOWHERE;
}

int place_named(const struct atlas *atlas, const char *typed, struct error *error)
{
	int found = find_place(atlas, typed),
	    label = found == NOWHERE ? 0 : atlas->tiles[found].label;
	for (int i = label; label && found != hex_numbered(typed) && i < atlas->label_count; i++)
		if (equal(atlas->labels[i].key, atlas->labels[label - 1].key))
			fail(error, STATUS_USAGE, "both %04d and %04d are called %s; give the hex",
			     found, atlas->labels[i].hex, typed);
	if (found == NOWHERE && isdigit((unsigned char)*typed))
		fail(error, STATUS_USAGE,
		     "the map has no hex %s; its hexes run from %02d%02d to %02d%02d", typed,
		     atlas->west, atlas->north, atlas->east, atlas->south);
	else if (found == NOWHERE)
		suggest_place(atlas, typed, error);
	return failed(error) ? NOWHERE : found;
}

int land_named(const struct atlas *atlas, const char *typed, struct error *error)
{
	int hex = place_named(atlas, typed, error);
	if (hex != NOWHERE && !is_land(atlas, hex))
		fail(error, STATUS_DATA, "%04d is sea, and there is no way to it by land", hex);
	return failed(error) ? NOWHERE : hex;
}
