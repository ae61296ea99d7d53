#include "show/describe.h"

#include "base/number.h"
#include "record/fields.h"

int men_per_stand(struct style style)
{
	if (style.men_per_stand)
		return style.men_per_stand;
	return row_whole(
		table_row_named(tables_get(style.tables, "fire-fury/numbers"), "men-per-stand"),
		"value");
}

int stands_of(const struct record *unit, int men_per_stand)
{
	if (value_at(unit->json, "stands"))
		return clamp(whole_at(unit->json, "stands"), 0, MEN_LIMIT);
	/* A campaign is played on a map. */
	if (value_at(unit->json, "item"))
		return 0;
	int men = whole_at(unit->json, "men");
	if (!value_at(unit->json, "men"))
		return 1;
	if (is_battery(unit) && echelon_of(unit) >= ECHELON_BATTERY)
		return men > 0;
	return most_of(men > 0, (int)divide_nearest(men, men_per_stand));
}

void totals_add(struct totals *totals, const struct record *record, int men_per_stand)
{
	if (!is_unit(record) || !is_in_play(record))
		return;

	totals->units++;
	totals->men += whole_at(record->json, "men");
	totals->guns += whole_at(record->json, "guns");
	totals->stands += stands_of(record, men_per_stand);
}

struct totals totals_of(struct record *record, int men_per_stand)
{
	struct totals totals = { 0 };
	EACH_WITHIN(each, record)
		if (each == record || !is_unit(record))
			totals_add(&totals, each, men_per_stand);
	return totals;
}

struct word count_or_blank(long long count)
{
	return count ? with_commas(count) : (struct word){ "" };
}

void put_totals(struct text *out, struct totals totals)
{
	text_add(out, "%s unit%s", with_commas(totals.units).chars, plural(totals.units));
	if (totals.men)
		text_add(out, ", %s men", with_commas(totals.men).chars);
	if (totals.men && totals.stands)
		text_add(out, ", %s stand%s", with_commas(totals.stands).chars,
			 plural(totals.stands));
	if (totals.guns)
		text_add(out, ", %s gun%s", with_commas(totals.guns).chars, plural(totals.guns));
}

struct word spoken_field(const struct record *record, const char *key)
{
	const struct field *field = field_with_key(key);
	const char *text = text_at(record->json, key);
	return spoken(!text ? "" : field ? field_canonical(field, text) : text);
}

void put_heading(struct text *out, const struct record *record)
{
	text_put(out, *side_of(record) ? capitalized(side_of(record)).chars : "Roster");
	if (value_at(record->json, "year"))
		text_add(out, ", %d", whole_at(record->json, "year"));
	for (const char *const *key = LIST("theater", "date"); *key; key++)
		if (text_at(record->json, *key))
			text_add(out, ", %s", text_at(record->json, *key));
	if (record->type == RECORD_NATION)
		text_add(out, ", at %s, treasury %s",
			 flag_at(record->json, "war") ? "war" : "peace",
			 shortest(json_number_value(json_object_get(record->json, "treasury")))
				 .chars);
}

static struct word first_of(const struct record *record, const char *const *keys)
{
	while (keys[1] && !text_at(record->json, *keys))
		keys++;
	return spoken_field(record, *keys);
}

static struct word kind_of(const struct record *record)
{
	return first_of(record,
			is_unit(record) ? LIST("troop", "item", "arm") : LIST("item", "echelon"));
}

void put_title(struct text *out, const struct record *record)
{
	bool is_named = value_at(record->json, "name") || record->type == RECORD_NATION;
	text_put(out, is_named ? name_of(record) : capitalized(kind_of(record).chars).chars);
}

/* A brigade is taken for infantry, and a battery's guns speak for it. */
struct word unobvious_kind(const struct record *record)
{
	struct word kind = value_at(record->json, "name") ? kind_of(record) : (struct word){ "" };
	bool usual = equal(kind.chars, "infantry") ||
		     (equal(kind.chars, "artillery") && whole_at(record->json, "guns"));
	bool obvious = usual || strcasestr(name_of(record), kind.chars) ||
		       strcasestr(name_of(record), "reserve");
	return obvious && !value_at(record->json, "troop") ? (struct word){ "" } : kind;
}

struct word rating_of(const struct record *record)
{
	return first_of(record, LIST("rating", "training", "class"));
}

struct word arms_of(const struct record *record)
{
	return first_of(record, LIST("weapon", "ordnance"));
}

static void add_word(struct word *words, const char *separator, struct word more)
{
	if (*more.chars)
		*words = word("%s%s%s", words->chars, *words->chars ? separator : "", more.chars);
}

struct word personality_of(const struct record *record)
{
	struct word personality = first_of(record, LIST("quality", "morale"));
	if (flag_at(record->json, "enthusiastic"))
		add_word(&personality, ", ", word("enthusiastic"));
	return personality;
}

struct word morale_of(const struct record *record)
{
	struct word morale =
		spoken_field(record, text_at(record->json, "quality") ? "morale" : "quality");
	add_word(&morale, ", ", personality_of(record));
	return morale;
}

struct word profile_of(const struct record *record)
{
	struct word profile = spoken_field(record, "status");
	add_word(&profile, " ", count_or_blank(whole_at(record->json, "character")));
	add_word(&profile, " ", spoken_field(record, "grade"));
	return profile;
}

void put_commander(struct text *out, const struct record *record)
{
	const char *rank = text_at(record->json, "rank"),
		   *name = text_at(record->json, "commander");
	text_add(out, "%s%s%s", rank ? rank : "", rank && name ? " " : "", name ? name : "");
}

/* A field that is set shows as its label, with "%" replaced by its value. */
static const struct marker {
	const char *key, *label;
	enum colour colour;
} markers[] = {
	{ "state", "%", COLOUR_RED },
	{ "disordered", "disordered", COLOUR_ORANGE },
	{ "out_of_ammo", "out of ammo", COLOUR_YELLOW_ON_WHITE },
	{ "opening_volley", "opening volley", COLOUR_PURPLE },
	{ "hits", "hits %", COLOUR_NONE },
	{ "markers", "markers %", COLOUR_NONE },
	{ "retired", "retired", COLOUR_NONE },
	{ "reserve", "reserve", COLOUR_NONE },
	{ "sight", "smoke, sees %\"", COLOUR_NONE },
	{ "clearing", "clearing for %", COLOUR_NONE },
	{ "officer", "officer %", COLOUR_NONE },
	{ "officer_turns", "back in %", COLOUR_NONE },
	{ "garrison", "in garrison", COLOUR_NONE },
	{ "ready", "ready %", COLOUR_NONE },
	{ "marching", "marching", COLOUR_NONE },
	{ "retreated", "retreated", COLOUR_NONE },
	{ "green", "green", COLOUR_NONE },
	{ "besieging", "besieging %", COLOUR_NONE },
};

int conditions_of(const struct record *record, struct condition conditions[CONDITION_ROOM])
{
	_Static_assert(COUNT(markers) <= CONDITION_ROOM, "every marker may be set at once");
	int count = 0;
	for (const struct marker *marker = markers; marker < markers + COUNT(markers); marker++) {
		json_t *value = value_at(record->json, marker->key);
		if (!json_is_true(value) && !json_is_string(value) && json_number_value(value) == 0)
			continue;
		/* An army says it once for all its units. */
		bool is_shared = equal(marker->key, "garrison") || equal(marker->key, "ready");
		if (is_shared && record->parent &&
		    json_equal(value, value_at(record->parent->json, marker->key)))
			continue;
		int before = (int)strcspn(marker->label, "%");
		struct word shown = json_is_string(value) ? word("%s", json_string_value(value))
							  : shortest(json_number_value(value));
		conditions[count++] = (struct condition){
			marker->label[before] ? word("%.*s%s%s", before, marker->label, shown.chars,
						     marker->label + before + 1)
					      : word("%s", marker->label),
			same_name(shown.chars, "shaken") ? COLOUR_YELLOW : marker->colour,
		};
	}
	return count;
}

void put_rulings_used(struct text *out, const struct roster *roster, struct style style)
{
	json_t *used = json_array(), *id;
	size_t i;
	EACH_MEMBER(record, roster)
		json_array_foreach(json_object_get(record->json, "rulings"), i, id) {
			struct ruling ruling;
			if (json_is_string(id) &&
			    ruling_named(style.tables, json_string_value(id), &ruling))
				add_once(used, word("%s%s", ruling.id,
						    ruling.supplied ? " (our own rule)" : "")
						       .chars);
		}
	json_array_foreach(used, i, id)
		text_add(out, "%s%s", i ? ", " : "Rulings: ", json_string_value(id));
	json_decref(used);
}
