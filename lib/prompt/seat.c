/* What a seat may type. Whatever is not allowed here by name is refused. */
#include "game/battle/battle.h"
#include "prompt/line.h"
#include "record/strength.h"
#include "sets/stands.h"

#include <ctype.h>

/* What the player can see on the table, and his own choices. None names a file or a seed. */
static const char *const *const facts =
	LIST("american", "angle", "arc", "arm", "armour", "around", "artillery-hit",
	     "artillery-officer", "attached", "black-suits", "blocked", "by", "by-section",
	     "casualties", "character", "charged", "chargers", "close-range", "counter-battery",
	     "cover", "cv", "detached", "disordered", "dug-in", "echelon", "edge", "enthusiastic",
	     "firebrand", "fired", "first-fire", "first-kill", "flank", "foliage", "from-town",
	     "grade", "great-captain", "green", "has-fired", "heavy-woods", "hits", "intent", "led",
	     "level", "light-woods", "locked", "losses", "markers", "men", "mixed", "modifier",
	     "moved", "named", "new-order", "no-board", "not", "officer", "on-hill",
	     "opening-volley", "out-of-ammo", "overhead", "panicked", "paper", "point", "range",
	     "rebel-yell", "regular", "release", "retaken", "retired", "retreated", "roll",
	     "routed-skirmishers", "row", "saw", "shaken", "shelter", "since", "skill", "smoke",
	     "stands", "status", "stop", "terrain", "theater", "through", "to", "troop", "turn",
	     "uniform", "unmodified", "uphill", "why", "winner", "wound-turn", "year");

static const char *const *const umpires_own =
	LIST("all", "column", "enemy", "force", "last-turn", "men-per-stand", "nation", "near",
	     "order", "player", "rules", "secrets", "side", "start-time", "target", "title",
	     "turn-minutes", "under", "unit", "view");

/* Whether the prompt is a player's seat, as against the umpire's or one that is open to all. */
static bool is_players(const struct prompt *prompt)
{
	return prompt->is_confined && prompt->game->seat.side;
}

void check_option(const struct line *line, const char *typed)
{
	struct word name = word("%.*s", (int)strcspn(typed, "="), typed);
	if (line->prompt->is_confined && !is_among(name.chars, facts) &&
	    (is_players(line->prompt) || !is_among(name.chars, umpires_own)))
		refuse_line(line, "\"%s\" is not a word that this seat may use", name.chars);
}

/* A number is the range. An asked word may be cut short, or be given by its value alone. */
static bool is_asked_for(const struct club_rules *rules, const char *chart, const char *name)
{
	json_auto_t *asks = asks_of_chart(rules, chart);
	bool is_asked = parse_decimal(name, &(double){ 0 }) || same_name(name, WORD_RANGE);
	for (size_t i = 0; i < json_array_size(asks); i++) {
		AUTO_FREE char *ask = copy_string(json_string_value(json_array_get(asks, i)));
		is_asked |= !chart_reads(rules, chart, name) &&
			    strncasecmp(ask, name, strlen(name)) == 0;
		for (char *rest = ask; rest;)
			is_asked |= same_name(strsep(&rest, "=|"), name);
	}
	return is_asked;
}

void check_told(const struct line *line, const char *chart, const char *typed)
{
	AUTO_FREE char *copy = copy_string(typed);
	for (char *rest = copy; rest && is_players(line->prompt);) {
		struct word name = word("%s", trim(strsep(&rest, ",")));
		name.chars[strcspn(name.chars, "=")] = '\0';
		if (!is_asked_for(line->prompt->rules, chart, name.chars))
			refuse_line(line,
				    "%s does not ask for \"%s\"; only the umpire tells it anything "
				    "else",
				    chart, name.chars);
	}
}

/* A die too many would go to the target's own check, and to refuse it would tell whether one is
 * due. */
void check_dice_against(const struct line *line, const char *chart)
{
	int rolls = 1 + has_clause(line->prompt->rules, chart, CLAUSE_OPPOSED), typed = 0;
	AUTO_FREE char *copy = copy_string(text_string(&line->typed.dice));
	for (char *rest = copy; rest;)
		typed += !is_among(strsep(&rest, ","), LIST("", "..."));
	if (is_players(line->prompt) && typed > rolls)
		refuse_line(line, "%s takes %s; write two dice as their total, or as 3+4", chart,
			    rolls > 1 ? "your roll and then his" : "one roll");
}

void check_argument(const struct line *line, const char *typed)
{
	if (line->prompt->is_confined && *typed == '-' && !parse_decimal(typed, &(double){ 0 }))
		refuse_line(line, "\"%.60s\" is not a word that this seat may use", typed);
}

bool is_open_to_seat(const struct prompt *prompt, const struct phrase *phrase)
{
	return !is_players(prompt) ||
	       (phrase->access & FOR_SEATS &&
		(prompt->game->seat.has_no_rival || !(phrase->access & IF_NO_RIVAL)));
}

static void check_move(const struct line *line, const struct phrase *phrase)
{
	const struct game *game = line->prompt->game;
	bool is_own = same_name(or_empty(record_text(game->roster.game, &field_to_move)),
				game->seat.side);
	if (!is_own && !(phrase->access & PLAYS_SIDE && game->seat.has_no_rival))
		refuse_line(line, "it is not your move");
	if (is_own && phrase->access & PLAYS_SIDE && game->seat.player)
		refuse_line(line, "that would move units that are not yours");
}

/* The enemy's formations take orders, but anything else done to one would reach its hidden units.
 */
static void check_members(const struct line *line, bool takes_formations)
{
	const struct game *game = line->prompt->game;
	struct seat seat = game->seat;
	/* On a board the computer moves the enemy's pieces itself. */
	seat.is_solo &= !has_board(game);
	for (size_t i = 0; i < line->units.count && is_players(line->prompt); i++) {
		struct record *member = line->units.members[i];
		bool has_unseen = false;
		EACH_WITHIN(each, member)
			has_unseen |= is_unseen(&game->roster, each);
		if (!may_command(&game->roster, seat, member))
			refuse_line(line, "%s is not yours", id_of(member));
		if (!takes_formations && !is_on_side(member, seat.side) &&
		    (!is_unit(member) || has_unseen))
			refuse_line(line, "name the enemy's units one by one");
	}
}

void check_phrase(const struct line *line, const struct phrase *phrase)
{
	if (!is_open_to_seat(line->prompt, phrase))
		refuse_line(line, "%s is for the umpire%s", phrase->word,
			    phrase->access & IF_NO_RIVAL ? ", unless the game plays the other side"
							 : "");
	else if (is_players(line->prompt) && phrase->access & ON_MOVE)
		check_move(line, phrase);
	if (!(phrase->access & OF_ANY_UNIT))
		check_members(line, phrase->access & IF_NO_RIVAL);
}

void check_rollers(const struct line *line, const char *side)
{
	struct seat seat = line->prompt->game->seat;
	bool is_whole_side_his = equal(side, seat.side)
					 ? !seat.player
					 : seat.is_solo && (!seat.player || !equal(side, WORD_ALL));
	if (is_players(line->prompt) && side && !is_whole_side_his)
		refuse_line(line, "not all of those are yours; name your own units");
	check_members(line, true);
}

bool is_kept_by_players(const struct field *field)
{
	return field->is_mendable || field == &field_club_markers ||
	       (field->marker.label && field->topic == TOPIC_CONDITION);
}

void check_gain(const struct line *line, long long gain)
{
	const struct game *game = line->prompt->game;
	if (!is_players(line->prompt))
		return;
	if (has_board(game))
		refuse_line(
			line,
			"the board keeps its own hits and markers; only the umpire changes them");
	check_members(line, false);
	for (size_t i = 0; i < line->units.count; i++) {
		const struct record *member = line->units.members[i];
		struct strength strength =
			is_unit(member) && count_of(member)
				? strength_in(member, count_of(member), game_scale(game))
				: (struct strength){ 0 };
		if (!is_in_play(member))
			refuse_line(line, "%s is %s; only the umpire brings it back", id_of(member),
				    state_of(member));
		if (gain > strength.start - strength.left)
			refuse_line(line, "%s has not lost so many", id_of(member));
	}
}

void check_change(const struct line *line, const struct field *field, const char *typed)
{
	const char *value = strchrnul(typed, '=');
	bool is_loss = false, is_odd_state = field == &field_state && *value && value[1] &&
					     names_find(field_state.names, value + 1) < 0;
	EACH_COUNT(count)
		is_loss |= field == *count && *value && value[-1] == '-' &&
			   isdigit((unsigned char)value[1]);
	if (is_players(line->prompt) && !is_loss &&
	    (!field || !is_kept_by_players(field) || is_odd_state))
		refuse_line(line,
			    "a seat records only losses and markers; the rest is for the umpire");
}
