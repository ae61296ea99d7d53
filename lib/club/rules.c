/* Questions about a chart's rules. */
#include "club/rules.h"

#include <stdlib.h>

const struct clause *next_clause(const struct club_rules *rules, const struct clause *last,
				 const char *chart, enum clause_kind kind)
{
	for (const struct clause *each = last ? last + 1 : rules->clauses;
	     each < END_OF(rules->clauses, rules->count); each++)
		if (each->kind == kind && (!chart || same_name(each->chart, chart)))
			return each;
	return NULL;
}

bool has_clause(const struct club_rules *rules, const char *chart, enum clause_kind kind)
{
	return next_clause(rules, NULL, chart, kind);
}

const struct clause *clause_naming(const struct club_rules *rules, const char *chart,
				   enum clause_kind kind, const char *name)
{
	EACH_CLAUSE(clause, rules, chart, kind)
		if (same_name(clause->text, name))
			return clause;
	return NULL;
}

/* With no name, any word will do. */
static bool is_noun(struct noun noun, const char *name, bool of_target)
{
	return noun.name && noun.is_targets == of_target && (!name || same_name(noun.name, name));
}

bool clause_reads(const struct clause *clause, const char *name, bool of_target)
{
	EACH_CONDITION(condition, clause)
		if (is_noun(condition->noun, name, of_target))
			return true;
	return is_noun(clause->noun, name, of_target);
}

bool chart_reads(const struct club_rules *rules, const char *chart, const char *name)
{
	for (int kind = 0; kind <= CLAUSE_ONLY; kind++)
		EACH_CLAUSE(clause, rules, chart, kind)
			if (clause_reads(clause, name, false) || clause_reads(clause, name, true))
				return true;
	return false;
}

bool is_aimed(const struct club_rules *rules, const char *chart)
{
	bool aims = chart_reads(rules, chart, WORD_RANGE) ||
		    clause_naming(rules, chart, CLAUSE_ASK, WORD_RANGE) ||
		    has_clause(rules, chart, CLAUSE_OPPOSED) ||
		    has_clause(rules, chart, CLAUSE_MELEE);
	EACH_CLAUSE(clause, rules, chart, CLAUSE_RESULT)
		for (size_t i = 0; i < clause->effects.count; i++)
			aims |= clause->effects.each[i].is_targets;
	return aims;
}

bool is_for_oneself(const struct club_rules *rules, const char *chart)
{
	return !is_aimed(rules, chart) &&
	       (has_clause(rules, chart, CLAUSE_ENEMY) || same_name(chart, THEN_MORALE));
}

void club_rules_free(struct club_rules *rules)
{
	for (size_t i = 0; i < rules->count; i++) {
		EACH_CONDITION(condition, &rules->clauses[i])
			json_decref(condition->values);
		free(rules->clauses[i].conditions);
		free(rules->clauses[i].effects.each);
	}
	free(rules->clauses);
	strings_free(&rules->texts);
}

/* A word is a number if a line counts it or compares it with one, and a choice if it has named
 * values. */
static void put_ask(struct text *out, const struct club_rules *rules, const char *chart,
		    const char *name)
{
	json_auto_t *choices = json_array();
	bool is_number = same_name(name, WORD_RANGE);
	for (int kind = 0; kind <= CLAUSE_ONLY; kind++)
		EACH_CLAUSE(clause, rules, chart, kind) {
			is_number |= same_name(or_empty(clause->noun.name), name);
			EACH_CONDITION(condition, clause)
				for (size_t i = 0; same_name(condition->noun.name, name) &&
						   i < json_array_size(condition->values);
				     i++) {
					const json_t *value = json_array_get(condition->values, i);
					is_number |= json_is_number(value);
					if (json_is_string(value))
						add_once(choices, json_string_value(value));
				}
		}
	text_add(out, "%s%s", name, is_number || json_array_size(choices) ? "=" : "");
	for (size_t i = 0; i < json_array_size(choices) && !is_number; i++)
		text_add(out, "%s%s", i ? "|" : "", json_string_value(json_array_get(choices, i)));
}

json_t *asks_of_chart(const struct club_rules *rules, const char *chart)
{
	json_t *asks = json_array();
	if (chart_reads(rules, chart, WORD_RANGE))
		append_text(asks, WORD_RANGE "=");
	EACH_CLAUSE(asked, rules, chart, CLAUSE_ASK) {
		AUTO_TEXT ask = { 0 };
		put_ask(&ask, rules, chart, asked->text);
		add_once(asks, ask.chars);
	}
	return asks;
}
