/* A campaign of format 1, which kept only who held each city. */
#include "game/history.h"
#include "sets/campaign/map/front.h"
#include "sets/campaign/news.h"
#include "upgrade/upgrade.h"

/* Whose each city that has changed hands is, by its hex. A peace left the cities with their takers.
 */
static json_t *find_owners(const struct roster *roster)
{
	json_t *owners = json_object();
	EACH_RECORD(event, roster) {
		const char *hex =
			event->type == RECORD_EVENT ? record_text(event, &field_hex) : NULL;
		if (hex && has_result(event, "ceded"))
			json_object_del(owners, hex);
		else if (hex && has_result(event, "captured") && !text_at(owners, hex))
			set_text(owners, hex, or_empty(record_text(event, &entry_other)));
	}
	return owners;
}

/* Its capital is the first city that it ever had, if that is still its own. */
static void find_capital(struct record *nation, const json_t *owners, const char *first_line)
{
	json_auto_t *first = first_line ? json_loads(first_line, 0, NULL) : NULL;
	json_t *now = record_value(nation, &field_cities);
	const char *hex = json_object_iter_key(
		json_object_iter(record_value(&(struct record){ .json = first }, &field_cities)));
	if (!hex || !(json_object_get(now, hex) || equal(text_at(owners, hex), id_of(nation))))
		hex = json_object_iter_key(json_object_iter(now));
	if (hex)
		record_set_text(nation, &field_capital, hex);
}

void upgrade_campaign(struct game *game)
{
	struct roster *roster = &game->roster;
	json_auto_t *owners = find_owners(roster), *first_lines = history_first_lines(roster);
	EACH_RECORD(event, roster)
		if (event->type == RECORD_EVENT && !event->faulty && is_battle(event)) {
			add_estimates(game, event);
			record_rewrite(event);
		}
	EACH_MEMBER(nation, roster) {
		const char *hex;
		json_t *owner;
		if (nation->type != RECORD_NATION || !has_map(game))
			continue;
		json_object_foreach(owners, hex, owner)
			if (json_object_get(record_value(nation, &field_cities), hex) &&
			    equal(text_at(record_value(nation, &field_relations),
					  json_string_value(owner)),
				  "war"))
				json_object_set(record_open(nation, &field_occupied), hex, owner);
		/* It did not keep when a war began, so the computer counts from now. */
		json_object_foreach(record_value(nation, &field_relations), hex, owner)
			set_text(record_open(nation, &field_since), hex,
				 date_of(month_now(nation)).chars);
		find_capital(nation, owners, text_at(first_lines, id_of(nation)));
	}
}
