#include "cli/shared.h"
#include "sets/campaign/set.h"

#define WHICH_MAP &map, &option_encoding, &option_game

static const struct field map = { OPTION("map"), PATH("europe|america|FILE"),
				  .help = "The map; the game's, or else Europe, unless told" };

static struct map_choice map_in(const struct call *call)
{
	return (struct map_choice){ arg_text_or(call->args, &map, NULL),
				    arg_text_or(call->args, &option_encoding, NULL) };
}

static const struct field place = { OPTION("place"), TEXT("PLACE"),
				    .help = "A city, or a hex such as 2721" };

static void hex(struct call *call)
{
	map_tell_hex(call->game, map_in(call), arg_text(call->args, &place));
}

static const struct verb hex_verb = {
	.name = "hex",
	.summary = "What is at a place, and what is beside it",
	.example = "wg-map hex Ulm",
	.game = GAME_READ,
	.arguments = FIELDS(&place),
	.options = FIELDS(WHICH_MAP),
	SOURCE(hex),
};

static const struct field from = { OPTION("from"), TEXT("FROM"), .help = "A city or a hex" };
static const struct field to = { OPTION("to"), TEXT("TO"), .help = "Another" };
static const struct field army = { OPTION("army"), ONE_OF(army_kinds), .label = "KIND",
				   .fallback = "field-army", .help = "Who marches" };
static const struct field engineers = { OPTION("engineers"), FLAG,
					.help = "It has engineers, and crosses rivers freely" };

static void route(struct call *call)
{
	const struct args *args = call->args;
	struct route_query query = { .from = arg_text(args, &from),
				     .army = ITEM_EXPEDITIONARY_ARMY + arg_choice(args, &army),
				     .has_engineers = arg_flag(args, &engineers) };
	query.to = arg_text(args, &to);
	map_tell_route(call->game, map_in(call), query);
}

static const struct verb route_verb = {
	.name = "route",
	.summary = "The cheapest march between two places",
	.example = "wg-map route Strasbourg Vienna --army grand-army",
	.game = GAME_READ,
	.arguments = FIELDS(&from, &to),
	.options = FIELDS(&army, &engineers, WHICH_MAP),
	SOURCE(route),
};

static const struct field svg = { OPTION("svg"), FLAG, .help = "As a picture" };
static const struct field around = { OPTION("around"), TEXT("PLACE"),
				     .help = "Only the country around it, in detail" };

static void draw(struct call *call)
{
	const struct args *args = call->args;
	map_draw(&call->out, call->game, map_in(call),
		 (struct drawing){ arg_text_or(args, &around, NULL),
				   arg_text_or(args, &option_view, NULL), arg_flag(args, &svg),
				   call->style.terminal });
}

static const struct verb draw_verb = {
	.name = "draw",
	.summary = "The map, with a game's armies, bases and supply lines",
	.example = "wg-map draw --around Ulm\nwg-map draw --svg > europe.svg",
	.game = GAME_READ,
	.options = FIELDS(&svg, &around, &option_view, WHICH_MAP),
	.reads_past = true,
	.text_first = true,
	SOURCE(draw),
};

static void export(struct call *call)
{
	map_export(&call->out, call->game, map_in(call));
}

static const struct verb export_verb = {
	.name = "export",
	.summary = "The map as a file to edit",
	.example = "wg-map export > europe.txt",
	.game = GAME_READ,
	.options = FIELDS(WHICH_MAP),
	.text_first = true,
	SOURCE(export),
};

int main(int argc, char **argv)
{
	const struct tool tool = { "wg-map", "The campaign's map: places, routes and drawings",
				   VERBS(&hex_verb, &route_verb, &draw_verb, &export_verb) };
	return run_tool(&tool, argc, argv);
}
