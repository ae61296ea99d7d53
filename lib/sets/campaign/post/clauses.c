/* A sentence's clauses: whom each is for, what its verb is, and where it ends. */
#include "sets/campaign/post/post.h"

static struct run past_joints(struct run words)
{
	while (has_words(words) && is_joint(words.first))
		words.first++;
	return words;
}

/* Steps past "will", "is to" and the like. A "to" stays if no verb follows, as it may lead a place.
 */
static struct run past_auxiliaries(struct run words)
{
	while (begins_as(words, "auxiliary") ||
	       begins_with(words, LIST(",", "then", "meanwhile")) ||
	       (begins_with(words, LIST("to", "be")) && words.first + 1 < words.end &&
		(is_force_verb(words.first + 1) || equal(words.first[1].key, "be"))))
		words.first++;
	return words;
}

static bool begins_condition(struct run words)
{
	return begins_as(words, "if") || (begins_with(words, LIST("should")) &&
					  begins_as(after(words.first, words), "pronoun"));
}

/* "Send Ney to Ulm" is a march, though "send 10 to Spain" is a payment. */
static bool sends_force(struct post_reading *reading, struct run words)
{
	struct run rest = after(words.first, words),
		   place = without_fillers(after(rest.first, rest));
	return begins_with(words, LIST("send", "sends")) &&
	       (names_force_plainly(reading, rest) ||
		(begins_with(rest, LIST("them", "it")) && take_place(reading, &place) != NOWHERE));
}

/* The start of a clause. It has no verb if it is none. */
struct opening {
	struct army forces;
	const char *pronoun; /* that stands for them, or NULL */
	const char *verb;
	struct run rest;
};

static struct opening read_opening(struct post_reading *reading, struct run words,
				   struct error *error)
{
	struct opening opening = { .forces = take_own_forces(reading, &words, error) };
	if (!opening.forces.count) {
		words = past_auxiliaries(words);
		opening.forces = take_own_forces(reading, &words, error);
	}
	if (!opening.forces.count && begins_as(words, "pronoun"))
		opening.pronoun = (words.first++)->key;
	const struct post_word *start = words.first;
	opening.rest = words = past_auxiliaries(words);
	if (has_words(words) && is_force_verb(words.first)) {
		opening.verb = words.first->meaning;
		opening.rest.first++;
	} else if (sends_force(reading, words)) {
		opening.verb = "march";
		opening.rest.first++;
	} else if (opening.forces.count && begins_with(words, LIST("to"))) {
		opening.verb = "march";
	} else if (opening.forces.count && begins_as(words, "no-change")) {
		opening.verb = "carry-on";
		opening.rest.first++;
	} else if (opening.forces.count && !has_words(words) && start < words.end &&
		   starts_with(words.end[-1].key, "continue")) {
		opening.verb = "carry-on";
	}
	/* "Continue the siege" and "lay siege" have their verb last. */
	if (!opening.verb && begins_as(without_fillers(words), "besiege") && start < words.first)
		opening = (struct opening){ opening.forces, opening.pronoun, "besiege",
					    after(without_fillers(words).first, words) };
	return opening;
}

bool begins_order(struct post_reading *reading, struct run words)
{
	struct opening opening = read_opening(reading, words = past_joints(words), NULL);
	army_free(&opening.forces);
	return opening.verb || has_words(state_order_in(reading, words));
}

/* In "march to Ulm and attack Munich", the second verb only goes on with the route. */
static bool continues_route(struct post_reading *reading, const char *verb, struct run words)
{
	const char *const *marches = LIST("march", "retreat", "attack", "besiege");
	struct opening next = read_opening(reading, words, NULL);
	bool is_same_force = !next.forces.count;
	army_free(&next.forces);
	bool is_way_out = equal(next.verb, "retreat") && first_meaning_of(words, "if") < words.end;
	return is_same_force && !is_way_out && is_among(verb, marches) &&
	       is_among(next.verb, marches) && !equal(verb, "besiege") &&
	       !begins_as(without_fillers(next.rest), "base");
}

static const struct post_word *clause_end(struct post_reading *reading, const char *verb,
					  struct run words)
{
	verb = begins_as(without_fillers(words), "base") ? "base" : verb;
	for (; has_words(words); words.first++) {
		struct run rest = past_joints(words);
		/* It is the other nation that "pays", in the terms of a peace. */
		if (begins_condition(rest) ||
		    (is_joint(words.first) && begins_order(reading, rest) &&
		     !begins_with(rest, LIST("pays")) && !continues_route(reading, verb, rest)))
			break;
	}
	return words.first;
}

/* The verb may come first, and then the forces. "Rest at Hanover" is not for the Army of Hanover.
 */
static struct army forces_after_verb(struct post_reading *reading, struct opening *opening,
				     bool has_others)
{
	struct run rest = opening->rest;
	struct run army = without_fillers(after(first_meaning_of(rest, "from"), rest));
	if (equal(opening->verb, "detach") && has_words(army))
		return take_own_forces(reading, &army, &reading->front->game->error);
	struct run owner = after(first_word_of(rest, LIST("of", "for")), rest);
	if ((equal(opening->verb, "base") || begins_as(without_fillers(rest), "base")) &&
	    names_force_plainly(reading, owner) && !names_force_plainly(reading, rest))
		return take_own_forces(reading, &owner, &reading->front->game->error);
	if (has_others && begins_with(rest, LIST("to", "at", "on", "in", "into", "with")))
		return (struct army){ 0 };
	while (begins_with(rest, LIST("for", "our", "my")))
		rest.first++;
	const struct post_word *name = rest.first;
	struct army forces = take_own_forces(reading, &rest, &reading->front->game->error);
	struct run place = { name, rest.end };
	bool is_object = has_others && !has_words(without_fillers(rest)) &&
			 (is_among(opening->verb, LIST("attach", "merge")) ||
			  take_place(reading, &place) != NOWHERE);
	if (is_object)
		army_free(&forces);
	if (is_object || !forces.count)
		return (struct army){ 0 };
	opening->rest = rest;
	return forces;
}

/* After a detachment, "they march" and "sends it" are about the new force. */
static void follow_detachment(struct post_reading *reading, struct opening *opening)
{
	struct record *detached = reading->detached;
	reading->detached = NULL;
	if (!detached || opening->forces.count)
		return;
	if (opening->pronoun ? equal(opening->pronoun, "they")
			     : begins_with(opening->rest, LIST("them", "it")))
		army_add(&opening->forces, detached);
	else if (equal(opening->pronoun, "it") ||
		 (opening->pronoun && record_has(detached, &field_commander)))
		fail(&reading->front->game->error, STATUS_DATA,
		     "\"%s\" could be the army or its detachment; name the force",
		     opening->pronoun);
}

/* Makes the forces that a clause is for the subjects. Returns whether they were already. */
static bool choose_subjects(struct post_reading *reading, struct opening *opening, bool goes_on)
{
	bool keeps = reading->subjects.count &&
		     (goes_on || opening->pronoun || reading->subjects_line == reading->line);
	follow_detachment(reading, opening);
	if (!opening->forces.count && !opening->pronoun)
		opening->forces =
			forces_after_verb(reading, opening, keeps || reading->addressed.count);
	if (opening->forces.count)
		army_copy(&reading->subjects, &opening->forces);
	else if (!keeps)
		army_copy(&reading->subjects, &reading->addressed);
	reading->subjects_line = reading->line;
	if (!reading->subjects.count)
		refuse_force(reading, (struct run){ 0 });
	keeps = keeps && !opening->forces.count;
	army_free(&opening->forces);
	opening->forces = (struct army){ 0 };
	return keeps;
}

/* A condition that a stance can meet: to be attacked, or to be beaten. */
struct condition_read {
	bool is_threat, is_defeat;
	struct run rest;
};

static struct condition_read read_condition(struct post_reading *reading, struct run words)
{
	struct condition_read condition = { .rest = after(words.first, words) };
	struct run *rest = &condition.rest;
	while (has_words(*rest)) {
		bool is_met = condition.is_threat || condition.is_defeat;
		if (is_met && (is_joint(rest->first) || !begins_as(*rest, "attack")) &&
		    begins_order(reading, *rest))
			break;
		AUTO_ARMY forces = take_own_forces(reading, rest, &reading->front->game->error);
		if (forces.count) {
			army_copy(&reading->subjects, &forces);
			continue;
		}
		/* To be "attacked and beaten" is to be beaten. */
		if (begins_with(*rest, LIST("and")) &&
		    begins_as(after(rest->first, *rest), "defeat")) {
			condition.is_threat = false;
			rest->first++;
		}
		const struct post_word *each = rest->first;
		condition.is_threat |= is_among(each->meaning, LIST("threat", "attack"));
		condition.is_defeat |= equal(each->meaning, "defeat");
		if (!is_filler(each) && !is_foreign_word(reading, each) &&
		    !equal(each->key, "or") &&
		    !is_among(each->meaning,
			      LIST("threat", "defeat", "attack", "pronoun", "manner", "via")))
			return (struct condition_read){ .rest = *rest };
		rest->first++;
	}
	return condition;
}

static void obey_on_condition(struct post_reading *reading, struct order_clause clause,
			      struct condition_read condition)
{
	if (!condition.is_threat && !condition.is_defeat)
		fail(&reading->front->game->error, STATUS_DATA,
		     "the only conditions are \"if attacked\" and \"if beaten\"; leave any other "
		     "to the referee, after #");
	for (size_t i = 0; i < reading->subjects.count; i++)
		obey_if(reading, reading->subjects.members[i], clause, condition.is_threat);
	reading->has_condition = true;
}

static void refuse_opening(struct post_reading *reading, const struct opening *opening,
			   struct run words)
{
	struct error *error = &reading->front->game->error;
	enum { LONGEST_SLIP = 6 };
	const struct post_word *verb = first_force_verb(words);
	if (opening->forces.count && has_words(opening->rest) &&
	    names_nearest(force_orders.list, opening->rest.first->text))
		names_parse(&force_orders, opening->rest.first->text, STATUS_DATA, error);
	else if (opening->forces.count && begins_with(opening->rest, LIST("and", "&")) &&
		 verb < words.end)
		refuse_force(reading, (struct run){ opening->rest.first + 1, verb });
	else if (!opening->forces.count && verb < words.end && verb - words.first <= LONGEST_SLIP)
		refuse_force(reading, before(verb, words));
	fail(error, STATUS_DATA,
	     "it might be an order, but is not understood; write one such as \"ARMY march CITY\", "
	     "or put # before a remark");
}

/* "Embarks at London and takes Amsterdam" is one voyage, and no march. */
static void join_voyage(struct post_reading *reading, struct order_clause *clause)
{
	bool has_embarked = reading->has_embarked && clause->follows;
	struct run port = after(clause->object.first, clause->object);
	reading->has_embarked = equal(clause->verb, "sail") && clause->has_more && !has_embarked &&
				begins_with(clause->object, LIST("at", "from")) &&
				take_place(reading, &port) != NOWHERE && !has_words(port);
	if (reading->has_embarked) {
		clause->verb = "leave";
		clause->object.first++;
	} else if (has_embarked && is_among(clause->verb, LIST("sail", "march", "attack"))) {
		clause->verb = "sail";
	} else if (has_embarked) {
		fail(&reading->front->game->error, STATUS_DATA,
		     "it needs a place to land, as in: ARMY sail CITY");
	}
}

/* Returns the words that follow it. */
static struct run read_force_clause(struct post_reading *reading, struct run words, bool goes_on)
{
	struct error *error = &reading->front->game->error;
	struct run named = words;
	AUTO_ARMY leading = take_own_forces(reading, &named, error);
	if (leading.count && begins_condition(past_joints(named))) {
		army_copy(&reading->subjects, &leading);
		words = past_joints(named);
	}
	bool is_conditional = begins_condition(words);
	struct condition_read condition = is_conditional ? read_condition(reading, words)
							 : (struct condition_read){ .rest = words };
	struct opening opening = read_opening(reading, past_joints(condition.rest), error);
	if (!opening.verb && goes_on && begins_with(opening.rest, LIST("on", "to")))
		opening.verb = "march";
	if (!opening.verb) {
		if (is_conditional)
			obey_on_condition(reading, (struct order_clause){ .verb = "" }, condition);
		refuse_opening(reading, &opening, words);
		army_free(&opening.forces);
		return words;
	}
	bool is_same = choose_subjects(reading, &opening, goes_on || is_conditional);
	const struct post_word *end = clause_end(reading, opening.verb, opening.rest);
	struct order_clause clause = { opening.verb, before(end, opening.rest), goes_on && is_same,
				       end < words.end };
	struct run rest = { end, words.end };
	/* A condition that has no order after it is this clause's own. */
	if (!is_conditional && begins_condition(past_joints(rest))) {
		condition = read_condition(reading, past_joints(rest));
		is_conditional = !begins_order(reading, condition.rest) ||
				 first_meaning_of(condition.rest, "otherwise") < words.end;
		is_conditional &= !equal(clause.verb, "rest") || !has_words(condition.rest);
		rest = is_conditional ? condition.rest : rest;
	}
	reading->has_condition = false;
	join_voyage(reading, &clause);
	if (is_conditional)
		obey_on_condition(reading, clause, condition);
	for (size_t i = 0; i < reading->subjects.count && !is_conditional; i++)
		obey(reading, reading->subjects.members[i], clause);
	return rest;
}

void read_orders(struct post_reading *reading, struct run words)
{
	struct error *error = &reading->front->game->error;
	while (has_words(past_joints(words)) && !failed(error)) {
		struct run clause = past_joints(words), act = state_order_in(reading, clause);
		bool is_otherwise =
			first_meaning_of(before(clause.first, words), "otherwise") < clause.first;
		if (is_otherwise && !reading->has_condition) {
			fail(error, STATUS_DATA, "\"otherwise\" follows no condition");
		} else if (has_words(act) && !names_force_plainly(reading, clause) &&
			   !sends_force(reading, act)) {
			words.first = clause_end(reading, "", after(act.first, act));
			read_state_order(reading, before(words.first, act));
			if (begins_condition(past_joints(words)))
				fail(error, STATUS_DATA,
				     "only a force's order can have a condition; leave it to the "
				     "referee");
		} else {
			words = read_force_clause(reading, clause, clause.first > words.first);
		}
	}
}
