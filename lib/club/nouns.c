/* The words and numbers that a rules file may use. */
#include "base/number.h"
#include "club/reader.h"

#define DERIVED(word, ...)                                                                         \
	{                                                                                          \
		.name = (word), .key = (word), __VA_ARGS__, .audience = SEEN_BY_ALL                \
	}

const struct field derived_attacker = DERIVED("attacker", FLAG),
		   derived_defender = DERIVED("defender", FLAG),
		   derived_odds = DERIVED("odds", NUMBER(0, 1000)),
		   derived_natural = DERIVED("roll", WHOLE(-1000, 1000)),
		   derived_lost = DERIVED("lost", WHOLE(0, MEN_LIMIT));

/* Each of these is a flag that is named after a unit's wear or its state. */
const struct field derived_condition = DERIVED("", FLAG);
static const struct names condition_flags = { .list = LIST("fresh", "worn", "spent", "shaken",
							   "routed", "panicked") };

static const struct field *const derived[] = { &derived_attacker, &derived_defender, &derived_odds,
					       &derived_lost,	  &derived_natural,  NULL };

bool parse_amount(const char *typed, double *amount)
{
	enum { LARGEST = 1000000 };
	skip_any(&typed, LIST("x", "×", "*"));
	int sign = skip_any(&typed, LIST("−", "–")) ? -1 : 1;
	struct word top = word("%s", equal(typed, "½") ? "1/2" : equal(typed, "¼") ? "1/4" : typed);
	char *bottom = strpbrk(top.chars, "/:"), *comma = strchr(top.chars, ',');
	double divisor = 1;
	if (bottom)
		*bottom++ = '\0';
	/* "0,5" is a half, but "1,000" is left to be refused. */
	if (comma && strlen(comma) < strlen(",000"))
		*comma = '.';
	if (!parse_decimal(top.chars, amount) || (bottom && !parse_decimal(bottom, &divisor)) ||
	    divisor <= 0)
		return false;
	*amount = sign * *amount / divisor;
	return *amount >= -LARGEST && *amount <= LARGEST;
}

bool skip_target(const char **cursor)
{
	return skip(cursor, "target.");
}

bool is_own_field(const struct roster *roster, const char *name)
{
	EACH_MEMBER(member, roster)
		if (value_named(member->json, name))
			return true;
	return false;
}

static const struct field *field_for(const struct roster *roster, const char *name)
{
	for (const struct field *const *field = derived; *field; field++)
		if (same_name((*field)->key, name))
			return *field;
	if (names_find(&condition_flags, name) >= 0)
		return &derived_condition;
	const struct field *field = field_called(roster->schema, name);
	/* A rule has no use for a field that only wg writes, or that only the board has. */
	return field && !field->is_in_use && field->topic != TOPIC_DICE &&
			       field->topic != TOPIC_STRATEGY && field->kind != FIELD_OBJECT
		       ? field
		       : NULL;
}

static void refuse_noun(struct rules_reader *reader, const char *name)
{
	AUTO_STRINGS known = { 0 };
	const struct field *owner = NULL;
	for (const struct field *const *field = reader->roster->schema->members; *field; field++) {
		if (field_for(reader->roster, (*field)->key))
			strings_copy(&known, (*field)->key);
		if (!owner && (*field)->names && names_find((*field)->names, name) >= 0)
			owner = *field;
	}
	for (const char *const *flag = condition_flags.list; *flag; flag++)
		strings_copy(&known, *flag);
	for (const struct field *const *field = derived; *field; field++)
		strings_copy(&known, (*field)->key);
	EACH_CLAUSE(asked, reader->rules, reader->clause->chart, CLAUSE_ASK)
		strings_copy(&known, asked->text);
	EACH_CLAUSE(marker, reader->rules, NULL, CLAUSE_MARKER)
		strings_copy(&known, marker->text);
	struct word hint = owner ? word(" (did you mean %s=%.40s?)", owner->key, name)
				 : did_you_mean(strings_list(&known), "", name);
	RULES_FAULT(reader, "\"%.60s\" means nothing%s", name,
		    *hint.chars ? hint.chars
				: "; it is no field of a unit's, and no ask or marker line has it");
}

bool read_noun(struct rules_reader *reader, const char *typed, struct noun *noun)
{
	noun->is_targets = skip_target(&typed);
	noun->field = field_for(reader->roster, typed);
	noun->name = noun->field && *noun->field->key ? noun->field->key
						      : strings_copy(&reader->rules->texts, typed);
	bool is_known = noun->field || !reader->is_checking || same_name(typed, WORD_RANGE) ||
			clause_naming(reader->rules, reader->clause->chart, CLAUSE_ASK, typed) ||
			clause_naming(reader->rules, NULL, CLAUSE_MARKER, typed) ||
			is_own_field(reader->roster, typed);
	if (noun->field == &derived_natural && reader->clause->kind != CLAUSE_RESULT)
		return RULES_FAULT(reader, "only a result line can know the roll");
	if (!is_known)
		refuse_noun(reader, typed);
	return is_known;
}
