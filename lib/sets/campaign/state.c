/* The acts of the state itself: its founding, its declarations and its payments. */
#include "sets/campaign/acts.h"
#include "sets/campaign/diplomacy.h"
#include "sets/campaign/map/cities.h"

#include <ctype.h>

#define RULE_PAY "campaign-pay"

static bool is_prefix_taken(const struct roster *roster, const char *prefix)
{
	EACH_MEMBER(record, roster)
		if (same_name(record_text(record, &field_prefix), prefix))
			return true;
	return false;
}

/* A nation's ids begin with three letters of its name, so that nations can be joined by cat. */
static struct word unused_prefix(const struct roster *roster, const char *nation)
{
	struct word letters = { "" };
	for (char *out = letters.chars; *nation && out < letters.chars + 8; nation++)
		if (isascii(*nation) && isalpha((unsigned char)*nation))
			*out++ = *nation;
	struct word prefix = word("%.3s", *letters.chars ? letters.chars : "N");
	for (int tries = 4; is_prefix_taken(roster, prefix.chars); tries++)
		prefix = (size_t)tries <= strlen(letters.chars)
				 ? word("%.*s", tries, letters.chars)
				 : word("%.3s%d-", letters.chars, tries);
	return prefix;
}

static int founding_month(struct game *game, const char *date)
{
	int others = -1;
	EACH_MEMBER(record, &game->roster)
		if (record->type == RECORD_NATION)
			others = month_now(record);
	int month = date ? month_of(date) : others;
	if (!date && others < 0)
		fail(&game->error, STATUS_USAGE, "needs --date");
	if (month >= 0 && others >= 0 && month != others)
		fail(&game->error, STATUS_USAGE, "--date: the game has one calendar, and it is %s",
		     date_of(others).chars);
	if (month < 0)
		fail(&game->error, STATUS_USAGE, "--date: write it as 1805 or 1805-03");
	return month;
}

void campaign_found(struct game *game, struct founding founding)
{
	const char *name = founding.name;
	if (map_get(&game->roster.by_id, name) || !*name)
		fail(&game->error, STATUS_USAGE, "the name \"%s\" is %s", name,
		     *name ? "taken" : "empty");
	int month = founding_month(game, founding.date);
	int chosen = chosen_model(game);
	if (founding.model >= 0 && chosen >= 0 && founding.model != chosen)
		fail(&game->error, STATUS_USAGE, "--model: the game has one, and it is %s",
		     models.list[chosen]);
	if (founding.map.name || (founding.cities && !has_map(game)))
		carry_map(game, founding.map.name ? founding.map.name : "europe",
			  founding.map.encoding);
	if (failed(&game->error))
		return;
	struct record *nation = roster_add(&game->roster, record_json("nation"));
	record_set_text(nation, &field_id, name);
	record_set_text(nation, &field_side, name);
	record_set_text(nation, &field_prefix, unused_prefix(&game->roster, name).chars);
	record_set_number(nation, &field_population, founding.population);
	record_set_text(nation, &field_date, date_of(month).chars);
	record_set_number(nation, &field_treasury, 0);
	record_set(nation, &field_income, money_json(founding.income));
	record_set_number(nation, &field_tech, founding.half_levels / 2.0);
	record_set_number(nation, &field_industry, founding.industry);
	record_set_number(nation, &field_rifles_from,
			  founding.rifles_from < 0 ? first_rifle_year(&game->play, name)
						   : founding.rifles_from);
	record_set_flag(nation, &field_war, false);
	if (founding.model >= 0)
		record_set_choice(nation, &field_model, founding.model);
	if (founding.is_computer)
		record_set_flag(nation, &field_computer, true);
	if (founding.temper >= 0)
		record_set_choice(nation, &field_temper, founding.temper);
	game_link(game);
	/* It joins the month at the week that the others have reached. */
	record_copy(nation, record_nation(next_member(game->roster.first)), &field_week);
	if (has_map(game))
		settle_nation(game, nation, founding.cities);
	transact(game, "campaign-found", nation, "founded", founding.treasury, "Opening balance");
}

const struct names declarations = { LIST("war", "peace", "conscription", "levee", "hopeless",
					 "alliance", "neutrality"),
				    LIST("levee-en-masse", "levee") };

static const char *apply_declaration(struct game *game, struct record *nation,
				     enum declaration what)
{
	switch (what) {
	case DECLARE_WAR:
		set_footing(nation, true);
		if (has_map(game))
			note_to(game_reporter(game),
				"armies on the map meet only a named enemy; see --on");
		return "War: manpower is mobilized, and the troops are green until a major battle";
	case DECLARE_PEACE:
		set_footing(nation, false);
		return "Peace: the lower limits on manpower return; see wg-campaign audit";
	case DECLARE_CONSCRIPTION:
		record_set_text(nation, &field_conscription, date_of(month_now(nation)).chars);
		return "Conscription: conscripts may be raised";
	case DECLARE_LEVEE:
		if (record_has(nation, &field_levee))
			refuse_breach(game, RULE_DECLARE, nation, "levee",
				      word("it comes once, and came in %d",
					   record_whole(nation, &field_levee))
					      .chars);
		record_set_number(nation, &field_levee, year_now(nation));
		return "The levée en masse: troops cost less to raise and keep until the year ends";
	default:
		record_set_flag(nation, &field_hopeless, true);
		return "The war is hopeless: under conscription, regulars now behave as conscripts";
	}
}

void declare_on(struct front *front, struct record *nation, enum declaration what,
		struct record *other)
{
	struct game *game = front->game;
	bool at_war = record_flag(nation, &field_war);
	if (declare_between(front, nation, what, other))
		return;
	if (what == DECLARE_WAR ? at_war
				: (what == DECLARE_PEACE || what == DECLARE_HOPELESS) && !at_war)
		fail(&game->error, STATUS_DATA, "%s is at %s", id_of(nation),
		     at_war ? "war already" : "peace");
	if (what == DECLARE_CONSCRIPTION && record_has(nation, &field_conscription))
		fail(&game->error, STATUS_DATA, "%s has conscription already", id_of(nation));
	announce_dated(game, RULE_DECLARE, nation, declarations.list[what], "%s",
		       apply_declaration(game, nation, what));
}

void campaign_declare(struct game *game, struct record *nation, enum declaration what,
		      struct record *other)
{
	AUTO_FRONT front = front_of(game);
	declare_on(&front, nation, what, other);
}

void campaign_pay(struct game *game, struct record *nation, money amount, const char *why,
		  struct record *other)
{
	struct census before = take_census(game, nation);
	if (other && (other == nation || amount <= 0))
		fail(&game->error, STATUS_USAGE,
		     "a subsidy is above 0, and goes to another nation");
	if (other) {
		transact(game, RULE_PAY, nation, "paid", -amount, "%s to %s", why ? why : "Subsidy",
			 id_of(other));
		transact(game, RULE_PAY, other, "received", amount, "%s from %s",
			 why ? why : "Subsidy", id_of(nation));
	} else {
		transact(game, RULE_PAY, nation, amount < 0 ? "received" : "paid", -amount, "%s",
			 why ? why : "By the referee");
	}
	enforce_limits(game, RULE_PAY, nation, &before);
}
