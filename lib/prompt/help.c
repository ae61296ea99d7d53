/* One screen of help, with a unit of this game in its examples and only this game's rules. */
#include "base/encoding.h"
#include "game/carried.h"
#include "prompt/words.h"
#include "show/strength.h"

enum { EXAMPLE_WIDTH = 29, HELP_WIDTH = 80 };

static void put_line(struct text *out, const char *unit, const char *example, const char *help)
{
	AUTO_TEXT typed = { 0 };
	text_put_safely(&typed, word("%s%s%s", unit, *unit && *example ? " " : "", example).chars);
	text_add(out, "%s%*s%s\n", typed.chars,
		 most_of(1, EXAMPLE_WIDTH - display_width(typed.chars)), "", help);
}

static struct word sample_unit(const struct game *game)
{
	EACH_MEMBER(record, &game->roster)
		if (is_unit(record) && !is_enemy(&game->roster, record)) {
			const char *handle = handle_of(&game->roster, (struct style){ 0 }, record);
			return word("%s", *handle && !strchr(handle, ' ') && strlen(handle) <= 10
						  ? handle
					  : strlen(id_of(record)) <= 10 ? id_of(record)
									: "UNIT");
		}
	return word("UNIT");
}

static void put_list(struct text *out, const char *title, json_t *words)
{
	AUTO_TEXT list = { 0 };
	json_t *each;
	size_t i;
	json_array_foreach(words, i, each)
		text_add(&list, "%s %s", i ? "" : title, json_string_value(each));
	if (list.length)
		put_folded(out, (struct terminal){ .width = HELP_WIDTH }, 0, list.chars);
}

/* As a game on a board has, where nobody counts men. */
static bool has_own_words(const struct prompt *prompt)
{
	for (const struct phrase *phrase = prompt->phrases; phrase->word; phrase++)
		if (phrase->kind == PHRASE_WRITTEN && is_in_use(prompt, phrase))
			return true;
	return false;
}

/* As "musketry(range,cover)". */
static struct word chart_and_words(const struct club_rules *rules, const char *chart)
{
	AUTO_TEXT words = { 0 };
	EACH_CLAUSE(asked, rules, chart, CLAUSE_ASK)
		text_add_part(&words, ",", "%s", asked->text);
	return words.length ? word("%s(%s)", chart, words.chars) : word("%s", chart);
}

void prompt_help(struct text *out, const struct prompt *prompt)
{
	for (const struct phrase *phrase = prompt->phrases; prompt->free_words && phrase->word;
	     phrase++)
		if (phrase->example && is_open_to_seat(prompt, phrase))
			put_line(out, "", phrase->example, phrase->help);
	if (prompt->free_words)
		return;
	AUTO_CLUB_RULES rules = club_rules_of(&prompt->game->roster);
	struct word unit = sample_unit(prompt->game);
	json_auto_t *verbs = json_array(), *commands = json_array(), *charts = json_array();
	put_line(out, unit.chars, "", "all about a unit: its id, or the start of a name");
	if (!has_own_words(prompt)) {
		put_line(out, unit.chars, "-1 disordered",
			 "lose a stand, gun or figure, and set a marker");
		put_line(out, unit.chars, "+1 ok", "regain one, and clear the markers");
	}
	put_line(out, unit.chars, has_own_words(prompt) ? "hits=3" : "men=900",
		 "set any field; A,B names several units");
	for (const struct phrase *phrase = prompt->phrases; phrase->word; phrase++) {
		if (!is_in_use(prompt, phrase) || !is_open_to_seat(prompt, phrase) ||
		    phrase_for(prompt, phrase, NULL) != phrase)
			continue;
		if (phrase->example)
			put_line(out, begins_line(phrase) ? "" : unit.chars, phrase->example,
				 phrase->help);
		else
			add_once(begins_line(phrase) ? commands : verbs, phrase->word);
	}
	EACH_RECORD(record, &prompt->game->roster)
		if (chart_name(record))
			add_once(charts, chart_and_words(&rules, chart_name(record)).chars);
	if (json_array_size(charts)) {
		put_line(out, unit.chars, "CHART UNIT 6 WORD",
			 "a chart at a target: the range, and what it asks");
		put_line(out, "", "SIDE CHART     CHART 12 +1",
			 "for each unit; alone, by column and modifier");
	}
	put_line(out, "", "2d6+1", "any dice");
	put_line(out, "", "... = 47     ...?", "with your own dice; the odds");
	put_list(out, "After a unit:", verbs);
	put_list(out, "Commands:", commands);
	put_list(out, "Charts:", charts);
}
