/* Where the server listens, and whether a request was meant for that place. */
#include "serve.h"

#include <arpa/inet.h>
#include <errno.h>
#include <event2/bufferevent.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>

/* An address of this machine, with its host as a URL has it. */
struct own_end {
	struct word host;
	char port[NI_MAXSERV];
};

static struct own_end own_end_of(int socket)
{
	struct sockaddr_storage address = { 0 };
	socklen_t size = sizeof address;
	char host[NI_MAXHOST] = "";
	struct own_end end = { 0 };
	if (getsockname(socket, (struct sockaddr *)&address, &size) == 0)
		getnameinfo((struct sockaddr *)&address, size, host, sizeof host, end.port,
			    sizeof end.port, NI_NUMERICHOST | NI_NUMERICSERV);
	/* A socket that takes both kinds of address writes the older kind in this way. */
	const char *bare = starts_with(host, "::ffff:") ? host + strlen("::ffff:") : host;
	end.host = word(strchr(bare, ':') ? "[%.100s]" : "%.100s", bare);
	return end;
}

/* A home's router hands out 192.168, and a machine's own containers are most often at 172. */
static int rank_as_room(const struct ifaddrs *interface)
{
	unsigned flags = interface->ifa_flags;
	if (!interface->ifa_addr || interface->ifa_addr->sa_family != AF_INET ||
	    !(flags & IFF_RUNNING) || flags & (IFF_LOOPBACK | IFF_POINTOPOINT))
		return 0;
	const unsigned char *bytes =
		(const unsigned char *)&((const struct sockaddr_in *)interface->ifa_addr)->sin_addr;
	if (bytes[0] == 192 && bytes[1] == 168)
		return 3;
	return bytes[0] == 10 ? 2 : bytes[0] == 172 && bytes[1] / 16 == 1;
}

struct word address_in_room(void)
{
	struct ifaddrs *interfaces = NULL;
	struct word best = NO_WORD;
	int best_rank = 0;
	if (getifaddrs(&interfaces) != 0)
		return best;
	for (const struct ifaddrs *each = interfaces; each; each = each->ifa_next)
		if (rank_as_room(each) > best_rank) {
			best_rank = rank_as_room(each);
			inet_ntop(AF_INET, &((const struct sockaddr_in *)each->ifa_addr)->sin_addr,
				  best.chars, sizeof best.chars);
		}
	freeifaddrs(interfaces);
	return best;
}

static void keep_quiet(int severity, const char *message)
{
	(void)severity, (void)message;
}

struct word listen_at(struct server *server, const char *address, int port, struct error *error)
{
	event_set_log_callback(keep_quiet);
	errno = 0;
	struct evhttp_bound_socket *bound =
		evhttp_bind_socket_with_handle(server->http, address, (ev_uint16_t)port);
	if (!bound) {
		fail(error, STATUS_IO, "cannot listen at %s, port %d: %s", address, port,
		     errno == EADDRINUSE ? "it is in use; give another --port"
		     : errno == EACCES	 ? "give a --port above 1023"
					 : "that is no address of this machine");
		return NO_WORD;
	}
	struct own_end end = own_end_of(evhttp_bound_socket_get_fd(bound));
	if (is_among(end.host.chars, LIST("0.0.0.0", "[::]")))
		end.host = *address_in_room().chars ? address_in_room() : word("127.0.0.1");
	return word("http://%s:%s", end.host.chars, end.port);
}

const char *header_of(struct evhttp_request *request, const char *name)
{
	return evhttp_find_header(evhttp_request_get_input_headers(request), name);
}

/* Any other name may be a stranger's, pointed here so that his page can read ours. The port is
 * free, for a tunnel. */
bool is_addressed_to_us(const struct server *server, struct evhttp_request *request)
{
	const char *header = or_empty(header_of(request, "Host")), *colon = strrchr(header, ':');
	struct word host = word("%.*s",
				(int)(colon && !strchr(colon, ']') ? (size_t)(colon - header)
								   : strlen(header)),
				header),
		    own = own_end_of(bufferevent_getfd(evhttp_connection_get_bufferevent(
					     evhttp_request_get_connection(request))))
				  .host;
	return *host.chars && (equal(host.chars, own.chars) ||
			       strcasecmp(host.chars, or_empty(server->host_name)) == 0 ||
			       (equal(host.chars, "localhost") &&
				is_among(own.chars, LIST("127.0.0.1", "[::1]"))));
}

bool is_from_our_page(struct evhttp_request *request)
{
	const char *origin = header_of(request, "Origin");
	return !origin || (skip(&origin, "http://") && equal(origin, header_of(request, "Host")));
}
