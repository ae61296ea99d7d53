#include "record/presence.h"

#include "base/number.h"
#include "record/clock.h"

int arrival_of(const struct record *member)
{
	int turn = 0;
	for (; member; member = member->parent)
		turn = most_of(turn, record_whole(member, &field_arrives));
	return turn;
}

const struct record *nearest_with(const struct record *member, const struct field *field)
{
	while (member && !record_has(member, field))
		member = member->parent;
	return member;
}

bool is_awaited(const struct roster *roster, const struct record *member)
{
	return arrival_of(member) > turn_of(roster->game) ||
	       (!roster->game && nearest_with(member, &field_arrival_time));
}

const char *player_of(const struct record *member)
{
	return record_text(nearest_with(member, &field_player), &field_player);
}

bool is_hidden(const struct record *member)
{
	return record_flag(nearest_with(member, &field_hidden), &field_hidden);
}

bool is_unseen(const struct roster *roster, const struct record *member)
{
	return is_awaited(roster, member) || is_hidden(member);
}

bool is_enemy(const struct roster *roster, const struct record *record)
{
	const char *enemy = record_text(roster->game, &field_enemy);
	return roster->viewer ? *side_of(record) && !is_on_side(record, roster->viewer)
			      : enemy && is_on_side(record, enemy);
}

bool is_unseen_enemy(const struct roster *roster, const struct record *member)
{
	return is_enemy(roster, member) && is_unseen(roster, member);
}

bool is_shown_by_fire(const struct record *unit, const struct field *field)
{
	return field->audience == SEEN_ONCE_FIRED &&
	       (record_flag(unit, &field_has_fired) || record_flag(unit, &field_revealed));
}

void reveal(struct record *member)
{
	if (!is_hidden(member))
		return;
	EACH_CHILD(child, member)
		record_set_flag(child, &field_hidden, is_hidden(child));
	record_set_flag(member, &field_hidden, false);
}

/* Returns whether it was among them. */
static bool put_markers_but(struct text *out, const struct record *unit, const char *marker)
{
	AUTO_FREE char *copy = copy_string(or_empty(record_text(unit, &field_club_markers)));
	bool is_among_them = false;
	for (char *rest = *copy ? copy : NULL; rest;) {
		const char *each = trim(strsep(&rest, ","));
		if (same_name(each, marker))
			is_among_them = true;
		else
			text_add_part(out, ", ", "%s", each);
	}
	return is_among_them;
}

bool has_club_marker(const struct record *unit, const char *marker)
{
	AUTO_TEXT others = { 0 };
	return put_markers_but(&others, unit, marker);
}

json_t *club_markers_with(const struct record *unit, const char *marker, bool is_on)
{
	AUTO_TEXT markers = { 0 };
	put_markers_but(&markers, unit, marker);
	if (is_on)
		text_add_part(&markers, ", ", "%s", marker);
	return markers.length ? json_text(markers.chars) : NULL;
}
