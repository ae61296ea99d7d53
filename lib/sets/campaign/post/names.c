/* What a post's words may name: forces, places and nations. */
#include <ctype.h>
#include <string.h>

#include "base/encoding.h"
#include "base/strings.h"
#include "sets/campaign/post/post.h"

enum { LONGEST_NAME = 10 };

/* A force goes by its whole name or id, by its commander, or by its short name. */
enum naming { BY_NAME, BY_COMMANDER, BY_SHORT_NAME };

static bool is_padding(const struct post_word *word)
{
	return is_among(word->key,
			LIST("the", "army", "of", "armee", "de", "du", "general", "gen", "marshal",
			     "men", "troops", "lord", "sir", "archduke", "duke", "prince"));
}

static size_t without_possessive(const char *key)
{
	return strlen(key) - (ends_with(key, "'s") ? strlen("'s") : 0);
}

/* "The Army of the Rhine" is "rhine" for short, and "General Moreau's army" is "moreau". */
static struct word key_of(struct run words, enum naming naming)
{
	struct word key = word("%d", naming);
	size_t length = 1;
	for (const struct post_word *each = words.first; each < words.end; each++) {
		size_t more = naming ? without_possessive(each->key) : strlen(each->key);
		bool is_his = each > words.first && ends_with(each[-1].key, "'s") &&
			      is_among(each->key, LIST("force", "forces", "corps", "command"));
		if ((naming ? is_his || is_padding(each)
			    : each == words.first && equal(each->key, "the")) ||
		    length + more >= sizeof key.chars)
			continue;
		memcpy(key.chars + length, each->key, more);
		length += more;
	}
	key.chars[length > 1 ? length : 0] = '\0';
	return key;
}

static struct word key_of_name(const char *name, enum naming naming)
{
	AUTO_WORDING wording = wording_of(NULL, or_empty(name));
	return key_of(wording.all, naming);
}

/* An id is one word, and a nation has hundreds, so it is not cut into words as a name is. */
static struct word key_of_id(const struct record *force)
{
	AUTO_TEXT key = { 0 };
	text_put_number(&key, BY_NAME);
	name_key(&key, id_of(force), true);
	return word("%s", key.chars);
}

static void add_name(json_t *names, const struct record *force, const char *name,
		     enum naming naming)
{
	struct word key = name ? key_of_name(name, naming) : NO_WORD;
	if (*key.chars)
		add_once(array_at(names, key.chars), id_of(force));
}

/* Only his own are looked through, so that no message tells him what others have. */
static json_t *forces_named(struct post_reading *reading, struct run words, enum naming naming)
{
	if (!reading->names) {
		reading->names = json_object();
		EACH_WITHIN(force, reading->nation) {
			if (force == reading->nation || !is_member(force))
				continue;
			add_once(array_at(reading->names, key_of_id(force).chars), id_of(force));
			add_name(reading->names, force, record_text(force, &field_name), BY_NAME);
			add_name(reading->names, force, record_text(force, &field_name),
				 BY_SHORT_NAME);
			add_name(reading->names, force, record_text(force, &field_commander),
				 BY_COMMANDER);
			add_name(reading->names, force, surname_of(force), BY_COMMANDER);
		}
	}
	return json_object_get(reading->names, key_of(words, naming).chars);
}

static struct run longest_in(struct run words)
{
	return (struct run){ words.first, words.end - words.first > LONGEST_NAME
						  ? words.first + LONGEST_NAME
						  : words.end };
}

/* The ids of the forces that a run begins by naming, in ways up to the last; or NULL. */
static json_t *take_ids(struct post_reading *reading, struct run *words, enum naming last)
{
	for (struct run name = longest_in(*words); has_words(name); name.end--)
		for (enum naming naming = BY_NAME; naming <= last && !equal(name.end[-1].key, ",");
		     naming++) {
			json_t *ids = forces_named(reading, name, naming);
			if (ids) {
				words->first = name.end;
				return ids;
			}
		}
	return NULL;
}

struct record *take_own_force(struct post_reading *reading, struct run *words, struct error *error)
{
	const struct post_word *first = words->first;
	json_t *ids = take_ids(reading, words, BY_SHORT_NAME);
	const char *id = json_string_value(json_array_get(ids, 0));
	if (json_array_size(ids) > 1 && error)
		fail(error, STATUS_DATA, "\"%s\" could be %s or %s; give the id",
		     joined((struct run){ first, words->first }).chars, id,
		     json_string_value(json_array_get(ids, 1)));
	return map_get(&reading->front->game->roster.by_id, id);
}

bool names_force_plainly(struct post_reading *reading, struct run words)
{
	return take_ids(reading, &words, BY_COMMANDER);
}

struct record *take_plain_force(struct post_reading *reading, struct run *words)
{
	return names_force_plainly(reading, *words) ? take_own_force(reading, words, NULL) : NULL;
}

/* "All armies" are those that can take the field. */
static void take_all_armies(const struct post_reading *reading, struct run *words,
			    struct army *forces)
{
	struct run rest = without_fillers(after(words->first, *words));
	bool are_others = begins_with(rest, LIST("other"));
	rest.first += are_others;
	if (!begins_with(*words, LIST("all")) || !begins_with(rest, LIST("armies", "forces")))
		return;
	EACH_CHILD(force, reading->nation) {
		const struct column *column = column_of(reading->front, force);
		if (column && can_take_field(column) &&
		    !(are_others && whole_at(reading->sent, id_of(force))))
			army_add(forces, force);
	}
	words->first = rest.first + 1;
}

/* "Ney's Reserve" and "Reserve: Ney" name one force. */
static struct run past_second_name(struct post_reading *reading, const struct record *force,
				   struct run words)
{
	struct run rest = words;
	rest.first += begins_with(rest, LIST(","));
	bool is_same = has_words(rest) && !is_force_verb(rest.first) &&
		       take_plain_force(reading, &rest) == force;
	return is_same ? rest : words;
}

struct army take_own_forces(struct post_reading *reading, struct run *words, struct error *error)
{
	struct army forces = { 0 };
	struct run rest = *words;
	for (struct record *force; (force = take_own_force(reading, &rest, error));) {
		army_add(&forces, force);
		*words = rest = past_second_name(reading, force, rest);
		while (begins_with(rest, LIST(",", "and", "&")))
			rest.first++;
		if (rest.first == words->first)
			break;
	}
	if (!forces.count)
		take_all_armies(reading, words, &forces);
	return forces;
}

static struct word short_name_of(const char *name)
{
	struct word key = key_of_name(name, BY_SHORT_NAME);
	return word("%s", key.chars + !!*key.chars);
}

void refuse_force(const struct post_reading *reading, struct run words)
{
	struct error *error = &reading->front->game->error;
	struct word typed = joined(without_fillers(words));
	AUTO_STRINGS names = { 0 };
	AUTO_TEXT all = { 0 };
	EACH_CHILD(force, reading->nation) {
		for (const char *const *name = LIST(name_of(force), surname_of(force));
		     *name && is_member(force); name++)
			strings_add(&names, "%s", *name);
		if (is_member(force))
			text_add_part(&all, ", ", "%s", name_of(force));
	}
	const char *nearest = nearest_by_key(strings_list(&names), typed.chars, short_name_of);
	if (!*typed.chars)
		fail(error, STATUS_DATA,
		     "it names none of %s's forces; write the force and then its order",
		     id_of(reading->nation));
	else if (nearest)
		fail(error, STATUS_DATA, "\"%s\" is none of %s's forces; did you mean %.300s?",
		     typed.chars, id_of(reading->nation), nearest);
	else
		fail(error, STATUS_DATA, "\"%s\" is none of %s's forces%s%.300s", typed.chars,
		     id_of(reading->nation), all.length ? ", which are " : "", text_string(&all));
}

/* A name begins and ends with a word, and not with a comma. */
static bool may_be_name(struct run name)
{
	return !equal(name.first->key, ",") && !equal(name.end[-1].key, ",");
}

/* The player may have copied "Ulm (2921)" or "2821 (near Ulm)" from his report. */
int take_place(const struct post_reading *reading, struct run *words)
{
	const struct front *front = reading->front;
	for (struct run name = longest_in(*words); front->atlas && has_words(name); name.end--) {
		int hex =
			may_be_name(name) ? find_place(front->atlas, joined(name).chars) : NOWHERE;
		if (hex == NOWHERE)
			continue;
		words->first = name.end;
		struct run near = after(words->first, *words);
		if (has_words(*words) && hex_numbered(words->first->text) == hex)
			words->first++;
		else if (hex_numbered(name.first->text) != NOWHERE &&
			 begins_with(*words, LIST("near")) && take_place(reading, &near) != NOWHERE)
			*words = near;
		else if (place_named(front->atlas, joined(name).chars, &front->game->error) ==
			 NOWHERE)
			return NOWHERE;
		return hex;
	}
	return NOWHERE;
}

bool names_place(const struct post_reading *reading, struct run words)
{
	bool is_place =
		take_place(reading, &words) != NOWHERE || failed(&reading->front->game->error);
	reading->front->game->error.status = STATUS_OK;
	return is_place;
}

/* "U.S.A." is "USA" too. */
static struct word without_marks(struct word key)
{
	char *end = key.chars;
	for (const char *c = key.chars; *c; c++)
		if (!isascii(*c) || isalnum((unsigned char)*c))
			*end++ = *c;
	*end = '\0';
	return key;
}

static struct word key_of_nation(const struct record *nation)
{
	return without_marks(key_of_name(id_of(nation), BY_NAME));
}

struct record *take_nation(const struct post_reading *reading, struct run *words)
{
	AUTO_ARMY nations = nations_by_name(reading->front->game);
	for (struct run name = longest_in(*words); has_words(name); name.end--) {
		struct word key = may_be_name(name) ? key_of(name, BY_NAME) : NO_WORD;
		key.chars[without_possessive(key.chars)] = '\0';
		for (size_t i = 0; i < nations.count && *key.chars; i++)
			if (equal(without_marks(key).chars,
				  key_of_nation(nations.members[i]).chars)) {
				words->first = name.end;
				return nations.members[i];
			}
	}
	return NULL;
}

static bool answers_to(const struct column *column, struct run name)
{
	struct word key = key_of(name, BY_SHORT_NAME);
	for (const char *const *each = LIST(or_empty(column->name), or_empty(column->commander),
					    or_empty(surname_of(column->record)));
	     *each; each++)
		if (*key.chars && equal(key.chars, key_of_name(*each, BY_SHORT_NAME).chars))
			return true;
	return false;
}

struct column *take_foreigner(const struct post_reading *reading, struct run *words)
{
	const struct theatre *theatre = reading->front->theatre;
	int viewer = nation_number(reading->front, reading->nation);
	for (struct run name = longest_in(*words); theatre && has_words(name); name.end--)
		EACH_COLUMN(column, theatre)
			if (column->nation != viewer && sees_force(theatre, viewer, column) &&
			    answers_to(column, name)) {
				words->first = name.end;
				return column;
			}
	return NULL;
}

bool is_foreign_word(const struct post_reading *reading, const struct post_word *word)
{
	enum { STEM = 5 };
	if (equal(word->meaning, "enemy"))
		return true;
	EACH_NATION(nation, &reading->front->game->roster) {
		struct word key = key_of_name(id_of(nation), BY_NAME);
		if (nation != reading->nation && strlen(key.chars) > STEM &&
		    strncmp(word->key, key.chars + 1, STEM) == 0 &&
		    !equal(word->key, key.chars + 1))
			return true;
	}
	return false;
}

bool has_force_called(struct record *formation, const char *name, const struct record *except)
{
	struct word key = key_of_name(name, BY_NAME);
	EACH_WITHIN(force, formation) {
		const char *own = record_text(force, &field_name);
		if (force != except && (equal(key.chars, key_of_id(force).chars) ||
					(own && equal(key.chars, key_of_name(own, BY_NAME).chars))))
			return true;
	}
	return false;
}

/* Whether a name is short enough to be found, and has no mark that would cut its sentence. */
static bool is_plainly_spelled(const char *name)
{
	AUTO_WORDING wording = wording_of(NULL, name);
	bool is_plain = *key_of(wording.all, BY_NAME).chars &&
			wording.all.end - wording.all.first <= LONGEST_NAME &&
			(isalnum((unsigned char)*name) || !isascii(*name));
	for (const char *c = name; is_plain && *c; c++)
		is_plain = !isascii(*c) || isalnum((unsigned char)*c) || strchr(" '-", *c);
	return is_plain;
}

/* Whether no word of a name could be taken for part of the order that it follows. */
static bool has_no_keyword(json_t *meanings, const char *name)
{
	AUTO_WORDING wording = wording_of(meanings, name);
	for (const struct post_word *each = wording.all.first; each < wording.all.end; each++)
		if (*each->meaning &&
		    !(equal(each->meaning, "filler") && each + 1 < wording.all.end &&
		      isalpha((unsigned char)*each->key)))
			return false;
	return true;
}

const char *name_for_orders(struct record *force)
{
	const char *name = or_empty(record_text(force, &field_name));
	return is_plainly_spelled(name) && !has_force_called(force->parent, name, force)
		       ? name
		       : id_of(force);
}

const char *name_after_verb(json_t *meanings, struct record *force)
{
	return has_no_keyword(meanings, name_for_orders(force)) ? name_for_orders(force)
								: id_of(force);
}

struct word nation_for_orders(json_t *meanings, const struct record *nation)
{
	const char *name = id_of(nation);
	return word("%s", is_plainly_spelled(name) &&
					  (!strchr(name, ' ') || has_no_keyword(meanings, name))
				  ? name
				  : key_of_nation(nation).chars + 1);
}

struct word place_for_orders(const struct front *front, json_t *meanings, int hex)
{
	const char *label = or_empty(label_at(front->atlas, hex));
	AUTO_WORDING wording = wording_of(meanings, label);
	struct run words = wording.all;
	bool is_plain =
		has_words(words) && words.end - words.first <= LONGEST_NAME &&
		place_named(front->atlas, label, &(struct error){ 0 }) == hex &&
		!take_nation(
			&(struct post_reading){ .front = &(struct front){ .game = front->game } },
			&words);
	for (const char *c = label; is_plain && *c; c++)
		is_plain = !isascii(*c) || isalpha((unsigned char)*c) || *c == ' ' ||
			   starts_with(c, "-") ||
			   (*c == '.' && c == label + 2 && starts_with(label, "St."));
	return is_plain && has_no_keyword(meanings, label) ? word("%s", label) : hex_number(hex);
}

json_t *words_for_orders(struct game *game, struct record *nation)
{
	AUTO_FRONT front = front_of(game);
	AUTO_ARMY nations = nations_by_name(game);
	json_t *words = json_array();
	EACH_CHILD(force, nation)
		for (const char *const *name = LIST(name_for_orders(force), surname_of(force));
		     *name; name++)
			add_once(words, *name);
	for (const char *const *verb =
		     LIST("march", "attack", "defend", "avoid", "hold", "pursue", "besiege", "sail",
			  "base", "replace", "rebuild", "merge", "detach", "mobilize", "raise",
			  "declare", "offer", "accept", "peace", "alliance");
	     *verb; verb++)
		add_once(words, *verb);
	for (size_t i = 0; i < nations.count; i++)
		add_once(words, id_of(nations.members[i]));
	for (int i = 0; front.atlas && i < front.atlas->label_count; i++)
		add_once(words, front.atlas->labels[i].name);
	return words;
}
