/*
 * The requests that wg-play must answer. Lines take effect one after another. Screens have a queue
 * of their own, so that a line which waits for the game holds up no page.
 */
#include "serve.h"

#include <signal.h>
#include <sys/wait.h>

struct job {
	struct guest *guest;
	struct evhttp_request *request;
	char *line;	     /* NULL for a screen */
	struct word key;     /* of a line that may be sent again; or nothing */
	struct word edition; /* of the game, as a screen is begun */
	struct child child;
	struct job *next;
};

static void forget(struct served *answer)
{
	if (answer->body)
		evbuffer_file_segment_free(answer->body);
	*answer = (struct served){ 0 };
}

static void drop_first_job(struct queue *queue)
{
	struct job *job = queue->first;
	queue->first = job->next;
	job->guest->jobs--;
	free(job->line);
	free(job);
}

/* If the phone has gone meanwhile, libevent drops the reply. */
static void answer_first_job(struct queue *queue, const struct served *answer)
{
	struct evhttp_request *request = queue->first->request;
	add_safe_headers(request, answer->status == HTTP_OK ? "application/jsonl" : "text/plain");
	if (answer->body)
		evbuffer_add_file_segment(evhttp_request_get_output_buffer(request), answer->body,
					  0, -1);
	evhttp_send_reply(request, answer->status, NULL, NULL);
	drop_first_job(queue);
}

/* A screen of the game as it still is, or the answer to a line that has been sent before; or NULL.
 */
static const struct served *answer_at_hand(const struct server *server, const struct job *job)
{
	if (*job->edition.chars && equal(job->guest->screen.label.chars, job->edition.chars))
		return &job->guest->screen;
	for (size_t i = 0; i < LINES_REMEMBERED && *job->key.chars; i++)
		if (equal(server->answers[i].label.chars, job->key.chars))
			return &server->answers[i];
	return NULL;
}

static void keep_answer(struct served *place, struct served answer, struct word label)
{
	forget(place);
	*place = answer;
	place->label = label;
}

static void finish_first_job(struct queue *queue, int wait_status)
{
	struct server *server = queue->server;
	const struct job job = *queue->first;
	struct served answer = child_finish(job.child, wait_status);
	answer_first_job(queue, &answer);
	if (answer.status == HTTP_OK && *job.edition.chars)
		keep_answer(&job.guest->screen, answer, job.edition);
	else if (answer.status == HTTP_OK && *job.key.chars)
		keep_answer(&server->answers[server->answer_count++ % LINES_REMEMBERED], answer,
			    job.key);
	else
		forget(&answer);
}

static void start_next_job(struct queue *queue)
{
	const struct server *server = queue->server;
	for (struct job *job; (job = queue->first);) {
		job->edition = job->line ? NO_WORD : edition_of(server->game);
		if (answer_at_hand(server, job)) {
			answer_first_job(queue, answer_at_hand(server, job));
			continue;
		}
		job->child = child_start(server, job->guest->seat, job->line,
					 *job->key.chars ? job->key.chars : NULL);
		if (job->child.pid >= 0) {
			event_add(queue->too_slow, &(struct timeval){ .tv_sec = JOB_SECONDS });
			return;
		}
		finish_first_job(queue, 0);
	}
}

static void on_child_ended(evutil_socket_t signal, short what, void *context)
{
	struct queue *queue = context;
	int status;
	(void)signal, (void)what;
	if (!queue->first || waitpid(queue->first->child.pid, &status, WNOHANG) <= 0)
		return;
	event_del(queue->too_slow);
	finish_first_job(queue, status);
	start_next_job(queue);
}

static void on_too_slow(evutil_socket_t unused, short what, void *queue)
{
	(void)unused, (void)what;
	kill(-((struct queue *)queue)->first->child.pid, SIGKILL);
}

void add_job(struct queue *queue, struct guest *guest, struct evhttp_request *request,
	     const char *line, const char *key)
{
	if (guest->jobs >= JOBS_TO_A_SEAT) {
		reply_in_words(request, HTTP_TOO_MANY,
			       "Too many of this seat's requests are waiting; wait a moment.");
		return;
	}
	struct job **end = &queue->first;
	while (*end)
		end = &(*end)->next;
	*end = allocate(1, sizeof **end);
	/* One seat's key must not stand for another's line. */
	**end = (struct job){ guest, request, line ? copy_string(line) : NULL,
			      .key = key ? word("%08x-%s",
						checksum(0, guest->seat, strlen(guest->seat)), key)
					 : NO_WORD };
	guest->jobs++;
	if (end == &queue->first)
		start_next_job(queue);
}

static void open_queue(struct queue *queue, struct server *server)
{
	*queue = (struct queue){ server, NULL,
				 evsignal_new(server->base, SIGCHLD, on_child_ended, queue),
				 evtimer_new(server->base, on_too_slow, queue) };
	event_add(queue->child_ended, NULL);
}

static void close_queue(struct queue *queue)
{
	while (queue->first) {
		reply_in_words(queue->first->request, HTTP_SERVUNAVAIL, "The server is stopping.");
		drop_first_job(queue);
	}
	event_free(queue->child_ended);
	event_free(queue->too_slow);
}

void jobs_open(struct server *server)
{
	open_queue(&server->lines, server);
	open_queue(&server->screens, server);
}

void jobs_close(struct server *server)
{
	close_queue(&server->lines);
	close_queue(&server->screens);
	for (size_t i = 0; i < LINES_REMEMBERED; i++)
		forget(&server->answers[i]);
	for (size_t i = 0; i < server->guest_count; i++)
		forget(&server->guests[i].screen);
}
