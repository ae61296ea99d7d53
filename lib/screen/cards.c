/* A unit's card: what it has left, its markers, and a button to change each. */
#include "game/battle/battle.h"
#include "screen/parts.h"
#include "sets/stands.h"
#include "show/describe.h"
#include "show/strength.h"

static void add_switch(json_t *card, const char *label, bool is_on, const char *on, const char *off)
{
	set_flag(add_button(card, as_title(label).chars, "%s %s", text_at(card, "typed"),
			    is_on ? off : on),
		 "is_on", is_on);
}

/* A flag is switched, and a number of markers or hits goes up or down by one. */
static void add_marker(json_t *card, const struct record *unit, const struct field *field)
{
	const char *typed = text_at(card, "typed"), *key = field->key;
	if (field->kind == FIELD_FLAG) {
		add_switch(card, field->marker.label, record_flag(unit, field),
			   word("%s=true", key).chars, word("%s=", key).chars);
	} else if (field->kind == FIELD_WHOLE &&
		   (field->is_mendable || field->audience == SEEN_BY_ALL)) {
		add_button(card, word("%s +1", as_title(key).chars).chars, "%s %s+=1", typed, key);
		if (record_whole(unit, field))
			add_button(card, word("%s −1", as_title(key).chars).chars, "%s %s-=1",
				   typed, key);
	}
}

static void add_markers(const struct seat_screen *screen, const struct club_rules *rules,
			json_t *card, const struct record *unit)
{
	const struct roster *roster = &screen->game->roster;
	add_marker(card, unit, &field_disordered);
	for (enum unit_state state = UNIT_SHAKEN; state <= UNIT_ROUTED; state++) {
		const char *name = field_state.names->list[state];
		add_switch(card, name, record_choice(unit, &field_state) == (int)state, name,
			   "state=");
	}
	EACH_SET(set, screen->game)
		for (const struct field *const *field = (*set)->fields; *field; field++)
			if ((*field)->marker.label && is_kept_by_players(*field) &&
			    roster_uses(roster, *set) &&
			    is_open(roster, screen->style, unit, *field))
				add_marker(card, unit, *field);
	EACH_CLAUSE(marker, rules, NULL, CLAUSE_MARKER)
		add_switch(card, marker->text, has_club_marker(unit, marker->text),
			   typed_name(marker->text).chars,
			   word("%s-=%s", field_club_markers.key, typed_name(marker->text).chars)
				   .chars);
}

static void add_losses(json_t *card, const struct record *unit)
{
	const struct field *count = count_of(unit);
	const char *what = count == &field_guns	     ? "gun"
			   : count == &field_figures ? "figure"
						     : "stand";
	json_t *losses = object_at(card, "losses");
	for (int lost = 1; count && lost <= least_of(2, whole_at(card, "left")); lost++)
		add_button(losses, word("Lose %d %s%s", lost, what, plural(lost)).chars, "%s -%d",
			   text_at(card, "typed"), lost);
	if (count && whole_at(card, "left") < whole_at(card, "start"))
		add_button(losses, "Regain 1", "%s +1", text_at(card, "typed"));
}

static void add_deeds(const struct seat_screen *screen, json_t *card, const struct record *unit)
{
	const struct record *head = screen->game->roster.game;
	const char *typed = text_at(card, "typed"), *enemy = record_text(head, &field_enemy);
	json_t *deeds = object_at(card, "deeds");
	if (is_hidden(unit))
		add_button(deeds, "Reveal it", "%s reveal", typed);
	if (screen->game->seat.side ? !is_on_side(unit, screen->game->seat.side)
				    : enemy && is_on_side(unit, enemy))
		add_button(deeds, "Its orders, with an enemy near", "orders near %s", typed);
	if (record_has(head, &field_battlefield))
		ask_first(add_button(deeds, "Leave the table", "%s exits", typed),
			  "Does it leave the table for good?");
	ask_first(add_button(deeds, "Eliminated", "%s eliminated", typed), "Is it eliminated?");
}

static void describe_unit(const struct seat_screen *screen, json_t *card, const struct record *unit)
{
	const struct roster *roster = &screen->game->roster;
	AUTO_TEXT title = { 0 }, state = { 0 }, facts = { 0 };
	struct strength strength =
		count_of(unit)
			? strength_in(unit, count_of(unit), men_per_stand(roster, screen->style))
			: (struct strength){ 0 };
	put_title(&title, roster->schema, unit);
	put_state(&state, roster, screen->style, unit);
	const struct word known[] = { unobvious_kind(roster->schema, unit),
				      shown_as(roster->schema, unit, SHOWN_AS_RATING),
				      shown_as(roster->schema, unit, SHOWN_AS_WEAPON),
				      morale_of(roster->schema, unit, false) };
	for (size_t i = 0; i < COUNT(known); i++)
		if (*known[i].chars)
			text_add_part(&facts, ", ", "%s", known[i].chars);
	set_text(card, "id", id_of(unit));
	set_text(card, "typed", typed_name(id_of(unit)).chars);
	set_text(card, "name", text_string(&title));
	set_text(card, "facts", text_string(&facts));
	set_text(card, "state", text_string(&state));
	struct word left = strength_of(roster, screen->style, unit);
	bool is_bare_number = *left.chars && !strpbrk(left.chars, "/ ");
	set_text(card, "strength",
		 is_bare_number ? word("%s stand%s", left.chars, plural(strength.left)).chars
				: left.chars);
	set_whole(card, "left", is_in_play(unit) ? strength.left : 0);
	set_whole(card, "start", strength.start);
}

json_t *card_of(const struct seat_screen *screen, const struct club_rules *rules,
		struct record *unit, bool is_commanded)
{
	json_t *card = json_pack("{s[],s[]}", "buttons", "rolls");
	bool is_on_table = is_in_play(unit) && !is_awaited(&screen->game->roster, unit) &&
			   !nearest_with(unit, &field_off_table);
	describe_unit(screen, card, unit);
	set_flag(card, "is_on_table", is_on_table);
	set_flag(card, "is_commanded", is_commanded);
	if (!is_commanded || !is_on_table)
		return card;
	add_losses(card, unit);
	add_markers(screen, rules, card, unit);
	add_rolls(screen, rules, card, unit);
	add_deeds(screen, card, unit);
	return card;
}
