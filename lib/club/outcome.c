/* From a chart's entry to losses and markers on the units. */
#include <string.h>

#include <ctype.h>

#include "base/number.h"
#include "club/bout.h"
#include "dice/roll.h"
#include "game/event.h"
#include "sets/losses.h"
#include "sets/stands.h"

/* Every line for this result whose conditions hold is applied. False if it has no line at all. */
static bool add_ruled_effects(struct effects *effects, const struct bout *bout, const char *result)
{
	bool is_ruled = false;
	EACH_CLAUSE(clause, bout->rules, bout->name, CLAUSE_RESULT) {
		if (!is_same_result(clause->text, result))
			continue;
		is_ruled = true;
		for (size_t i = 0; i < clause->effects.count; i++)
			if (applies((struct standpoint){ .bout = bout }, clause))
				APPEND(effects->each, effects->count, clause->effects.each[i]);
	}
	return is_ruled;
}

static void add_parts(struct effects *effects, struct strings *texts, const struct bout *bout,
		      const char *entry)
{
	AUTO_STRINGS parts = parts_of_entry(entry);
	enum spoken_of subject = bout->target.units.count ? NOBODY_YET : THE_ATTACKER;
	for (const char *const *part = strings_list(&parts); *part; part++) {
		/* A mark such as the one in "4*" is for a footnote. */
		struct word bare = word("%.*s", (int)strcspn(*part, "*"), *part);
		bool is_kills = is_fire(bout) && isdigit((unsigned char)**part) &&
				parse_whole(bare.chars, &(long long){ 0 });
		if (!add_ruled_effects(effects, bout, *part) &&
		    !add_plain_effects(effects, texts, bout->rules,
				       (is_kills ? word("lose %s", bare.chars) : bare).chars,
				       &subject) &&
		    (sounds_like_harm(*part) || (is_fire(bout) && isdigit((unsigned char)**part))))
			remark(&bout->game->play, "\"%s\" has no result line, so enter it yourself",
			       *part);
	}
}

static bool is_step(const struct effect *effect)
{
	return same_name(effect->key, EFFECT_LOSE) || ends_with(effect->key, "+") ||
	       ends_with(effect->key, "-");
}

static void roll_amount(const struct bout *bout, struct effect *effect, struct strings *texts)
{
	struct expression dice = { 0 };
	if (expression_parse(&dice, effect->value, &bout->game->error)) {
		long long total = expression_total(&dice, &bout->game->dice, effect->value);
		if (!parse_whole(effect->value, &(long long){ 0 }))
			remark(&bout->game->play, "%s rolls %lld", effect->value, total);
		effect->value = strings_copy(
			texts, word("%.0f", within((double)total, 0, MEN_LIMIT)).chars);
	}
	expression_free(&dice);
}

struct effects effects_of_answer(const struct bout *bout, struct strings *texts)
{
	struct effects effects = { 0 };
	AUTO_TEXT entry = { 0 };
	/* A result line may name an entry as it is printed, dice and all. */
	const char *printed = record_text(EVENT(bout->game), &event_entry);
	json_write_plain(&entry, bout->game->answer.result);
	if (!bout->target.units.count && is_aimed(bout->rules, bout->name)) {
		remark(&bout->game->play, "no target was named, so nothing is applied");
		return effects;
	}
	if (!add_ruled_effects(&effects, bout, printed ? printed : text_string(&entry)))
		add_parts(&effects, texts, bout, text_string(&entry));
	add_ruled_effects(&effects, bout, ANY_RESULT);
	for (size_t i = 0; i < effects.count; i++)
		if (is_step(&effects.each[i]))
			roll_amount(bout, &effects.each[i], texts);
	return effects;
}

/* A chart speaks of stands, whatever a unit is counted in. */
static int loss_for(const struct game *game, const struct record *unit, const char *key, int amount)
{
	if (!equal(key, "stands-") || count_of(unit) != &field_figures)
		return amount;
	bool has_stands = record_has(unit, &field_stands) || record_has(unit, &field_men);
	int stands = has_stands ? strength_in(unit, &field_stands, game_scale(game)).start : 0,
	    figures = strength_in(unit, &field_figures, game_scale(game)).start;
	if (!stands)
		note_to(game_reporter(game),
			"%s has figures and no stands, so enter its loss yourself", id_of(unit));
	return stands ? (int)lesser((double)divide_up((long long)amount * figures, stands),
				    MEN_LIMIT)
		      : 0;
}

static bool is_loss_of(const struct record *unit, const char *key)
{
	return same_name(key, EFFECT_LOSE) || equal(key, "stands-") ||
	       (equal(key, "figures-") && !record_has(unit, &field_figures));
}

/* Leaves out what would change nothing, or is not for this kind of unit. */
static void add_change(struct strings *changes, const struct bout *bout, const struct record *unit,
		       struct effect effect)
{
	const struct field *field = field_called(&bout->game->schema, effect.key);
	const struct clause *marker = clause_naming(bout->rules, NULL, CLAUSE_MARKER, effect.key);
	bool clears = !*effect.value || same_name(effect.value, "none");
	json_auto_t *value = field_parse(field ? field : &(struct field){ FLAG }, effect.value,
					 &(struct error){ 0 });
	clears |= json_is_false(value) && (marker || (field && field->marker.label));
	if (effect.is_plain && field == &field_state &&
	    names_find(field->names, effect.value) < record_choice(unit, field))
		return;
	if (is_step(&effect)) {
		if (!equal(effect.value, "0") &&
		    (!equal(effect.key, "guns-") || record_has(unit, &field_guns)))
			strings_add(changes, "%s=%s", effect.key, effect.value);
	} else if (marker) {
		if (has_club_marker(unit, marker->text) == clears)
			strings_add(changes, "%s%c=%s", field_club_markers.key, clears ? '-' : '+',
				    marker->text);
	} else if (!field || (clears ? record_has(unit, field)
				     : !json_equal(value, record_value(unit, field)) &&
					       (!field->suits || field->suits(unit)))) {
		strings_add(changes, "%s=%s", effect.key, clears ? "" : effect.value);
	}
}

static void apply_to(const struct bout *bout, const struct effects *effects, bool on_target,
		     const struct record *unit, bool leads)
{
	AUTO_STRINGS changes = { 0 };
	struct edit_request request = { .names = id_of(unit), .why = bout->name };
	for (const struct effect *effect = effects->each;
	     effect < END_OF(effects->each, effects->count); effect++) {
		const struct field *field = field_called(&bout->game->schema, effect->key);
		bool is_loss =
			is_loss_of(unit, effect->key) || (field && field->topic == TOPIC_STRENGTH);
		long long amount = 0;
		if (effect->is_targets != on_target || same_name(effect->key, EFFECT_THEN) ||
		    (is_loss && !leads))
			continue;
		if (is_loss_of(unit, effect->key) && parse_whole(effect->value, &amount))
			request.loss = least_of(
				request.loss + loss_for(bout->game, unit, effect->key, (int)amount),
				MEN_LIMIT);
		else
			add_change(&changes, bout, unit, *effect);
	}
	/* A unit with nothing left is eliminated, and not merely routed. */
	if (request.loss)
		edit_members(bout->game, (struct edit_request){ request.names, LIST(NULL),
								request.loss, request.why });
	if (changes.count && is_in_play(unit))
		edit_members(
			bout->game,
			(struct edit_request){ request.names, .changes = strings_list(&changes) });
}

void apply_effects(const struct bout *bout, const struct effects *effects, bool on_target)
{
	const struct army *units = on_target ? &bout->target.units : &bout->own.units;
	for (size_t i = 0; i < units->count && !failed(&bout->game->error); i++)
		apply_to(bout, effects, on_target, units->members[i], i == 0);
}
