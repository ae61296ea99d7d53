/* Who is asking, and for what. A path is a token, a slash and one name. */
#include "base/embedded.h"
#include "serve.h"

#define POLICY                                                                                     \
	"default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src "    \
	"blob: data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
#define KEY_LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_"

void add_safe_headers(struct evhttp_request *request, const char *type)
{
	struct evkeyvalq *headers = evhttp_request_get_output_headers(request);
	evhttp_add_header(headers, "Content-Type", word("%s; charset=utf-8", type).chars);
	evhttp_add_header(headers, "Content-Security-Policy", POLICY);
	evhttp_add_header(headers, "X-Content-Type-Options", "nosniff");
	evhttp_add_header(headers, "Referrer-Policy", "same-origin");
	evhttp_add_header(headers, "Cache-Control", "no-store");
}

void reply_in_words(struct evhttp_request *request, int status, const char *words)
{
	add_safe_headers(request, "text/plain");
	if (status == HTTP_TOO_MANY)
		evhttp_add_header(evhttp_request_get_output_headers(request), "Retry-After", "1");
	evbuffer_add_printf(evhttp_request_get_output_buffer(request), "%s\n", words);
	evhttp_send_reply(request, status, NULL, NULL);
}

static void send_file(struct evhttp_request *request, const char *name)
{
	const struct embedded *file = embedded_seat;
	while (file->name && !equal(file->name, name))
		file++;
	if (!file->name) {
		reply_in_words(request, HTTP_NOTFOUND, "There is no such page.");
		return;
	}
	add_safe_headers(request, ends_with(name, ".js")    ? "text/javascript"
				  : ends_with(name, ".css") ? "text/css"
							    : "text/html");
	evbuffer_add_reference(evhttp_request_get_output_buffer(request), file->text,
			       strlen(file->text), NULL, NULL);
	evhttp_send_reply(request, HTTP_OK, NULL, NULL);
}

static void take_line(struct server *server, struct guest *guest, struct evhttp_request *request)
{
	enum { LONGEST_KEY = 64 };
	char line[BODY_LIMIT + 1] = "";
	int length = evbuffer_remove(evhttp_request_get_input_buffer(request), line, BODY_LIMIT);
	const char *key = header_of(request, "Idempotency-Key");
	json_auto_t *as_text = json_string(line);
	if (!as_text || (size_t)length != strlen(line))
		reply_in_words(request, HTTP_BADREQUEST, "A line is text, in UTF-8.");
	else if (key && (!*key || strlen(key) > LONGEST_KEY || key[strspn(key, KEY_LETTERS)]))
		reply_in_words(
			request, HTTP_BADREQUEST,
			"An Idempotency-Key is 1 to 64 letters, digits, hyphens and underscores.");
	else
		add_job(&server->lines, guest, request, line, key);
}

static void answer_guest(struct server *server, struct guest *guest, struct evhttp_request *request,
			 const char *name)
{
	bool is_post = evhttp_request_get_command(request) == EVHTTP_REQ_POST;
	if (is_post != equal(name, "line"))
		reply_in_words(request, HTTP_BADMETHOD, "POST a line, and GET all else.");
	else if (is_post)
		take_line(server, guest, request);
	else if (equal(name, "view"))
		add_job(&server->screens, guest, request, "view", NULL);
	else if (equal(name, "screen"))
		add_job(&server->screens, guest, request, NULL, NULL);
	else if (equal(name, "events"))
		add_listener(server, guest, request);
	else
		send_file(request, *name ? name : "page.html");
}

void answer_request(struct evhttp_request *request, void *context)
{
	struct server *server = context;
	const char *path = or_empty(evhttp_uri_get_path(evhttp_request_get_evhttp_uri(request)));
	follow_renewal(server);
	struct guest *guest = *path == '/' ? guest_with(server, path + 1) : NULL;
	const char *rest = guest ? path + 1 + TOKEN_DIGITS : "";
	if (!is_addressed_to_us(server, request))
		reply_in_words(request, HTTP_MISDIRECTED, "Use the address that is in your link.");
	else if (!is_from_our_page(request))
		reply_in_words(request, HTTP_FORBIDDEN, "Another site's page may not ask this.");
	else if (!is_allowed(guest ? &guest->allowance : &server->strangers))
		reply_in_words(request, HTTP_TOO_MANY, "Too many requests; wait a moment.");
	else if (*rest != '/')
		reply_in_words(request, HTTP_NOTFOUND,
			       guest ? "Your link must end with a slash."
				     : "This link opens no seat; ask the umpire for yours.");
	else
		answer_guest(server, guest, request, rest + 1);
}
