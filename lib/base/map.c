#include "base/map.h"

#include "base/json.h"

void map_put(struct map *map, const char *key, void *item)
{
	if (!map->places)
		map->places = json_object();
	json_object_set_new_nocheck(map->places, key, json_integer((json_int_t)map->count));
	APPEND(map->items, map->count, item);
}

void *map_get(const struct map *map, const char *key)
{
	json_t *place = json_object_get(map->places, key);
	return place ? map->items[json_integer_value(place)] : NULL;
}

void map_free(struct map *map)
{
	json_decref(map->places);
	free(map->items);
	*map = (struct map){ 0 };
}
