#include "rules/campaign/price.h"

const struct names purchases = { .list = LIST("raise", "garrison", "mobilize"),
				 LIST("mobilise", "mobilize") };

money money_share(money amount, long long part, long long whole)
{
	return amount / whole * part + divide_nearest(amount % whole * part, whole);
}

struct word money_text(money amount)
{
	struct word text = word("%s%lld.%06lld", amount < 0 ? "-" : "", llabs(amount) / 1000000,
				llabs(amount) % 1000000);
	char *end = text.chars + strlen(text.chars);
	while (end[-1] == '0')
		end--;
	end[-(end[-1] == '.')] = '\0';
	return text;
}

static int number(struct play *play, const char *name)
{
	return play_number(play, CAMPAIGN_NUMBERS, name);
}

static int months_for(struct play *play, enum purchase purchase, enum troop_class troop_class)
{
	if (purchase == BUY_FOR_FIELD)
		return number(play, troop_class == CLASS_VOLUNTEER || troop_class == CLASS_CONSCRIPT
					    ? "volunteer-months"
					    : "raise-months");
	return number(play, purchase == BUY_FOR_GARRISON ? "garrison-months" : "mobilize-months");
}

static struct price army_price(struct play *play, const struct row *row, enum purchase purchase)
{
	const char *column = purchase == BUY_FOR_FIELD ? "cost" : purchases.list[purchase];
	cite(play, row_ruling_on(row, column));
	return (struct price){ row_millionths(row, column),
			       row_millionths(row, purchase == BUY_FOR_GARRISON ? "garrison-upkeep"
										: "upkeep"),
			       row_whole(row, "men"), 0 };
}

/* A unit in garrison is priced as the garrison of its size, and a mere garrison mobilizes as foot.
 */
static struct price unit_price(struct play *play, enum item unit, enum purchase purchase)
{
	enum item resting = item_under(play, unit, "garrison"),
		  fighting = item_under(play, unit, "becomes");
	const struct row *own = item_row(play, unit);
	const struct row *in_garrison = resting == ITEM_NONE ? own : item_row(play, resting);
	const struct row *paid = purchase == BUY_FOR_GARRISON ? in_garrison
				 : purchase == BUY_MOBILIZATION && fighting != ITEM_NONE
					 ? item_row(play, fighting)
					 : own;
	struct price price = { row_millionths(paid, "cost"), row_millionths(paid, "upkeep"),
			       row_whole(own, "men"), 0 };
	cite(play, row_ruling_on(paid, "cost"));
	if (purchase == BUY_MOBILIZATION)
		price.points -= row_millionths(in_garrison, "cost") < price.points
					? row_millionths(in_garrison, "cost")
					: price.points;
	return price;
}

struct price price_of(struct play *play, enum item item, enum purchase purchase, struct terms terms)
{
	const struct row *row = item_row(play, item);
	bool is_army = is_standard_army(item),
	     is_works = !is_army && duty_of(play, item) == DUTY_WORKS;
	bool is_garrison =
		!is_army && duty_of(play, item) == DUTY_GARRISON && purchase == BUY_FOR_FIELD;
	if (is_works && purchase == BUY_MOBILIZATION)
		fail(play->error, STATUS_USAGE, "a %s is built, and cannot be mobilized",
		     spoken(items.list[item]).chars);
	struct price price =
		is_army ? army_price(play, row, purchase) : unit_price(play, item, purchase);
	price.months = row_has(row, "months")
			       ? row_whole(row, "months")
			       : months_for(play, is_garrison ? BUY_FOR_GARRISON : purchase,
					    terms.troop_class);

	int industry = terms.industry ? number(play, "first-centre-percent") +
						(terms.industry - 1) *
							number(play, "further-centre-percent")
				      : 0;
	int levee = terms.levee && !is_works ? number(play, "levee-percent") : 0;
	long long share = (long long)most_of(0, 100 - industry) * (100 - levee);
	price.points = money_share(price.points, share, 100LL * 100);
	price.upkeep = money_share(price.upkeep * (terms.troop_class == CLASS_ELITE
							   ? number(play, "elite-upkeep")
							   : 1),
				   share, 100LL * 100);
	return price;
}

struct price price_of_parts(struct play *play, const struct force *force, enum purchase purchase,
			    struct terms terms)
{
	struct price sum = { 0 };
	for (int unit = 0; unit < UNIT_KINDS; unit++) {
		if (!force->counts[unit])
			continue;
		struct price each = price_of(play, unit, purchase, terms);
		sum.points += force->counts[unit] * each.points;
		sum.upkeep += force->counts[unit] * each.upkeep;
		sum.manpower += force->counts[unit] * each.manpower;
		sum.months = most_of(sum.months, each.months);
	}
	return sum;
}
