/* What a nation knows of the forces on the map. Reports, views and drawings all ask here. */
#include "record/presence.h"
#include "sets/campaign/map/front.h"

bool is_known_to(const struct column *column, int viewer)
{
	return viewer == NOBODY || column->nation == viewer;
}

bool is_seen_by(const struct front *front, const struct column *column, int viewer)
{
	return is_known_to(column, viewer) ||
	       (column->men && !is_hidden(record_of(front, column)) &&
		is_in_sight(front->theatre, viewer, column->hex));
}

/* The error is the force's own for the whole game, so that no number of looks averages it away. */
int men_as_seen(const struct front *front, const struct column *column, int viewer)
{
	if (is_known_to(column, viewer))
		return column->men;
	struct play quiet = play_quietly(&front->game->play);
	const char *seed = record_text(front->game->roster.game, &field_seed);
	int most = play_number(&quiet, "campaign/map", "estimate-percent");
	struct stream stream;
	stream_key(&stream, or_empty(seed), "campaign-estimate", id_of(record_of(front, column)));
	stream_seek(&stream, 1);
	long long men =
		(long long)column->men * (100 - most + stream_below(&stream, 2 * most + 1)) / 100;
	int grain = men >= 20000 ? 5000 : men >= 5000 ? 1000 : 500;
	return most_of(1, (int)divide_nearest(men, grain)) * grain;
}

struct word strength_as_seen(const struct front *front, const struct column *column, int viewer)
{
	return !column->men ? word("being raised")
			    : word("%s%s men", is_known_to(column, viewer) ? "" : "about ",
				   with_commas(men_as_seen(front, column, viewer)).chars);
}

struct word name_as_seen(const struct front *front, const struct column *column, int viewer)
{
	const struct record *force = record_of(front, column);
	return word("%s", is_known_to(column, viewer) || record_has(force, &field_name)
				  ? name_of(force)
			  : !column->has_troops ? "works"
			  : is_unit(force)	? "a detachment"
						: "an army");
}

bool campaign_add_sightings(struct game *game, const char *side, json_t *seen)
{
	AUTO_FRONT front = front_of(game);
	int viewer = NOBODY;
	for (size_t i = 0; i < front.nations.count; i++)
		viewer = is_on_side(front.nations.members[i], side) ? (int)i : viewer;
	for (int i = 0; viewer != NOBODY && i < front.theatre->count; i++) {
		const struct column *column = &front.theatre->columns[i];
		if (is_known_to(column, viewer) || !is_seen_by(&front, column, viewer))
			continue;
		struct record sighting = { .json = record_json("formation") };
		/* Its own id would tell how many forces its nation has raised. */
		record_set_text(&sighting, &field_id,
				word("seen-%zu", json_array_size(seen) + 1).chars);
		record_set_text(&sighting, &field_name, name_as_seen(&front, column, viewer).chars);
		record_set_text(&sighting, &field_side, nation_name(&front, column->nation));
		record_set_hex(&sighting, &field_hex, column->hex);
		record_set_number(&sighting, &field_estimate, men_as_seen(&front, column, viewer));
		json_array_append_new(seen, sighting.json);
	}
	return has_map(game);
}
