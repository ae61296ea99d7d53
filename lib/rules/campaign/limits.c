#include "rules/campaign/limits.h"

const struct names limits = { .list = LIST("treasury", "manpower", "reserve", "elite",
					   "rifle-share", "rifle-year", "engineers",
					   "army-engineers", "volunteers", "conscripts") };

static const struct names rifle_nations = {
	LIST("britain", "united-states", "france", "spain"),
	LIST("great-britain", "britain", "united-kingdom", "britain", "uk", "britain", "england",
	     "britain", "british", "britain", "usa", "united-states", "us", "united-states",
	     "america", "united-states", "american", "united-states", "united-states-of-america",
	     "united-states", "french", "france", "spanish", "spain"),
};

int first_rifle_year(struct play *play, const char *nation)
{
	int place = names_find(&rifle_nations, nation);
	return row_whole(play_chart(play, "campaign/rifle-years",
				    place < 0 ? "other" : rifle_nations.list[place]),
			 "year");
}

int first_volunteer_year(struct play *play, const char *nation)
{
	struct play quiet = play_quietly(play);
	return names_find(&rifle_nations, nation) == names_find(&rifle_nations, "britain")
		       ? play_number(&quiet, "campaign/exceptions", "british-volunteers-from")
		       : 0;
}

void census_count(struct census *census, enum duty duty, enum troop_class troop_class, int men)
{
	census->men[troop_class] += men;
	census->infantry += duty == DUTY_INFANTRY || duty == DUTY_RIFLES ? men : 0;
	census->rifles += duty == DUTY_RIFLES ? men : 0;
	census->engineer_men += duty == DUTY_ENGINEERS && troop_class <= CLASS_ELITE ? men : 0;
}

void census_add(struct census *census, const struct census *more)
{
	for (int troop_class = 0; troop_class < CLASSES; troop_class++)
		census->men[troop_class] += more->men[troop_class];
	census->infantry += more->infantry;
	census->rifles += more->rifles;
	census->engineer_men += more->engineer_men;
}

static struct breach over(long long have, long long allowed, const char *what, const char *rule)
{
	if (have <= allowed)
		return (struct breach){ 0 };
	return (struct breach){ have - allowed,
				word("%s %s, %s more than %s", with_commas(have).chars, what,
				     with_commas(have - allowed).chars, rule) };
}

static struct breach forbidden(bool is_allowed, long long men, const char *what)
{
	return (struct breach){ is_allowed ? 0 : men, word("%s %s", with_commas(men).chars, what) };
}

static struct breach over_percent(struct play *play, long long have, const char *what,
				  const char *number, long long whole, const char *of)
{
	int percent = play_number(play, CAMPAIGN_NUMBERS, number);
	return over(have, whole * percent / 100, what, word("%d%% of %s", percent, of).chars);
}

static struct breach check_engineers(struct play *play, const struct census *census)
{
	int each = play_number(play, CAMPAIGN_NUMBERS, "regulars-per-engineer");
	long long regulars =
		census->men[CLASS_REGULAR] + census->men[CLASS_ELITE] - census->engineer_men;
	long long extra = census->engineers - regulars / each;
	return (struct breach){
		extra > 0 ? extra : 0,
		word("%lld engineer brigade%s too many for %s regulars, at one to %s", extra,
		     plural(extra), with_commas(regulars).chars, with_commas(each).chars)
	};
}

struct breach check_limit(struct play *play, const struct census *census, enum limit limit)
{
	long long men = 0, militia = census->men[CLASS_MILITIA];
	for (int troop_class = 0; troop_class < CLASSES; troop_class++)
		men += census->men[troop_class];
	int share = play_number(play, CAMPAIGN_NUMBERS, "rifle-share");
	switch (limit) {
	case LIMIT_TREASURY:
		return (struct breach){ census->treasury < 0 ? -census->treasury : 0,
					word("%s points short",
					     money_text(-census->treasury).chars) };
	case LIMIT_MANPOWER:
		if (census->at_war)
			return over_percent(play, men, "men under arms", "war-percent",
					    census->population, "the population");
		return over_percent(play, men - militia, "regulars", "peace-regular-percent",
				    census->population, "the population in peace");
	case LIMIT_RESERVE:
		return over_percent(play, census->at_war ? 0 : militia, "militia",
				    "peace-reserve-percent", census->population,
				    "the population in peace");
	case LIMIT_ELITE:
		return over_percent(play, census->men[CLASS_ELITE], "elite men", "elite-percent",
				    men, "the men under arms");
	case LIMIT_RIFLE_SHARE:
		return over(census->rifles, census->infantry / share, "riflemen",
			    word("1 in %d of the infantry", share).chars);
	case LIMIT_RIFLE_YEAR:
		return forbidden(census->year >= census->rifle_year, census->rifles,
				 word("riflemen before %d", census->rifle_year).chars);
	case LIMIT_ENGINEERS:
		return check_engineers(play, census);
	case LIMIT_ARMY_ENGINEERS:
		return (struct breach){
			census->crowded_engineers,
			word("%d engineer brigade%s too many, at %d to an army",
			     census->crowded_engineers, plural(census->crowded_engineers),
			     play_number(play, CAMPAIGN_NUMBERS, "engineers-per-army"))
		};
	case LIMIT_VOLUNTEERS:
		return forbidden(census->at_war && !census->is_before_volunteers,
				 census->men[CLASS_VOLUNTEER],
				 census->at_war ? "British volunteers, before their time"
						: "volunteers in peacetime");
	default:
		return forbidden(census->has_conscription, census->men[CLASS_CONSCRIPT],
				 "conscripts without conscription");
	}
}
