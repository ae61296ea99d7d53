/* From the tree of rows to records: which are units, what they add up to, and their ids. */
#include "import/importer.h"

#include <ctype.h>

#define EACH_NODE(each, parent)                                                                    \
	for (struct node *each = (parent)->first_child; (each); (each) = (each)->next)

struct builder {
	struct importer *importer;
	struct roster *roster;
	json_t *ids;	 /* from each id in use to its line */
	json_t *parents; /* the ids that a parent column puts troops under */
};

static bool is_guns(const struct node *node)
{
	return name_at(node->fields, "arm", &arms) == ARM_ARTILLERY ||
	       node->echelon == ECHELON_BATTERY;
}

/* Whether anything but batteries is under it. */
static bool has_troops(const struct node *node)
{
	EACH_NODE(child, node)
		if (child->first_child ? has_troops(child) : !is_guns(child) || is_guns(node))
			return true;
	return false;
}

static long long men_under(const struct node *node, bool with_guns)
{
	long long men = 0;
	EACH_NODE(child, node)
		if (with_guns || !is_guns(child))
			men += men_under(child, with_guns) +
			       (has_troops(child) ? 0 : whole_at(child->fields, "men"));
	return men;
}

/* A row for a formation may give its strength, but only units carry men. */
static bool drop_subtotal(struct importer *importer, struct node *node)
{
	int men = whole_at(node->fields, "men");
	if (value_at(node->fields, "men") && men != men_under(node, true) &&
	    men != men_under(node, false)) {
		fail(importer->error, STATUS_DATA,
		     "%s has %d men, but its units add up to %lld; mend or blank the figure",
		     text_at(node->fields, "name"), men, men_under(node, true));
		return blame(importer, node->line, column_with(importer, "men"));
	}
	if (json_object_del(node->fields, "men") == 0)
		add_note(importer, "line %ld is a total of its units, and was not counted again",
			 node->line);
	json_object_del(node->fields, "guns");
	return true;
}

/* Batteries stay under the brigade. Of the regiments' fields, those on which they agree are kept.
 */
static void gather(struct node *brigade, struct node *first, json_t *agreed, json_t *differing)
{
	for (struct node *node = first, *next; node; node = next) {
		const char *key;
		json_t *value;
		next = node->next;
		if (node->first_child) {
			gather(brigade, node->first_child, agreed, differing);
		} else if (is_guns(node)) {
			node->next = NULL;
			*(brigade->last_child ? &brigade->last_child->next
					      : &brigade->first_child) = node;
			brigade->last_child = node;
		} else {
			if (!json_object_size(agreed))
				json_object_update(agreed, node->fields);
			json_object_foreach(node->fields, key, value)
				if (!json_object_get(agreed, key))
					json_object_set_new(agreed, key, json_null());
			json_object_foreach(agreed, key, value)
				if (!json_equal(json_object_get(node->fields, key), value))
					set_flag(differing, key, true);
		}
	}
}

static void add_up_brigade(struct importer *importer, struct node *brigade)
{
	json_t *agreed = json_object(), *differing = json_object(), *value;
	const char *key, *name = text_at(brigade->fields, "name");
	struct node *first = brigade->first_child;
	long long men = men_under(brigade, false);
	brigade->first_child = brigade->last_child = NULL;
	gather(brigade, first, agreed, differing);
	if (json_object_get(differing, "arm")) {
		fail(importer->error, STATUS_DATA,
		     "the regiments of %s are not all of one arm, so --by brigade cannot add them "
		     "up",
		     name);
		blame(importer, first->line, column_with(importer, "arm"));
	}
	if (json_object_get(agreed, "men"))
		set_whole(brigade->fields, "men", men);
	for (const char *const *own =
		     LIST("id", "name", "echelon", "men", "guns", "stands", "figures");
	     *own; own++)
		json_object_del(agreed, *own);
	json_object_foreach(agreed, key, value)
		if (!json_object_get(differing, key) && !json_object_get(brigade->fields, key))
			json_object_set(brigade->fields, key, value);
		else if (!json_object_get(brigade->fields, key))
			add_note(importer,
				 "the regiments of %s differ in %s, so the brigade has none", name,
				 key);
	json_decref(agreed);
	json_decref(differing);
}

static void complete_unit(struct importer *importer, struct node *node)
{
	if (is_guns(node) && !value_at(node->fields, "troop")) {
		node->echelon =
			node->echelon == ECHELON_BATTALION ? ECHELON_BATTALION : ECHELON_BATTERY;
		set_text(node->fields, "arm", arms.list[ARM_ARTILLERY]);
	} else if (column_with(importer, "arm") < 0 && !value_at(node->fields, "troop")) {
		set_text(node->fields, "arm", arms.list[ARM_INFANTRY]);
		add_note(importer,
			 "no column gives the arm, so units without guns are taken as infantry");
	}
}

static bool claim_id(struct builder *builder, const struct node *node)
{
	const char *id = text_at(node->fields, "id"), *parent = text_at(node->fields, "parent");
	if (parent && !is_guns(node) && !builder->importer->is_export)
		set_flag(builder->parents, parent, true);
	if (id && json_object_get(builder->ids, id)) {
		fail(builder->importer->error, STATUS_DATA, "%s is also on line %d", id,
		     whole_at(builder->ids, id));
		return blame(builder->importer, node->line, column_with(builder->importer, "id"));
	}
	if (id)
		set_whole(builder->ids, id, node->line);
	return true;
}

static void prefix_field(const struct builder *builder, json_t *json, const char *key,
			 const char *id)
{
	struct text prefixed = { 0 };
	text_put(&prefixed, builder->importer->options.id_prefix);
	text_put(&prefixed, id ? id : "");
	if (id)
		set_text(json, key, prefixed.chars);
	text_free(&prefixed);
}

static void add_record(struct builder *builder, const struct node *node, const char *type,
		       const char *id, const char *parent)
{
	json_t *json = record_json(type);
	prefix_field(builder, json, "id", id);
	prefix_field(builder, json, "parent", parent ? parent : text_at(node->fields, "parent"));
	json_object_update_missing(json, node->fields);
	if (node->echelon != ECHELON_UNKNOWN && !value_at(json, "echelon"))
		set_text(json, "echelon", echelons.list[node->echelon]);
	if (!check_fields(json, core_fields, builder->importer->error))
		blame(builder->importer, node->line, -1);
	roster_add(builder->roster, json);
}

/* By a parent column, where there are no columns of formations. */
static bool heads_others(const struct builder *builder, const struct node *node)
{
	bool heads = json_object_get(builder->parents, text_at(node->fields, "id"));
	if (heads && value_at(node->fields, "men")) {
		fail(builder->importer->error, STATUS_DATA,
		     "it has units under it, which carry the men; blank the figure");
		blame(builder->importer, node->line, column_with(builder->importer, "men"));
	}
	return heads;
}

static void add_children(struct builder *builder, const struct node *parent, const char *stem,
			 const char *parent_id)
{
	struct importer *importer = builder->importer;
	struct text id = { 0 }, inner_stem = { 0 };
	int number = 0;
	for (struct node *node = parent->first_child; node && !failed(importer->error);
	     node = node->next) {
		do {
			text_cut(&id, 0);
			text_add(&id, "%s%d", stem, ++number);
		} while (json_object_get(builder->ids, id.chars));
		const char *own_id =
			text_at(node->fields, "id") ? text_at(node->fields, "id") : id.chars;
		/* Sides may share an initial. Further down, numbers cannot come twice. */
		if (!parent_id)
			set_whole(builder->ids, id.chars, 0);

		bool is_formation = heads_others(builder, node) || has_troops(node) ||
				    (node->first_child && !value_at(node->fields, "men"));
		bool is_bare = node->echelon < ECHELON_BRIGADE &&
			       column_with(importer, "men") >= 0 &&
			       !value_at(node->fields, "men") && !value_at(node->fields, "arm");
		if (is_formation && drop_subtotal(importer, node) && importer->options.by_brigade &&
		    node->echelon == ECHELON_BRIGADE && !is_guns(node) && has_troops(node)) {
			add_up_brigade(importer, node);
			is_formation = false;
		}
		if (importer->is_export) {
			add_record(builder, node,
				   text_at(node->fields, "type") ? text_at(node->fields, "type")
								 : "unit",
				   own_id, NULL);
			continue;
		}
		if (!is_formation && !is_bare)
			complete_unit(importer, node);
		add_record(builder, node, is_formation || is_bare ? "formation" : "unit", own_id,
			   parent_id);
		text_cut(&inner_stem, 0);
		text_add(&inner_stem, "%s.", id.chars);
		add_children(builder, node, inner_stem.chars, own_id);
		json_decref(node->fields);
		node->fields = NULL;
	}
	text_free(&id);
	text_free(&inner_stem);
}

bool build_roster(struct importer *importer, struct roster *roster)
{
	struct builder builder = { importer, roster, json_object(), json_object() };
	bool has_ids = column_with(importer, "id") >= 0;
	for (size_t i = 0; has_ids && i < importer->nodes.count && !failed(importer->error); i++)
		claim_id(&builder, importer->nodes.items[i]);
	EACH_NODE(side, &importer->root) {
		const char *name =
			side->first_child ? text_at(side->first_child->fields, "side") : NULL;
		unsigned char initial = name ? *name : 'X';
		add_children(
			&builder, side,
			word("%c", isascii(initial) && isalpha(initial) ? toupper(initial) : 'X')
				.chars,
			NULL);
	}
	json_decref(builder.ids);
	json_decref(builder.parents);
	return !failed(importer->error);
}
