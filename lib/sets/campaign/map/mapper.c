#include "sets/campaign/map/mapper.h"

#include "base/embedded.h"
#include "base/encoding.h"
#include "base/file.h"

#include <ctype.h>
#include <limits.h>

enum { RIVER_LIMIT = 500, COURSE_LIMIT = 2000, LABEL_ROOM = 100 };

/* These go on from enum land. */
enum meaning { MEANS_CITY = LAND_SEA + 1, MEANS_PORT, MEANS_FARMLAND, MEANS_RIVER, MEANS_COLOUR };
static const struct names meanings = { .list = LIST("none", "clear", "desert", "forest", "swamp",
						    "mountain", "sea", "city", "port", "farmland",
						    "river", "colour") };

struct mapper {
	struct atlas *atlas;
	struct error *error;
	json_t *words;		/* the meaning of each */
	json_t *ignored;	/* as an object's keys */
	long line, wrong_scale; /* the line being read; and that of the last scale, if it is not
				   ours */
};

static struct word spelling_of(const char *typed)
{
	struct word plain;
	size_t length = 0;
	for (; typed[length] && length + 1 < sizeof plain.chars; length++)
		plain.chars[length] =
			(char)(typed[length] == '_' ? '-' : tolower((unsigned char)typed[length]));
	plain.chars[length] = '\0';
	return plain;
}

static json_t *read_words(struct game *game)
{
	const struct table *table = tables_get(game->play.tables, "campaign/map-words");
	json_t *words = json_object();
	for (const struct row *row = table->rows; row < table->rows + table->count; row++)
		for (int i = 0, meaning = names_find(&meanings, row_text(row, "name"));
		     i < row_word_count(row); i++)
			set_whole(words, spelling_of(row_word(row, i)).chars, most_of(0, meaning));
	return words;
}

static int meaning_of(const struct mapper *mapper, const char *as_typed)
{
	const struct word plain = spelling_of(as_typed);
	const char *typed = plain.chars;
	int meaning = whole_at(mapper->words, typed);
	const char *last = strrchr(typed, '-');
	if (!meaning && last && whole_at(mapper->words, last + 1) == MEANS_COLOUR) {
		meaning = MEANS_COLOUR;
		set_whole(mapper->words, typed, meaning);
	}
	if (!meaning)
		set_flag(mapper->ignored, typed, true);
	return meaning;
}

static char *next_word(char **rest)
{
	*rest += strspn(*rest, " \t");
	char *start = *rest;
	*rest += strcspn(start, " \t");
	if (**rest)
		*(*rest)++ = '\0';
	return *start ? start : NULL;
}

/* Words in quotes, as `name="Quay" 20` or `"Old Road" 12 rotate(30)`. */
struct quotation {
	char *start, *end; /* of all of that */
	struct word words;
	bool is_name, is_label;
};

static struct quotation next_quotation(const struct mapper *mapper, char *line)
{
	char *open = strchrnul(line, '"'), *curly = memmem(line, open - line, "“", strlen("“"));
	if (!*open && !curly)
		return (struct quotation){ 0 };
	char *words = curly ? curly + strlen("“") : open + 1, *close = strchr(words, '"');
	if ((curly || !close) && strstr(words, "”"))
		close = strstr(words, "”");
	if (!close) {
		fail(mapper->error, STATUS_DATA, "a label goes between two \"");
		return (struct quotation){ 0 };
	}
	struct quotation found = { curly ? curly : open, close + (*close == '"' ? 1 : strlen("”")),
				   word("%.*s", (int)(close - words), words), .is_label = true };
	if (found.start > line && found.start[-1] == '=') {
		while (found.start > line && !isspace((unsigned char)found.start[-1]))
			found.start--;
		found.is_label = found.is_name = starts_with(found.start, "name=");
	}
	found.end += strspn(found.end, " \t");
	found.end += strspn(found.end, "0123456789%");
	/* Words that are moved or turned are drawn on the map, but name nothing. */
	for (char *move;
	     *(move = found.end + strspn(found.end, " abcdefghijklmnopqrstuvwxyz")) == '(' &&
	     strchr(move, ')');
	     found.is_label = found.is_name)
		found.end = strchr(move, ')') + 1;
	return found;
}

/* Blanks out all that is quoted, and returns the label made safe, to be freed; or NULL. */
static char *take_label(const struct mapper *mapper, char *line)
{
	if (!strchr(line, '"') && !strchr(line, *"“"))
		return NULL;
	AUTO_TEXT safe = { 0 };
	struct word label = NO_WORD;
	for (struct quotation each; (each = next_quotation(mapper, line)).start; line = each.end) {
		if (each.is_name || (each.is_label && !*label.chars))
			label = each.words;
		memset(each.start, ' ', each.end - each.start);
	}
	label.chars[strcspn(label.chars, "|\"")] = '\0';
	text_put_safely(&safe, trim(label.chars));
	if (safe.length > LABEL_ROOM)
		fail(mapper->error, STATUS_DATA, "a label is over the limit of 100 bytes");
	return safe.length ? copy_string(safe.chars) : NULL;
}

static bool scan_pair(const char **cursor, int *number)
{
	bool is_negative = skip(cursor, "-");
	const char *c = *cursor;
	if (!isdigit((unsigned char)c[0]) || !isdigit((unsigned char)c[1]))
		return false;
	*number = (10 * (c[0] - '0') + c[1] - '0') * (is_negative ? -1 : 1);
	*cursor += 2;
	return true;
}

/* "0102" or "01.02", and perhaps the level, of which we have only the first. */
static bool scan_square(const char **cursor, struct square *square)
{
	if (!scan_pair(cursor, &square->column))
		return false;
	bool is_dotted = skip(cursor, ".");
	if (!scan_pair(cursor, &square->row))
		return false;
	skip(cursor, is_dotted ? ".00" : "00");
	return !**cursor || **cursor == '-';
}

/* A hex may be on several lines, and has all that they say. */
static void read_hex(const struct mapper *mapper, int hex, char *rest, char **label)
{
	struct atlas *atlas = mapper->atlas;
	struct tile *tile = &atlas->tiles[hex];
	int land = most_of(tile->land, LAND_CLEAR);
	for (char *typed; (typed = next_word(&rest));) {
		int meaning = meaning_of(mapper, typed);
		land = meaning <= LAND_SEA ? most_of(land, meaning) : land;
		tile->is_port = tile->is_port || meaning == MEANS_PORT;
		tile->is_city = tile->is_city || tile->is_port || meaning == MEANS_CITY;
		tile->is_settled = tile->is_settled || meaning == MEANS_FARMLAND;
		if (meaning == MEANS_RIVER)
			set_flag(mapper->ignored, "river (in a hex, and not along a path)", true);
	}
	tile->land = (unsigned char)(land == LAND_SEA && tile->is_city ? LAND_CLEAR : land);
	if (*label && !tile->label) {
		APPEND(atlas->labels, atlas->label_count,
		       (struct label){ *label, copy_string(place_key(*label).chars), hex });
		tile->label = (short)atlas->label_count;
		*label = NULL;
	}
}

static bool begin_river(const struct mapper *mapper, const char *name)
{
	struct atlas *atlas = mapper->atlas;
	if (atlas->river_count == RIVER_LIMIT)
		return fail(mapper->error, STATUS_DATA, "over the limit of 500 rivers");
	APPEND(atlas->rivers, atlas->river_count,
	       (struct river){ .name = copy_string(or_empty(name)) });
	return true;
}

/* One that leaves the map goes on as another line, or its export would join up the gap. */
static void add_to_river(const struct mapper *mapper, struct square square)
{
	struct river *river = &mapper->atlas->rivers[mapper->atlas->river_count - 1];
	if (river->length == COURSE_LIMIT)
		fail(mapper->error, STATUS_DATA, "a river is over the limit of 2,000 hexes");
	else if (hex_at(square) != NOWHERE)
		APPEND(river->hexes, river->length, (short)hex_at(square));
	else if (river->length)
		begin_river(mapper, river->name);
}

/* As Text Mapper fills a gap: by columns and rows, and in a tie clockwise from the north-west. */
static struct square step_towards(struct square from, struct square to)
{
	enum { NORTH_WEST = HEX_SIDES - 1 };
	struct square best = to;
	int least = INT_MAX;
	for (int turn = 0; turn < HEX_SIDES; turn++) {
		struct square next = square_beside(from, (NORTH_WEST + turn) % HEX_SIDES);
		int across = to.column - next.column, down = to.row - next.row;
		if (across * across + down * down < least) {
			least = across * across + down * down;
			best = next;
		}
	}
	return best;
}

static bool read_river(const struct mapper *mapper, struct square from, const char *course,
		       const char *name)
{
	struct square to;
	if (!begin_river(mapper, name))
		return false;
	add_to_river(mapper, from);
	for (; skip(&course, "-") && !failed(mapper->error); from = to) {
		if (!scan_square(&course, &to))
			return false;
		for (struct square now = from; now.column != to.column || now.row != to.row;) {
			now = step_towards(now, to);
			add_to_river(mapper, now);
		}
	}
	return true;
}

static void read_places(const struct mapper *mapper, char *line)
{
	AUTO_FREE char *label = take_label(mapper, line);
	const char *first = or_empty(next_word(&line));
	const char *course = first;
	struct square square;
	bool is_sound = scan_square(&course, &square) && (*course || hex_at(square) != NOWHERE);
	if (is_sound && !*course)
		read_hex(mapper, hex_at(square), line, &label);
	/* A path is of one kind. Any other words only place its label. */
	char *kind = is_sound && *course ? next_word(&line) : NULL;
	bool is_river = kind && meaning_of(mapper, kind) == MEANS_RIVER;
	if (!is_sound || (is_river && !read_river(mapper, square, course, label)))
		fail(mapper->error, STATUS_DATA,
		     "\"%s\" is no hex or path; a hex is four digits, as a map is at most 99 by "
		     "99",
		     word("%s", first).chars);
}

/*
 * The miles to a hex that a comment gives, as in "# 100 miles a hex", "# 1 hex = 10 km" or
 * "# scale: 100". It is -1 for another measure, and 0 if the comment is no scale.
 */
static double scale_in(const char *comment)
{
	const struct names units = { .list = LIST("mi", "mile", "miles", "km", "kms", "kilometre",
						  "kilometres", "kilometer", "kilometers", "m",
						  "metres", "meters", "league", "leagues",
						  "yards") };
	const char *start = comment + strspn(comment, "# \t"), *words = start;
	bool is_announced = skip(&words, "scale") || skip(&words, "miles");
	for (const char *c = start; (c = strpbrk(c, "0123456789"));) {
		const char *figure = c;
		c += strspn(c, "0123456789.,");
		double number = memchr(figure, ',', c - figure) ? -1 : strtod(figure, NULL);
		c += strspn(c, " -");
		struct word unit = word("%.*s", (int)strcspn(c, " /.,;)="), c);
		int place = names_find(&units, unit.chars);
		bool is_all = !c[strlen(unit.chars)] && (figure == start || is_announced);
		/* A distance between two towns is parted from any hexes by a comma or a stop. */
		const char *clause = figure;
		while (clause > start && !strchr(",;.", clause[-1]))
			clause--;
		struct word said = word("%.*s", (int)(c - clause + strcspn(c, ",;.")), clause);
		if (place < 0 ? is_announced && !*c
			      : is_all || is_announced || strcasestr(said.chars, "hex"))
			return place < 0 || starts_with(units.list[place], "mi") ? number : -1;
	}
	return strcasestr(start, "miles a hex") || strcasestr(start, "miles per hex") ? -1 : 0;
}

static void read_comment(struct mapper *mapper, const char *line)
{
	double miles = scale_in(word("%s", line).chars);
	mapper->wrong_scale = miles != 0 ? mapper->line : mapper->wrong_scale;
	if (miles == 50 || miles == 100) {
		mapper->atlas->scale = miles == 100 ? MAP_OTHER : MAP_EUROPE;
		mapper->wrong_scale = 0;
	} else if (mapper->atlas->comments.length < 2000) {
		text_put_safely(&mapper->atlas->comments, line);
		text_put_char(&mapper->atlas->comments, '\n');
	}
}

static const struct names firsts = { .list = LIST("include", "text", "glow", "label", "url",
						  "license", "other", "option", "default") },
			  seconds = { .list = LIST("attributes", "path", "xml", "lib") };

static void read_line(struct mapper *mapper, char *line)
{
	if (isdigit((unsigned char)line[*line == '-'])) {
		read_places(mapper, line);
	} else if (*line == '#') {
		read_comment(mapper, line);
	} else if (*line && *line != '<') {
		const char *first = next_word(&line), *second = next_word(&line);
		if (first && names_find(&firsts, first) < 0 &&
		    (!second || names_find(&seconds, second) < 0))
			set_flag(mapper->ignored, word("a line that begins %s", first).chars, true);
	}
}

static void note_ignored(struct game *game, const char *name, json_t *ignored)
{
	enum { ROOM = 700 };
	AUTO_TEXT list = { 0 };
	const char *each;
	json_t *value;
	json_object_foreach(ignored, each, value)
		if (list.length < ROOM)
			text_add_part(&list, ", ", "%s", each);
	if (list.length)
		note_to(game_reporter(game),
			"%s: these mean nothing to the rules, and are ignored: %s%s", name,
			list.chars, list.length < ROOM ? "" : "...");
}

struct atlas *atlas_parse(struct game *game, const char *name, const char *text)
{
	json_auto_t *words = read_words(game), *ignored = json_object();
	struct mapper mapper = { atlas_new(), &game->error, words, .ignored = ignored };
	AUTO_FREE char *copy = copy_string(text);
	for (char *rest = copy; rest && !failed(&game->error);) {
		mapper.line++;
		read_line(&mapper, trim(strsep(&rest, "\n")));
		error_place(&game->error, "%s:%ld", name, mapper.line);
	}
	if (mapper.wrong_scale)
		fail(&game->error, STATUS_DATA,
		     "%s:%ld: a hex is 50 miles or 100, and the rules have no other scale", name,
		     mapper.wrong_scale);
	atlas_finish(mapper.atlas);
	if (mapper.atlas->west == SPAN)
		fail(&game->error, STATUS_DATA,
		     "%s: it has no hexes; wg-map(1) shows how to write them", name);
	if (failed(&game->error)) {
		atlas_free(mapper.atlas);
		return NULL;
	}
	note_ignored(game, name, ignored);
	return mapper.atlas;
}

struct atlas *atlas_read(struct game *game, const char *name, const char *encoding)
{
	AUTO_TEXT text = { 0 };
	for (const struct embedded *ours = embedded_maps; ours->name; ours++)
		if (same_name(ours->name, name))
			return atlas_parse(game, ours->name, ours->text);
	return read_file(name, encoding, &text, &game->error)
		       ? atlas_parse(game, name, text_string(&text))
		       : NULL;
}

void atlas_write(struct text *out, const struct atlas *atlas)
{
	static const char *const looks[] = {
		[LAND_CLEAR] = "light-green",	    [LAND_DESERT] = "sand desert",
		[LAND_FOREST] = "green forest",	    [LAND_SWAMP] = "dark-grey swamp",
		[LAND_MOUNTAIN] = "grey mountains", [LAND_SEA] = "ocean"
	};
	text_add(out, "%s# %d miles a hex\n", text_string(&atlas->comments),
		 atlas->scale == MAP_OTHER ? 100 : 50);
	for (int hex = 0; hex < HEXES; hex++) {
		const struct tile *tile = &atlas->tiles[hex];
		if (tile->land == LAND_NONE)
			continue;
		text_add(out, "%04d %s%s%s%s", hex, looks[tile->land], tile->is_city ? " town" : "",
			 tile->is_port ? " port" : "", tile->is_settled ? " farmland" : "");
		text_add(out, "%s\n",
			 tile->label ? word(" \"%s\"", label_at(atlas, hex)).chars : "");
	}
	for (const struct river *river = atlas->rivers;
	     river < END_OF(atlas->rivers, atlas->river_count); river++) {
		/* A path has two ends, even if they are one hex. */
		for (int i = 0; river->length && i < most_of(2, river->length); i++)
			text_add(out, "%s%04d", i ? "-" : "", river->hexes[i % river->length]);
		if (river->length)
			text_add(out, " river%s\n",
				 *river->name ? word(" \"%s\"", river->name).chars : "");
	}
	text_put(out, "include gnomeyland.txt\n");
}
