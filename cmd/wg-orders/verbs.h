#pragma once

#include "cli/verb.h"
#include "rules/fire_fury/cards.h"

extern const struct verb profile_verb, deploy_verb, turn_verb, alter_verb, army_verb, reserve_verb,
	react_verb, unit_verb, leader_verb, ride_verb, battery_verb, march_verb;

/* What `turn` shares with the verbs that do one step of it. */
extern const struct field black_suits, unwanted_order, unmodified;
extern const struct subject any_leader, any_card_drawer;
action decide_army_order, decide_reserve, decide_reaction, decide_leader, decide_ride,
	decide_battery;
void deploy_army(struct call *call, const struct army *army);
void draw_unit_order(struct call *call, struct deck *deck);
bool is_attached(const struct record *record);
show_function show_orders;
