/* The words of a sentence, and what each may mean. */
#include "base/encoding.h"
#include "sets/campaign/post/post.h"

#include <ctype.h>
#include <string.h>

static char *key_of(const char *text)
{
	AUTO_TEXT key = { 0 };
	name_key(&key, text, true);
	return copy_string(text_string(&key));
}

/* The keys of some words, with spaces between. */
static struct word phrase_key(struct run words)
{
	AUTO_TEXT key = { 0 };
	for (; has_words(words); words.first++) {
		text_separate(&key, " ");
		text_put(&key, words.first->key);
	}
	return word("%s", text_string(&key));
}

json_t *post_meanings(struct game *game)
{
	const struct table *table = tables_get(game->play.tables, "campaign/post-words");
	json_t *meanings = json_object();
	for (const struct row *row = table->rows; row < table->rows + table->count; row++)
		for (int i = 0; i < row_word_count(row); i++) {
			AUTO_WORDING wording = wording_of(NULL, row_word(row, i));
			set_text(meanings, phrase_key(wording.all).chars, row_text(row, "name"));
		}
	return meanings;
}

/* Makes one word of each phrase that has a meaning. Returns how many words are left. */
static size_t join_phrases(json_t *meanings, struct post_word *words, size_t count)
{
	enum { LONGEST = 4 };
	size_t kept = 0;
	for (size_t i = 0, length; i < count; i += length) {
		const char *meaning = NULL;
		for (length = least_of(LONGEST, (int)(count - i)); length > 1; length--)
			if ((meaning = text_at(
				     meanings,
				     phrase_key((struct run){ words + i, words + i + length })
					     .chars)))
				break;
		struct post_word whole = words[i];
		for (size_t part = 1; part < length; part++) {
			*strchr(whole.text, '\0') = ' ';
			free(words[i + part].key);
		}
		if (meaning) {
			free(whole.key);
			whole = (struct post_word){ whole.text, key_of(whole.text), meaning };
		}
		words[kept++] = whole;
	}
	return kept;
}

/* The meanings may be NULL, for a name. */
struct wording wording_of(json_t *meanings, const char *text)
{
	struct wording wording = { .text = copy_string(text) };
	size_t count = 0;
	for (const char *const *mark = LIST("\u00a0", "“", "”", "…"); *mark; mark++)
		for (char *found = wording.text; (found = strstr(found, *mark));)
			memset(found, ' ', strlen(*mark));
	for (const char *const *dash = LIST("–", "—", " - "); *dash; dash++)
		for (char *found = wording.text; (found = strstr(found, *dash));)
			memcpy(found, " , ", strlen(*dash));
	for (char *each = wording.text, *end; *each; each = end) {
		size_t length = strcspn(each, " \t\r,:\"!()");
		bool has_comma = each[length] == ',' || each[length] == ':';
		end = each + length + (each[length] != '\0');
		while (length && each[length - 1] == '.')
			length--;
		each[length] = '\0';
		if (length && !equal(each, "-")) {
			char *key = key_of(each);
			APPEND(wording.words, count,
			       (struct post_word){ each, key, or_empty(text_at(meanings, key)) });
		}
		if (has_comma)
			APPEND(wording.words, count,
			       (struct post_word){ ",", copy_string(","), "filler" });
	}
	count = meanings ? join_phrases(meanings, wording.words, count) : count;
	/* Even an empty run points somewhere, so that it may be stepped through like any other. */
	wording.words = count ? wording.words : allocate(1, sizeof *wording.words);
	wording.all = (struct run){ wording.words, wording.words + count };
	return wording;
}

void wording_free(struct wording *wording)
{
	for (const struct post_word *word = wording->all.first; word < wording->all.end; word++)
		free(word->key);
	free(wording->words);
	free(wording->text);
}

bool is_filler(const struct post_word *word)
{
	return equal(word->meaning, "filler") || equal(word->meaning, "auxiliary");
}

bool is_joint(const struct post_word *word)
{
	return equal(word->key, ",") || is_among(word->meaning, LIST("and", "then", "otherwise"));
}

bool is_force_verb(const struct post_word *word)
{
	return *word->meaning && (is_among(word->meaning, force_orders.list) ||
				  is_among(word->meaning, LIST("attack", "retreat", "defend",
							       "avoid", "carry-on", "leave")));
}

bool is_state_verb(const struct post_word *word)
{
	return *word->meaning &&
	       (is_among(word->meaning, declarations.list) ||
		is_among(word->meaning, LIST("declare", "accept", "pay", "raise")));
}

const struct post_word *first_force_verb(struct run words)
{
	while (has_words(words) && !is_force_verb(words.first))
		words.first++;
	return words.first;
}

const struct post_word *first_meaning_of(struct run words, const char *meaning)
{
	while (has_words(words) && !begins_as(words, meaning))
		words.first++;
	return words.first;
}

const struct post_word *first_word_of(struct run words, const char *const *keys)
{
	while (has_words(words) && !begins_with(words, keys))
		words.first++;
	return words.first;
}

struct run without_fillers(struct run words)
{
	while (has_words(words) && is_filler(words.first))
		words.first++;
	while (has_words(words) && is_filler(words.end - 1))
		words.end--;
	return words;
}

struct word joined(struct run words)
{
	AUTO_TEXT text = { 0 };
	for (; has_words(words); words.first++)
		if (!equal(words.first->key, ","))
			text_add_part(&text, " ", "%s", words.first->text);
	return word("%s", text_string(&text));
}

struct word new_name_in(struct run words, struct error *error)
{
	words.first += begins_with(words, LIST("the"));
	while (has_words(words) && is_joint(words.end - 1))
		words.end--;
	for (const struct post_word *each = words.first; each < words.end; each++)
		if (is_among(each->text,
			     LIST("to", "at", "from", "with", "then", "which", "who", "will")) ||
		    (is_joint(each) && each + 1 < words.end &&
		     islower((unsigned char)*each[1].text)))
			fail(error, STATUS_DATA,
			     "\"%s\" does not read as one name; end the sentence after the name",
			     joined(words).chars);
	return joined(words);
}
