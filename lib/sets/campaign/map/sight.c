/* What a nation knows of the forces on the map, and the words for it. */
#include "sets/campaign/map/front.h"

struct guesswork guesswork_in(struct game *game)
{
	struct play quiet = play_quietly(&game->play);
	return (struct guesswork){ or_empty(record_text(game->roster.game, &field_seed)),
				   play_number(&quiet, "campaign/map", "estimate-percent") };
}

struct knowledge knowledge_on(const struct front *front, int viewer)
{
	return knowledge_of(front->theatre, viewer,
			    front->nations.count ? month_now(*front->nations.members) : -1,
			    guesswork_in(front->game));
}

struct word strength_as_known(const struct column *column)
{
	return column->is.men ? word("%s%s men", is_sighting(column) ? "about " : "",
				     with_commas(column->is.men).chars)
			      : word("being raised");
}

struct word name_as_seen(const struct column *column)
{
	static const char *const works[] = { [WORKS_FORT] = "a fort",
					     [WORKS_FORTRESS] = "a fortress",
					     [WORKS_AREA] = "a fortified area" };
	return word("%s", column->name		   ? column->name
			  : !column->is.has_troops ? or_empty(works[column->is.works])
						   : "a force");
}

struct word name_as_known(const struct column *column)
{
	return column->id && !column->name ? word("%s", column->id) : name_as_seen(column);
}

struct word supply_in_words(const struct theatre *theatre, const struct column *column,
			    const struct provision *provision)
{
	bool is_in_range = provision->length &&
			   provision->miles <= theatre->numbers.goings[column->is.kind].range;
	if (!is_in_range && is_home_city(theatre, column->nation, column->hex))
		return word("fed by its home city");
	if (!provision->length)
		return word("cut off from every base");
	return provision->miles
		       ? word("%d miles from its base at %s", provision->miles,
			      place_in_words(theatre->atlas, provision->line[provision->length - 1])
				      .chars)
		       : word("at its base");
}

bool campaign_add_sightings(struct game *game, const char *side, json_t *seen)
{
	AUTO_FRONT front = front_of(game);
	int viewer = NOBODY;
	for (size_t i = 0; i < front.nations.count; i++)
		viewer = is_on_side(front.nations.members[i], side) ? (int)i : viewer;
	if (viewer == NOBODY)
		return has_map(game);
	AUTO_KNOWLEDGE knowledge = knowledge_on(&front, viewer);
	EACH_COLUMN(column, knowledge.map) {
		if (!is_sighting(column))
			continue;
		struct record sighting = { .json = record_json("formation") };
		record_set_text(&sighting, &field_id,
				word("seen-%zu", json_array_size(seen) + 1).chars);
		record_set_text(&sighting, &field_name, name_as_seen(column).chars);
		record_set_text(&sighting, &field_side, nation_name(&front, column->nation));
		record_set_hex(&sighting, &field_hex, column->hex);
		record_set_number(&sighting, &field_estimate, column->is.men);
		json_array_append_new(seen, sighting.json);
	}
	return true;
}
