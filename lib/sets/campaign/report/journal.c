/* What has happened: the first part of a player's report, and the whole of the gazette. */
#include "sets/campaign/report/reporting.h"

#define EACH_EVENT_SINCE(each, first, month)                                                       \
	for (const struct record *each = (first); (each); (each) = (each)->next)                   \
		if ((each)->type == RECORD_EVENT && !(each)->faulty && month_in(each) >= (month))

static int month_in(const struct record *event)
{
	return month_of(record_text(event, &event_date));
}

int month_given(struct game *game, const char *since)
{
	if (month_of(since) < 0)
		fail(&game->error, STATUS_USAGE, "--since: write it as 1805 or 1805-03");
	return month_of(since);
}

static void put_own_army(struct text *out, const struct reporting *report, const char *id,
			 const struct record *figures, const struct army_details *details)
{
	const struct record *force = map_get(&report->front->game->roster.by_id, id);
	const char *state = or_empty(record_text(figures, &details->state));
	text_add_part(out, " ", "%s had %s men, lost %s, and %s %s.",
		      force ? name_of(force) : or_empty(id),
		      with_commas(record_whole(figures, &details->men)).chars,
		      with_commas(record_whole(figures, &details->lost)).chars,
		      equal(state, army_states.list[STATE_SURRENDERED]) ? "has" : "is", state);
}

/* Only his own armies' figures are exact. The rounds are for the referee. */
static void put_own_battle(const struct reporting *report, const struct record *event,
			   enum victor role)
{
	const struct side_details *own = &side_details[role], *enemy = &side_details[!role];
	int victor = names_find(&victors, record_text(event, &event_result));
	const char *state = record_text(event, &enemy->total.state);
	AUTO_TEXT text = { 0 };
	json_t *army;
	size_t i;
	put_battle(&text, event);
	text_add(&text, ".%s%s",
		 record_flag(event, &event_dug_in) ? " The defenders were dug in." : "",
		 record_flag(event, &event_across_river) ? " The attack was across a river." : "");
	if (!record_has(event, &own->armies))
		put_own_army(&text, report, record_text(event, &own->leader), event, &own->total);
	json_array_foreach(record_value(event, &own->armies), i, army)
		if (equal(text_at(army, entry_nation.key), id_of(report->nation)))
			put_own_army(&text, report, text_at(army, event_unit.key),
				     &(struct record){ .json = army }, &ally_details);
	if (record_has(event, &enemy->men_estimate))
		text_add(&text, " The enemy had about %s men, and lost %s%s.",
			 with_commas(record_whole(event, &enemy->men_estimate)).chars,
			 record_whole(event, &enemy->lost_estimate) ? "about " : "none",
			 count_or_blank(record_whole(event, &enemy->lost_estimate)).chars);
	if (names_find(&army_states, state) > STATE_SHAKEN)
		text_add(&text, " He %s %s.", equal(state, "surrendered") ? "has" : "is", state);
	doc_item(report->doc,
		 victor == DRAW	       ? "A drawn battle"
		 : victor == (int)role ? "Victory"
				       : "Defeat",
		 "%s", text.chars);
}

static bool is_own(const struct reporting *report, const struct record *event)
{
	const char *rule = record_text(event, &event_rule);
	return rule && starts_with(rule, "campaign-") && record_has(event, &event_unit) &&
	       is_on_side(event, side_of(report->nation));
}

static bool is_order(const struct record *event)
{
	return is_among(record_text(event, &event_rule),
			LIST(RULE_ORDER, RULE_POST, RULE_RAISE, "campaign-found"));
}

/* All that a part of the report tells of one force. A map holds these by the force's id. */
struct force_line {
	const char *name;
	struct text text;
};

static void add_to_line(struct map *list, const struct reporting *report,
			const struct record *event)
{
	bool is_remark = has_rule(event, RULE_POST);
	const char *id = is_remark ? "Not orders" : record_text(event, &event_unit);
	struct force_line *line = map_get(list, id);
	AUTO_TEXT sentence = { 0 };
	if (!id)
		return;
	if (!line) {
		line = allocate(1, sizeof *line);
		line->name = record_text(event, &field_name) ? record_text(event, &field_name) : id;
		map_put(list, id, line);
	}
	put_without_notes(&sentence, report->front->game->play.tables, event);
	text_add_part(&line->text, " ", "%s.", text_string(&sentence));
}

static void put_lines(struct document *doc, struct map *list)
{
	for (size_t i = 0; i < list->count; i++) {
		struct force_line *line = list->items[i];
		doc_item(doc, line->name, "%s", line->text.chars);
		text_free(&line->text);
		free(line);
	}
	map_free(list);
}

/* What befell single units in a battle is in their army's figures. */
static bool is_too_small_to_tell(const struct record *event)
{
	return is_among(record_text(event, &event_result),
			LIST("regrouped", "lost", "hex-free", "covered", "overruled", "stopped",
			     "upkeep", "kept"));
}

static void put_heading_once(struct document *doc, int *headed, const struct record *event)
{
	if (*headed != month_in(event))
		doc_heading(doc, "%s", month_in_words(*headed = month_in(event)).chars);
}

/* Battles and the world's news come first, in their order, and then what each of his forces did. */
void put_journal(const struct reporting *report)
{
	const char *side = side_of(report->nation);
	struct map forces = { 0 };
	int headed = -1;
	EACH_EVENT_SINCE(event, report->first, report->since) {
		bool attacked = is_battle(event) && fought_as(event, ATTACKER, side),
		     fought = attacked || (is_battle(event) && fought_as(event, DEFENDER, side));
		AUTO_TEXT news = { 0 };
		/* A contact that was fought at once is told as its battle. */
		if (has_result(event, "contact") && event->next && event->next->json &&
		    is_battle(event->next))
			continue;
		if (is_own(report, event) || fought)
			put_public_news(&news, event);
		else if (record_has(event, &event_unit) || is_battle(event))
			campaign_tell_side(&news, event, side);
		if (!news.length &&
		    (!is_own(report, event) || is_order(event) || is_too_small_to_tell(event)))
			continue;
		if (month_in(event) != headed)
			put_lines(report->doc, &forces);
		put_heading_once(report->doc, &headed, event);
		if (fought)
			put_own_battle(report, event, attacked ? ATTACKER : DEFENDER);
		else if (news.length)
			doc_item(report->doc, NULL, "%s.", news.chars);
		else
			add_to_line(&forces, report, event);
	}
	put_lines(report->doc, &forces);
}

void put_orders_given(const struct reporting *report)
{
	struct map forces = { 0 };
	EACH_EVENT_SINCE(event, report->first, report->since)
		if (is_own(report, event) && is_order(event) && !is_too_small_to_tell(event) &&
		    !record_flag(event, &event_at_once) &&
		    !is_among(record_text(event, &event_result), LIST("unchanged", "founded")))
			add_to_line(&forces, report, event);
	if (forces.count)
		doc_heading(report->doc, "Your orders, as they were understood");
	put_lines(report->doc, &forces);
}

void campaign_gazette(struct document *doc, struct game *game, const char *since)
{
	AUTO_ARMY nations = all_nations(game);
	int first = since ? month_given(game, since) : 0, headed = -1;
	if (failed(&game->error))
		return;
	page_begin(
		doc,
		word("The Gazette, %s", month_in_words(month_now(*nations.members)).chars).chars);
	EACH_EVENT_SINCE(event, game->roster.first, first) {
		AUTO_TEXT line = { 0 };
		put_public_news(&line, event);
		/* A war that names no enemy is no secret either. */
		if (!line.length && has_rule(event, RULE_DECLARE) &&
		    has_result(event, declarations.list[DECLARE_WAR]))
			text_add(&line, "%s goes to war",
				 or_empty(record_text(event, &entry_nation)));
		if (!line.length)
			continue;
		put_heading_once(doc, &headed, event);
		doc_item(doc, NULL, "%s.", line.chars);
	}
	if (headed < 0)
		doc_paragraph(doc, "All is quiet.");
	page_end(doc);
}
