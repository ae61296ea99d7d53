#include "table/tables.h"

#include "base/embedded.h"
#include "base/file.h"
#include "base/json.h"
#include "base/names.h"
#include "table/likeness.h"

#include <dirent.h>
#include <sys/stat.h>

struct tables {
	struct table **parsed; /* in the order of embedded_tables */
	json_t **rulings;      /* in the order of embedded_rulings */
	json_t *cited;	       /* single rulings, by their ids */
};

struct tables *tables_new(void)
{
	struct tables *tables = allocate(1, sizeof *tables);
	tables->parsed = allocate(embedded_tables_count, sizeof(struct table *));
	tables->rulings = allocate(embedded_rulings_count, sizeof(json_t *));
	tables->cited = json_object();
	return tables;
}

void tables_free(struct tables *tables)
{
	for (size_t i = 0; i < embedded_tables_count; i++)
		table_free(tables->parsed[i]);
	for (size_t i = 0; i < embedded_rulings_count; i++)
		json_decref(tables->rulings[i]);
	json_decref(tables->cited);
	free(tables->parsed);
	free(tables->rulings);
	free(tables);
}

const char *table_name_at(size_t place)
{
	return embedded_tables[place].name;
}

static long place_of(const char *name)
{
	for (long i = 0; embedded_tables[i].name; i++)
		if (*embedded_tables[i].name == *name && equal(embedded_tables[i].name, name))
			return i;
	return -1;
}

const struct table *tables_get(struct tables *tables, const char *name)
{
	long place = place_of(name);
	if (place < 0)
		bug("no table is named %s", name);
	if (!tables->parsed[place]) {
		struct error error = { 0 };
		tables->parsed[place] = table_parse(name, embedded_tables[place].text, &error);
		if (failed(&error))
			bug("%s: %s", name, error.message);
	}
	return tables->parsed[place];
}

bool is_house_table(const struct tables *tables, const char *name)
{
	long place = place_of(name);
	return place >= 0 && tables->parsed[place] && tables->parsed[place]->house_rule;
}

bool is_given_table(const struct tables *tables, const char *name)
{
	long place = name ? place_of(name) : -1;
	return place >= 0 && tables->parsed[place] && tables->parsed[place]->is_given;
}

void tables_forget(struct tables *tables, const char *name)
{
	table_free(tables->parsed[place_of(name)]);
	tables->parsed[place_of(name)] = NULL;
}

static bool refuse_name(const char *name, enum status status, struct error *error)
{
	AUTO_FREE const char **list = allocate(embedded_tables_count + 1, sizeof *list);
	for (size_t i = 0; i < embedded_tables_count; i++)
		list[i] = strchr(name, '/') ? embedded_tables[i].name
					    : strchr(embedded_tables[i].name, '/') + 1;
	return fail(error, status, "no table is named \"%s\"%s; see wg-rules list", name,
		    did_you_mean(list, "", name).chars);
}

/* How well a typed name fits: 2 for the whole name, with or without its rule set; 1 for its end. */
static int fit(const char *table, const char *typed)
{
	if (same_name(table, typed) || same_name(strchr(table, '/') + 1, typed))
		return 2;
	for (const char *c = table; (c = strchr(c, '-')); c++)
		if (same_name(c, typed))
			return 1;
	return 0;
}

const struct table *tables_find(struct tables *tables, const char *name, struct error *error)
{
	AUTO_TEXT found = { 0 };
	int best = 1, count = 0;
	for (const struct embedded *each = embedded_tables; each->name; each++) {
		int score = fit(each->name, name);
		if (score > best) {
			best = score;
			count = 0;
			text_cut(&found, 0);
		}
		if (score == best)
			text_add(&found, "%s%s", count++ ? ", " : "", each->name);
	}
	const struct table *table = count == 1 ? tables_get(tables, found.chars) : NULL;
	if (count == 0)
		refuse_name(name, STATUS_USAGE, error);
	else if (count > 1)
		fail(error, STATUS_USAGE, "\"%s\" could be any of %s", name, found.chars);
	return table;
}

static json_t *rulings_of(struct tables *tables, size_t set)
{
	if (!tables->rulings[set])
		tables->rulings[set] = json_loads(embedded_rulings[set].text, 0, NULL);
	return json_object_get(tables->rulings[set], "rulings");
}

static struct ruling read_ruling(json_t *json, size_t set)
{
	return (struct ruling){ text_at(json, "id"),	  embedded_rulings[set].name,
				text_at(json, "printed"), text_at(json, "used"),
				text_at(json, "why"),	  flag_at(json, "supplied") };
}

bool ruling_at(struct tables *tables, size_t place, struct ruling *ruling)
{
	for (size_t set = 0; set < embedded_rulings_count; set++) {
		json_t *list = rulings_of(tables, set);
		if (place < json_array_size(list)) {
			*ruling = read_ruling(json_array_get(list, place), set);
			return true;
		}
		place -= json_array_size(list);
	}
	return false;
}

/* A look-up cites one or two, so each is parsed alone. Its id is its first key. */
bool ruling_named(struct tables *tables, const char *id, struct ruling *ruling)
{
	json_t *json = json_object_get(tables->cited, id);
	for (size_t set = 0; set < embedded_rulings_count && !json; set++) {
		const char *text = embedded_rulings[set].text,
			   *found = strstr(text, word("\"id\": \"%s\"", id).chars);
		if (!found)
			continue;
		json = json_loads(memrchr(text, '{', found - text), JSON_DISABLE_EOF_CHECK, NULL);
		set_whole(json, "set", (long long)set);
		json_object_set_new(tables->cited, id, json);
	}
	if (json)
		*ruling = read_ruling(json, whole_at(json, "set"));
	return json;
}

static bool check_rulings(struct tables *tables, const struct table *table, struct error *error)
{
	struct ruling ruling;
	for (size_t i = 0; i <= table->count; i++) {
		const char *id =
			i ? row_text(&table->rows[i - 1], "ruling") : table_text(table, "ruling");
		if (id && !ruling_named(tables, id, &ruling))
			return fail(error, STATUS_DATA, "%sno ruling is named \"%s\"",
				    i ? word("row %zu: ", i).chars : "", id);
	}
	return true;
}

/* Takes over a table, which is NULL if it did not parse. */
static bool put_in_place(struct tables *tables, long place, struct table *written,
			 struct error *error)
{
	struct table *stock = table_parse(embedded_tables[place].name, embedded_tables[place].text,
					  &(struct error){ 0 });
	struct table *table = NULL;
	if (written && check_likeness(written, stock, error) &&
	    check_rulings(tables, written, error))
		table = table_from_json(stock->name, with_inherited(written, stock), NULL, error);
	if (table) {
		table->written = json_incref(written->json);
		table->house_rule = !json_equal(json_object_get(table->json, "rows"),
						json_object_get(stock->json, "rows"));
		table_free(tables->parsed[place]);
		tables->parsed[place] = table;
	}
	table_free(written);
	table_free(stock);
	return table;
}

bool tables_adopt(struct tables *tables, const char *name, const json_t *json, struct error *error)
{
	if (place_of(name) < 0)
		return refuse_name(name, STATUS_DATA, error);
	return put_in_place(tables, place_of(name),
			    table_from_json(name, json_deep_copy(json), NULL, error), error) ||
	       error_place(error, "%s", name);
}

static bool replace_one(struct tables *tables, const char *path, const char *name,
			struct error *error)
{
	struct word bare =
		word("%.*s", (int)(strlen(name) - (ends_with(name, ".json") ? strlen(".json") : 0)),
		     name);
	long place = place_of(bare.chars);
	AUTO_TEXT text = { 0 };
	if (place >= 0 && !ends_with(name, ".json"))
		return fail(error, STATUS_DATA, "%s: a table's file name ends in .json", path);
	for (const struct embedded *each = embedded_tables; place < 0 && each->name; each++)
		if (equal(strchr(each->name, '/') + 1, bare.chars))
			return fail(error, STATUS_DATA,
				    "%s: a table goes in its rule set's folder, as %s.json", path,
				    each->name);
	if (place < 0)
		return refuse_name(bare.chars, STATUS_DATA, error) ||
		       error_place(error, "%s", path);
	if (!read_json_file(path, &text, error))
		return false;
	if (!put_in_place(tables, place, table_parse(bare.chars, text_string(&text), error), error))
		return error_place(error, "%s", path);
	return tables->parsed[place]->is_given = true;
}

/* Hidden files, Windows's own, editors' backups and a club's notes are not tables. */
static int may_be_table(const struct dirent *entry)
{
	const char *name = entry->d_name;
	return name[0] != '.' && !ends_with(name, "~") && !ends_with(name, ".bak") &&
	       !starts_with(name, "README") && !same_name(name, "desktop.ini") &&
	       !same_name(name, "Thumbs.db");
}

struct search {
	struct tables *tables;
	size_t root_length;
	struct reporter reporter;
	int replaced;
	bool is_faulty;
};

static void search_in(struct search *search, const char *path, int depth)
{
	struct error error = { 0 };
	struct stat status;
	struct dirent **entries;
	int count = 0;
	if (depth > 1 || (depth == 1 && stat(path, &status) == 0 && !S_ISDIR(status.st_mode)))
		search->replaced +=
			replace_one(search->tables, path, path + search->root_length + 1, &error);
	else if ((count = scandir(path, &entries, may_be_table, alphasort)) < 0)
		fail_on_file(&error, path);
	else {
		for (int i = 0; i < count; i++) {
			AUTO_TEXT inner = { 0 };
			text_add(&inner, "%s/%s", path, entries[i]->d_name);
			search_in(search, inner.chars, depth + 1);
			free(entries[i]);
		}
		free(entries);
	}
	search->is_faulty |= failed(&error);
	if (failed(&error))
		search->reporter.report(search->reporter.context, &error);
}

int tables_replace(struct tables *tables, const char *directory, struct reporter reporter)
{
	struct search search = { tables, strlen(directory), reporter, 0, false };
	search_in(&search, directory, 0);
	return search.is_faulty ? -1 : search.replaced;
}
