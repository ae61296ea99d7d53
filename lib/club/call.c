/* From the names and words of a command to its bouts. */
#include <string.h>

#include <ctype.h>

#include "base/number.h"
#include "club/bout.h"
#include "game/battle/battle.h"
#include "game/carried.h"
#include "sets/targets.h"

/* A unit that is named stands or falls by itself. One that comes with others may be left out. */
struct roll_call {
	struct army units, named, given; /* the last has the formations too */
};

static bool is_listed(const struct army *army, const struct record *unit)
{
	for (size_t i = 0; i < army->count; i++)
		if (army->members[i] == unit)
			return true;
	return false;
}

static void enlist(struct game *game, struct roll_call *call, struct record *unit)
{
	if (any_unit.fits(unit) && !is_barred(game, unit, &action_test) &&
	    !is_unseen_enemy(&game->roster, unit) && !is_listed(&call->units, unit))
		army_add(&call->units, unit);
}

/* In a fight a formation is its troops, whereas its guns must be named. */
static void call_member(struct game *game, struct roll_call *call, struct record *member,
			bool is_fight)
{
	AUTO_ARMY troops = troops_of(member);
	army_add(&call->given, member);
	if (!is_in_play(member))
		fail(&game->error, STATUS_DATA, "%s is %s", id_of(member), state_of(member));
	if (is_unit(member)) {
		if (!is_listed(&call->units, member))
			army_add(&call->units, member);
		army_add(&call->named, member);
		return;
	}
	EACH_WITHIN(each, member)
		if (!is_fight || is_listed(&troops, each))
			enlist(game, call, each);
}

static struct roll_call call_names(struct game *game, const char *const *names, bool is_fight)
{
	struct roll_call call = { 0 };
	for (; *names && !failed(&game->error); names++) {
		size_t before = call.units.count + call.named.count;
		bool is_side = !map_get(&game->roster.by_id, *names) &&
			       roster_check_side(&game->roster, *names, &(struct error){ 0 });
		AUTO_ARMY members = is_side ? (struct army){ 0 } : game_find_each(game, *names);
		for (size_t i = 0; i < members.count; i++)
			call_member(game, &call, members.members[i], is_fight);
		EACH_IN_CHAIN(member, &game->roster)
			if (is_side && is_on_side(member, *names))
				enlist(game, &call, member);
		if (call.units.count + call.named.count == before)
			fail(&game->error, STATUS_DATA, "%s has no more units on the table",
			     *names);
	}
	return call;
}

static struct bar bar_on(const struct bout *bout, struct record *unit)
{
	const struct action *action = is_fire(bout)		 ? &action_fire
				      : bout->target.units.count ? &action_obey
								 : &action_test;
	struct bar bar = unit_barred(UNIT(bout->game, unit), action);
	if (!bar.rule && !is_open_to(bout, unit))
		return BAR(bout->name, "its \"only\" line leaves this unit out");
	for (size_t i = 0; i < bout->target.units.count && !bar.rule; i++)
		if (*side_of(unit) && is_on_side(bout->target.units.members[i], side_of(unit)))
			return BAR("target", "%s is on its own side",
				   id_of(bout->target.units.members[i]));
	return bar;
}

static bool is_hindered(const struct bout *bout, struct record *unit)
{
	struct game *game = bout->game;
	game->play.trace = NULL;
	bool hindered = is_fire(bout) && unit_cannot_fire(UNIT(game, unit), range_of(bout, unit));
	game->play.trace = &game->trace;
	return hindered;
}

/* If nobody can take part, the first is kept, so that the player hears why. */
static struct army able_among(const struct bout *bout, const struct roll_call *call,
			      bool wants_odds)
{
	struct game *game = bout->game;
	struct army able = { 0 };
	for (size_t i = 0; i < call->units.count; i++) {
		struct record *unit = call->units.members[i];
		struct bar bar = bar_on(bout, unit);
		if (is_listed(&call->named, unit))
			refuse(game, RULE_CHART, unit, bar);
		else if (bar.rule)
			continue;
		if (is_fire(bout) && !wants_odds && !is_hindered(bout, unit))
			check_smoke(game, unit);
		if (call->units.count == 1 || !is_hindered(bout, unit))
			army_add(&able, unit);
		else
			note_to(game_reporter(game), "%s cannot fire, and is left out",
				id_of(unit));
	}
	if (!able.count && call->units.count && !failed(&game->error)) {
		refuse(game, RULE_CHART, call->units.members[0],
		       bar_on(bout, call->units.members[0]));
		army_add(&able, call->units.members[0]);
	}
	return able;
}

static void take_words(struct bout *bout, const char *const *told, struct strings *texts)
{
	bool takes_column = *told && !has_clause(bout->rules, bout->name, CLAUSE_COLUMN) &&
			    !is_aimed(bout->rules, bout->name);
	struct chart_columns columns =
		takes_column ? columns_of_chart(bout->chart) : (struct chart_columns){ 0 };
	free(columns.each);
	for (; *told; told++)
		for (char *rest = strings_take(texts, copy_string(*told));
		     rest && !failed(&bout->game->error);) {
			const char *typed = trim(strsep(&rest, ","));
			/* A chart with no rules for its columns takes one as wg-roll does. */
			if (columns.count && !bout->column && isdigit((unsigned char)*typed))
				bout->column = typed;
			else
				take_told(bout, typed);
		}
	size_t ranges = json_array_size(json_object_get(bout->own.told, WORD_RANGE));
	if (ranges > 1 && ranges != bout->named->count)
		fail(&bout->game->error, STATUS_USAGE,
		     "give one range, or one for each unit that is named");
	if (bout->target.units.count && is_for_oneself(bout->rules, bout->name))
		fail(&bout->game->error, STATUS_USAGE, "%s takes no target", bout->name);
	if (!ranges && chart_reads(bout->rules, bout->name, WORD_RANGE))
		fail(&bout->game->error, STATUS_USAGE, "%s needs the range", bout->name);
	if (!bout->target.units.count && has_clause(bout->rules, bout->name, CLAUSE_OPPOSED))
		fail(&bout->game->error, STATUS_USAGE, "%s needs a target", bout->name);
}

static bool has_secrets(const struct bout *bout)
{
	int parties = 1 + has_clause(bout->rules, bout->name, CLAUSE_OPPOSED);
	for (int is_defender = 0; is_defender < parties; is_defender++)
		for (int kind = 0; kind <= CLAUSE_MODIFY; kind++)
			EACH_CLAUSE(clause, bout->rules, bout->name, kind)
				if (reads_secret((struct standpoint){ bout, is_defender, NULL },
						 clause))
					return true;
	return false;
}

static void run_bout(const struct bout *bout, struct chart_call call)
{
	if (!call.wants_odds)
		play_bout(*bout);
	else if (player_side(&bout->game->roster) && !call.knows_secrets && has_secrets(bout))
		fail(&bout->game->error, STATUS_USAGE,
		     "these odds would give away what the enemy is%s",
		     bout->game->is_for_player ? "" : "; add --secrets to see them");
	else
		emit_bout_odds(bout);
}

/* Of several targets that the player offers him, the solo enemy picks one. */
static struct army targets_for(struct game *game, struct chart_call call, struct record *attacker)
{
	struct roll_call offered = call_names(game, call.targets, true);
	for (size_t i = 0; i < offered.named.count; i++)
		refuse(game, RULE_CHART, offered.named.members[i],
		       unit_barred(UNIT(game, offered.named.members[i]), &action_test));
	bool picks = offered.units.count > 1 && attacker && is_enemy(&game->roster, attacker);
	if (picks && call.wants_odds)
		fail(&game->error, STATUS_USAGE,
		     "he would pick one of those, so name one for the odds");
	struct record *picked =
		picks && !failed(&game->error) ? pick_target(game, attacker, &offered.units) : NULL;
	if (picked) {
		offered.units.members[0] = picked;
		offered.units.count = 1;
	}
	army_free(&offered.named);
	army_free(&offered.given);
	return offered.units;
}

void club_roll(struct game *game, struct chart_call call)
{
	AUTO_CLUB_RULES rules = club_rules_of(&game->roster);
	AUTO_STRINGS texts = { 0 };
	json_auto_t *told = json_object(), *told_of_target = json_object();
	const struct record *chart = chart_called(&game->roster, call.chart, &game->error);
	if (!chart)
		return;
	struct roll_call rollers = call_names(game, call.units, *call.targets);
	EACH_IN_CHAIN(member, &game->roster)
		if (!*call.units)
			enlist(game, &rollers, member);
	AUTO_ARMY targets =
		targets_for(game, call, rollers.units.count ? *rollers.units.members : NULL);
	struct bout bout = { game,
			     &rules,
			     chart,
			     chart_name(chart),
			     { .told = told },
			     { targets, told_of_target },
			     call.column,
			     call.modifier,
			     .named = &rollers.given };
	take_words(&bout, call.told, &texts);
	bout.own.units = rollers.units;
	AUTO_ARMY able = able_among(&bout, &rollers, call.wants_odds);
	if (!able.count)
		fail(&game->error, STATUS_DATA, "there are no units on the table");
	for (size_t i = 0; i < (targets.count ? 1 : able.count) && !failed(&game->error); i++) {
		bout.own.units = (struct army){ able.members + i, targets.count ? able.count : 1 };
		run_bout(&bout, call);
	}
	army_free(&rollers.units);
	army_free(&rollers.named);
	army_free(&rollers.given);
}

void club_roll_with_orders(const struct unit *unit)
{
	struct game *game = unit->game;
	AUTO_CLUB_RULES rules = club_rules_of(&game->roster);
	EACH_CLAUSE(clause, &rules, NULL, CLAUSE_ENEMY) {
		const struct record *chart = chart_in(&game->roster, clause->chart);
		if (chart && any_unit.fits(unit->record) &&
		    !is_barred(game, unit->record, &action_test))
			follow_with(&(struct bout){
				game, &rules, chart, chart_name(chart),
				.own.units = { (struct record *[]){ unit->record }, 1 } });
	}
}
