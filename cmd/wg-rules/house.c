/* A club's own tables: written out to be edited, and checked afterwards. */
#include "game/store.h"
#include "table/embedded.h"
#include "verbs.h"

#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

static const struct field directory = { OPTION("directory"), PATH("DIR"),
					.help = "The directory of tables" };
static const struct field force = { OPTION("force"), FLAG,
				    .help = "Overwrite tables that have been edited" };

static bool is_edited(const char *path, const struct embedded *table)
{
	struct text old = { 0 };
	bool edited = access(path, F_OK) == 0 && !(read_file(path, &old, &(struct error){ 0 }) &&
						   equal(old.chars, table->json));
	text_free(&old);
	return edited;
}

static bool write_table(char *path, const struct embedded *table, struct error *error)
{
	for (char *slash = path; (slash = strchr(slash + 1, '/'));) {
		*slash = '\0';
		if (mkdir(path, 0777) != 0 && errno != EEXIST)
			return fail_on_file(error, path);
		*slash = '/';
	}
	struct text contents = { 0 };
	text_put(&contents, table->json);
	store_create(path, &contents, true, error);
	text_free(&contents);
	return !failed(error);
}

/* Nothing is written until it is known that no edit would be lost. */
static void export_tables(struct call *call)
{
	const char *root = fact_text(call, &directory);
	struct text path = { 0 };
	if (!*root)
		fail(&call->error, STATUS_USAGE, "DIR: the name is empty");
	for (int writing = 0; writing <= 1; writing++)
		for (const struct embedded *table = embedded_tables;
		     table->name && !failed(&call->error); table++) {
			text_cut(&path, 0);
			text_add(&path, "%s/%s.json", root, table->name);
			if (writing)
				write_table(path.chars, table, &call->error);
			else if (!fact_flag(call, &force) && is_edited(path.chars, table))
				fail(&call->error, STATUS_USAGE,
				     "%s has been edited; overwrite it with --force", path.chars);
		}
	text_free(&path);
	announce(call, "rules-export", NULL, "exported", "Wrote %zu tables to %s",
		 embedded_tables_count, root);
}

const struct verb export_verb = {
	.name = "export",
	.summary = "Write our tables to a directory, for a club to edit",
	.example = "wg-rules export club",
	.kind = VERB_SOURCE,
	.arguments = FIELDS(&directory),
	.options = FIELDS(&force),
	.run = export_tables,
};

static void check_tables(struct call *call)
{
	const char *root = fact_text(call, &directory);
	if (failed(&call->error))
		return;
	struct tables *tables = tables_new();
	struct text edited = { 0 };
	int count = tables_replace(tables, root, call_reporter(call));
	for (size_t i = 0; table_name_at(i); i++)
		if (is_house_table(tables, table_name_at(i)))
			text_add(&edited, "%s%s", edited.length ? ", " : "", table_name_at(i));
	if (call->status == STATUS_OK)
		announce(call, "rules-check", NULL, "sound",
			 "%d table%s sound; changed from ours: %s", count,
			 count == 1 ? " is" : "s are", edited.length ? edited.chars : "none");
	text_free(&edited);
	tables_free(tables);
}

const struct verb check_verb = {
	.name = "check",
	.summary = "Check a directory of tables, and name every faulty one",
	.example = "wg-rules export club\nwg-rules check club",
	.kind = VERB_SOURCE,
	.arguments = FIELDS(&directory),
	.run = check_tables,
};
