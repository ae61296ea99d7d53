/* From a line to a command. */
#include "prompt/line.h"
#include "base/number.h"

#include <ctype.h>

static const struct phrase any_roll = {
	.access = FOR_SEATS, .tool = "wg-roll", .takes_words = true, .has_odds = true
};

void line_add(struct line *line, const char *format, ...)
{
	AUTO_TEXT argument = { 0 };
	TEXT_ADD_ARGUMENTS(&argument, format);
	strings_add(&line->command.words, "%s", argument.chars);
}

static bool is_sound(const struct line *line)
{
	return !failed(&line->prompt->game->error);
}

void refuse_line(const struct line *line, const char *format, ...)
{
	AUTO_TEXT message = { 0 };
	TEXT_ADD_ARGUMENTS(&message, format);
	fail(&line->prompt->game->error, STATUS_USAGE, "%s", message.chars);
}

static bool is_number(const char *typed)
{
	return parse_decimal(typed, &(double){ 0 });
}

static bool is_signed(const char *typed)
{
	return (*typed == '+' || *typed == '-') && parse_whole(typed, &(long long){ 0 });
}

bool add_step(const char *typed, long long *sum)
{
	long long step;
	bool is_step = is_signed(typed) && parse_whole(typed, &step) && llabs(step) <= MEN_LIMIT;
	*sum += is_step ? step : 0;
	return is_step;
}

void read_units(struct line *line, const char *typed, struct army *units)
{
	AUTO_FREE char *copy = copy_string(typed);
	for (char *rest = copy; rest && is_sound(line);) {
		struct record *member = meaning_of(line->prompt, A_UNIT, strsep(&rest, ",")).member;
		if (member)
			army_add(units, member);
	}
}

static void add_seat(struct line *line, const struct phrase *phrase)
{
	if (phrase->seat && line->prompt->game->seat.side)
		line_add(line, "--%s=%s", phrase->seat, line->prompt->game->seat.side);
}

static void add_ids(struct line *line)
{
	AUTO_TEXT ids = { 0 };
	for (size_t i = 0; i < line->units.count; i++)
		text_add(&ids, "%s%s", i ? "," : "", id_of(line->units.members[i]));
	if (starts_with(text_string(&ids), "-"))
		line_add(line, "--");
	line_add(line, "%s", text_string(&ids));
}

void roll_the_rest(struct line *line)
{
	if (line->typed.dice.length && !equal(line->typed.dice.chars, "ask") &&
	    !ends_with(line->typed.dice.chars, "..."))
		text_put(&line->typed.dice, ",...");
}

void begin_command(struct line *line, const struct phrase *phrase)
{
	line_add(line, "%s", phrase->tool);
	if (line->prompt->is_confined && starts_with(text_string(&line->typed.dice), "ask"))
		refuse_line(line, "give your dice after the =, as in: archer check = 47");
	if (phrase->verb)
		line_add(line, "%s", phrase->verb);
	if (line->typed.wants_odds && !phrase->has_odds)
		refuse_line(line, "this has no odds; ? is for one unit's roll, a chart or dice");
	if (line->typed.dice.length)
		line_add(line, "--dice=%s", line->typed.dice.chars);
	if (line->typed.wants_odds) {
		line_add(line, "--odds");
		line->command.reply = REPLY_ITS_OWN;
	}
}

/* Returns the side of the units, or NULL. */
static const char *add_near(struct line *line, const char *typed)
{
	AUTO_ARMY named = { 0 };
	read_units(line, typed, &named);
	for (size_t i = 0; i < named.count; i++)
		line_add(line, "--near=%s", id_of(named.members[i]));
	return named.count ? army_side(&named) : NULL;
}

/* "flank" is --flank, "range=5" is --range=5, "+1" is a modifier, and a number is the main one. */
static void add_option(struct line *line, const char *typed, const char *main)
{
	typed += starts_with(typed, "--") ? 2 : 0;
	bool is_main = is_number(typed) ||
		       (equal(main, "side") && names_find(&sides, typed) >= 0) ||
		       equal(main, "view");
	if (!is_main)
		check_option(line, typed);
	if (is_signed(typed))
		line_add(line, "--modifier=%s", typed);
	else if (is_number(typed) && !main)
		refuse_line(line, "this takes no bare number; name it, as in range=%s", typed);
	else if (is_main)
		line_add(line, "--%s=%s", main, typed);
	else
		line_add(line, "--%s", typed);
}

static bool is_side(const struct line *line, const char *typed)
{
	return roster_check_side(&line->prompt->game->roster, typed, &(struct error){ 0 });
}

/* A word after such a phrase as "status" may be a side, a player or some units. */
static void add_subject(struct line *line, const struct phrase *phrase, const char *typed)
{
	AUTO_ARMY named = { 0 };
	bool is_player = false;
	EACH_MEMBER(member, &line->prompt->game->roster)
		is_player |= !(line->prompt->game->seat.side &&
			       is_enemy(&line->prompt->game->roster, member)) &&
			     same_name(or_empty(record_text(member, &field_player)), typed);
	if (equal(phrase->main, phrase->seat) && line->prompt->game->seat.side && !is_player) {
		if (!same_name(field_canonical(&field_side, typed), line->prompt->game->seat.side))
			refuse_line(line, "a seat has only its own %s", phrase->word);
	} else if (phrase->main && (is_side(line, typed) || is_player)) {
		line_add(line, "--%s=%s", is_player ? field_player.name : phrase->main, typed);
	} else if (!phrase->units || strchr(typed, '=') || *typed == '-' ||
		   is_among(typed, LIST("secrets", "force"))) {
		add_option(line, typed, phrase->main);
	} else {
		read_units(line, typed, &named);
		for (size_t i = 0; i < named.count; i++)
			line_add(line, "--%s=%s", phrase->units, id_of(named.members[i]));
	}
}

void read_phrase(struct line *line, const struct phrase *phrase)
{
	struct word own_die = word("%s", phrase->die && is_number(text_string(&line->typed.dice))
						 ? line->typed.dice.chars
						 : "");
	text_cut(&line->typed.dice, *own_die.chars ? 0 : line->typed.dice.length);
	if (phrase->needs || (line->prompt->is_confined && phrase->kind == PHRASE_LOOK_UP))
		roll_the_rest(line);
	begin_command(line, phrase);
	if (*own_die.chars)
		line_add(line, "--%s=%s", phrase->die, own_die.chars);
	if (phrase->flag)
		line_add(line, "--%s", phrase->flag);
	add_seat(line, phrase);
	if (phrase->forces && !line->prompt->is_confined)
		line_add(line, "--force");
	for (const char *const *each = line->next; *each && phrase->takes_words; each++)
		check_argument(line, *each);
	for (size_t i = 0; i < line->units.count && phrase->kind == PHRASE_LOOK_UP; i++)
		line_add(line, "--%s=%s", phrase->takes_words ? phrase->main : "unit",
			 id_of(line->units.members[i]));
	if (phrase->kind == PHRASE_ON_MEMBERS && phrase->takes_words)
		add_ids(line);
	for (; *line->next; line->next++)
		if (phrase->takes_words)
			line_add(line, "%s", *line->next);
		else if (phrase->units || equal(phrase->main, "view"))
			add_subject(line, phrase, *line->next);
		else
			add_option(line, *line->next, phrase->main);
	if (phrase->kind == PHRASE_ON_MEMBERS && !phrase->takes_words)
		add_ids(line);
}

/* The text is taken as it was typed, as its "?", "=" and "#" are the player's own. */
static void read_text(struct line *line, const struct phrase *phrase)
{
	const char *rest = line->text + strspn(line->text, " \t");
	AUTO_FREE char *copy = copy_string(rest + strcspn(rest, " \t"));
	AUTO_TEXT name = { 0 };
	line_add(line, "%s", phrase->tool);
	line_add(line, "%s", phrase->verb);
	for (; phrase->main && *line->next && line->next[1]; line->next++)
		text_add_part(&name, " ", "%s", *line->next);
	if (phrase->main && !name.length)
		refuse_line(line, "write it as: %s", phrase->example);
	else if (phrase->main)
		line_add(line, "--%s=%s", phrase->main,
			 *line->next + (starts_with(*line->next, "side=") ? strlen("side=") : 0));
	add_seat(line, phrase);
	line_add(line, "--");
	line_add(line, "%s", phrase->main ? text_string(&name) : trim(copy));
}

/* The phrase's flag is the verb that gives an order's odds. */
static void read_written(struct line *line, const struct phrase *phrase)
{
	AUTO_TEXT rest = { 0 };
	line_add(line, "%s", phrase->tool);
	line_add(line, "%s", line->typed.wants_odds ? phrase->flag : phrase->verb);
	if (line->typed.dice.length)
		refuse_line(line, "the dice are rolled with the turn, as in: go = 2,7");
	for (; *line->next; line->next++)
		text_add(&rest, " %s", *line->next);
	for (size_t i = 0; i < line->units.count; i++)
		line_add(line, "%s %s%s", id_of(line->units.members[i]), phrase->word,
			 text_string(&rest));
}

static void read_orders(struct line *line, const struct phrase *phrase)
{
	const char *side = line->units.count
				   ? army_side(&line->units)
				   : record_text(line->prompt->game->roster.game, &field_enemy);
	const char *near_side = NULL;
	bool is_near = false;
	begin_command(line, phrase);
	if (phrase->flag || phrase->main)
		line_add(line, "--%s", phrase->flag ? phrase->flag : phrase->main);
	for (; *line->next; line->next++) {
		const char *typed = *line->next;
		bool is_option = strchr(typed, '=') ||
				 names_find(&(struct names){ .list = LIST("new-order", "release",
									  "force", "unmodified") },
					    typed) >= 0;
		if (same_name(typed, "near"))
			is_near = true;
		else if (is_side(line, typed))
			side = typed;
		else if (is_option || (!is_near && !phrase->flag))
			add_option(line, typed, NULL);
		else if (is_near)
			near_side = add_near(line, typed);
		else
			read_units(line, typed, &line->units);
	}
	check_rollers(line, NULL);
	side = side ? side : line->units.count ? army_side(&line->units) : near_side;
	if (!side)
		refuse_line(line, "whose orders? Name the side, or say once: game enemy=SIDE");
	line_add(line, "--side=%s", or_empty(side));
	for (size_t i = 0; i < line->units.count; i++)
		line_add(line, "%s", id_of(line->units.members[i]));
}

/* Clears only what one of the units has, and leaves the eliminated out unless they regain men. */
static void clear_markers(struct line *line, bool regains)
{
	for (const struct field *const *marker = line->prompt->game->schema.markers; *marker;
	     marker++) {
		bool is_there = *marker == &field_disordered, is_final = false;
		for (size_t i = 0; i < line->units.count; i++) {
			EACH_WITHIN(each, line->units.members[i])
				is_there = is_there || record_has(each, *marker);
			is_final = is_final || (*marker == &field_state && !regains &&
						!is_in_play(line->units.members[i]));
		}
		if ((*marker)->is_mendable && is_there && !is_final)
			line_add(line, "%s=", (*marker)->key);
	}
}

static void read_marker(struct line *line, const char *typed, bool regains)
{
	struct meaning meaning = meaning_of(line->prompt, AFTER_UNIT, typed);
	if (meaning.marker)
		check_change(line, meaning.marker, "");
	if (meaning.phrase || meaning.chart)
		refuse_line(line, "%s comes straight after the unit, on a line of its own",
			    meaning.word);
	else if (meaning.marker == &field_club_markers)
		line_add(line, "%s+=%s", meaning.marker->key, meaning.word);
	else if (meaning.marker)
		line_add(line, "%s=%s", meaning.marker->key,
			 meaning.marker == &field_state ? meaning.word : "true");
	else if (meaning.word)
		clear_markers(line, regains);
}

/* A slip in a key would otherwise be kept as a field of the player's own. */
static void check_key(const struct line *line, const char *typed)
{
	const struct game *game = line->prompt->game;
	const char *keys[FIELD_ROOM] = { 0 };
	int length = (int)strcspn(typed, "=");
	struct word key = word("%.*s", length - (length && strchr("+-", typed[length - 1])), typed);
	const struct field *field = field_called(&game->schema, key.chars);
	bool is_known = field;
	check_argument(line, typed);
	check_change(line, field, typed);
	EACH_MEMBER(record, &game->roster)
		is_known = is_known || value_at(record->json, key.chars);
	is_known = is_known || is_among("force", strings_list(&line->typed.words));
	for (size_t i = 0; game->schema.members[i]; i++)
		keys[i] = game->schema.members[i]->key;
	const char *nearest = is_known ? NULL : names_nearest(keys, key.chars);
	if (nearest)
		refuse_line(line, "\"%s\" is no field; did you mean %s?", key.chars, nearest);
	else if (!is_known)
		refuse_line(line, "\"%s\" is no field; add force to keep it as your own",
			    key.chars);
}

static bool is_set_option(const char *typed)
{
	return equal(typed, "force") || starts_with(typed, "--") || starts_with(typed, "why=");
}

static void read_changes(struct line *line)
{
	long long gain = 0;

	begin_command(line, &(struct phrase){ .tool = "wg-game", .verb = "set" });
	for (const char *const *each = line->next; *each; each++)
		if (!add_step(*each, &gain) && is_number(*each))
			refuse_line(line, "a loss is a whole number such as -2, and a gain +2");
		else if (is_set_option(*each))
			add_option(line, *each, NULL);
	check_gain(line, gain);
	if (gain)
		line_add(line, "--lose=%lld", -gain);
	add_ids(line);
	for (const char *const *each = line->next; *each && is_sound(line); each++) {
		if (is_number(*each) || is_set_option(*each))
			continue;
		if (!strchr(*each, '=')) {
			read_marker(line, *each, gain > 0);
			continue;
		}
		check_key(line, *each);
		line_add(line, "%s", *each);
	}
}

static void obey(struct line *line, const struct phrase *phrase)
{
	struct game *game = line->prompt->game;
	line->command.reply = phrase->reply;
	check_phrase(line, phrase);
	if (record_has(game->roster.game, &field_rules) && !is_in_use(line->prompt, phrase))
		note_to(game_reporter(game),
			"this is by the %s rules, which the game does not use; for a chart of your "
			"own, see wg-game settings --charts",
			phrase->set);
	if (phrase->tool)
		(phrase->kind == PHRASE_ORDERS	  ? read_orders
		 : phrase->kind == PHRASE_WRITTEN ? read_written
		 : phrase->takes_text		  ? read_text
						  : read_phrase)(line, phrase);
}

static void read_about_units(struct line *line)
{
	const char *typed = *line->next ? *line->next : "about";
	struct meaning meaning = is_number(typed) || strchr(typed, '=')
					 ? (struct meaning){ 0 }
					 : meaning_of(line->prompt, AFTER_UNIT, typed);
	line->next += (meaning.phrase || meaning.chart) && *line->next;
	if (meaning.chart)
		read_units_chart(line, meaning.chart, NULL);
	else if (meaning.phrase)
		obey(line, phrase_for(line->prompt, meaning.phrase, line->units.members[0]));
	else if (is_sound(line))
		read_changes(line);
}

/* Such as 2d6+1, d% or (d6+1)*2, unless a unit has it for an id. */
static bool is_dice(const struct line *line, const char *typed)
{
	const char *die = typed + strspn(typed, "(0123456789");
	EACH_MEMBER(record, &line->prompt->game->roster)
		if (strcasecmp(id_of(record), typed) == 0)
			return false;
	return tolower((unsigned char)*die) == 'd' && die[1] &&
	       (strchr("0123456789%{", die[1]) || (die > typed && strchr("FA", die[1])));
}

/* A start that could be a command's or a unit's is the unit's, if more follows it. */
static struct meaning first_meaning(const struct line *line, const char *typed)
{
	struct error *error = &line->prompt->game->error;
	struct meaning meaning = meaning_of(line->prompt, AT_START, typed);
	struct error first = *error;
	if (meaning.word || !*line->next)
		return meaning;
	error->status = STATUS_OK;
	meaning = meaning_of(line->prompt, A_UNIT, typed);
	if (!meaning.word)
		*error = first;
	return meaning;
}

static void read_line(struct line *line)
{
	const char *first = *line->next;
	if (line->prompt->free_words && !is_dice(line, first)) {
		read_free_line(line);
		return;
	}
	if (is_dice(line, first)) {
		obey(line, &any_roll);
		return;
	}
	if (read_side_chart(line))
		return;
	line->next++;
	struct meaning meaning =
		strchr(first, ',') ? (struct meaning){ 0 } : first_meaning(line, first);
	if (meaning.member)
		army_add(&line->units, meaning.member);
	else if (strchr(first, ','))
		read_units(line, first, &line->units);
	if (meaning.phrase)
		obey(line, meaning.phrase);
	else if (meaning.chart)
		read_bare_chart(line, meaning.chart);
	else if (line->units.count && is_sound(line))
		read_about_units(line);
}

struct command prompt_read(const struct prompt *prompt, const char *text)
{
	AUTO_CLUB_RULES rules = club_rules_of(&prompt->game->roster);
	struct prompt asked = *prompt;
	asked.rules = &rules;
	struct line line = { .prompt = &asked, .text = text, .typed = line_split(text) };
	line.next = strings_list(&line.typed.words);
	for (const char *const *asking = LIST("secrets", "force", "reveal"); *asking; asking++)
		asked.knows_secrets |= !prompt->game->seat.side &&
				       (prompt->is_confined || is_among(*asking, line.next));
	if (prompt->free_words && is_post(&line))
		read_free_line(&line);
	else if (*line.next)
		read_line(&line);
	else if (line.typed.wants_odds)
		line.command.reply = REPLY_HELP;
	else if (line.typed.dice.length)
		refuse_line(&line, "dice come after what they are for, as in: archer check = 47");
	line_free(&line.typed);
	army_free(&line.units);
	return line.command;
}
