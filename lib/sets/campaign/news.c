#include "sets/campaign/news.h"

#include "base/strings.h"
#include "record/past.h"
#include "sets/campaign/map/front.h"

/* Each guess has its own error, so that knowing one truth tells nothing of the others. */
void add_estimates(struct game *game, struct record *event)
{
	for (enum victor role = ATTACKER; role <= DEFENDER && game->roster.game; role++) {
		const struct side_details *side = &side_details[role];
		const struct field *const figures[][2] = {
			{ &side->total.men, &side->men_estimate },
			{ &side->total.lost, &side->lost_estimate }
		};
		for (size_t i = 0; i < COUNT(figures); i++)
			record_set_whole(event, figures[i][1],
					 guess_at(guesswork_in(game), figures[i][1]->key,
						  record_whole(event, &event_occurrence),
						  most_of(0, record_whole(event, figures[i][0]))));
	}
}

void put_list(struct text *out, const char *const *names)
{
	for (const char *const *name = names; *name; name++)
		text_add(out, "%s%s", name == names ? "" : name[1] ? ", " : " and ", *name);
}

static bool is_advance(const struct record *event)
{
	return event->type == RECORD_EVENT && !event->faulty && has_rule(event, RULE_ADVANCE) &&
	       !record_has(event, &event_unit);
}

static bool has_two_advances(const struct roster *roster)
{
	int count = 0;
	EACH_RECORD(event, roster)
		count += is_advance(event);
	return count >= 2;
}

void unfold_last_round(struct game *game)
{
	past_unfold_until(&game->roster, has_two_advances, game_reporter(game));
}

const struct record *last_round(const struct game *game)
{
	const struct record *began = game->roster.first, *reached = began;
	EACH_RECORD(event, &game->roster)
		if (is_advance(event)) {
			began = reached;
			reached = event;
		}
	return began;
}

/* A force that was typed in, and is not the game's, has no nation. */
static const char *nation_in(const struct record *event, enum victor role)
{
	const char *nation = record_text(event, &side_details[role].nation);
	return nation ? nation : "an unknown force";
}

static void tell_loss(struct text *out, const struct record *event, enum victor role,
		      const char *nation)
{
	double percent = record_number(event, &side_details[role].total.loss);
	text_add(out, "; %s loses %d%% of its force", nation,
		 percent > 0 && percent <= 100 ? (int)percent : 0);
}

/* A new list of the nations on one side, each once. */
static json_t *nations_in(const struct record *event, enum victor role)
{
	json_t *nations = json_array(), *army;
	size_t i;
	add_once(nations, nation_in(event, role));
	json_array_foreach(record_value(event, &side_details[role].armies), i, army)
		if (text_at(army, entry_nation.key))
			add_once(nations, text_at(army, entry_nation.key));
	return nations;
}

/* A side is spelled as we spell it, so the Confederacy's is "confederate". */
static bool is_side_of(const char *nation, const char *side)
{
	return nation &&
	       same_name(field_canonical(&field_side, nation), field_canonical(&field_side, side));
}

bool fought_as(const struct record *event, enum victor role, const char *nation)
{
	json_auto_t *nations = nations_in(event, role);
	for (size_t i = 0; i < json_array_size(nations); i++)
		if (is_side_of(json_string_value(json_array_get(nations, i)), nation))
			return true;
	return false;
}

bool is_battle(const struct record *event)
{
	return has_rule(event, RULE_BATTLE) &&
	       names_find(&victors, record_text(event, &event_result)) >= 0;
}

/* Returns whether there are several. */
static bool put_nations(struct text *out, const struct record *event, enum victor role)
{
	json_auto_t *nations = nations_in(event, role);
	AUTO_STRINGS names = { 0 };
	for (size_t i = 0; i < json_array_size(nations); i++) {
		const char *name = json_string_value(json_array_get(nations, i));
		strings_copy(&names, out->length || i ? name : capitalized(name).chars);
	}
	put_list(out, strings_list(&names));
	return names.count > 1;
}

static void put_commander(struct text *out, const struct record *event, enum victor role)
{
	if (record_text(event, &side_details[role].commander))
		text_add(out, " under %s", record_text(event, &side_details[role].commander));
}

void put_battle(struct text *out, const struct record *event)
{
	int victor = names_find(&victors, record_text(event, &event_result));
	const char *ending = put_nations(out, event, ATTACKER) ? "" : "s",
		   *place = record_text(event, &entry_place);
	put_commander(out, event, ATTACKER);
	text_add(out, " attack%s ", ending);
	put_nations(out, event, DEFENDER);
	put_commander(out, event, DEFENDER);
	text_add(out, "%s%s, and %s%s%s", place ? " at " : "", or_empty(place),
		 victor == DRAW	      ? "neither wins"
		 : victor == ATTACKER ? "win"
				      : "fail",
		 victor == DRAW ? "" : ending,
		 record_whole(event, &event_rounds) ? "" : " without a fight");
}

static void put_rough_losses(struct text *out, const struct record *event)
{
	for (int role = ATTACKER, told = 0; role <= DEFENDER; role++) {
		int lost = record_whole(event, &side_details[role].lost_estimate);
		if (!lost)
			continue;
		text_put(out, told ? ", and " : ". ");
		bool are_several = put_nations(out, event, role);
		text_add(out, "%s about %s",
			 told++	       ? ""
			 : are_several ? " lose"
				       : " loses",
			 with_commas(lost).chars);
	}
}

static bool is_a(const struct record *event, const char *result)
{
	const char *rule = record_text(event, &event_rule);
	return rule && starts_with(rule, "campaign-") && record_text(event, &entry_nation) &&
	       has_result(event, result);
}

void put_public_news(struct text *out, const struct record *event)
{
	const char *nation = record_text(event, &entry_nation),
		   *other = record_text(event, &entry_other),
		   *city = record_text(event, &entry_city);
	const char *holder = record_text(event, &event_holder);
	if (is_battle(event)) {
		put_battle(out, event);
		put_rough_losses(out, event);
	} else if (is_a(event, "war") && other)
		text_add(out, "%s declares war on %s", nation, other);
	else if (is_a(event, "peace") && other)
		text_add(out, "%s makes peace with %s", nation, other);
	else if (is_a(event, "captured") && city && other)
		text_add(out, "%s takes %s from %s%s%s", nation, city, other,
			 holder && !equal(holder, nation) ? ", for " : "",
			 holder && !equal(holder, nation) ? holder : "");
	else if (is_a(event, "restored") && city)
		text_add(out, "%s goes back to %s", city, nation);
	else if (is_a(event, "surrendered") && other)
		text_add(out, "A garrison of %s surrenders to %s%s%s", nation, other,
			 record_has(event, &entry_place) ? " at " : "",
			 or_empty(record_text(event, &entry_place)));
	else if (is_a(event, "ceded") && city)
		text_add(out, "%s passes to %s", city, nation);
}

static void put_private_news(struct text *out, const struct record *event)
{
	const char *nation = record_text(event, &entry_nation);
	if (is_a(event, "contact") && record_text(event, &entry_place))
		text_add(out, "Troops of %s are upon yours at %s", nation,
			 record_text(event, &entry_place));
	else if (is_a(event, "trespassed") && record_text(event, &entry_place))
		text_add(out, "Troops of %s enter %s", nation, record_text(event, &entry_place));
	else if (is_a(event, "offered") || is_a(event, "alliance") || is_a(event, "neutrality") ||
		 is_a(event, "withdrawn") || is_a(event, "declined") || is_a(event, "siege")) {
		text_add(out, "%s: ", nation);
		json_write_plain(out, record_value(event, &event_text));
	}
}

void campaign_tell_side(struct text *out, const struct record *event, const char *side)
{
	if (has_rule(event, RULE_ADVANCE) && !record_has(event, &event_unit))
		json_write_plain(out, record_value(event, &event_text));
	put_public_news(out, event);
	if (is_side_of(record_text(event, &entry_other), side))
		put_private_news(out, event);
	for (enum victor role = ATTACKER; role <= DEFENDER && is_battle(event); role++)
		if (fought_as(event, role, side))
			tell_loss(out, event, role,
				  record_has(event, &side_details[role].armies)
					  ? "your side"
					  : nation_in(event, role));
}
