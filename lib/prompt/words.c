#include "prompt/words.h"

#include "game/commands.h"

#include "game/battle/battle.h"
#include "game/carried.h"
#include "record/presence.h"

#include <ctype.h>

static void add(struct vocabulary *words, struct meaning meaning)
{
	if (meaning.word && *meaning.word)
		APPEND(words->each, words->count, meaning);
}

static void add_members(struct vocabulary *words, const struct game *game)
{
	EACH_MEMBER(record, &game->roster) {
		bool is_secret = game->seat.side ? is_enemy(&game->roster, record) &&
							   !is_known_to_seat(game, record)
						 : is_unseen_enemy(&game->roster, record);
		add(words,
		    (struct meaning){ id_of(record), .member = record, .is_secret = is_secret });
		/* An id such as Garnett is a name too, whereas C1 is no start of C1.2. */
		add(words,
		    (struct meaning){ record_has(record, &field_name) ||
						      !strpbrk(id_of(record), "0123456789")
					      ? name_of(record)
					      : NULL,
				      .member = record, .is_secret = is_secret, .is_name = true });
		add(words, (struct meaning){ surname_of(record), .member = record,
					     .is_secret = is_enemy(&game->roster, record),
					     .is_name = true });
	}
}

static void add_markers(struct vocabulary *words, const struct game *game)
{
	add(words, (struct meaning){ .word = WORD_OK });
	for (const char *const *state = field_state.names->list; *state; state++)
		if (state - field_state.names->list != UNIT_MERGED)
			add(words, (struct meaning){ *state, .marker = &field_state });
	for (const struct field *const *field = game->schema.markers; *field; field++)
		if ((*field)->kind == FIELD_FLAG && (*field)->topic != TOPIC_STRATEGY)
			add(words, (struct meaning){ (*field)->name, .marker = *field });
}

bool begins_line(const struct phrase *phrase)
{
	return phrase->kind == PHRASE_COMMAND || phrase->kind == PHRASE_ORDERS;
}

static bool is_known(const struct prompt *prompt, const struct phrase *phrase)
{
	const json_t *head = prompt->game->roster.game->json;
	return (!phrase->needs || json_is_object(json_object_get(head, phrase->needs))) &&
	       !json_is_object(json_object_get(head, phrase->unless));
}

static void add_charts(struct vocabulary *words, const struct game *game)
{
	EACH_RECORD(record, &game->roster)
		add(words, (struct meaning){ chart_name(record), .chart = record });
}

/* After a unit, a club's chart comes before a verb of the same name. */
static struct vocabulary vocabulary_at(const struct prompt *prompt, enum word_place place)
{
	struct vocabulary words = { 0 };
	if (place == AFTER_UNIT) {
		add_charts(&words, prompt->game);
		EACH_CLAUSE(marker, prompt->rules, NULL, CLAUSE_MARKER)
			add(&words,
			    (struct meaning){ marker->text, .marker = &field_club_markers });
	}
	for (const struct phrase *phrase = prompt->phrases; phrase->word; phrase++) {
		bool follows = phrase->kind != PHRASE_COMMAND &&
			       (phrase->kind != PHRASE_ORDERS || phrase->flag);
		if (!is_known(prompt, phrase))
			continue;
		if ((place == AT_START && begins_line(phrase)) || (place == AFTER_UNIT && follows))
			add(&words, (struct meaning){ phrase->word, .phrase = phrase });
	}
	(place == AFTER_UNIT ? add_markers : add_members)(&words, prompt->game);
	if (place == AT_START)
		add_charts(&words, prompt->game);
	return words;
}

bool is_in_use(const struct prompt *prompt, const struct phrase *phrase)
{
	if (phrase->kind == PHRASE_ORDERS && record_has(prompt->game->roster.game, &field_enemy))
		return is_known(prompt, phrase);
	EACH_SET(set, prompt->game)
		if (equal(phrase->set, (*set)->name))
			return roster_uses(&prompt->game->roster, *set) && is_known(prompt, phrase);
	return is_known(prompt, phrase);
}

const struct phrase *phrase_for(const struct prompt *prompt, const struct phrase *like,
				const struct record *unit)
{
	const struct phrase *first = NULL;
	for (const struct phrase *phrase = prompt->phrases; phrase->word; phrase++) {
		if (!equal(phrase->word, like->word) || phrase->kind != like->kind ||
		    phrase->firers == (unit && is_battery(unit) ? NOT_GUNS : GUNS_ONLY))
			continue;
		if (is_in_use(prompt, phrase))
			return phrase;
		first = first ? first : phrase;
	}
	return first ? first : like;
}

enum closeness { WHOLE_WORD, START_IN_USE, ANY_START, WHOLE_SECRET, CLOSENESSES };

static bool is_close(const struct prompt *prompt, const struct meaning *meaning, const char *typed,
		     enum closeness closeness)
{
	AUTO_TEXT whole = { 0 }, start = { 0 };
	bool is_id = meaning->member && !meaning->is_name;
	bool is_whole = closeness == WHOLE_WORD || closeness == WHOLE_SECRET;
	if (meaning->is_secret != (closeness == WHOLE_SECRET) ||
	    (meaning->is_secret && !prompt->knows_secrets))
		return false;
	if (is_whole || is_id)
		return is_whole && (is_id ? strcasecmp(meaning->word, typed) == 0
					  : same_name(meaning->word, typed));
	/* One letter is for the commonest commands, whatever the commanders are called. */
	if ((meaning->member || meaning->chart) && strlen(typed) == 1 && closeness == START_IN_USE)
		return false;
	name_fold(&whole, meaning->word);
	name_fold(&start, typed);
	/* The board has no use for the markers of a real table. */
	if (meaning->marker && closeness == START_IN_USE && has_board(prompt->game))
		return false;
	return start.length && starts_with(text_string(&whole), start.chars) &&
	       (closeness == ANY_START || !meaning->phrase ||
		(is_in_use(prompt, meaning->phrase) && !meaning->phrase->is_rare));
}

static bool is_same(const struct meaning *a, const struct meaning *b)
{
	return a->member || b->member ? a->member == b->member : same_name(a->word, b->word);
}

static void suggest(const struct prompt *prompt, enum word_place place, struct vocabulary words,
		    const char *typed)
{
	AUTO_FREE const char **list = allocate(words.count + 1, sizeof *list);
	for (size_t i = 0, count = 0; i < words.count; i++)
		if (!words.each[i].is_secret)
			list[count++] = words.each[i].word;
	const char *nearest = names_nearest(list, typed);
	fail(&prompt->game->error, STATUS_USAGE, "\"%s\" is no %s; %s%s%s", typed,
	     place == AT_START ? "unit, command or chart"
	     : place == A_UNIT ? "unit"
			       : "verb or marker",
	     nearest ? "did you mean " : "try help, or the Tab key", or_empty(nearest),
	     nearest ? "?" : "");
}

struct meaning meaning_of(const struct prompt *prompt, enum word_place place, const char *typed)
{
	enum { NAMED_AT_MOST = 6 };
	struct vocabulary words = vocabulary_at(prompt, place);
	struct meaning found = { 0 };
	AUTO_TEXT list = { 0 };
	int count = 0;
	for (enum closeness closeness = WHOLE_WORD; closeness < CLOSENESSES && !count; closeness++)
		for (const struct meaning *each = words.each;
		     each < END_OF(words.each, words.count); each++) {
			/* A whole command or an id comes before any name that is spelled the same.
			 */
			bool is_beaten = count && closeness == WHOLE_WORD && !found.is_name;
			if (is_beaten || !is_close(prompt, each, typed, closeness) ||
			    (count && is_same(each, &found)))
				continue;
			found = *each;
			if (++count > NAMED_AT_MOST)
				continue;
			text_add_part(&list, ", ", "%s%s%s",
				      each->is_name ? id_of(each->member) : "",
				      each->is_name ? " " : "", each->word);
		}
	if (count > 1)
		fail(&prompt->game->error, STATUS_USAGE, "\"%s\" could be %s%s", typed, list.chars,
		     count > NAMED_AT_MOST ? " or others" : "");
	if (!count)
		suggest(prompt, place, words, typed);
	free(words.each);
	return count == 1 ? found : (struct meaning){ 0 };
}

/* A name is offered as it can be typed: in lower case, and with no spaces. */
static struct word as_typed(const char *name)
{
	struct word typed = word("%s", name);
	for (char *c = typed.chars; *c; c++)
		*c = (char)(*c == ' ' ? '-' : tolower((unsigned char)*c));
	return typed;
}

/* The words that may follow those of a line, up to its last. */
static struct vocabulary vocabulary_after(const struct prompt *prompt, const char *line,
					  const char *last)
{
	const char *second = past_spaces(line + strcspn(line, " "));
	struct word first = word("%.*s", (int)strcspn(line, " ,"), line);
	if (!memchr(line, ' ', last - line))
		return vocabulary_at(prompt, last == line ? AT_START : A_UNIT);
	bool follows_unit =
		meaning_of(prompt, AT_START, first.chars).member ||
		roster_check_side(&prompt->game->roster, first.chars, &(struct error){ 0 });
	const struct record *chart =
		follows_unit && second < last
			? meaning_of(prompt, AFTER_UNIT,
				     word("%.*s", (int)strcspn(second, " "), second).chars)
				  .chart
			: NULL;
	prompt->game->error.status = STATUS_OK;
	struct vocabulary words =
		vocabulary_at(prompt, follows_unit && !chart ? AFTER_UNIT : A_UNIT);
	EACH_CLAUSE(asked, prompt->rules, chart ? chart_name(chart) : "", CLAUSE_ASK)
		add(&words, (struct meaning){ .word = asked->text });
	return words;
}

static struct vocabulary places_and_sides(const struct prompt *prompt, const struct battle *battle)
{
	struct vocabulary words = { 0 };
	int player = side_number(battle, player_side(&prompt->game->roster));
	EACH_FEATURE(place, &battle->ground)
		add(&words,
		    (struct meaning){ place->name, .is_secret = player != NO_SIDE &&
								place->hidden_from >> player & 1 });
	for (int side = 0; side < SIDES; side++)
		add(&words, (struct meaning){ .word = battle->sides[side] });
	return words;
}

static json_t *complete_freely(const struct prompt *prompt, const char *line)
{
	json_auto_t *words = prompt->free_words(prompt);
	json_t *offers = json_array();
	const char *last = line + strlen(line);
	while (last > line && !strchr(" ,", last[-1]))
		last--;
	for (const struct phrase *phrase = prompt->phrases; last == line && !phrase->takes_line;
	     phrase++)
		append_text(words, phrase->word);
	for (size_t i = 0; i < json_array_size(words); i++) {
		struct word each = word("%s", json_string_value(json_array_get(words, i)));
		/* What was typed stays as it is, in whatever case. */
		if (strncasecmp(each.chars, last, strlen(last)) == 0)
			add_once(offers, word("%s%s", last, each.chars + strlen(last)).chars);
	}
	return offers;
}

json_t *prompt_complete(const struct prompt *given, const char *line)
{
	if (given->free_words)
		return complete_freely(given, line + strspn(line, " "));
	AUTO_CLUB_RULES rules = club_rules_of(&given->game->roster);
	const struct prompt *prompt =
		&(struct prompt){ given->game, given->phrases, .rules = &rules };
	line += strspn(line, " ");
	const char *last = line + strlen(line);
	while (last > line && !strchr(" ,", last[-1]))
		last--;
	AUTO_BATTLE battle = battle_of(prompt->game->roster.game);
	struct vocabulary words = last > line && starts_with(line, "hold ")
					  ? places_and_sides(prompt, &battle)
					  : vocabulary_after(prompt, line, last);
	json_t *offers = json_array();
	for (int in_use = 1; in_use >= 0 && !json_array_size(offers); in_use--)
		for (const struct meaning *each = words.each;
		     each < END_OF(words.each, words.count); each++)
			if (!each->is_secret &&
			    strncasecmp(as_typed(each->word).chars, last, strlen(last)) == 0 &&
			    (!in_use || !each->phrase || is_in_use(prompt, each->phrase)))
				add_once(offers, as_typed(each->word).chars);
	free(words.each);
	return offers;
}
