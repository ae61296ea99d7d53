#include "base/encoding.h"
#include "serve.h"

#include <signal.h>

static const struct field game_file = { OPTION("file"), PATH("GAME"), .fallback = "",
					.help = "A saved game" };
static const struct field lan = { OPTION("lan"), FLAG,
				  .help = "Listen at this machine's address in the room" };
static const struct field address = { OPTION("listen"), TEXT("ADDRESS"), .fallback = "127.0.0.1",
				      .help = "Listen at this address" };
static const struct field port = { OPTION("port"), WHOLE(0, 65535), .fallback = "1863",
				   .help = "The port; 0 is any that is free" };
static const struct field renew = { OPTION("renew"), FLAG,
				    .help = "Give every seat a new link, and end the old ones" };

static void invite_guests(struct call *call, struct server *server)
{
	struct seats seats = seats_of(call->game);
	for (size_t i = 0; i < seats.count; i++)
		APPEND(server->guests, server->guest_count,
		       (struct guest){ .seat = copy_string(seats.each[i].name) });
	free(seats.each);
	roster_free(&call->game->roster);
}

static void announce_seats(struct call *call, const struct server *server, const char *origin)
{
	for (size_t i = 0; i < server->guest_count; i++) {
		const struct guest *guest = &server->guests[i];
		struct word url = word("%s/%s/", origin, guest->token);
		if (!call->wants_text) {
			json_t *record = record_json("seat");
			set_text(record, "seat", guest->seat);
			set_text(record, "url", url.chars);
			game_emit(call->game, record);
			continue;
		}
		text_put_safely(&call->out, capitalized(guest->seat).chars);
		text_add(&call->out, ": %s\n", url.chars);
		if (call->style.terminal.width)
			put_qr_code(&call->out, url.chars, call->style.terminal.colour);
	}
	if (call->wants_text)
		text_put(&call->out,
			 "Show each player only his own link. Ctrl-C stops this, and loses "
			 "nothing.\nIt is plain HTTP, for a room that you trust.\n");
	finish_answer(call);
}

static void stop(evutil_socket_t signal, short what, void *base)
{
	(void)signal, (void)what;
	event_base_loopbreak(base);
}

/*
 * A stop is held back while the server is set up or taken down, so that it leaves nothing half
 * done. Two may well come: timeout(1) signals its command, and then the command's whole group.
 */
static void hold_stops(bool holds)
{
	sigset_t stops;
	sigemptyset(&stops);
	sigaddset(&stops, SIGINT);
	sigaddset(&stops, SIGTERM);
	sigprocmask(holds ? SIG_BLOCK : SIG_UNBLOCK, &stops, NULL);
}

static void run_until_stopped(struct call *call, struct server *server, const char *origin)
{
	struct event *stops[] = { evsignal_new(server->base, SIGINT, stop, server->base),
				  evsignal_new(server->base, SIGTERM, stop, server->base) };
	for (size_t i = 0; i < COUNT(stops); i++)
		event_add(stops[i], NULL);
	(void)signal(SIGPIPE, SIG_IGN);
	limit_connections(server);
	evhttp_set_gencb(server->http, answer_request, server);
	jobs_open(server);
	hold_stops(false);
	announce_seats(call, server, origin);
	event_base_dispatch(server->base);
	hold_stops(true);
	jobs_close(server);
	for (size_t i = 0; i < COUNT(stops); i++)
		event_free(stops[i]);
}

static void serve(struct call *call)
{
	const struct args *args = call->args;
	struct error *error = &call->game->error;
	struct server server = { arg_text(args, &game_file),
				 arg_text_or(args, &option_tables, NULL),
				 .host_name = arg_text_or(args, &address, NULL) };
	struct word at =
		arg_flag(args, &lan) ? address_in_room() : word("%s", arg_text(args, &address));
	refuse_both(args, &lan, &address);
	require(args, *server.game, "needs a saved GAME; make one with wg-game new");
	require(args, *at.chars,
		"this machine is on no private network; join the room's, or give --listen ADDRESS");
	unsetenv(SEAT_VARIABLE);
	if (failed(error) || !reread_game(call, server.game))
		return;
	invite_guests(call, &server);
	server.base = event_base_new();
	server.http = evhttp_new(server.base);
	/* The port is taken first, so that a second server cannot renew the links of the first. */
	struct word origin = listen_at(&server, at.chars, arg_whole(args, &port), error);
	hold_stops(true);
	if (!failed(error) && give_tokens(&server, arg_flag(args, &renew), error) &&
	    watch_game(&server, error))
		run_until_stopped(call, &server, origin.chars);
	evhttp_free(server.http);
	stop_watching(&server);
	event_base_free(server.base);
	for (size_t i = 0; i < server.guest_count; i++)
		free(server.guests[i].seat);
	free(server.guests);
}

static const struct verb serve_verb = {
	.summary = "Each player's own view of a saved game, in his phone's browser",
	.about = "It prints a link for each seat, and serves them until it is stopped.",
	.example = "wg-scenario -g club.jsonl\ntimeout --preserve-status 2 wg-serve club.jsonl "
		   "--port 0",
	.arguments = FIELDS(&game_file),
	.options = FIELDS(&lan, &address, &port, &renew),
	SOURCE(serve),
};

int main(int argc, char **argv)
{
	const struct tool tool = { "wg-serve", serve_verb.summary, VERBS(&serve_verb) };
	return run_tool(&tool, argc, argv);
}
