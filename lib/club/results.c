/* What a chart's results do: by a "result" line, or by their own plain words. */
#include <ctype.h>

#include "base/number.h"
#include "club/reader.h"
#include "game/carried.h"
#include "import/table/grid.h"

struct strings parts_of_entry(const char *entry)
{
	struct strings parts = { 0 };
	AUTO_TEXT part = { 0 };
	for (const char *c = entry; *c || part.length;) {
		if (*c && !skip_any(&c, LIST(",", ";", "&", " and ", " + ", ". ", "!"))) {
			text_put_char(&part, *c++);
			continue;
		}
		if (ends_with(text_string(&part), "."))
			text_cut(&part, part.length - 1);
		if (part.length && *trim(part.chars))
			strings_copy(&parts, trim(part.chars));
		text_cut(&part, 0);
	}
	return parts;
}

/* Steps past the first of some words that comes next, if it ends there. */
static bool skip_word(const char **cursor, const char *const *words)
{
	for (; *words; words++) {
		const char *c = *cursor;
		if (skip(&c, *words) && !isalpha((unsigned char)*c)) {
			*cursor = past_spaces(c);
			return true;
		}
	}
	return false;
}

/* As "loses two stands", "1 figure lost" or "-1 base". */
static bool read_loss(const char *c, struct strings *texts, struct effect *effect)
{
	const struct names counts = { LIST("stands-", "figures-", "guns-", "men-", EFFECT_LOSE),
				      LIST("stand", "stands-", "base", "stands-", "bases",
					   "stands-", "figure", "figures-", "fig", "figures-",
					   "figs", "figures-", "gun", "guns-", "kill", EFFECT_LOSE,
					   "kills", EFFECT_LOSE, "casualty", EFFECT_LOSE,
					   "casualties", EFFECT_LOSE) };
	bool has_verb = skip_word(&c, LIST("loses", "lose", "remove", "kill"));
	long long amount = 0;
	skip_any(&c, LIST("-", "−", "–"));
	if (!scan_digits(&c, &amount))
		amount = skip_word(&c, LIST("a", "one")) ? 1
			 : skip_word(&c, LIST("two"))	 ? 2
			 : skip_word(&c, LIST("three"))	 ? 3
							 : -1;
	c = past_spaces(c);
	size_t length = strcspn(c, " ");
	int count = names_find(&counts, word("%.*s", (int)length, c).chars);
	c = past_spaces(c + length);
	skip_word(&c, LIST("lost", "killed", "removed"));
	if (amount < 0 || amount > MEN_LIMIT || *c || (count < 0 && (length || !has_verb)))
		return false;
	effect->key = count < 0 ? EFFECT_LOSE : counts.list[count];
	effect->value = strings_copy(texts, word("%lld", amount).chars);
	return true;
}

static bool read_marker(const char *c, const struct club_rules *rules, struct effect *effect)
{
	const struct names states = { LIST("shaken", "routed", "panicked", "eliminated"),
				      LIST("rout", "routed", "routs", "routed", "panics",
					   "panicked", "destroyed", "eliminated") },
			   flags = { LIST("disordered", "out_of_ammo"),
				     LIST("disorder", "disordered", "out of ammunition",
					  "out_of_ammo") },
			   checks = { .list = LIST("check morale", "morale check", "checks morale",
						   "test morale", "morale test") };
	skip_word(&c, LIST("is", "are", "becomes", "become"));
	const struct clause *marker = clause_naming(rules, NULL, CLAUSE_MARKER, c);
	int state = names_find(&states, c), flag = names_find(&flags, c);
	if (marker || flag >= 0)
		*effect =
			(struct effect){ marker ? marker->text : flags.list[flag], .value = "yes" };
	else if (state >= 0)
		*effect = (struct effect){ field_state.key, .value = states.list[state] };
	else if (names_find(&checks, c) >= 0)
		*effect = (struct effect){ EFFECT_THEN, .value = THEN_MORALE };
	return effect->key;
}

bool add_plain_effects(struct effects *effects, struct strings *texts,
		       const struct club_rules *rules, const char *part, enum spoken_of *subject)
{
	struct effect effect = { 0 };
	if (skip_word(&part, LIST("both sides", "both", "each side")))
		*subject = BOTH_PARTIES;
	else if (skip_word(&part, LIST("attackers", "attacker", "firer")))
		*subject = THE_ATTACKER;
	else if (skip_word(&part, LIST("defenders", "defender", "target")))
		*subject = THE_DEFENDER;
	if (!read_loss(part, texts, &effect) && !read_marker(part, rules, &effect))
		return false;
	/* It is the unit that fires which uses up its ammunition. */
	enum spoken_of whom = *subject			       ? *subject
			      : strcasestr(effect.key, "ammo") ? THE_ATTACKER
							       : THE_DEFENDER;
	effect.is_plain = true;
	if (whom != THE_DEFENDER)
		APPEND(effects->each, effects->count, effect);
	effect.is_targets = true;
	if (whom != THE_ATTACKER)
		APPEND(effects->each, effects->count, effect);
	return true;
}

bool sounds_like_harm(const char *part)
{
	for (const char *c = part; *c; c++)
		if ((c == part || c[-1] == ' ') &&
		    skip_word(&(const char *){ c },
			      LIST("lose", "loses", "lost", "hit", "hits", "disordered", "shaken",
				   "rout", "routs", "routed", "destroyed", "eliminated",
				   "surrender", "surrenders", "captured", "killed", "silenced")))
			return true;
	return false;
}

static void check_follower(struct rules_reader *reader, const char *name)
{
	if (chart_in(reader->roster, name) && is_aimed(reader->rules, name))
		RULES_FAULT(reader, "then: %s needs a target, so it cannot follow by itself", name);
	else if (!chart_in(reader->roster, name) && !same_name(name, THEN_MORALE) &&
		 !same_name(name, THEN_OFFICER))
		RULES_FAULT(reader, "then: \"%.60s\" is not a chart, morale or officer", name);
}

static void check_effect(struct rules_reader *reader, struct effect effect)
{
	struct error error = { 0 };
	struct expression dice = { 0 };
	struct noun noun;
	bool is_step = ends_with(effect.key, "+") || ends_with(effect.key, "-");
	struct word name = word("%.*s", (int)strlen(effect.key) - is_step, effect.key);
	const struct field *field = field_called(reader->roster->schema, name.chars);
	if (is_step && (same_name(name.chars, EFFECT_THEN) || same_name(name.chars, EFFECT_LOSE)))
		fail(&error, STATUS_DATA, "write it with = alone");
	else if (same_name(name.chars, EFFECT_THEN))
		check_follower(reader, effect.value);
	else if (!same_name(name.chars, EFFECT_LOSE) && !read_noun(reader, name.chars, &noun))
		return;
	else if (is_step && field && field->kind != FIELD_WHOLE && field->kind != FIELD_NUMBER)
		fail(&error, STATUS_DATA, "it is not a number");
	else if (is_step || same_name(name.chars, EFFECT_LOSE))
		expression_parse(&dice, effect.value, &error);
	else if (clause_naming(reader->rules, NULL, CLAUSE_MARKER, name.chars))
		json_decref(field_parse(&(struct field){ FLAG }, effect.value, &error));
	else if (field ? field->fixed != NULL : !is_own_field(reader->roster, name.chars))
		fail(&error, STATUS_DATA, "it cannot be set%s",
		     names_find(field_state.names, name.chars) >= 0 ? "; write state= before it"
								    : "");
	else if (field && *effect.value && !same_name(effect.value, "none") &&
		 !field_refuse_slip(field, effect.value, STATUS_DATA, &error))
		json_decref(field_parse(field, effect.value, &error));
	expression_free(&dice);
	error_place(&error, "%s", name.chars);
	line_blame(reader->file, reader->line, &error);
}

void read_effect(struct rules_reader *reader, const char *pair)
{
	struct effect effect = { .is_targets = skip_target(&pair) };
	size_t length = strcspn(pair, "=");
	if (!pair[length]) {
		RULES_FAULT(reader, "\"%.60s\" is not FIELD=VALUE", pair);
		return;
	}
	/* A field is kept under its own key, however it was spelled. */
	size_t name_length = length - (length && strchr("+-", pair[length - 1]));
	AUTO_FREE char *name = copy_bytes(pair, name_length);
	const struct field *field = field_called(reader->roster->schema, name);
	strings_add(&reader->rules->texts, "%s%.*s", field ? field->key : name,
		    (int)(length - name_length), pair + name_length);
	effect.key = reader->rules->texts.each[reader->rules->texts.count - 1];
	effect.value = strings_copy(&reader->rules->texts, pair + length + 1);
	APPEND(reader->clause->effects.each, reader->clause->effects.count, effect);
	if (reader->is_checking)
		check_effect(reader, effect);
}

static void add_entries(json_t *entries, const struct record *chart, const char *column)
{
	struct table_query query = { .column = column };
	struct table *table = chart_from_game(chart, &query, &(struct error){ 0 });
	for (size_t i = 0; table && i < table->count; i++) {
		AUTO_TEXT entry = { 0 };
		json_write_plain(&entry, value_at(table->rows[i].cells, "result"));
		AUTO_STRINGS parts = parts_of_entry(text_string(&entry));
		set_flag(entries, text_string(&entry), true);
		/* Dice in an entry are rolled before it is parted. */
		for (size_t j = 0; j < parts.count; j++)
			if (!*dice_named_in(parts.each[j]).chars)
				set_flag(entries, parts.each[j], true);
	}
	text_free(&query.note);
	table_free(table);
}

void check_result(struct rules_reader *reader, const struct record *chart)
{
	json_t *entries = object_at(reader->entries, chart_name(chart)), *value;
	const char *entry, *result = reader->clause->text;
	AUTO_STRINGS known = { 0 };
	if (same_name(result, ANY_RESULT))
		return;
	if (!json_object_size(entries)) {
		struct chart_columns columns = columns_of_chart(chart);
		for (size_t i = 0; i < columns.count || !i; i++)
			add_entries(entries, chart,
				    columns.count ? columns.each[i].heading.chars : NULL);
		free(columns.each);
	}
	json_object_foreach(entries, entry, value) {
		if (is_same_result(entry, result))
			return;
		strings_copy(&known, entry);
	}
	RULES_FAULT(reader, "%s has no result \"%.60s\"%s", chart_name(chart), result,
		    did_you_mean(strings_list(&known), "", result).chars);
}

bool is_same_result(const char *one, const char *other)
{
	return same_name(one, other) && (*one == '-') == (*other == '-');
}
