/* The limits that keep one phone, or one stranger, from crowding out the rest. */
#include "base/number.h"
#include "base/point.h"
#include "cli/progress.h"
#include "serve.h"

#include <event2/bufferevent.h>
#include <netdb.h>

bool is_allowed(struct allowance *allowance)
{
	double now = seconds_now();
	allowance->left =
		allowance->since > 0
			? lesser(REQUESTS_AT_ONCE,
				 allowance->left + (now - allowance->since) * REQUESTS_A_SECOND)
			: REQUESTS_AT_ONCE;
	allowance->since = now;
	if (allowance->left < 1)
		return false;
	allowance->left--;
	return true;
}

/* The address at a socket's other end, or nothing. */
static struct word peer_of(int socket)
{
	struct sockaddr_storage address;
	socklen_t size = sizeof address;
	struct word host = NO_WORD;
	if (getpeername(socket, (struct sockaddr *)&address, &size) == 0)
		getnameinfo((struct sockaddr *)&address, size, host.chars, sizeof host.chars, NULL,
			    0, NI_NUMERICHOST);
	return host;
}

/* libevent tells nobody when a connection ends, so the open ones are counted afresh. */
static bool is_one_too_many(int socket)
{
	/* A new socket takes the lowest number that is free, so a low one shows that there is room.
	 */
	if (socket < CONNECTIONS_FROM_ONE)
		return false;
	struct word peer = peer_of(socket);
	int all = 0, alike = 0;
	for (int each = 0; each <= socket; each++) {
		struct word other = peer_of(each);
		all += *other.chars != '\0';
		alike += equal(other.chars, peer.chars);
	}
	return all > CONNECTION_LIMIT || alike > CONNECTIONS_FROM_ONE;
}

static void admit(evutil_socket_t unused, short what, void *connection)
{
	(void)unused, (void)what;
	if (is_one_too_many(bufferevent_getfd(connection)))
		shutdown(bufferevent_getfd(connection), SHUT_RDWR);
	bufferevent_decref(connection);
}

/* libevent would keep all that is sent ahead of a reply, or after the request for a stream. */
static void limit_unread(struct evbuffer *input, const struct evbuffer_cb_info *change,
			 void *connection)
{
	if (change->n_added && evbuffer_get_length(input) > UNREAD_LIMIT)
		shutdown(bufferevent_getfd(connection), SHUT_RDWR);
}

/* It is given its socket only after this returns. */
static struct bufferevent *new_connection(struct event_base *base, void *unused)
{
	struct bufferevent *connection = bufferevent_socket_new(base, -1, 0);
	(void)unused;
	evbuffer_add_cb(bufferevent_get_input(connection), limit_unread, connection);
	bufferevent_incref(connection);
	event_base_once(base, -1, EV_TIMEOUT, admit, connection, NULL);
	return connection;
}

void limit_connections(struct server *server)
{
	evhttp_set_bevcb(server->http, new_connection, NULL);
	evhttp_set_max_body_size(server->http, BODY_LIMIT);
	evhttp_set_max_headers_size(server->http, HEADER_LIMIT);
	evhttp_set_timeout(server->http, IDLE_SECONDS);
	evhttp_set_allowed_methods(server->http, EVHTTP_REQ_GET | EVHTTP_REQ_POST);
}
