/* Telling every open page that the game has changed. The news says nothing more, so it is safe for
 * any seat. */
#include "serve.h"

#include <event2/bufferevent.h>
#include <libgen.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/inotify.h>
#include <unistd.h>

struct listening {
	struct server *server;
	struct guest *guest;
	struct evhttp_request *request;
	struct listening *next;
};

static void send_words(struct evhttp_request *request, const char *words)
{
	struct evbuffer *chunk = evbuffer_new();
	evbuffer_add(chunk, words, strlen(words));
	evhttp_send_reply_chunk(request, chunk);
	evbuffer_free(chunk);
}

static void on_closed(struct evhttp_connection *connection, void *context)
{
	AUTO_FREE struct listening *closed = context;
	struct listening **link = &closed->server->listeners;
	(void)connection;
	while (*link != closed)
		link = &(*link)->next;
	*link = closed->next;
	closed->guest->streams--;
	/* A connection that fails lets go of a request that has not been finished. */
	if (!evhttp_request_get_connection(closed->request))
		evhttp_request_free(closed->request);
}

/* A stream is silent for as long as the players think. The kernel finds out if a phone has left the
 * room. */
static void keep_open(struct bufferevent *stream)
{
	int socket = bufferevent_getfd(stream), yes = 1, seconds = IDLE_SECONDS;
	bufferevent_set_timeouts(stream, NULL, &(struct timeval){ .tv_sec = IDLE_SECONDS });
	setsockopt(socket, SOL_SOCKET, SO_KEEPALIVE, &yes, sizeof yes);
	setsockopt(socket, IPPROTO_TCP, TCP_KEEPIDLE, &seconds, sizeof seconds);
	setsockopt(socket, IPPROTO_TCP, TCP_KEEPINTVL, &seconds, sizeof seconds);
	setsockopt(socket, IPPROTO_TCP, TCP_NODELAY, &yes, sizeof yes);
}

void add_listener(struct server *server, struct guest *guest, struct evhttp_request *request)
{
	if (guest->streams >= STREAMS_TO_A_SEAT) {
		reply_in_words(request, HTTP_TOO_MANY, "This seat has too many pages open.");
		return;
	}
	struct evhttp_connection *connection = evhttp_request_get_connection(request);
	struct listening *listening = allocate(1, sizeof *listening);
	*listening = (struct listening){ server, guest, request, server->listeners };
	server->listeners = listening;
	guest->streams++;
	evhttp_connection_set_closecb(connection, on_closed, listening);
	keep_open(evhttp_connection_get_bufferevent(connection));
	add_safe_headers(request, "text/event-stream");
	evhttp_send_reply_start(request, HTTP_OK, NULL);
	send_words(request, "retry: 1000\n\n");
}

static void on_folder_changed(evutil_socket_t watch, short what, void *context)
{
	struct server *server = context;
	char changes[4096];
	(void)what;
	while (read(watch, changes, sizeof changes) > 0)
		continue;
	struct word edition = edition_of(server->game);
	if (!*edition.chars || equal(edition.chars, server->edition.chars))
		return;
	server->edition = edition;
	for (const struct listening *each = server->listeners; each; each = each->next)
		send_words(each->request, "data: changed\n\n");
}

/* A game is saved by renaming a new file over it, so it is its folder that must be watched. */
bool watch_game(struct server *server, struct error *error)
{
	AUTO_FREE char *path = realpath(server->game, NULL);
	int watch = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
	if (!path || watch < 0 ||
	    inotify_add_watch(watch, dirname(path), IN_MOVED_TO | IN_CLOSE_WRITE) < 0)
		return fail_on_file(error, server->game);
	server->edition = edition_of(server->game);
	server->folder_changed =
		event_new(server->base, watch, EV_READ | EV_PERSIST, on_folder_changed, server);
	return event_add(server->folder_changed, NULL) == 0;
}

void stop_watching(struct server *server)
{
	if (server->folder_changed)
		event_free(server->folder_changed);
}
