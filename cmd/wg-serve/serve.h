/* What the parts of wg-serve share. It knows nothing of the game: wg-play answers every request. */
#pragma once

#include "cli/verb.h"

#include <event2/buffer.h>
#include <event2/event.h>
#include <event2/http.h>
#include <sys/socket.h>

/* wg-serve(1) states each of these. */
enum {
	BODY_LIMIT = 8192,
	HEADER_LIMIT = 8192,
	UNREAD_LIMIT = 65536,
	CONNECTION_LIMIT = 500,
	CONNECTIONS_FROM_ONE = 150,
	STREAMS_TO_A_SEAT = 64,
	JOBS_TO_A_SEAT = 96,
	REQUESTS_AT_ONCE = 200,
	REQUESTS_A_SECOND = 25,
	IDLE_SECONDS = 30,
	JOB_SECONDS = 120,
};

enum { TOKEN_DIGITS = 32, LINES_REMEMBERED = 32 };

/* Those that libevent has no name for. */
enum { HTTP_FORBIDDEN = 403, HTTP_MISDIRECTED = 421, HTTP_TOO_MANY = 429 };

/* What wg-play said. Its body stays in a file in memory, which every reply of it shares. */
struct served {
	int status;
	struct evbuffer_file_segment *body; /* NULL if it is empty */
	struct word label;		    /* the game's edition for a screen, or a line's key */
};

/* How many more requests may be made now. */
struct allowance {
	double left, since;
};

struct guest {
	char *seat;
	char token[TOKEN_DIGITS + 1];
	struct allowance allowance;
	struct served screen; /* the last that was made for him */
	int streams, jobs;
};

/* Jobs that run one at a time, in the order in which they came. The first is running. */
struct queue {
	struct server *server;
	struct job *first;
	struct event *child_ended, *too_slow;
};

struct server {
	const char *game;
	const char *tables;    /* a folder of house tables, or NULL */
	const char *host_name; /* that it was told to listen at, or NULL */
	struct guest *guests;
	size_t guest_count;
	struct word tokens_edition;
	struct allowance strangers;
	struct event_base *base;
	struct evhttp *http;

	struct queue lines, screens;
	struct served answers[LINES_REMEMBERED]; /* to the last lines that had keys */
	size_t answer_count;

	struct listening *listeners;
	struct event *folder_changed;
	struct word edition;
};

/* tokens.c. Gives each guest the token that is kept for his seat, or else a new one. */
bool give_tokens(struct server *server, bool renews, struct error *error);
/* Takes up the new tokens, if another server of this game has renewed them. */
void follow_renewal(struct server *server);
/* NULL if it is nobody's. It takes as long for one that is nearly right as for any other. */
struct guest *guest_with(const struct server *server, const char *token);

/* address.c */
/* This machine's address on a private network, or nothing. */
struct word address_in_room(void);
/* Starts to listen, and returns "http://HOST:PORT". */
struct word listen_at(struct server *server, const char *address, int port, struct error *error);
/* NULL if the request has none of that name. */
const char *header_of(struct evhttp_request *request, const char *name);
/* Whether a request names this server, and comes from no other site's page. */
bool is_addressed_to_us(const struct server *server, struct evhttp_request *request);
bool is_from_our_page(struct evhttp_request *request);

/* crowd.c */
void limit_connections(struct server *server);
/* Takes one request from an allowance, if it has one left. */
bool is_allowed(struct allowance *allowance);

/* requests.c */
void answer_request(struct evhttp_request *request, void *server);
void add_safe_headers(struct evhttp_request *request, const char *type);
void reply_in_words(struct evhttp_request *request, int status, const char *words);

/* jobs.c */
void jobs_open(struct server *server);
void jobs_close(struct server *server);
/* With no line, it is for the seat's screen. The key, which marks a line that is sent again, may be
 * NULL. */
void add_job(struct queue *queue, struct guest *guest, struct evhttp_request *request,
	     const char *line, const char *key);

/* child.c. One run of wg-play. */
struct child {
	pid_t pid; /* or -1 if it did not start */
	int output, messages;
};

struct child child_start(const struct server *server, const char *seat, const char *line,
			 const char *line_id);
/* Makes its answer from what it wrote and how it ended. */
struct served child_finish(struct child child, int wait_status);

/* streams.c */
bool watch_game(struct server *server, struct error *error);
void stop_watching(struct server *server);
void add_listener(struct server *server, struct guest *guest, struct evhttp_request *request);

/* code.c. Adds a QR code in block characters. */
void put_qr_code(struct text *out, const char *url, bool has_colour);
