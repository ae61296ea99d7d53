/* The screen of a game with figures: a card for each unit that the seat can see, and the map. */
#include "draw/scene.h"
#include "game/battle/battle.h"
#include "game/event.h"
#include "record/clock.h"
#include "record/past.h"
#include "screen/parts.h"
#include "show/map.h"

/* The log has this turn and the one before. The line "log" gives the rest. */
static bool is_too_old(const struct record *event, const struct record *head)
{
	return day_of(event) != day_of(head) || turn_of(event) < turn_of(head) - 1;
}

static bool has_older_event(const struct roster *roster)
{
	EACH_RECORD(event, roster)
		if (event->type == RECORD_EVENT)
			return is_too_old(event, roster->game);
	return false;
}

/* It also notes what each unit was last told, or did, in this turn. */
static void read_log(const struct seat_screen *screen, json_t *news_by_unit)
{
	const struct record *head = screen->game->roster.game;
	past_unfold_until(&screen->game->roster, has_older_event, game_reporter(screen->game));
	EACH_RECORD(event, &screen->game->roster) {
		if (event->type != RECORD_EVENT || is_too_old(event, head))
			continue;
		json_auto_t *news = event_for_seat(screen->game, event);
		const struct record *told = &(struct record){ .json = news };
		const char *id = record_text(told, &event_unit),
			   *name = record_text(told, &field_name);
		const char *chart = record_text(event, &event_chart);
		AUTO_TEXT text = { 0 }, line = { 0 };
		put_without_notes(&text, screen->style.tables, told);
		if (!text.length)
			continue;
		text_put(&line, or_empty(id));
		if (name && !equal(name, id))
			text_add_part(&line, " ", "%s", name);
		text_add_part(&line, ": ", "%s", text.chars);
		add_to_log(screen, capitalized(turn_and_time(head, turn_of(event)).chars).chars,
			   line.chars);
		if (id && turn_of(event) == turn_of(head) && !record_has(event, &event_changes) &&
		    record_has(event, &event_outcome))
			set_text(news_by_unit, id,
				 word("%s%s%s", as_title(or_empty(chart)).chars, chart ? ": " : "",
				      record_text(event, &event_outcome))
					 .chars);
	}
}

static void add_turn_buttons(const struct seat_screen *screen)
{
	bool has_enemy = record_has(screen->game->roster.game, &field_enemy);
	if (has_enemy)
		add_button(screen->json, "Enemy's orders", "orders");
	ask_first(add_button(screen->json, "Next turn", has_enemy ? "go" : "next"),
		  "End this turn?");
	if (screen->game->seat.side)
		return;
	json_t *endings = add_setting(screen, "The battle");
	ask_first(add_button(endings, "Night falls", "overnight"), "End this day?");
	ask_first(add_button(endings, "End it", "end"), "End the battle, and give the verdict?");
}

static void add_holders(const struct seat_screen *screen)
{
	const struct record *head = screen->game->roster.game;
	AUTO_BATTLE battle = battle_of(head);
	EACH_FEATURE(place, &battle.ground) {
		bool is_aimed_at = false;
		EACH_AIM(aim, &battle.aims)
			is_aimed_at |= is_about_place(aim->kind) && aim->where.feature == place;
		if (!is_aimed_at || !place->name)
			continue;
		json_t *row = add_setting(screen, word("Who holds %s", place->name).chars);
		struct holding holding = holding_of(head, &battle, place);
		const char *const holders[] = { "none", battle.sides[0], battle.sides[1], "both" };
		for (unsigned present = NONE_PRESENT; present <= BOTH_PRESENT; present++)
			set_flag(add_button(row, capitalized(holders[present]).chars, "hold %s %s",
					    typed_name(place->name).chars,
					    typed_name(holders[present]).chars),
				 "is_on", holding.is_known && holding.present == present);
	}
}

static void add_cards(const struct seat_screen *screen, const json_t *commanded,
		      const json_t *news_by_unit)
{
	const struct roster *roster = &screen->game->roster;
	AUTO_CLUB_RULES rules = club_rules_of(roster);
	AUTO_BATTLE battle = battle_of(roster->game);
	AUTO_ARMIES present = sides_of(roster);
	for (size_t i = 0; i < present.count; i++) {
		const struct army *side = &present.each[i];
		json_t *shown = json_pack("{s[]}", "cards");
		size_t place = battle.layout ? (size_t)side_index(&battle, *side->members) : i;
		set_text(shown, "name", capitalized(army_side(side)).chars);
		set_text(shown, "colour", side_colour(army_side(side), place));
		set_flag(shown, "is_hollow", place % 2);
		for (size_t j = 0; j < side->count; j++) {
			struct record *unit = side->members[j];
			if (!is_unit(unit) || record_choice(unit, &field_state) == UNIT_MERGED)
				continue;
			json_t *card =
				card_of(screen, &rules, unit, flag_at(commanded, id_of(unit)));
			set_text(card, "news", or_empty(text_at(news_by_unit, id_of(unit))));
			json_array_append_new(array_at(shown, "cards"), card);
		}
		/* The seat's own side comes first. */
		json_t *sides_shown = array_at(screen->json, "sides");
		json_array_insert_new(sides_shown,
				      equal(army_side(side), screen->game->seat.side)
					      ? 0
					      : json_array_size(sides_shown),
				      shown);
	}
}

void fill_table_screen(struct seat_screen *screen)
{
	struct game *game = screen->game;
	json_auto_t *commanded = json_object(), *news_by_unit = json_object();
	AUTO_TEXT map = { 0 };
	set_text(screen->json, "kind", "table");
	set_text(screen->json, "when",
		 capitalized(turn_and_time(game->roster.game, game_turn(game)).chars).chars);
	set_text(screen->json, "notice", or_empty(record_text(game->roster.game, &field_verdict)));
	array_at(screen->json, "sides");
	object_at(screen->json, "rolls");
	read_log(screen, news_by_unit);
	EACH_MEMBER(member, &game->roster)
		set_flag(commanded, id_of(member), may_command(&game->roster, game->seat, member));
	if (runs_the_game(screen) && !record_has(game->roster.game, &field_ended))
		add_turn_buttons(screen);

	narrow_to_view(screen);
	if (runs_the_game(screen))
		add_holders(screen);
	add_cards(screen, commanded, news_by_unit);
	if (layout_of(game->roster.game))
		put_map(&map, &game->roster, screen->style, true);
	set_text(screen->json, "map", text_string(&map));
	add_briefing(screen);
}
