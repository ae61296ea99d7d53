/* The screen of a campaign: a nation's report, its map and its orders form; or the referee's
 * gazette. */
#include "sets/campaign/nation.h"
#include "draw/hexes.h"
#include "screen/parts.h"
#include "sets/campaign/map/window.h"
#include "sets/campaign/news.h"
#include "sets/campaign/post/post.h"

static json_t *add_spot(json_t *list, const struct hex_scene *scene, int hex, const char *typed)
{
	struct point at = hex_in_picture(scene, hex);
	json_t *spot =
		json_pack("{so,s[ii]}", "typed", json_text(typed), "at", (int)at.x, (int)at.y);
	json_array_append_new(list, spot);
	return spot;
}

/* Each place and force has its spot in the picture, and its name as a post would have it. */
static void add_map(const struct seat_screen *screen, struct record *nation)
{
	AUTO_FRONT front = front_of(screen->game);
	AUTO_KNOWLEDGE knowledge = knowledge_on(&front, nation_number(&front, nation));
	AUTO_TEXT picture = { 0 };
	json_auto_t *meanings = post_meanings(screen->game);
	struct window window = window_on_all(front.atlas);
	const struct hex_scene bounds = { window.west, window.east, window.north,
					  .south = window.south };
	map_picture(&picture, &knowledge, window, last_round(screen->game));
	set_text(screen->json, "map", picture.chars);
	for (int hex = 0; nation && hex < HEXES; hex++)
		if (is_in_window(window, hex) && is_land(front.atlas, hex))
			add_spot(array_at(screen->json, "places"), &bounds, hex,
				 label_at(front.atlas, hex)
					 ? place_for_orders(&front, meanings, hex).chars
					 : hex_number(hex).chars);
	for (struct record *force = nation ? nation->first_child : NULL; force;
	     force = force->next_sibling) {
		const struct column *column = column_of(&front, force);
		if (!column || column->is.works)
			continue;
		json_t *spot = add_spot(array_at(screen->json, "forces"), &bounds, column->hex,
					name_for_orders(force));
		set_text(spot, "name", name_of(force));
		set_text(spot, "place", label_or_number(front.atlas, column->hex).chars);
	}
}

/* It is the report's last part, unless the month is half played. */
static void take_out_form(const struct seat_screen *screen)
{
	json_t *papers = array_at(screen->json, "papers");
	size_t last = json_array_size(papers) - 1;
	if (!equal(text_at(json_array_get(papers, last), "tag"), "pre"))
		return;
	json_object_set(screen->json, "form", value_at(json_array_get(papers, last), "text"));
	json_array_remove(papers, last);
}

static bool has_sent_orders(const struct record *nation)
{
	return has_posted(nation) || record_has(nation, &field_kept_post);
}

static const char *notice_for(const struct seat_screen *screen, const struct record *nation)
{
	AUTO_ARMY nations = nations_by_name(screen->game);
	if (!record_has(*nations.members, &field_week))
		return nation && has_sent_orders(nation)
			       ? "Your orders for this month are in. You may still change them."
			       : "";
	return runs_the_game(screen) ? "The month has stopped for a battle. Under More, type its "
				       "result, as: battle winner=attacker losses=12,30. Or play "
				       "on, and leave it to the dice."
				     : "The month has stopped for a battle.";
}

static void list_posts(struct document *doc, struct game *game)
{
	AUTO_ARMY nations = nations_by_name(game);
	doc_heading(doc, "Orders for this month");
	for (size_t i = 0; i < nations.count; i++)
		doc_item(doc, id_of(nations.members[i]), "%s",
			 has_sent_orders(nations.members[i])		    ? "sent in"
			 : record_flag(nations.members[i], &field_computer) ? "the computer's"
									    : "none yet");
}

void fill_campaign_screen(struct seat_screen *screen)
{
	struct game *game = screen->game;
	struct record *nation = nation_at_seat(game);
	AUTO_TEXT unused = { 0 };
	struct document doc = { &unused, .parts = array_at(screen->json, "papers") };
	unfold_last_round(game);
	set_text(screen->json, "kind", "campaign");
	set_text(screen->json, "when", month_in_words(month_of(campaign_date(game).chars)).chars);
	set_text(screen->json, "notice", notice_for(screen, nation));
	array_at(screen->json, "places");
	array_at(screen->json, "forces");
	json_object_set_new(screen->json, "verbs",
			    json_pack("[ssssss]", "march to", "attack", "defend", "besiege",
				      "sail to", "base at"));
	if (runs_the_game(screen))
		ask_first(add_button(screen->json, "Play the month", "month"),
			  "Play the month, with the orders that have been sent in?");
	if (runs_the_game(screen) && has_map(game))
		add_button(add_setting(screen, "To fight battles on a table"),
			   "Play the month, but stop at each", "month stop");
	if (nation) {
		campaign_report(&doc, game, nation, NULL, false);
		take_out_form(screen);
	} else if (!game->seat.side) {
		list_posts(&doc, game);
		campaign_gazette(&doc, game, NULL);
	}
	if (has_map(game) && (nation || !game->seat.side))
		add_map(screen, nation);
}
