/* A campaign's units as the brigades, regiments and batteries of a table, with the same men. */
#include "record/lines.h"
#include "scenario/campaign/encounter.h"
#include "sets/campaign/forces.h"

enum { DUTIES = DUTY_SUPPORT + 1 };

struct piece_writer {
	struct text *out;
	const struct encounter *encounter;
	bool has_regiments;
	/* Those of each duty so far on this side, which number them. */
	int divisions[DUTIES], brigades[DUTIES], regiments[DUTIES], batteries;
};

/* One unit of the campaign, as all its pieces are. */
struct piece_kind {
	struct record *unit;
	enum duty duty;
	struct morale_factors factors;
};

struct word table_id(enum victor side, int army, int unit)
{
	return word("%c%d%s", side == ATTACKER ? 'A' : 'D', army + 1,
		    unit < 0 ? "" : word(".%d", unit + 1).chars);
}

/* Green or shaken troops are a grade lower, and those of the trains are no soldiers. */
static void put_grade(const struct piece_writer *writer, const struct piece_kind *kind)
{
	static const char *const ratings[] = { "green", "green", "veteran", "crack" },
				 *const levels[] = { "militia", "green", "average", "elite" };
	static const int grades[] = { [CLASS_MILITIA] = 0,
				      [CLASS_CONSCRIPT] = 1,
				      [CLASS_REGULAR] = 2,
				      [CLASS_VOLUNTEER] = 2,
				      [CLASS_ELITE] = 3 };
	int grade = grades[kind->factors.troop_class];
	grade -= grade > 1 && (kind->factors.green || kind->factors.shaken);
	grade = kind->duty >= DUTY_ENGINEERS ? least_of(grade, 1) : grade;
	put_typed_pair(writer->out, writer->has_regiments ? "training" : "rating",
		       (writer->has_regiments ? levels : ratings)[grade]);
}

static void begin_line(const struct piece_writer *writer, const char *id, const char *echelon,
		       const char *name)
{
	text_add(writer->out, "unit %s parent=%.*s echelon=%s", id, (int)(strrchr(id, '.') - id),
		 id, echelon);
	put_typed_pair(writer->out, "name", name);
}

static void put_troops(const struct piece_writer *writer, const struct piece_kind *kind, int men,
		       int guns)
{
	text_add(writer->out, " arm=%s men=%d",
		 guns			      ? "artillery"
		 : kind->duty == DUTY_CAVALRY ? "cavalry"
					      : "infantry",
		 men);
	if (guns)
		text_add(writer->out, " guns=%d", guns);
	put_grade(writer, kind);
	text_put_char(writer->out, '\n');
}

static const char *arm_in_words(enum duty duty)
{
	static const char *const words[DUTIES] = {
		[DUTY_RIFLES] = "Rifle ",	[DUTY_CAVALRY] = "Cavalry ",
		[DUTY_GARRISON] = "Garrison ",	[DUTY_WORKS] = "Fortress ",
		[DUTY_ENGINEERS] = "Engineer ", [DUTY_SUPPORT] = "Train "
	};
	return or_empty(words[duty]);
}

static void put_brigade(struct piece_writer *writer, const struct piece_kind *kind, const char *id,
			int men, const char *name)
{
	struct word number = ordinal(++writer->brigades[kind->duty]);
	begin_line(writer, id, "brigade",
		   name ? name
			: word("%s %sBrigade", number.chars, arm_in_words(kind->duty)).chars);
	if (!writer->has_regiments) {
		put_troops(writer, kind, men, 0);
		return;
	}
	text_put_char(writer->out, '\n');
	for (int i = 0,
		 count = (int)divide_up(men, table_number(writer->encounter, "regiment-men"));
	     i < count; i++) {
		begin_line(writer, word("%s.%d", id, i + 1).chars, "regiment",
			   word("%s %sRegiment", ordinal(++writer->regiments[kind->duty]).chars,
				arm_in_words(kind->duty))
				   .chars);
		put_troops(writer, kind, share_of(men, count, i), 0);
	}
}

static void put_battery(struct piece_writer *writer, const struct piece_kind *kind, const char *id,
			int men, int guns)
{
	begin_line(writer, id, "battery",
		   word("%s Battery", ordinal(++writer->batteries).chars).chars);
	put_troops(writer, kind, men, guns);
}

/* A worn unit of guns has only those that its men can serve. */
static void put_unit(struct piece_writer *writer, const struct piece_kind *kind,
		     const struct fighter *fighter, const char *id)
{
	const char *name = record_text(kind->unit, &field_name);
	int men = fighter->men,
	    guns = kind->duty == DUTY_ARTILLERY
			   ? clamp((int)divide_nearest(
					   (long long)record_whole(kind->unit, &field_guns) * men,
					   fighter->full_strength),
				   1, men)
			   : 0,
	    count = (int)(guns ? divide_up(guns, table_number(writer->encounter, "battery-guns"))
			       : divide_up(men, table_number(writer->encounter,
							     kind->duty == DUTY_CAVALRY
								     ? "horse-brigade-men"
								     : "brigade-men")));
	if (count > 1) {
		struct word title = word("%s %s", ordinal(++writer->divisions[kind->duty]).chars,
					 guns ? "Artillery"
					      : word("%sDivision", arm_in_words(kind->duty)).chars);
		begin_line(writer, id, guns ? "battalion" : "division", name ? name : title.chars);
		text_put_char(writer->out, '\n');
	}
	for (int i = 0; i < count; i++) {
		struct word piece = count > 1 ? word("%s.%d", id, i + 1) : word("%s", id);
		if (guns)
			put_battery(writer, kind, piece.chars, share_of(men, count, i),
				    share_of(guns, count, i));
		else
			put_brigade(writer, kind, piece.chars, share_of(men, count, i),
				    count > 1 ? NULL : name);
	}
	if (kind->duty >= DUTY_WORKS)
		text_add(writer->out, "wait %s until=attacked\n", id);
}

void put_table_forces(struct text *out, const struct encounter *encounter, enum victor side,
		      bool has_regiments)
{
	const struct battle_side *camp = &encounter->engagement.camps[side];
	struct piece_writer writer = { out, encounter, .has_regiments = has_regiments };
	for (int place = 0; place < camp->count; place++) {
		const struct battle_army *army =
			army_in(&encounter->engagement.battle.armies[side], place);
		const struct record *force = camp->each[place].force,
				    *nation = record_nation(camp->each[place].force);
		text_add(out, "\nunit %s echelon=army", table_id(side, place, -1).chars);
		put_typed_pair(out, "side", side_of(nation_leading(encounter, side)));
		put_typed_pair(
			out, "name",
			nation == nation_leading(encounter, side)
				? record_text(force, &field_name)
				: word("%.45s (%.30s)",
				       record_has(force, &field_name) ? name_of(force) : "Army",
				       id_of(nation))
					  .chars);
		put_typed_pair(out, "commander", record_text(force, &field_commander));
		text_add(out, "%s\n",
			 army->traits.factors.great_captain ? " status=exceptional" : "");
		for (int i = 0; i < army->count; i++) {
			struct record *unit = camp->each[place].units.members[i];
			struct piece_kind kind = { unit,
						   duty_of(&encounter->front->game->play,
							   army->units[i].item),
						   { .troop_class = class_of(unit) } };
			add_circumstances(&kind.factors, unit);
			put_unit(&writer, &kind, &army->units[i], table_id(side, place, i).chars);
		}
	}
}
